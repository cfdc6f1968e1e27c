package mnktrain

import "errors"

// FitCurve returns the scale for which 1/(1+exp(−score/scale)) is the likeliest account of the games' results, and the
// number of scores that it rests on. Wins and losses that the search saw are left out.
func FitCurve(games []Game) (scale float64, scores int, err error) {
	slope := 0.0 // 1/scale; Newton's method converges from 0
	for range 20 {
		var gradient, curvature float64
		scores = 0
		for _, game := range games {
			for ply, m := range game.Moves {
				if !m.Searched || m.Score.PliesToWin() != 0 {
					continue
				}
				forBlack := float64(m.Score) * float64(1-ply%2*2)
				chance := sigmoid(slope * forBlack)
				gradient += (float64(game.Result)/2 - chance) * forBlack
				curvature += chance * (1 - chance) * forBlack * forBlack
				scores++
			}
		}
		if curvature == 0 {
			return 0, 0, errors.New("these games' scores fit no curve")
		}
		slope += gradient / curvature
	}
	return 1 / slope, scores, nil
}

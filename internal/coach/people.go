package coach

import (
	"cmp"
	"context"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/rating"
)

// Peers is what players of the mover's rating do where a fault was made.
type Peers struct {
	Rating int     `json:"rating"`
	Played float64 `json:"played"` // the share that make the same move
	Best   float64 `json:"best"`   // the share that find the better one
}

// The shares from which a fault is most people's or many people's, and below which a move is hard to find.
const mostPeople, manyPeople, fewPeople = 0.5, 0.25, 0.08

// Usual reports whether most of them make the fault.
func (p Peers) Usual() bool { return p.Played > mostPeople }

// Common reports whether many of them do.
func (p Peers) Common() bool { return p.Played >= manyPeople }

// HardToFind reports whether few of them find the better move.
func (p Peers) HardToFind() bool { return p.Rating != 0 && p.Best < fewPeople }

// UsualRating stands in for a player whose rating is not known. It is about the median on Lichess.
const UsualRating = 1500

// people is a game as the move model sees it. It is empty for a game without one.
type people struct {
	forecasts []game.Forecast // by ply
	estimates [2]rating.Estimate
	ratings   [2]int // by colour, within the model's range
}

// predict estimates the rating at which each colour played. That stands in for a rating that is not known, which is 0.
func (r *reviewer) predict(ctx context.Context, ratings [2]int) (p people, err error) {
	g, predictable := r.Game.(game.Predictable)
	if !predictable {
		return p, nil
	}
	predictor, err := g.NewPredictor()
	if err != nil {
		return p, err
	}
	lowest, highest := g.Ratings()
	evidence := [2]*rating.Evidence{rating.NewEvidence(lowest, highest), rating.NewEvidence(lowest, highest)}
	for ply := 0; ply < r.Plies() && ctx.Err() == nil; ply++ {
		forecast, played := predictor.Predict(r.After(ply)), r.Node(ply+1).Move
		p.forecasts = append(p.forecasts, forecast)
		if played != game.NullMove && ply >= r.Origin.GivenPlies && len(forecast(lowest)) > 1 {
			evidence[r.After(ply).Turn().Color].Add(func(rating int) float64 { return game.ProbabilityOf(played, forecast(rating)) })
		}
	}
	for c := range evidence {
		p.estimates[c] = evidence[c].Estimate()
		p.ratings[c] = min(max((cmp.Or(ratings[c], p.estimates[c].Rating, UsualRating)+50)/100*100, lowest), highest)
	}
	return p, cmp.Or(predictor.Close(), ctx.Err())
}

// naturalBest returns the line to recommend in place of a fault: of the moves that are as good as the best, the one that people find most often.
func (s *session) naturalBest(p game.Position, played, best game.Line, predictions []game.Prediction) game.Line {
	// A move must be clearly the likelier, to be worth the searches.
	const mostTries, leastProbability, likelier, sameChance = 3, 0.04, 1.5, 2
	isAsGood := func(line game.Line) bool {
		return s.drop(best.Score, line.Score) <= sameChance && s.Judge(line.Score, played.Score) == s.Judge(best.Score, played.Score) &&
			line.Score.Forced() == best.Score.Forced() && line.Score.MateIn <= max(best.Score.MateIn, 0)
	}
	least := max(likelier*game.ProbabilityOf(best.Moves[0], predictions), leastProbability)
	for _, candidate := range predictions[:min(len(predictions), mostTries+1)] {
		if candidate.Move == played.Moves[0] || candidate.Probability < least || !isAsGood(s.lineAfter(p, candidate.Move, extensionNodes)) {
			continue
		}
		if line := s.lineAfter(p, candidate.Move, secondPassNodes); isAsGood(line) {
			return line
		}
	}
	return best
}

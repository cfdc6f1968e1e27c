package search

import (
	"math"

	"github.com/plywood-games/plywood/internal/chess"
)

// WDLModel is the win, draw and loss (WDL) model: it turns a score into probabilities for engines of Plywood's strength.
// The chance of a win follows a logistic curve, and that of a loss is its mirror image.
// Each pair is for bare kings and for a full board, and is interpolated by the material left.
type WDLModel struct {
	Midpoint [2]float64 // the centipawns that win half of the games
	Spread   [2]float64 // the centipawns that multiply the odds by e
}

// fittedWDL is the output of lab wdl: see docs/training.md.
var fittedWDL = WDLModel{Midpoint: [2]float64{116, 74}, Spread: [2]float64{21, 48}}

// MaterialLeft is 1 at the start of a game, and 0 with bare kings.
func MaterialLeft(p *chess.Position) float64 {
	const atStart = 78
	points := 0
	for kind := chess.Pawn; kind < chess.King; kind++ {
		points += kind.Worth() * p.OfKind(kind).Count()
	}
	return min(float64(points)/atStart, 1)
}

// Chances returns the chances of a win and a loss.
func (m *WDLModel) Chances(centipawns, materialLeft float64) (win, loss float64) {
	between := func(ends [2]float64) float64 { return ends[0] + (ends[1]-ends[0])*materialLeft }
	midpoint, spread := between(m.Midpoint), between(m.Spread)
	return 1 / (1 + math.Exp((midpoint-centipawns)/spread)), 1 / (1 + math.Exp((midpoint+centipawns)/spread))
}

// WDL returns how many of a thousand games from p its side to move would win, draw and lose with this score.
func (s Score) WDL(p *chess.Position) (wins, draws, losses int) {
	win, loss := fittedWDL.Chances(float64(s.Centipawns()), MaterialLeft(p))
	wins, losses = int(math.Round(1000*win)), int(math.Round(1000*loss))
	return wins, 1000 - wins - losses, losses
}

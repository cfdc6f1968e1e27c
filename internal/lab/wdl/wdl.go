// Package wdl fits the model that turns Plywood's score into a win, a draw and a loss.
package wdl

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/search"
	"github.com/plywood-games/plywood/internal/format/pgn"
)

// maxCentipawns leaves out scores so large that they say nothing of the curve's middle.
const maxCentipawns = 400

// Sample is a score, with the game's result for the same side.
type Sample struct {
	centipawns, materialLeft float64
	outcome                  int // 1 for a win, and -1 for a loss
}

// Read takes the scores from games in which a comment such as {+0.35/12 0.05s} follows each move.
// If a player is named, only its scores count. The sides should be about equal: a stronger one wins more than its scores promise.
func Read(games io.Reader, player string) (samples []Sample, err error) {
	for reader := pgn.NewReader(games); ; {
		g, err := reader.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if samples, err = appendGame(samples, g, player); err != nil {
			return nil, fmt.Errorf("game %d: %w", g.Number, err)
		}
	}
	if len(samples) == 0 {
		return nil, errors.New("no finished game has scores")
	}
	return samples, nil
}

func appendGame(samples []Sample, g *pgn.Text, player string) ([]Sample, error) {
	forWhite, finished := map[string]int{"1-0": 1, "1/2-1/2": 0, "0-1": -1}[g.Result]
	start := chess.Start()
	p, err := chess.ParseFEN(cmp.Or(g.Value("FEN"), start.FEN()), chess.Standard)
	if err != nil || !finished {
		return samples, err
	}
	for at := range g.MainLine() {
		m, err := p.ParseMove(g.Items[at].Text)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", g.Items[at].Line, err)
		}
		mover := g.Value([...]string{"White", "Black"}[p.Turn()])
		if (player == "" || player == mover) && at+1 < len(g.Items) && g.Items[at+1].Kind == pgn.Comment {
			score, _, _ := strings.Cut(g.Items[at+1].Text, "/")
			if pawns, err := strconv.ParseFloat(score, 64); err == nil && math.Abs(100*pawns) <= maxCentipawns {
				samples = append(samples, Sample{100 * pawns, search.MaterialLeft(&p), forWhite * (1 - 2*int(p.Turn()))})
			}
		}
		p, _ = p.Play(m) // ParseMove gives only legal moves
	}
	return samples, nil
}

// Fit returns the maximum-likelihood model, in whole centipawns, by coordinate descent.
func Fit(samples []Sample) search.WDLModel {
	model := search.WDLModel{Midpoint: [2]float64{100, 100}, Spread: [2]float64{50, 50}}
	least := negativeLogLikelihood(&model, samples)
	for improved := true; improved; {
		improved = false
		for _, number := range []*float64{&model.Midpoint[0], &model.Midpoint[1], &model.Spread[0], &model.Spread[1]} {
			for _, step := range []float64{8, -8, 1, -1} {
				*number += step
				if s := negativeLogLikelihood(&model, samples); s < least && *number > 0 && *number <= maxCentipawns {
					least, improved = s, true
				} else {
					*number -= step
				}
			}
		}
	}
	return model
}

func negativeLogLikelihood(model *search.WDLModel, samples []Sample) (total float64) {
	for _, s := range samples {
		win, loss := model.Chances(s.centipawns, s.materialLeft)
		total -= math.Log([...]float64{loss, 1 - win - loss, win}[s.outcome+1])
	}
	return total
}

// Package audit checks the coach against outside opinions: another engine's scores, and the themes of puzzles.
package audit

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/plywood-games/plywood/internal/chess/uciclient"
	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
)

// The drops in win chance that count as clearly bad, and as clearly harmless.
const badDrop, harmlessDrop = 20, 3

// Share is how many of some cases had a property.
type Share struct{ Hits, Cases int }

func (s *Share) add(hit bool) {
	s.Cases++
	if hit {
		s.Hits++
	}
}

func (s Share) String() string {
	return fmt.Sprintf("%d of %d (%.1f%%)", s.Hits, s.Cases, 100*float64(s.Hits)/float64(max(s.Cases, 1)))
}

// Judgements counts the moves that reviews mark as a mistake or a blunder.
type Judgements struct {
	Bad, Harmless Share
	Games, Plies  int
	Reviewing     time.Duration
	// Sums for the slope of the referee's scores over the coach's, where neither calls the game decided.
	products, squares float64
}

// Scale is the factor that would fit the coach's scores to the referee's.
func (j *Judgements) Scale() float64 { return j.products / j.squares }

// Add reviews a chess game, and has the referee search each of its positions.
func (j *Judgements) Add(ctx context.Context, c *coach.Coach, r game.Tree, referee *uciclient.Engine, nodes int) error {
	began := time.Now()
	review, err := c.Review(ctx, r, nil)
	if err != nil {
		return err
	}
	j.Games, j.Plies, j.Reviewing = j.Games+1, j.Plies+r.Plies(), j.Reviewing+time.Since(began)
	chances, err := refereesChances(r, review.Chances, referee, nodes)
	if err != nil {
		return err
	}
	logit := func(chance float64) float64 { return math.Log(chance / (100 - chance)) }
	for ply, m := range review.Moves {
		drop := chances[ply] - chances[ply+1]
		if m.Color == game.Second {
			drop = -drop
		}
		marked := m.Judgement >= coach.Mistake
		if drop >= badDrop {
			j.Bad.add(marked)
		} else if drop < harmlessDrop {
			j.Harmless.add(marked)
		}
		if ours, theirs := logit(review.Chances[ply]), logit(chances[ply]); max(math.Abs(ours), math.Abs(theirs)) < 3 {
			j.products, j.squares = j.products+ours*theirs, j.squares+ours*ours
		}
	}
	return nil
}

// refereesChances returns First's. For a finished position it keeps the coach's, which the rules decide.
func refereesChances(r game.Tree, coachs []float64, referee *uciclient.Engine, nodes int) ([]float64, error) {
	if err := referee.NewGame(false); err != nil {
		return nil, err
	}
	chances, position := make([]float64, len(coachs)), "fen "+r.Game.Setup(r.After(0))+" moves"
	for plies := range chances {
		if plies > 0 {
			position += " " + string(r.Node(plies).Move)
		}
		chances[plies] = coachs[plies]
		if r.After(plies).Outcome().Over() {
			continue
		}
		analysis, err := referee.Analyse(position, fmt.Sprintf("nodes %d", nodes))
		if err != nil {
			return nil, err
		}
		centipawns := analysis.Lines[0].Score
		if r.After(plies).Turn().Color == game.Second {
			centipawns = -centipawns
		}
		chances[plies] = coach.ChessCurve.WinChance(game.Score{Centipawns: centipawns})
	}
	return chances, nil
}

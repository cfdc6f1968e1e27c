// Package sparring measures what a sparring opponent offers, beside ordinary play.
package sparring

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
)

// mostPlies cuts off a game that goes on and on.
const mostPlies = 100

// Play has an opponent of a rating play Black or White against the ordinary one, who stands in for a person. With no motif it does not spar.
func Play(ctx context.Context, c *coach.Coach, g game.Game, opponent coach.Sparring, color game.Color, random *rand.Rand) (game.Tree, error) {
	start, err := g.Start("")
	var steps []game.Step
	for p := start; err == nil && len(steps) < mostPlies && !p.Outcome().Over(); {
		var decision game.Decision
		decision, err = c.Choose(ctx, g, p, game.AtRating(opponent.Rating), random)
		if err == nil && opponent.Motif != "" && p.Turn().Color == color {
			decision.Move, err = c.Spar(ctx, g, p, decision.Move, &opponent)
		}
		if err == nil {
			steps = append(steps, game.Follow(g, p, []game.Move{decision.Move})...)
			p = steps[len(steps)-1].Position
		}
	}
	return game.TreeOf(g, start, steps), err
}

// Referee gives the best line for the player to move in a position that has a move.
type Referee func(p game.Position) (game.Line, error)

// Tally sums up one side's moves in some games.
type Tally struct {
	moves, loss []float64 // by game
	chances     map[finding.Motif][]float64
}

// Add counts the moves of some colours, each as a game of its own. The loss counts only until the game is decided, as in package calibrate.
func (t *Tally) Add(tree game.Tree, colors game.Colors, motifs []finding.Motif, referee Referee) error {
	const decidedChance = 90
	best := make([]game.Line, tree.Plies()+1)
	for ply := range best {
		var err error
		if p := tree.After(ply); p.Outcome().Over() {
			best[ply].Score.Proven = p.Outcome().Result.For(p.Turn().Color)
		} else if best[ply], err = referee(p); err != nil {
			return err
		}
	}
	if t.chances == nil {
		t.chances = map[finding.Motif][]float64{}
	}
	for color, counted := range colors {
		var moves, loss float64
		chances := map[finding.Motif]float64{}
		for ply := color; ply < tree.Plies() && counted; ply += 2 {
			if before := coach.ChessCurve.WinChance(best[ply].Score); max(before, 100-before) < decidedChance {
				moves, loss = moves+1, loss+max(before-coach.ChessCurve.WinChance(best[ply+1].Score.Reversed()), 0)
			}
			for _, motif := range motifs {
				if _, found := coach.ChanceIn(tree.Game, tree.After(ply+1), best[ply].Score.Reversed(), best[ply+1], motif); found {
					chances[motif]++
				}
			}
		}
		if counted {
			t.moves, t.loss = append(t.moves, moves), append(t.loss, loss)
			for _, motif := range motifs {
				t.chances[motif] = append(t.chances[motif], chances[motif])
			}
		}
	}
	return nil
}

// Mean is an estimate with its 95% error.
type Mean struct{ Value, Error float64 }

func (m Mean) String() string { return fmt.Sprintf("%.2f ± %.2f", m.Value, m.Error) }

// Over returns the ratio of two means of different games.
func (m Mean) Over(other Mean) Mean {
	return Mean{m.Value / other.Value, m.Value / other.Value * math.Hypot(m.Error/m.Value, other.Error/other.Value)}
}

// ratio treats each game as one sample.
func ratio(counts []float64, per func(game int) float64) Mean {
	var sum, total, squares float64
	for i, count := range counts {
		sum, total = sum+count, total+per(i)
	}
	for i, count := range counts {
		residual := count - sum/total*per(i)
		squares += residual * residual
	}
	return Mean{sum / total, 1.96 * math.Sqrt(squares) / total}
}

// Loss is in win chance a move.
func (t *Tally) Loss() Mean { return ratio(t.loss, func(game int) float64 { return t.moves[game] }) }

// Chances returns those given in a game.
func (t *Tally) Chances(motif finding.Motif) Mean {
	return ratio(t.chances[motif], func(int) float64 { return 1 })
}

package coach

import (
	"context"
	"errors"
	"slices"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
)

// Sparring is an opponent that steers for chances of one motif, and plays no worse for it on the whole.
type Sparring struct {
	Motif  finding.Motif
	Rating int
	// Debt is the win chance that it has given up beyond its level's own moves. It pays that back by leaving out other mistakes.
	Debt float64
}

const (
	// A move is plausible if it is among the likeliest for a player of the rating, and not far too rare.
	mostPlausible, leastPlausible = 14, 0.004
	// No chance is offered above the first debt, and mistakes are left out down to the second.
	mostDebt, leastDebt = 20, -3
	// leastSwing is what a chance must be worth, in centipawns over the position before the move that gave it.
	leastSwing = 150

	screenNodes, chanceNodes = 1_000, 12_000
)

// ChanceIn returns what the best line from a position achieves, if that is a chance of a motif which the last move has given.
// Before is the score for the same player before that move.
func ChanceIn(g game.Game, p game.Position, before game.Score, best game.Line, motif finding.Motif) (merit game.Explanation, found bool) {
	worth := func(s game.Score) int {
		if s.Forced() != 0 {
			return s.Forced() * 2 * decisive
		}
		return min(max(s.Centipawns, -decisive), decisive)
	}
	if len(best.Moves) == 0 || worth(best.Score)-worth(before) < leastSwing {
		return merit, false
	}
	merit = g.Merit(p, best)
	return merit, slices.Contains(merit.Takes(), motif)
}

// Spar returns the move to play in place of the one that the level has chosen, in a Predictable game, and updates the debt.
func (c *Coach) Spar(ctx context.Context, g game.Game, p game.Position, chosen game.Move, sparring *Sparring) (move game.Move, err error) {
	predictor, err := g.(game.Predictable).NewPredictor()
	if err != nil {
		return chosen, err
	}
	plausible := []game.Move{chosen}
	for i, prediction := range predictor.Predict(p)(sparring.Rating) {
		if i < mostPlausible && prediction.Probability >= leastPlausible && prediction.Move != chosen {
			plausible = append(plausible, prediction.Move)
		}
	}
	err = c.inSession(ctx, g, func(s *session) { move = s.spar(p, plausible, sparring) })
	return move, errors.Join(err, predictor.Close())
}

// spar takes the level's own move first, and then the others by how likely they are.
func (s *session) spar(p game.Position, plausible []game.Move, sparring *Sparring) game.Move {
	best := s.bestLine(p, chanceNodes)
	// try returns a move's loss of win chance, and whether it gives a chance.
	try := func(m game.Move, nodes uint64) (loss float64, gives bool) {
		next, _ := p.Play(m) // it is legal
		reply := s.bestLine(next, nodes)
		_, gives = ChanceIn(s.game, next, best.Score.Reversed(), reply, sparring.Motif)
		return max(s.WinChance(best.Score)-s.WinChance(reply.Score.Reversed()), 0), gives
	}
	ordinary, gives := try(plausible[0], chanceNodes)
	if gives {
		return plausible[0]
	}
	var sound []game.Move
	for _, m := range plausible[1:] {
		loss, gives := try(m, screenNodes)
		if gives && sparring.Debt < mostDebt {
			if loss, gives = try(m, chanceNodes); gives {
				sparring.Debt += loss - ordinary
				return m
			}
		}
		if loss < dropPerJudgement {
			sound = append(sound, m)
		}
	}
	if sparring.Debt > leastDebt && ordinary >= dropPerJudgement {
		for _, m := range sound[:min(len(sound), 2)] {
			if loss, _ := try(m, chanceNodes); loss < dropPerJudgement {
				sparring.Debt += loss - ordinary
				return m
			}
		}
	}
	return plausible[0]
}

// Chance is a position in which a player could have played a tactic.
type Chance struct {
	Ply   int // before their move
	Merit game.Explanation
	Taken bool // or something as good was played
}

// Chances finds those of a motif that a colour had in a game, by the test that Spar uses.
func (c *Coach) Chances(ctx context.Context, tree game.Tree, color game.Color, motif finding.Motif) (chances []Chance, err error) {
	err = c.inSession(ctx, tree.Game, func(s *session) {
		for ply := 1; ply < tree.Plies() && s.err == nil; ply++ {
			p, played := tree.After(ply), tree.Node(ply+1).Move
			if p.Turn().Color != color || played == game.NullMove {
				continue
			}
			s.engine.Clear()
			before := s.bestLine(tree.After(ply-1), chanceNodes).Score.Reversed()
			best := s.bestLine(p, chanceNodes)
			if merit, found := ChanceIn(tree.Game, p, before, best, motif); found {
				taken := played == best.Moves[0] || s.Judge(s.lineAfter(p, best.Moves[0], firstPassNodes).Score, s.lineAfter(p, played, firstPassNodes).Score) == OK
				chances = append(chances, Chance{ply, merit, taken})
			}
		}
	})
	return chances, err
}

// Package puzzles mines puzzles from games between the levels, rates them, and has a referee check them.
package puzzles

import (
	"context"
	"fmt"
	"slices"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
)

const (
	// clearGap is by how many points of win chance a solution's move must beat every other.
	clearGap = 30
	// A solution wins. In the stone games it may also be the one move that holds.
	winningChance, holdingChance = 70, 25
	mostSolverMoves              = 5
)

// solver searches by nodes. It keeps its first error, and finds nothing after that.
type solver struct {
	ctx    context.Context
	game   game.Game
	engine game.Engine
	err    error
}

func (s *solver) lines(p game.Position, nodes uint64, count int) []game.Line {
	var info game.Info
	if s.err == nil {
		info, s.err = s.engine.Search(s.ctx, p, game.Limits{Nodes: nodes, MultiPV: count}, nil)
	}
	if s.err == nil {
		s.err = s.ctx.Err()
	}
	if s.err != nil {
		return nil
	}
	return info.Lines
}

func (s *solver) hasStones() bool { return s.game.About().InARow > 0 }

// solution is the line that the coach's reason needs, up to the solver's last move in it.
type solution struct {
	steps  []game.Step
	motifs []finding.Motif
}

// explain returns no steps where the coach finds no reason, or only a recapture.
func (s *solver) explain(p game.Position, best game.Line) solution {
	merit, mateIn := s.game.Merit(p, best), best.Score.MateIn
	found, plies := solution{motifs: slices.Clone(merit.Takes())}, len(merit.Point(s.game, p))
	switch {
	case len(found.motifs) == 0 || merit.Kind == finding.Recapture:
		return solution{}
	case mateIn > 0 && s.hasStones():
		plies = 2*max(mateIn-2, 1) - 1 // the open four and the five can be made at either end
	case mateIn > 0:
		plies, found.motifs = 2*mateIn-1, append(found.motifs, finding.Motif(fmt.Sprintf("mate in %d", mateIn)))
	case s.hasStones():
		plies = 1
	}
	plies -= 1 - plies%2
	if plies < 1 || plies > min(len(best.Moves), 2*mostSolverMoves-1) {
		return solution{}
	}
	slices.Sort(found.motifs)
	found.steps, found.motifs = game.Follow(s.game, p, best.Moves[:plies]), slices.Compact(found.motifs)
	return found
}

// isClear reports whether the first of two lines wins at once, or is far better than the second.
func (s *solver) isClear(lines []game.Line) bool {
	if len(lines) < 2 {
		return len(lines) == 1
	}
	best, least := coach.CurveOf(s.game).WinChance(lines[0].Score), float64(winningChance)
	if s.hasStones() && lines[0].Score.Forced() == 0 {
		least = holdingChance
	}
	return lines[0].Score.MateIn == 1 || best >= least && best-coach.CurveOf(s.game).WinChance(lines[1].Score) >= clearGap
}

// solve returns a solution that has one clearly best move at every step, by searches of so many nodes, or else no steps.
func (s *solver) solve(p game.Position, nodes uint64) solution {
	lines := s.lines(p, nodes, 2)
	if len(lines) < 2 || !s.isClear(lines) {
		return solution{}
	}
	found := s.explain(p, lines[0])
	for ply := 2; ply < len(found.steps); ply += 2 {
		if found.steps[ply].Position.Outcome().Over() {
			break
		}
		// The table is warm from the step before, so fewer nodes see as far.
		if lines := s.lines(found.steps[ply-1].Position, nodes/2, 2); !s.isClear(lines) || lines[0].Moves[0] != found.steps[ply].Move {
			return found.endedAt(ply - 1)
		}
	}
	return found
}

// endedAt cuts off the moves that only collect what has been won. There must be two before them, and a mate is played out.
func (found solution) endedAt(plies int) solution {
	if plies < 3 || slices.Contains(found.motifs, finding.Mate) || len(found.steps) > plies+2 {
		return solution{}
	}
	found.steps = found.steps[:plies]
	return found
}

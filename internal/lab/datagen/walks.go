package datagen

import (
	"math/rand/v2"
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/search"
	"github.com/plywood-games/plywood/internal/lab/halfka"
	"github.com/plywood-games/plywood/internal/lab/shard"
)

const (
	walkSteps = 4
	// keptLossRate is the share of the steps that lose material which are taken all the same. Most teach little.
	keptLossRate = 0.12
	maxExchange  = 10 // plies
)

// A network's units become centipawns by a factor from these, for bare kings and for a full board. That keeps the
// scale near Stockfish's own, which the coach's formulas expect.
const centipawnsWhenBare, centipawnsWhenFull = 0.24, 0.315

// walker labels the quiet positions on short random walks, with a network's static evaluation.
type walker struct {
	teacher *halfka.Evaluator
	random  *rand.Rand
	moves   chess.MoveList
}

// lines returns up to count labelled lines from p, or none if it is not quiet.
// The first starts with the best move, and no two walks start alike.
func (w *walker) lines(p *chess.Position, best chess.Move, count int) []shard.Line {
	if p.InCheck() || w.winningCapture(p) != chess.NoMove {
		return nil
	}
	w.teacher.SetParent(p)
	starts, lines := p.LegalMoves(), make([]shard.Line, 0, count)
	w.random.Shuffle(len(starts), func(i, j int) { starts[i], starts[j] = starts[j], starts[i] })
	starts[slices.Index(starts, best)], starts[0] = starts[0], best
	for _, m := range starts {
		at, path := *p, make([]chess.Move, 0, 2*walkSteps)
		for steps, tries := 0, 0; steps < walkSteps && tries < 2*walkSteps && m != chess.NoMove && len(lines) < count; tries++ {
			next, longer, quiet := w.step(&at, m, path)
			if quiet && (len(longer) == len(path)+1 || m.IsNoisy() || m == best || w.random.Float64() < keptLossRate) {
				score := int(float64(w.teacher.Evaluate(&next)) * (centipawnsWhenBare + (centipawnsWhenFull-centipawnsWhenBare)*search.MaterialLeft(&next)))
				if max(score, -score) > maxScore {
					break
				}
				at, path, lines = next, longer, append(lines, shard.Line{Moves: longer, Score: int16(score)})
				steps++
			} else if steps == 0 {
				break
			}
			m = w.anyMove(&at)
		}
	}
	return lines
}

// step plays a move and what it forces: evasions, and captures that win material. It appends them all to the path.
func (w *walker) step(p *chess.Position, m chess.Move, path []chess.Move) (next chess.Position, longer []chess.Move, quiet bool) {
	next = *p
	for range maxExchange {
		before := next
		before.PlayUnchecked(m, &next)
		path = append(path, m)
		if m = w.winningCapture(&next); m == chess.NoMove && next.InCheck() {
			m = w.anyMove(&next)
		}
		if m == chess.NoMove {
			return next, path, !next.InCheck()
		}
	}
	return next, path, false
}

// isSafe reports whether a move leaves the opponent nothing to win at once.
func (w *walker) isSafe(p *chess.Position, m chess.Move) bool {
	var next chess.Position
	p.PlayUnchecked(m, &next)
	return w.winningCapture(&next) == chess.NoMove
}

// winningCapture returns the capture or promotion with the greatest victim among those that win material, if any.
func (w *walker) winningCapture(p *chess.Position) (best chess.Move) {
	w.moves.Clear()
	p.GenerateNoisy(&w.moves)
	for _, m := range w.moves.Moves() {
		if (best == chess.NoMove || p.Victim(m) > p.Victim(best)) && (!m.IsPromotion() || m.Promotion() == chess.Queen) && search.WinsMaterial(p, m) {
			best = m
		}
	}
	return best
}

func (w *walker) anyMove(p *chess.Position) chess.Move {
	w.moves.Clear()
	p.GenerateNoisy(&w.moves)
	p.GenerateQuiet(&w.moves, p.Threats().ByAny)
	if moves := w.moves.Moves(); len(moves) > 0 {
		return moves[w.random.IntN(len(moves))]
	}
	return chess.NoMove
}

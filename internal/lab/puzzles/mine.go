package puzzles

import (
	"context"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/puzzle"
)

// Each search is run only on what the cheaper one before it has let through.
const screenNodes, trialNodes = 800, 4_000

// Miner plays games between the levels, and keeps the mistakes that make puzzles.
type Miner struct {
	solver
	predictor game.Predictor // nil in a game without a move model
	nodes     uint64
	random    *rand.Rand

	ids    map[string]bool
	counts map[string]int // of the puzzles of each kind
}

// NewMiner returns one that verifies with so many nodes, and goes on from the puzzles that are known. It must be closed.
func NewMiner(ctx context.Context, g game.Game, nodes uint64, seed uint64, known []puzzle.Puzzle) (m *Miner, err error) {
	m = &Miner{solver: solver{ctx: ctx, game: g}, nodes: nodes, random: rand.New(rand.NewPCG(seed, uint64(len(known)))), ids: map[string]bool{}, counts: map[string]int{}}
	for _, p := range known {
		m.count(p)
	}
	if predictable, ok := g.(game.Predictable); ok {
		if m.predictor, err = predictable.NewPredictor(); err != nil {
			return nil, err
		}
	}
	m.engine, err = g.NewEngine(game.EngineOptions{Threads: 1, Megabytes: 8})
	return m, err
}

// Close frees the engines.
func (m *Miner) Close() error {
	if m.predictor == nil {
		return m.engine.Close()
	}
	return errors.Join(m.engine.Close(), m.predictor.Close())
}

// Count returns how many puzzles there are, with those that were known.
func (m *Miner) Count() int { return len(m.ids) }

func (m *Miner) count(p puzzle.Puzzle) {
	m.ids[p.ID] = true
	m.counts[kindOf(p)]++
}

// kindOf sets apart the puzzles that would crowd out the rest: it is their themes, and whether they take one move.
func kindOf(p puzzle.Puzzle) string {
	if len(p.Moves) == 2 {
		return strings.Join(p.Themes, " ") + " at once"
	}
	return strings.Join(p.Themes, " ")
}

func (m *Miner) hasEnoughOf(p puzzle.Puzzle) bool {
	const slack = 5
	share := 0.09
	if m.hasStones() {
		share = 0.15 // they have few kinds
	}
	if len(p.Moves) > 2 {
		share *= 3
	}
	return float64(m.counts[kindOf(p)]) > slack+share*float64(m.Count())
}

func (m *Miner) strength() game.Strength {
	if m.predictor == nil {
		return game.AtLevel(4 + m.random.IntN(3))
	}
	return game.AtRating(900 + 100*m.random.IntN(9))
}

// Game plays one game, and returns its puzzles. A move that loses is taken back, so that one game has many.
func (m *Miner) Game() (found []puzzle.Puzzle, err error) {
	const mostPlies, decidedChance, mostTakenBack = 130, 85, 12
	m.engine.Clear()
	p, err := m.game.Start("")
	strength, answers, takenBack := m.strength(), map[game.Move]bool{}, 0
	for ply := 0; ply < mostPlies && err == nil && takenBack < mostTakenBack; ply++ {
		best := m.lines(p, screenNodes, 1)
		if len(best) == 0 {
			break
		}
		chance := coach.CurveOf(m.game).WinChance(best[0].Score)
		if max(chance, 100-chance) > decidedChance && !m.hasStones() {
			break
		}
		var decision game.Decision
		if decision, err = m.engine.Choose(m.ctx, p, strength, game.Clock{}, m.random); err != nil {
			break
		}
		for _, mistake := range m.mistakes(p, strength, decision.Move, best[0]) {
			step := game.Follow(m.game, p, []game.Move{mistake})[0]
			reply := m.lines(step.Position, screenNodes, 1)
			if len(reply) == 0 {
				continue
			}
			loses := coach.CurveOf(m.game).WinChance(reply[0].Score) >= winningChance && chance > 100-winningChance
			if loses && mistake == decision.Move && m.random.IntN(4) > 0 {
				decision.Move, takenBack = best[0].Moves[0], takenBack+1
			}
			// The same answer again is nearly the same puzzle.
			if (loses || m.hasStones()) && !answers[reply[0].Moves[0]] {
				if made, ok := m.puzzleAfter(p, step, reply[0]); ok {
					found, answers[made.Moves[1]] = append(found, made), true
				}
			}
		}
		p, err = p.Play(decision.Move)
	}
	return found, errors.Join(err, m.err)
}

// mistakes returns the moves to try: the one that was chosen, and with a move model the others that a stronger level often plays there.
// Its mistakes are harder to punish.
func (m *Miner) mistakes(p game.Position, strength game.Strength, chosen game.Move, best game.Line) []game.Move {
	const leastProbability, openingMoves, stronger = 0.004, 3, 500
	moves := []game.Move{chosen}
	if m.predictor == nil {
		return moves
	} else if m.game.MoveNumber(p) <= openingMoves {
		return nil
	}
	for _, prediction := range m.predictor.Predict(p)(strength.Elo() + stronger) {
		if prediction.Probability >= leastProbability && prediction.Move != chosen {
			moves = append(moves, prediction.Move)
		}
	}
	return slices.DeleteFunc(moves, func(move game.Move) bool { return move == best.Moves[0] })
}

func (m *Miner) puzzleAfter(before game.Position, mistake game.Step, screened game.Line) (p puzzle.Puzzle, ok bool) {
	found := m.explain(mistake.Position, screened)
	if len(found.steps) == 0 && m.hasStones() {
		return p, false
	}
	for _, nodes := range []uint64{trialNodes, m.nodes} {
		if p = m.puzzleOf(before, mistake, found); len(found.steps) > 0 && (m.ids[p.ID] || m.hasEnoughOf(p)) {
			return p, false
		}
		// A win in one needs no deeper proof.
		if len(found.steps) != 1 || !found.steps[0].Position.Outcome().Over() {
			found = m.solve(mistake.Position, nodes)
		}
		if len(found.steps) == 0 {
			return p, false
		}
	}
	p = m.puzzleOf(before, mistake, found)
	m.count(p)
	return p, true
}

func (m *Miner) puzzleOf(before game.Position, mistake game.Step, found solution) puzzle.Puzzle {
	sum := sha256.Sum256([]byte(m.game.About().ID + " " + m.game.Setup(mistake.Position)))
	p := puzzle.Puzzle{ID: strings.ToLower(base32.StdEncoding.EncodeToString(sum[:5])), Setup: m.game.Setup(before), Moves: []game.Move{mistake.Move}}
	for _, step := range found.steps {
		p.Moves = append(p.Moves, step.Move)
	}
	for _, motif := range found.motifs {
		if motif != finding.Material || len(found.motifs) == 1 {
			p.Themes = append(p.Themes, puzzle.ThemeOf(motif))
		}
	}
	return p
}

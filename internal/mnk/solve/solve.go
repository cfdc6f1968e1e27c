// Package solve proves the value of a k-in-a-row position, or says that it cannot.
//
// It asks of each side whether it can force a win. If the winning sets that are still live cover at most 64 empty
// cells, an AND/OR search on those sets answers, and proves draws by pairing strategies, the Erdős–Selfridge potential
// and relevance zones. On larger boards, and under any rule but freestyle, wins are left to the threat
// package's prover.
package solve

import (
	"context"
	"time"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
	"github.com/plywood-games/plywood/internal/mnk/threat"
	"github.com/plywood-games/plywood/internal/offheap"
	"github.com/plywood-games/plywood/internal/refusal"
)

// Value is the result of best play for the side to move.
type Value uint8

// The values.
const (
	Unknown Value = iota
	Loss
	Draw
	Win
)

func (v Value) String() string { return [...]string{"unknown", "loss", "draw", "win"}[v] }

// Result is what the solver found.
type Result struct {
	Value Value
	Best  *mnk.Point // a move that keeps the value; nil if that is Unknown or the game is over
	Nodes uint64
}

// Limits ends an attempt at the first limit reached. Zero means no limit.
type Limits struct {
	Deadline time.Time
	Nodes    uint64
	Threads  int // for the set search; 0 means 1
}

// Progress is the state of an attempt.
type Progress struct {
	Nodes uint64
	Stage string // what is being tried, in words
}

// Solver keeps what it has proven from one position to the next. It plays by one set of rules.
type Solver struct {
	memory    offheap.Block // transposition tables: half for the set search, and half for the prover
	setSearch setSearch
	patterns  *pattern.Board
	prover    *threat.Prover
	control   control
}

// New returns a solver whose tables take that many megabytes, at least 2. It must be closed.
func New(rules mnk.Rules, megabytes int) (*Solver, error) {
	if err := rules.Check(); err != nil {
		return nil, err
	}
	if megabytes < 2 {
		return nil, refusal.Reason("engine_fault.little_memory").With(refusal.Facts{"Megabytes": megabytes})
	}
	memory, err := offheap.New(megabytes)
	if err != nil {
		return nil, err
	}
	s, half := &Solver{memory: memory, patterns: pattern.NewBoard(rules)}, len(memory.Words)/2
	s.setSearch.tt, s.setSearch.control = &transpositionTable{words: memory.Words[:half], inUse: initialWords}, &s.control
	s.setSearch.soloNodes = soloNodes
	s.prover = threat.NewProver(s.patterns, memory.Words[half:])
	return s, nil
}

// Close frees the tables.
func (s *Solver) Close() error { return s.memory.Free() }

// Clear forgets every proof, and the last pairing.
func (s *Solver) Clear() {
	clear(s.memory.Words)
	s.setSearch.tt.inUse, s.setSearch.tt.stores = initialWords, 0
	s.setSearch.pairer = pairer{}
}

// Solve works until it has a proof, a limit is reached or ctx ends. If progress is set, it is called about once a second.
func (s *Solver) Solve(ctx context.Context, b *mnk.Board, limits Limits, progress func(Progress)) Result {
	if b.Over() {
		if b.WinningRow() == nil && b.Empty() == 0 {
			return Result{Value: Draw}
		}
		return Result{Value: Loss}
	}
	s.control.start(ctx, limits, progress)
	return s.solveProblem(newProblem(s, b))
}

func (s *Solver) solveProblem(p *problem) Result {
	value, best := s.runRounds(p)
	if value == Unknown {
		return Result{Nodes: s.control.nodes}
	}
	if best == nil || p.board.Foul(*best) != mnk.NoFoul {
		best = s.fallbackMove(p.board)
	}
	return Result{value, best, s.control.nodes}
}

// runRounds alternates between both sides' attacks in rounds of growing effort, so that an easy proof for one is not
// held up by the other.
func (s *Solver) runRounds(p *problem) (Value, *mnk.Point) {
	ours, theirs := &p.attacks[p.board.Turn()], &p.attacks[p.board.Turn().Other()]
	for round := 0; !s.control.stopped; round++ {
		p.runRound(ours, round)
		if ours.wins {
			return Win, ours.move
		}
		// Strategy stealing: if both sides have the same winning sets, the mover cannot lose, so the opponent's attack
		// is searched only to find the drawing move.
		if p.sameSets && !ours.fails {
			continue
		}
		p.runRound(theirs, round)
		if theirs.wins {
			return Loss, theirs.move
		}
		if ours.fails && theirs.fails {
			return Draw, theirs.move
		}
	}
	return Unknown, nil
}

// fallbackMove picks a move when the proof names none: the result is static, or all moves are equally good.
func (s *Solver) fallbackMove(b *mnk.Board) *mnk.Point {
	pb := s.patterns
	pb.Load(b.Stones(), b.Turn())
	side := pb.Turn()
	if result := pb.StaticResult(); result <= 0 && pb.MustDefend() {
		side = side.Other()
	}
	if c := pb.StrongestThreat(side); !pb.Forbidden(c) {
		return new(pb.Point(c))
	}
	return &b.Moves()[0]
}

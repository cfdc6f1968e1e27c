// Package solve proves the value of a k-in-a-row position, or says that it cannot.
//
// It asks twice whether a side can force a win. Where at most 64 empty cells matter, a duel on the
// rows that are left answers that, and proves draws by pairings, weight bounds and zones of
// relevance. On wider boards, and under rules that a duel does not know, the threat package's prover does.
package solve

import (
	"context"
	"fmt"
	"time"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
	"github.com/plywood-games/plywood/internal/mnk/threat"
	"github.com/plywood-games/plywood/internal/offheap"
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
}

// Progress is the state of an attempt.
type Progress struct {
	Nodes uint64
	Stage string // what is being tried, in words
}

// Solver keeps what it has proven from one position to the next. It plays by one set of rules.
type Solver struct {
	memory   offheap.Block // half for the duel, and half for the prover
	duel     duel
	patterns *pattern.Board
	prover   *threat.Prover
	meter    meter
}

// New returns a solver whose tables take that many megabytes, at least 2. It must be closed.
func New(rules mnk.Rules, megabytes int) (*Solver, error) {
	if err := rules.Check(); err != nil {
		return nil, err
	}
	if megabytes < 2 {
		return nil, fmt.Errorf("the solver needs at least 2 MB, not %d", megabytes)
	}
	memory, err := offheap.New(megabytes)
	if err != nil {
		return nil, err
	}
	s, half := &Solver{memory: memory, patterns: pattern.NewBoard(rules)}, len(memory.Words)/2
	s.duel.table, s.duel.meter = table{words: memory.Words[:half], inUse: firstWords}, &s.meter
	s.prover = threat.NewProver(s.patterns, memory.Words[half:])
	return s, nil
}

// Close frees the tables.
func (s *Solver) Close() error { return s.memory.Free() }

// Solve works until it has a proof, a limit is reached or ctx ends. If progress is set, it is called about once a second.
func (s *Solver) Solve(ctx context.Context, b *mnk.Board, limits Limits, progress func(Progress)) Result {
	if b.Over() {
		if b.WinningRow() == nil && b.Empty() == 0 {
			return Result{Value: Draw}
		}
		return Result{Value: Loss}
	}
	s.meter.start(ctx, limits, progress)
	return s.conclude(newInquiry(s, b))
}

func (s *Solver) conclude(q *inquiry) Result {
	value, best := s.settle(q)
	if value == Unknown {
		return Result{Nodes: s.meter.nodes}
	}
	if best == nil || q.board.Foul(*best) != mnk.NoFoul {
		best = s.plainMove(q.board)
	}
	return Result{value, best, s.meter.nodes}
}

// settle works on both sides' attacks in rounds of growing effort, so that an easy proof for one is not held up by the other.
func (s *Solver) settle(q *inquiry) (Value, *mnk.Point) {
	ours, theirs := &q.attacks[q.board.Turn()], &q.attacks[q.board.Turn().Other()]
	for round := 0; !s.meter.stopped; round++ {
		q.advance(ours, round)
		if ours.wins {
			return Win, ours.move
		}
		// A side cannot lose a level position on its move, or it could steal the other's strategy.
		if q.level && !ours.fails {
			continue
		}
		q.advance(theirs, round)
		if theirs.wins {
			return Loss, theirs.move
		}
		if ours.fails && theirs.fails {
			return Draw, theirs.move
		}
	}
	return Unknown, nil
}

// plainMove serves where a proof names no move: the shapes alone decide, or every move is as good as another.
func (s *Solver) plainMove(b *mnk.Board) *mnk.Point {
	pb := s.patterns
	pb.Load(b.Stones(), b.Turn())
	side := pb.Turn()
	if verdict := pb.StaticResult(); verdict <= 0 && pb.MustDefend() {
		side = side.Other()
	}
	if c := pb.StrongestThreat(side); !pb.Forbidden(c) {
		return new(pb.Point(c))
	}
	return &b.Moves()[0]
}

package game

import (
	"context"
	"time"
)

// Solver is a Game whose positions can be proven.
type Solver interface {
	// Solve works until it has a proof, the time is up or ctx ends. It calls progress about once a second.
	Solve(ctx context.Context, p Position, limits SolveLimits, progress func(nodes uint64, stage string)) (Solution, error)
}

// SolveLimits bounds a proof.
type SolveLimits struct {
	Time      time.Duration // 0 for no limit
	Megabytes int
	Threads   int // 0 means 1
}

// Solution is a position's proven value.
type Solution struct {
	Value Value
	Best  Move // keeps the value; empty if that is Unknown or the game is over
	Nodes uint64
}

// Value is the result of best play for the side to move.
type Value uint8

// The values.
const (
	Unknown Value = iota
	Lost
	Drawn
	Won
)

func (v Value) String() string { return [...]string{"unknown", "loss", "draw", "win"}[v] }

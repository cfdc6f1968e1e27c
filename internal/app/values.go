package app

import (
	"context"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// mostSolvedCells is the largest board that the solver settles while a person waits.
const mostSolvedCells = 30

var errNotSolvable = refusal.NotSolvable.With(refusal.Facts{"Most": mostSolvedCells})

// IsSolvable reports whether a game's cells can be coloured by their values.
func IsSolvable(g game.Game) bool {
	_, solvable := g.(game.Solver)
	return solvable && g.About().Width*g.About().Height <= mostSolvedCells
}

// cellValues colours each legal move by what it leads to for its player, with best play. One that is not proven in time gets no colour.
func cellValues(g game.Game, p game.Position) (shapes []game.Shape) {
	if !IsSolvable(g) || game.TaskAt(p).IsSet() {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	view := g.View(p)
	for _, m := range g.LegalMoves(p) {
		next, _ := p.Play(m.Move) // it is legal
		solution, err := g.(game.Solver).Solve(ctx, next, game.SolveLimits{Megabytes: 2}, func(uint64, string) {})
		if err == nil && solution.Value != game.Unknown {
			brush := [...]game.Brush{game.Lost: game.WinBrush, game.Drawn: game.DrawBrush, game.Won: game.LossBrush}[solution.Value]
			shapes = append(shapes, view.Shape(brush, m.Cells))
		}
	}
	return shapes
}

package mnkgame

import (
	"context"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
	"github.com/plywood-games/plywood/internal/mnk/threat"
)

func (g *rules) FindAttack(ctx context.Context, at game.Position, kind game.Attack, limits game.Limits) game.FoundAttack {
	p, board, deadline := g.own(at), pattern.NewBoard(g.Rules), deadlineAfter(limits.Time)
	board.Load(p.Board.Stones(), p.Board.Turn())
	finder := threat.NewFinder(board, func(nodes uint64) bool {
		return ctx.Err() != nil || limits.Nodes > 0 && nodes >= limits.Nodes || limits.Time > 0 && time.Until(deadline) <= 0
	})
	find := finder.VCF
	if kind == game.VCT {
		find = finder.VCT
	}
	win := find()
	found := game.FoundAttack{Kind: kind, Stopped: win.Stopped, Nodes: win.Nodes}
	for _, c := range win.Line {
		found.Moves = append(found.Moves, game.Move(board.Point(c).String()))
	}
	return found
}

package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/line"
)

// analysis is what the analyse command has found.
type analysis struct {
	i18n.PositionPrinter
	game.Info
	merit game.Explanation
	tree  []coach.Branch
}

// minimax shares the time among a tree's searches. The lines are the tree's own, so that the two agree.
func (a *analysis) minimax(ctx context.Context, engine game.Engine, limits game.Limits) (err error) {
	if limits.Time > 0 {
		limits.Time = max(limits.Time/coach.TreeSearches, 1)
	}
	shown := limits.MultiPV
	a.tree, err = coach.Minimax(a.Game, a.Position, func(p game.Position, lines int) (game.Info, error) {
		limits.MultiPV = lines
		info, err := engine.Search(ctx, p, limits, nil)
		a.Depth, a.Nodes = max(a.Depth, info.Depth), a.Nodes+info.Nodes
		return info, err
	})
	for _, branch := range a.tree[:min(len(a.tree), shown)] {
		a.Lines = append(a.Lines, branch.Path())
	}
	return err
}

func (a *analysis) asText() string {
	if len(a.Lines) == 0 {
		return a.Text("cli.game_over", a.Status(a.Position.Outcome())) + "\n"
	}
	var text strings.Builder
	text.WriteString(a.Text("cli.best_move", a.Move(game.Follow(a.Game, a.Position, a.Lines[0].Moves)[0].Label)) + "\n")
	if a.merit.Found() {
		text.WriteString(a.Finding(a.merit.Finding) + "\n")
	}
	for _, l := range a.Lines {
		fmt.Fprintf(&text, "  %s\n", a.ScoredLine(l))
	}
	text.WriteString(a.Text("cli.searched", facts{"Depth": a.Depth, "Nodes": a.Nodes}) + "\n")
	if a.tree != nil {
		text.WriteString("\n" + line.Minimax(a.PositionPrinter, a.tree))
	}
	return text.String()
}

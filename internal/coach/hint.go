package coach

import (
	"context"
	"fmt"

	"github.com/plywood-games/plywood/internal/game"
)

// Hint is help in two steps.
type Hint struct {
	Idea string // does not give the move away
	Move game.MoveInfo
	Why  string // may be empty
}

// Hint searches an unfinished game at full strength.
func (c *Coach) Hint(ctx context.Context, g game.Game, p game.Position) (Hint, error) {
	const hintTime = game.FullStrengthTime * 2 / 3
	info, err := c.engines.Deep.Search(ctx, g, p, game.Limits{Time: hintTime}, nil)
	if err != nil {
		return Hint{}, err
	}
	return c.hintFor(ctx, g, p, info.Lines[0])
}

func (c *Coach) hintFor(ctx context.Context, g game.Game, p game.Position, best game.Line) (Hint, error) {
	lesson, err := c.Merit(ctx, g, p, best)
	hint := Hint{Idea: lesson.Idea, Move: game.Follow(p, best.Moves[:1])[0].MoveInfo, Why: lesson.Sentence}
	if view, from := p.View(), hint.Move.Cells[0]; hint.Idea == "" && len(hint.Move.Cells) > 1 {
		hint.Idea = fmt.Sprintf("Think about your %s on %s.", view.Pieces[from.Row][from.Column].Name, view.Name(from))
	} else if hint.Idea == "" {
		hint.Idea = "Look at row " + view.Rows[from.Row] + "."
	}
	return hint, err
}

package app

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Try plays a typed move, or several. A move that the tree or the shown line has is followed.
// Any other is added to the tree, and the engine's lines then judge it.
func (s Study) Try(text string) (Study, error) {
	steps, err := readMoves(s.Tree.Game, s.Position(), text)
	if err != nil {
		return s, err
	}
	if len(steps) == 1 && s.Depth >= s.Kept && s.Depth < len(s.SideLine) && s.SideLine[s.Depth].Move == steps[0].Move {
		return s.Step(1), nil
	}
	steps = slices.Concat(s.shownSteps(), steps)
	if line, rest := game.FollowSteps(s.keptNodes(), steps); len(rest) == 0 {
		return s.goToEndOf(line), nil
	}
	s, err = s.edit(game.AddLine(s.Path(), steps, !s.IsAnalysis()))
	if err == nil && s.Panel == ReviewPanel {
		s.Panel = LinesPanel
	}
	return s, err
}

// readMoves takes a text for a list only if it starts with a move, so that one bad move gets its own reason.
func readMoves(g game.Game, p game.Position, text string) ([]game.Step, error) {
	step, err := game.PlayText(g, p, text)
	if err == nil {
		return []game.Step{step}, nil
	}
	steps, listErr := game.PlayList(g, p, text)
	if len(steps) > 0 {
		return steps, nil
	}
	first, _, _ := strings.Cut(strings.TrimLeft(text, "0123456789. "), " ")
	if _, firstErr := g.Parse(p, first); firstErr == nil && listErr != nil {
		return nil, listErr
	}
	return nil, err
}

// shownSteps returns the moves on the board that the tree does not have.
func (s Study) shownSteps() []game.Step { return game.Steps(s.SideLine[min(s.Kept, s.Depth):s.Depth]) }

// Keep adds the line that is only shown to the tree.
func (s Study) Keep() (Study, error) {
	if len(s.Shown()) == 0 {
		return s, refusal.NoLineToKeep
	}
	next, err := s.edit(game.AddLine(s.Path(), game.Steps(s.Shown()), !s.IsAnalysis()))
	if err != nil {
		return s, err
	}
	return next.GoToPath(next.Path()[:s.Ply+s.Depth]), nil
}

// reshape edits the line that the move on the board is in.
func (s Study) reshape(change game.Change) (Study, error) {
	if s.Depth > s.Kept {
		return s, refusal.LineNotKept
	}
	return s.edit(change)
}

// CanPromote reports whether the board is in a variation that can move up.
func (s Study) CanPromote() bool {
	if s.Depth == 0 || s.Depth > s.Kept {
		return false
	}
	_, err := guarded(game.Promote(s.Path(), !s.IsAnalysis()), s.Tree)
	return err == nil
}

// CanDelete reports whether the move on the board is in the tree, and is not one that was played in a game.
func (s Study) CanDelete() bool {
	return s.Depth <= s.Kept && (s.Depth > 0 || s.Ply > 0 && s.IsAnalysis())
}

// Promote puts the variation on the board before its siblings.
func (s Study) Promote() (Study, error) { return s.reshape(game.Promote(s.Path(), !s.IsAnalysis())) }

// MakeMainLine makes the variation on the board the main line of an analysis.
func (s Study) MakeMainLine() (Study, error) { return s.reshape(game.MakeMainLine(s.Path())) }

// Delete removes the move on the board, and all that follows it.
func (s Study) Delete() (Study, error) { return s.reshape(game.Delete(s.Path())) }

// annotate edits the notes of the move on the board. One that is only shown is kept first.
func (s Study) annotate(edit func(n *game.Node) error) (Study, error) {
	keep := game.AddLine(s.Path(), s.shownSteps(), !s.IsAnalysis())
	return s.edit(func(tree game.Tree) (game.Changed, error) {
		kept, err := keep(tree)
		if err != nil {
			return kept, err
		}
		return game.Sequence(func(game.Tree) (game.Changed, error) { return kept, nil }, game.Annotate(kept.At, edit))(tree)
	})
}

// SetComment replaces the comment that the person saw. If another window has written one since, both stay.
// With amend, it is more of the last edit's typing, and one Undo takes both back.
func (s Study) SetComment(seen, text string, amend bool) (Study, error) {
	next, err := s.annotate(func(n *game.Node) error {
		switch found := n.Comment(); {
		case found == strings.TrimSpace(text):
		case found == seen:
			n.SetComment(text)
		default:
			n.SetComment(found + "\n" + text)
		}
		return nil
	})
	if last := len(next.undo) - 1; amend && last > 0 && len(next.undo) > len(s.undo) {
		next.undo = pushed(next.undo[:last-1], game.Sequence(next.undo[last], next.undo[last-1]))
	}
	return next, err
}

// ToggleNAG gives the move on the board a symbol, or takes it away.
func (s Study) ToggleNAG(text string) (Study, error) {
	nag, ok := game.ParseNAG(usertext.Plain(text))
	switch {
	case !ok:
		return s, refusal.NotANAG.With(refusal.Facts{"Text": text})
	case s.Ply+s.Depth == 0:
		return s, refusal.NoMoveHere
	}
	return s.annotate(func(n *game.Node) error {
		n.ToggleNAG(nag)
		return nil
	})
}

// ToggleShape draws an arrow or a circle, or takes it away. The text has one or two cells, and may have a colour: "e2 e4 red".
func (s Study) ToggleShape(text string) (Study, error) {
	shape, ok := new(s.Tree.Game.View(s.Position())).ReadShape(text)
	if !ok {
		return s, refusal.NotAShape.With(refusal.Facts{"Text": text})
	}
	return s.annotate(func(n *game.Node) error {
		n.ToggleShape(shape)
		return nil
	})
}

// EraseShapes takes away the arrows and circles of the move on the board.
func (s Study) EraseShapes() (Study, error) {
	if len(s.Node().Shapes) == 0 {
		return s, nil
	}
	return s.annotate(func(n *game.Node) error {
		n.Shapes = nil
		return nil
	})
}

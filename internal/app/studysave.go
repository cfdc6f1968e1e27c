package app

import (
	"bytes"
	"errors"
	"slices"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/refusal"
)

// MaxUndo is how many edits can be taken back.
const MaxUndo = 200

// edit makes and saves a change that Undo can take back.
func (s Study) edit(change game.Change) (Study, error) {
	s, undo, err := s.save(change)
	if undo != nil {
		s.undo, s.redo = pushed(s.undo, undo), nil
	}
	return s, err
}

func pushed(stack []game.Change, change game.Change) []game.Change {
	return append(slices.Clip(stack[max(len(stack)-MaxUndo+1, 0):]), change)
}

// WithUndoOf takes over the undo and the redo of an earlier study of the same saved game.
func (s Study) WithUndoOf(earlier Study) Study {
	if s.ID != "" && s.ID == earlier.ID {
		s.undo, s.redo = earlier.undo, earlier.redo
	}
	return s
}

// CanUndo reports whether there is an edit to take back.
func (s Study) CanUndo() bool { return len(s.undo) > 0 }

// CanRedo reports whether there is an edit to make again.
func (s Study) CanRedo() bool { return len(s.redo) > 0 }

// Undo takes back this board's last edit. One that another window has built on is refused, and passed over next time.
func (s Study) Undo() (Study, error) {
	if !s.CanUndo() {
		return s, refusal.NoEditToUndo
	}
	last := len(s.undo) - 1
	s, redo, err := s.save(s.undo[last])
	if s.undo = s.undo[:last]; redo != nil {
		s.redo = pushed(s.redo, redo)
	}
	return s, err
}

// Redo makes again what Undo took back.
func (s Study) Redo() (Study, error) {
	if !s.CanRedo() {
		return s, refusal.NoEditToRedo
	}
	last := len(s.redo) - 1
	s, undo, err := s.save(s.redo[last])
	if s.redo = s.redo[:last]; undo != nil {
		s.undo = pushed(s.undo, undo)
	}
	return s, err
}

// guarded refuses a change to the main line of a game, on which its result, its score and its review rest.
func guarded(change game.Change, tree game.Tree) (game.Changed, error) {
	result, err := change(tree)
	isSame := func(a, b *game.Node) bool { return a.Position == b.Position }
	if err == nil && !library.IsAnalysis(tree) && !slices.EqualFunc(tree.MainLine(), result.Tree.MainLine(), isSame) {
		return game.Changed{}, refusal.MainLineIsFixed
	}
	return result, err
}

// Not translated: it only ends an update.
var errUnchanged = errors.New("there is nothing to save")

// save makes a change to the game as its file has it now, so that other windows' edits stay.
// If the file cannot be written, the change is made in memory, and goes with the next one.
func (s Study) save(change game.Change) (_ Study, undo game.Change, _ error) {
	var result game.Changed
	var refused, failed error
	if s.ID != "" {
		_, failed = s.app.Library.Update(s.ID, func(tree game.Tree) (game.Tree, error) {
			caughtUp, err := guarded(game.Sequence(s.pending...), tree)
			if err != nil {
				return tree, err
			}
			result, refused = guarded(change, caughtUp.Tree)
			if refused != nil || result.Undo == nil && s.pending == nil {
				return tree, errUnchanged
			}
			return result.Tree, nil
		})
		if errors.Is(failed, errUnchanged) {
			failed = nil
		}
	}
	if s.ID == "" || failed != nil {
		result, refused = guarded(change, s.Tree)
	}
	if refused == nil && failed != nil {
		refused = checkSize(result.Tree)
	}
	if refused != nil {
		return s, nil, refused
	}
	next := s.withTree(result.Tree).GoToPath(result.At)
	switch {
	case failed != nil:
		next.SaveErr, next.pending = failed, append(slices.Clip(s.pending), change)
	case s.ID != "":
		next.SaveErr, next.pending = nil, nil
	case s.app != nil && s.IsAnalysis() && !next.IsBlank():
		if next, refused = next.create(result.Tree); refused != nil {
			return s, nil, refused
		}
	}
	return next, result.Undo, nil
}

// create gives an analysis its file.
func (s Study) create(tree game.Tree) (Study, error) {
	slot := s.app.Library.NewSlot()
	if s.SaveErr = slot.Save(tree); s.SaveErr != nil {
		return s, checkSize(tree)
	}
	s.ID = slot.ID()
	return s, nil
}

// checkSize refuses a tree that no file can hold.
func checkSize(tree game.Tree) error {
	_, err := pgn.NewReader(bytes.NewReader(pgn.Encode(tree))).Next()
	if fault, ok := errors.AsType[*game.ReadError](err); ok {
		return refusal.TreeTooLarge.Because(fault.Cause, nil)
	}
	return err
}

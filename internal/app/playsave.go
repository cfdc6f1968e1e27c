package app

import (
	"bytes"
	"errors"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
)

// Not translated: it only ends an update.
var errPlayedElsewhere = errors.New("somebody else has played on in the game")

// save writes the game, with the notes that an analysis board has put into its file meanwhile.
// If anything else has changed there, the slot leaves the file alone and gives the game a new ID.
func (p *Play) save(next *PlayState) (err error) {
	merged := false
	if p.slot.Used() && p.saved.Plies()+len(p.saved.Undone()) > 0 { // a game without a move takes no notes
		var written game.Tree
		written, err = p.app.Library.Update(p.slot.ID(), func(found game.Tree) (game.Tree, error) {
			if !p.hasOnlyNewNotes(found) {
				return found, errPlayedElsewhere
			}
			next.Tree, merged = p.withNotes(next.Tree, found), true
			return next.Tree, nil
		})
		if err == nil {
			next.Tree = written
		}
	}
	if !merged {
		err = p.slot.Save(next.Tree)
	}
	if err == nil {
		p.saved = next.Tree
	}
	return err
}

// withNotes adds those of the game's file. With the first note on a finished game, the library has also recorded when it ended.
func (p *Play) withNotes(tree, found game.Tree) game.Tree {
	if p.saved.Scored.Result == game.Unknown && found.Scored.Result != game.Unknown && p.saved.Outcome().Over() {
		tree.Scored.Result, tree.Scored.At = found.Scored.Result, found.Scored.At
	}
	return tree.WithNotesOf(found)
}

func (p *Play) hasOnlyNewNotes(found game.Tree) bool {
	return found.HasMovesOf(p.saved) && bytes.Equal(pgn.Encode(found), pgn.Encode(p.withNotes(p.saved, found)))
}

// ReadNotes takes over the notes that an analysis board has saved, so that the state has them before the next move.
func (p *Play) ReadNotes() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.closed || p.state.SaveErr != nil {
		return
	}
	if found, _, err := p.app.Library.Load(p.slot.ID()); err == nil && p.hasOnlyNewNotes(found) {
		p.update(func(next *PlayState) { next.Tree = p.withNotes(next.Tree, found) })
	}
}

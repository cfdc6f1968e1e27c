package app

import (
	"bytes"
	"errors"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
)

var errPlayedElsewhere = errors.New("somebody else has played on in the game")

// save writes the game, with the notes that an analysis board has put into its file meanwhile.
// If anything else has changed there, the slot leaves the file alone and gives the game a new ID.
func (p *Play) save(next *PlayState) (err error) {
	merged := false
	if p.slot.Used() {
		_, err = p.app.Library.Update(p.slot.ID(), func(found game.Tree) (game.Tree, error) {
			if !differOnlyInNotes(found, p.saved) {
				return found, errPlayedElsewhere
			}
			next.Tree, merged = next.WithNotesOf(found), true
			return next.Tree, nil
		})
	}
	if !merged {
		err = p.slot.Save(next.Tree)
	}
	if err == nil {
		p.saved = next.Tree
	}
	return err
}

func differOnlyInNotes(a, b game.Tree) bool {
	return a.HasMovesOf(b) && bytes.Equal(pgn.Encode(a), pgn.Encode(b.WithNotesOf(a)))
}

// ReadNotes takes over the notes that an analysis board has saved, so that the state has them before the next move.
func (p *Play) ReadNotes() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.closed || p.state.SaveErr != nil {
		return
	}
	if found, _, err := p.app.Library.Load(p.slot.ID()); err == nil && differOnlyInNotes(found, p.saved) {
		p.update(func(next *PlayState) { next.Tree = next.WithNotesOf(found) })
	}
}

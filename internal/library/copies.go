package library

import (
	"maps"
	"slices"

	"github.com/plywood-games/plywood/internal/library/index"
)

// copyFinder finds the stored copy of a game, in the library or in its bin.
type copyFinder struct {
	library *Library
	empty   bool
	// These hold what has been asked of the index since it last caught up, with the games that were added since.
	byMoves, bySerial map[int64]*group
	last              [2]*group // those of the game that find was last asked for
}

func newCopyFinder(l *Library) *copyFinder {
	f := &copyFinder{library: l, byMoves: map[int64]*group{}, bySerial: map[int64]*group{}}
	_ = f.catchUp() // find meets any error again
	return f
}

func (f *copyFinder) catchUp() error {
	f.empty = true
	err := f.library.query(func(db *index.DB) error {
		f.empty = db.State().Games == 0
		return nil
	})
	f.empty = f.empty && err == nil
	maps.DeleteFunc(f.byMoves, func(_ int64, g *group) bool { return len(g.ids) < largeGroup })
	clear(f.bySerial)
	return err
}

// groups returns the games with the same moves, and with the same serial.
func (f *copyFinder) groups(same identity) (byMoves, bySerial *group, err error) {
	byMoves, bySerial = f.byMoves[same.moves], f.bySerial[same.serial]
	var withMoves, withSerial []index.Copy
	if !f.empty {
		err = f.library.peek(func(db *index.DB) (err error) {
			if byMoves == nil {
				withMoves, err = db.WithMoves(same.moves)
			}
			if bySerial == nil && same.serial != 0 && err == nil {
				withSerial, err = db.WithSerial(same.serial)
			}
			return err
		})
	}
	if byMoves == nil {
		byMoves = groupOf(withMoves)
	}
	if bySerial == nil {
		bySerial = groupOf(withSerial)
	}
	return byMoves, bySerial, err
}

func groupOf(copies []index.Copy) *group {
	g := &group{}
	for _, c := range copies {
		g.add(c.ID, decodeFacts(c.Identity))
	}
	return g
}

// find returns the ID of a game's copy, or "". A file that cannot be read is no copy of anything.
func (f *copyFinder) find(g *incoming) (id string, err error) {
	byMoves, bySerial, err := f.groups(g.identity)
	if err != nil {
		return "", err
	}
	f.last = [2]*group{byMoves, bySerial}
	if len(byMoves.ids) >= largeGroup {
		f.byMoves[g.identity.moves] = byMoves
	}
	ids := slices.Concat(byMoves.copiesOf(g.identity), bySerial.copiesOf(g.identity))
	// The file that this very record was imported as may have been changed in any way since.
	if !f.empty && f.library.has(g.name) {
		ids = slices.Insert(ids, 0, idOf(g.name))
	}
	for _, id := range ids {
		if id == idOf(g.name) && f.library.holds(g.name, g.data) {
			return id, nil
		}
		if stored, _, err := f.library.load(id); err == nil && canMerge(stored, g.Tree) {
			return id, nil
		}
	}
	return "", nil
}

// add notes the game that find was last asked for.
func (f *copyFinder) add(id string, same identity) {
	f.byMoves[same.moves] = f.last[0]
	f.last[0].add(id, same.facts)
	if same.serial != 0 && len(f.last[1].ids) < index.MostWithSerial {
		f.bySerial[same.serial] = f.last[1]
		f.last[1].add(id, same.facts)
	}
}

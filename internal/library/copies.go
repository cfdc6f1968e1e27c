package library

import (
	"maps"
	"slices"

	"github.com/plywood-games/plywood/internal/library/index"
)

// copyFinder finds the stored copy of a game, in the library or in its bin.
type copyFinder struct {
	library *Library
	// These hold the games that were added since the index last caught up, each with those that share its hash.
	byMoves, bySerial map[int64]*group
	last              [2]*group // of the game that find was last asked for

	// Most games of a large import are new. A Bloom filter of all hashes says so without a query, once it has paid to load it.
	hashes    bloomFilter
	hasHashes bool
	queries   int
}

func newCopyFinder(l *Library) *copyFinder {
	f := &copyFinder{library: l, byMoves: map[int64]*group{}, bySerial: map[int64]*group{}, hashes: make(bloomFilter, 1<<17)}
	games := 0
	err := l.query(func(db *index.DB) error {
		games = db.State().Games
		return nil
	})
	f.hasHashes = games == 0 && err == nil // find meets any error again
	return f
}

func (f *copyFinder) catchUp() error {
	maps.DeleteFunc(f.byMoves, func(_ int64, g *group) bool { return len(g.ids) < largeGroup })
	clear(f.bySerial)
	return f.library.query(func(*index.DB) error { return nil })
}

// bloomFilter has one bit for each hash.
type bloomFilter []uint64

func (b bloomFilter) place(hash int64) (word *uint64, bit uint64) {
	at := uint64(hash) * goldenRatio >> 32
	return &b[at/64%uint64(len(b))], 1 << (at % 64)
}

func (b bloomFilter) add(hash int64) {
	word, bit := b.place(hash)
	*word |= bit
}

func (b bloomFilter) mayHave(hash int64) bool {
	word, bit := b.place(hash)
	return *word&bit != 0
}

// group returns the games with a hash, from those that are known or else from the index.
func (f *copyFinder) group(hash int64, known map[int64]*group, ask func(*index.DB, int64) ([]index.Copy, error)) (*group, error) {
	if g := known[hash]; g != nil {
		return g, nil
	} else if hash == 0 || f.hasHashes && !f.hashes.mayHave(hash) {
		return &group{}, nil
	}
	var copies []index.Copy
	err := f.library.peek(func(db *index.DB) (err error) {
		f.queries++
		if !f.hasHashes && f.queries > index.BlockSize {
			err = db.Hashes(f.hashes.add)
			f.hasHashes = err == nil
		}
		if err == nil {
			copies, err = ask(db, hash)
		}
		return err
	})
	g := &group{}
	for _, c := range copies {
		g.add(c.ID, decodeFacts(c.Identity))
	}
	if len(copies) >= largeGroup {
		known[hash] = g
	}
	return g, err
}

// find returns the ID of a game's copy, or "". A file that cannot be read is no copy of anything.
func (f *copyFinder) find(g *incoming) (id string, err error) {
	l, name := f.library, idOf(g.name)
	isNamed := l.has(g.name)
	if isNamed && l.holds(g.name, g.data) {
		return name, nil
	}
	if f.last[0], err = f.group(g.identity.moves, f.byMoves, (*index.DB).WithMoves); err != nil {
		return "", err
	}
	if f.last[1], err = f.group(g.identity.serial, f.bySerial, (*index.DB).WithSerial); err != nil {
		return "", err
	}
	ids := slices.Concat(f.last[0].copiesOf(g.identity), f.last[1].copiesOf(g.identity))
	if isNamed { // this very record was imported, and has been edited since
		ids = slices.Insert(ids, 0, name)
	}
	for _, id := range ids {
		if stored, _, err := l.load(id); err == nil && canMerge(stored, g.Tree) {
			return id, nil
		}
	}
	return "", nil
}

// add notes the game that find has just failed to find.
func (f *copyFinder) add(id string, same identity) {
	f.hashes.add(same.moves)
	f.byMoves[same.moves] = f.last[0]
	f.last[0].add(id, same.facts)
	if same.serial != 0 && len(f.last[1].ids) < index.MostWithSerial {
		f.hashes.add(same.serial)
		f.bySerial[same.serial] = f.last[1]
		f.last[1].add(id, same.facts)
	}
}

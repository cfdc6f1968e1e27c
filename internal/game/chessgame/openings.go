package chessgame

import (
	"cmp"
	"strings"
	"sync"
	_ "unsafe" // for linkname

	_ "github.com/corentings/chess/v2/opening" // holds the table

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/game"
)

// openingTable is the Lichess project's, with the columns eco, name, pgn, uci and epd. The package's own reader takes a fifth
// of a second, which every `resume` would wait for. A test holds the two readings together.
//
//go:linkname openingTable github.com/corentings/chess/v2/opening.ecoData
var openingTable []byte

type namedOpening struct{ code, name string }

// compare settles which of two names a position gets.
func (o namedOpening) compare(other namedOpening) int {
	return cmp.Or(cmp.Compare(o.name, other.name), cmp.Compare(o.code, other.code))
}

// openings names positions by their keys, so that a transposition finds its name too.
var openings = sync.OnceValue(func() map[uint64]namedOpening {
	byKey := map[uint64]namedOpening{}
	for line := range strings.Lines(string(openingTable)) {
		columns := strings.Split(line, "\t")
		p, err := chess.ParseFEN(columns[len(columns)-1], chess.Standard)
		if err != nil {
			continue // the header
		}
		o := namedOpening{columns[0], columns[1]}
		if known, named := byKey[p.Key()]; !named || o.compare(known) < 0 {
			byKey[p.Key()] = o
		}
	}
	return byKey
})

func openingAt(at game.Position) namedOpening {
	p := own(at)
	if p.board().Variant() != chess.Standard {
		return namedOpening{}
	}
	return openings()[p.board().Key()]
}

func (rules) Opening(at game.Position) string { return openingAt(at).name }

func (rules) OpeningCode(at game.Position) string { return openingAt(at).code }

package chessgame

import (
	_ "embed" // for the table
	"strconv"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/game"
)

// openingTable has a line for each named position: its key, so that a transposition finds the name too, its ECO code and
// its name. The names are the Lichess project's. Replaying their moves would take a fifth of a second, so a test does that.
//
//go:embed openings.tsv
var openingTable string

type namedOpening struct{ code, name string }

var openings = sync.OnceValue(func() map[uint64]namedOpening {
	byKey := make(map[uint64]namedOpening, strings.Count(openingTable, "\n"))
	for line := range strings.Lines(openingTable) {
		hex, rest, _ := strings.Cut(strings.TrimSpace(line), "\t")
		code, name, _ := strings.Cut(rest, "\t")
		key, _ := strconv.ParseUint(hex, 16, 64) // the test has written it
		byKey[key] = namedOpening{code, name}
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

package chessgame

import (
	"strings"
	"sync"

	"github.com/corentings/chess/v2/opening"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/game"
)

// openings names positions by their keys, so that a transposition finds its name too.
// The names are the Lichess project's. Loading them takes a fifth of a second.
var openings = sync.OnceValue(func() map[uint64]string {
	names := map[uint64]string{}
	for _, o := range opening.NewBookECO().Possible(nil) {
		p := chess.Start()
		for text := range strings.FieldsSeq(o.PGN()) {
			if m, err := p.ParseUCI(text); err == nil {
				p, _ = p.Play(m) // it has just been found legal
			}
		}
		// The book comes in no fixed order, so a tie goes by the alphabet.
		if known, named := names[p.Key()]; !named || o.Title() < known {
			names[p.Key()] = o.Title()
		}
	}
	return names
})

func (rules) Opening(at game.Position) string {
	p := own(at)
	if p.board().Variant() != chess.Standard {
		return ""
	}
	return openings()[p.board().Key()]
}

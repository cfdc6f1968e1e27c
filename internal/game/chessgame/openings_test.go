package chessgame

import (
	"maps"
	"strings"
	"testing"

	"github.com/corentings/chess/v2/opening"

	"github.com/plywood-games/plywood/internal/chess"
)

// The library's index holds these names, so its version must go up when they change.
func TestTheTableHasLichessOpenings(t *testing.T) {
	want := map[uint64]namedOpening{}
	for _, o := range opening.NewBookECO().Possible(nil) {
		p := chess.Start()
		for text := range strings.FieldsSeq(o.PGN()) {
			if m, err := p.ParseUCI(text); err == nil {
				p, _ = p.Play(m)
			}
		}
		named := namedOpening{o.Code(), o.Title()}
		if known, found := want[p.Key()]; !found || named.compare(known) < 0 {
			want[p.Key()] = named
		}
	}
	if len(want) < 3000 || !maps.Equal(openings(), want) {
		t.Errorf("the table's %d openings differ from the book's %d", len(openings()), len(want))
	}
}

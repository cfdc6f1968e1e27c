package chessgame

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/corentings/chess/v2/opening"

	"github.com/plywood-games/plywood/internal/chess"
)

// PLYWOOD_UPDATE writes the table anew. The library's index holds names and keys, so its version must then go up.
func TestTheTableHasLichessOpenings(t *testing.T) {
	want := map[uint64]namedOpening{}
	for _, o := range opening.NewBookECO().Possible(nil) {
		p := chess.Start()
		for text := range strings.FieldsSeq(o.PGN()) {
			if m, err := p.ParseUCI(text); err == nil {
				p, _ = p.Play(m)
			}
		}
		// The book comes in no fixed order, so a tie goes by the alphabet.
		if known, named := want[p.Key()]; !named || cmp.Or(cmp.Compare(o.Title(), known.name), cmp.Compare(o.Code(), known.code)) < 0 {
			want[p.Key()] = namedOpening{o.Code(), o.Title()}
		}
	}
	if os.Getenv("PLYWOOD_UPDATE") == "" {
		if !maps.Equal(openings(), want) {
			t.Errorf("the table's %d openings differ from the book's %d", len(openings()), len(want))
		}
		return
	}
	var lines []string
	for key, o := range want {
		lines = append(lines, fmt.Sprintf("%016x\t%s\t%s\n", key, o.code, o.name))
	}
	slices.SortFunc(lines, func(a, b string) int { return cmp.Or(cmp.Compare(a[16:], b[16:]), cmp.Compare(a, b)) })
	if err := os.WriteFile("openings.tsv", []byte(strings.Join(lines, "")), 0o600); err != nil {
		t.Fatal(err)
	}
}

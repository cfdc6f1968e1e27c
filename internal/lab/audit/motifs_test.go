package audit

import (
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/engines"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
)

// One knight fork, tagged rightly and then wrongly.
func TestMotifsReportsWhatOnlyOneSideNames(t *testing.T) {
	const puzzles = `id,fen,moves,themes
right,r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 1,h7h6 d5c7,fork short
wrong,r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 1,h7h6 d5c7,skewer
`
	set := engines.NewSet(1, 1, game.Aids{})
	t.Cleanup(func() { _ = set.Close() })
	chess, _ := registry.Games().Find("chess")
	var differences []string
	shares, err := Motifs(t.Context(), coach.New(set, 1), chess, strings.NewReader(puzzles), func(line string) {
		differences = append(differences, strings.Join(strings.Split(line, "\t")[:3], " "))
	})
	if err != nil || shares[finding.Fork] != (Share{1, 1}) || shares[finding.Skewer] != (Share{0, 1}) {
		t.Errorf("%v, %v", shares, err)
	}
	if !slices.Equal(differences, []string{"wrong extra fork", "wrong missed skewer"}) {
		t.Errorf("%q", differences)
	}
}

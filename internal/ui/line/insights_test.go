package line

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/library"
)

// talk imports and reviews some games for Ann, and returns what the menu then says to some lines.
func talk(t *testing.T, games, lines string) string {
	a := app.New(t.TempDir(), registry.Games(), 1, app.Aids{})
	im := a.NewImport(i18n.AsExported)
	failure := errors.Join(a.Rename("Ann"), im.Read(t.Context(), strings.NewReader(games), 0, format.Options{Games: a.Games}))
	_, err := im.Close()
	failure = errors.Join(failure, err, a.ReviewAll(t.Context(), library.Filter{}, func(r app.Reviewed) error { return r.Err }))
	var out strings.Builder
	console := NewConsole(a, i18n.English, bufio.NewReader(strings.NewReader(lines)), &out, io.Discard, false)
	if err := errors.Join(failure, console.Menu(t.Context(), app.Options{}, nil), a.Close()); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestInsightsAreReadOutAgainOnlyOnRequest(t *testing.T) {
	var games strings.Builder
	for i, moves := range []string{"a1 b1 c3 b3", "a1 a2 c3 c2", "c1 b1 a3 b3", "c1 c2 a3 a2", "a3 b3 c1 b1"} {
		fmt.Fprintf(&games, "[PlywoodGame \"tictactoe\"] [First \"Rival %d\"] [Second \"Ann\"] b2 %s 1-0\n\n", i, moves)
	}
	said := talk(t, games.String(), "12\n1\nquit\n4\nquit\nlist\nquit\n")
	for text, want := range map[string]int{"What costs you most": 2, "Blunder.": 1, "Position 1 of 5": 1, "Your choice:": 2} {
		if got := strings.Count(said, text); got != want {
			t.Errorf("%q %d times, want %d, in\n%s", text, got, want, said)
		}
	}
}

func TestAnImportedGameIsSeenFromItsOwnersSide(t *testing.T) {
	said := talk(t, `[White "Bob"] [Black "Ann"] 1. e4 g5 2. d4 f6 3. Qh5# 1-0`, "8\nanalyse 1\n")
	if !strings.Contains(said, "h g f e d c b a") {
		t.Error(said)
	}
}

package line

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/i18n"
)

func TestWideCharactersLineUp(t *testing.T) {
	if got := alignedRight([][]string{{"着法", "对局数"}, {"e4", "12"}}); got != "  着法  对局数\n    e4      12\n" {
		t.Errorf("%q", got)
	}
	if got := paragraph(strings.Repeat("棋", 40), "  "); got != "  "+strings.Repeat("棋", 38)+"\n  棋棋\n" {
		t.Errorf("%q", got)
	}
}

func TestTheMenuChangesTheLanguageAndFollowsThePerson(t *testing.T) {
	a := app.New(t.TempDir(), registry.Games(), 1, app.Aids{})
	first := a.Person()
	var out strings.Builder
	const lines = "deutsch\n11\nSf3 Sf6\nmoves\nquit\n13\nadd Bob\n\n"
	console := NewConsole(a, i18n.English, bufio.NewReader(strings.NewReader(lines)), &out, io.Discard, true)
	console.LanguageOf = func(a *app.App) string { return i18n.English.In(a.Language()).Code }
	if err := errors.Join(console.Menu(t.Context(), app.Options{}, nil), a.Close()); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"[de] Deutsch", "T S L D K L S T", "1... Sf6", "Sc3"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in\n%s", want, &out)
		}
	}
	if kept := a.As(first).Language(); kept != "de" || strings.Count(out.String(), "Your choice:") != 2 {
		t.Errorf("%q is kept after\n%s", kept, &out)
	}
}

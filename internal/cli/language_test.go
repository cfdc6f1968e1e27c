package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/i18n"
)

func TestTheSystemsLanguagesAreReadInPOSIXOrder(t *testing.T) {
	for want, env := range map[string]map[string]string{
		"[fr de_DE]":     {"LC_ALL": "de_DE", "LC_MESSAGES": "es_ES", "LANG": "zh_CN", "LANGUAGE": "fr"},
		"[pt it es_ES]":  {"LC_MESSAGES": "es_ES", "LANG": "zh_CN", "LANGUAGE": "pt:it"},
		"[ zh_CN.UTF-8]": {"LANG": "zh_CN.UTF-8"},
		"[]":             {"LC_ALL": "C.UTF-8", "LANG": "de_DE", "LANGUAGE": "fr"},
	} {
		if got := fmt.Sprint(systemLanguages(func(name string) string { return env[name] })); got != want {
			t.Errorf("%v: got %s, want %s", env, got, want)
		}
	}
}

// underSpanish gives a test a new data folder on a Spanish system.
func underSpanish(t *testing.T) {
	t.Setenv("PLYWOOD_HOME", t.TempDir())
	t.Setenv("LC_ALL", "es_ES.UTF-8")
	t.Setenv("LANGUAGE", "")
}

func call(t *testing.T, atTerminal bool, line string) (language, output string) {
	var out strings.Builder
	c := &cli{words: i18n.English, out: &out, log: io.Discard, outAtTerminal: atTerminal}
	root := c.rootCommand()
	root.SetArgs(strings.Fields(line))
	if err := root.ExecuteContext(t.Context()); err != nil {
		t.Errorf("%s: %v", line, err)
	}
	return c.words.Code, out.String()
}

func TestOnlyATerminalOrTheFlagChangesTheLanguage(t *testing.T) {
	underSpanish(t)
	for _, c := range []struct {
		atTerminal bool
		line, want string
	}{
		{true, "show chess --moves Nf3,Nf6,Rg1", "es"},
		{false, "show chess --moves Nf3", "en"},
		{true, "show chess --json", "en"},
		{true, "perft 1", "en"},
		{true, "show chess --lang en", "en"},
		{false, "show chess --lang de_DE --moves Sf3,Sf6,Tg1", "de"},
		{true, "show chess --json --lang es --moves e4,e5,Re2", "es"},
	} {
		if got, _ := call(t, c.atTerminal, c.line); got != c.want {
			t.Errorf("%+v: %s", c, got)
		}
	}
}

func TestAPersonsLanguageComesBeforeTheSystemsButNotInAPipe(t *testing.T) {
	underSpanish(t)
	a := app.New(os.Getenv("PLYWOOD_HOME"), registry.Games(), 1, app.Aids{})
	if err := errors.Join(a.ChooseLanguage("de"), a.Close()); err != nil {
		t.Fatal(err)
	}
	for atTerminal, want := range map[bool]string{true: "T S L D K L S T", false: "R N B Q K B N R"} {
		if _, board := call(t, atTerminal, "show chess"); !strings.Contains(board, want) || !strings.Contains(board, "RNBQKBNR w") {
			t.Error(board)
		}
	}
}

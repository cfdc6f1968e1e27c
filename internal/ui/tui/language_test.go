package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

func TestTheMenuChangesTheLanguageAndFollowsThePerson(t *testing.T) {
	u := atMenu(t)
	u.LanguageOf = func(a *app.App) string { return i18n.English.In(a.Language()).Code }
	u.see("English  Deutsch")
	u.press(tea.KeyRight)
	if strings.Contains(u.screen(), "Saved games") || u.app.Language() != "de" {
		t.Fatalf("%q is kept at\n%s", u.app.Language(), u.screen())
	}
	u.write("paBob\n")
	u.see("Who is playing?")
}

func TestMovesHaveTheLanguagesLetters(t *testing.T) {
	u := sitDown(t, func(terminal *Terminal) screen {
		terminal.words = terminal.words.In("de")
		play, err := terminal.app.NewGame(app.Options{Game: terminal.app.Games.Default(), Side: "both", Setup: "8/4P3/8/8/8/k7/7p/K5N1 w"})
		if err != nil {
			t.Fatal(err)
		}
		return newPlayScreen(terminal, play)
	})
	u.write("Sf3\nh1\nt")
	u.see("1. Sf3       h1=T+")
}

func TestTheListHasRoomForEachLanguagesResults(t *testing.T) {
	u := atMenu(t)
	u.importMine("[White \"Ann\"]\na3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 1-0\n\n[White \"Ann\"]\ne4 1-0\n\n")
	u.words = u.words.In("de")
	u.see("gewonnen, 10 Züge")
}

func TestWideLabelsLineUpInAForm(t *testing.T) {
	f := &frame{Canvas: canvas.New(80, 24, canvas.Style{}), theme: &theme{}, words: i18n.English}
	rows := []setting{{label: "Level", value: "1"}, {label: "对手的等级分", value: "2"}}
	new(form).draw(f, "", rows, "", []action{{}})
	columns := map[int]int{}
	for line := range strings.Lines(f.String()) {
		if before, _, found := strings.Cut(line, "‹"); found {
			columns[canvas.Width(before)]++
		}
	}
	if len(columns) != 1 || !strings.Contains(f.String(), "对手的等级分  ‹ 2") {
		t.Error(f.String())
	}
}

func TestAFullBarDropsExplanationsBeforeActions(t *testing.T) {
	f := &frame{Canvas: canvas.New(30, 1, canvas.Style{}), theme: &theme{}, words: i18n.English}
	f.help(action{"↑↓", "auswählen", nil}, action{"ctrl+o", "mehr", func() {}}, action{"esc", "verlassen", func() {}})
	if !strings.Contains(f.String(), "    ^O mehr  Esc verlassen") {
		t.Error(f.String())
	}
}

func TestAListOfCommandsShowsWhatToType(t *testing.T) {
	listed := withWords([]command{{"hint", action{label: "Tipp"}}, {"resign", action{label: "aufgeben"}}})
	if got := listed[0].label + "|" + listed[1].label; got != "hint    Tipp|resign  aufgeben" {
		t.Error(got)
	}
}

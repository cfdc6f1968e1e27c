package tui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/refusal"
)

// user drives the model as Bubble Tea would, on the test's own goroutine.
type user struct {
	*testing.T
	*Terminal
	inbox chan tea.Msg
}

func sitDown(t *testing.T, first func(*Terminal) screen) *user {
	a := app.New(t.TempDir(), registry.Games(), 2, app.Aids{})
	u := &user{t, New(a, i18n.English, false), make(chan tea.Msg, 1000)}
	stop := u.begin(t.Context(), func() screen { return first(u.Terminal) })
	t.Cleanup(func() {
		stop()
		if err := a.Close(); err != nil {
			t.Error(err)
		}
	})
	u.resize(80, 24)
	return u
}

func atMenu(t *testing.T) *user {
	return sitDown(t, func(t *Terminal) screen {
		return newMenu(t, app.Options{Side: "first"}, func(*app.App) (string, error) { return "http://here/", nil })
	})
}

func inGame(t *testing.T, id string, options app.Options) *user {
	return sitDown(t, func(terminal *Terminal) screen {
		options.Game, _ = terminal.app.Games.Find(id)
		play, err := terminal.app.NewGame(options)
		if err != nil {
			t.Fatal(err)
		}
		return newPlayScreen(terminal, play)
	})
}

func (u *user) send(message tea.Msg) {
	commands, isBatch := message.(tea.BatchMsg)
	if !isBatch {
		_, command := u.Update(message)
		commands = append(commands, command)
	}
	for _, command := range commands {
		if command != nil {
			go func() { u.inbox <- command() }()
		}
	}
}

func (u *user) resize(width, height int) { u.send(tea.WindowSizeMsg{Width: width, Height: height}) }

func (u *user) press(codes ...rune) {
	for _, code := range codes {
		u.send(tea.KeyPressMsg{Code: code})
	}
}

// write types a text, in which a line's end is Enter.
func (u *user) write(text string) {
	for _, r := range text {
		if r == '\n' {
			u.press(tea.KeyEnter)
		} else {
			u.send(tea.KeyPressMsg{Code: r, Text: string(r)})
		}
	}
}

func (u *user) screen() string {
	return strings.ReplaceAll(ansi.Strip(u.View().Content), "\u00a0", " ")
}

func (u *user) see(text string) {
	u.Helper()
	for giveUp := time.After(time.Minute); !strings.Contains(u.screen(), text); {
		select {
		case message := <-u.inbox:
			u.send(message)
		case <-giveUp:
			u.Fatalf("no %q in\n%s", text, u.screen())
		}
	}
}

// mouseAt finds a cell as a person does, by the labels of its column and its row.
func (u *user) mouseAt(name string) tea.Mouse {
	mouse, left := tea.Mouse{Button: tea.MouseLeft}, 0
	lines := strings.Split(u.screen(), "\n")
	for _, line := range lines {
		if words := strings.Fields(line); len(words) > 2 && len(words[0]+words[1]+words[2]) == 3 && strings.Trim(words[0]+words[1]+words[2], "abcfgh") == "" {
			mouse.X, left = strings.Index(line, name[:1]), strings.Index(line, words[0])
		}
	}
	for y, line := range lines {
		if words := strings.Fields(string([]rune(line)[:left])); len(words) > 0 && words[0] == name[1:] {
			mouse.Y = y
		}
	}
	return mouse
}

func (u *user) click(names ...string) {
	for _, name := range names {
		u.send(tea.MouseClickMsg(u.mouseAt(name)))
		u.send(tea.MouseReleaseMsg(u.mouseAt(name)))
	}
}

// resemble compares the screen with a file, which PLYWOOD_UPDATE rewrites.
func (u *user) resemble(name string) {
	u.Helper()
	var got strings.Builder
	for line := range strings.Lines(u.screen()) {
		got.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	path := filepath.Join("testdata", name+".txt")
	if os.Getenv("PLYWOOD_UPDATE") != "" {
		_ = os.WriteFile(path, []byte(got.String()), 0o644)
	}
	if want, err := os.ReadFile(path); string(want) != got.String() {
		u.Errorf("%s: %v\n%s", path, err, &got)
	}
}

func TestFromTheMenuToAGameAndBack(t *testing.T) {
	u := atMenu(t)
	u.resemble("menu")
	u.write("2")
	u.see("Suggested")
	u.resemble("setup")
	u.press(tea.KeyDown, tea.KeyRight)
	u.see("‹ 550")
	u.press(tea.KeyDown, tea.KeyRight, tea.KeyRight, tea.KeyRight, tea.KeyEnter)
	u.write("e4\ne5\nNf3\n")
	u.see("King's Knight Opening")
	u.resemble("chess")
	u.write("Ke6\n")
	u.see("cannot")
	u.press(tea.KeyEscape)
	u.see("Continue: Chess")
	u.write("8")
	u.see("unfinished, 2 moves")
	u.write("\n")
	u.see("Black to move")
}

func TestGamesEndByMouseAtThreeSizes(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {120, 40}, {200, 60}} {
		for id, c := range map[string]struct{ clicks, ending string }{
			"chess":     {"f2 f3 e7 e5 g2 g4 d8 h4", "Black wins: checkmate"},
			"tictactoe": {"a1 a2 b1 b2 c1", "X wins: three in a row"},
			"gomoku":    {"a15 o1 b14 o2 c13 o3 d12 o4 e11", "Black wins: five in a row"},
		} {
			u := inGame(t, id, app.Options{Side: "both"})
			u.resize(size[0], size[1])
			u.click(strings.Fields(c.clicks)...)
			if !strings.Contains(u.screen(), c.ending) {
				t.Errorf("%s at %v:\n%s", id, size, u.screen())
			}
		}
	}
}

func TestAPromotionCanBeCancelled(t *testing.T) {
	u := inGame(t, "chess", app.Options{Side: "both", Setup: "8/4P3/8/8/8/k7/7p/K7 w"})
	u.send(tea.MouseClickMsg(u.mouseAt("e7")))
	u.send(tea.MouseReleaseMsg(u.mouseAt("e8")))
	u.see("Knight")
	u.press(tea.KeyEscape)
	u.see("White to move")
	u.press(tea.KeyUp, tea.KeyDown, tea.KeyEnter, tea.KeyUp, tea.KeyEnter)
	u.write("n")
	u.see("White plays e8=N")
}

func TestWithoutColourMarksAreCharacters(t *testing.T) {
	u := inGame(t, "chess", app.Options{Side: "both", Moves: "e4 f5 Qh5+"})
	u.send(tea.ColorProfileMsg{Profile: colorprofile.ASCII})
	u.click("g7")
	u.see("Duras Gambit")
	u.resemble("colourless")
	if content := u.View().Content; strings.Contains(content, "38;") || strings.Contains(content, "48;") {
		t.Error("a colour was set")
	}
}

func TestReviewTreeAndDrill(t *testing.T) {
	u := inGame(t, "tictactoe", app.Options{Side: "both", Moves: "b2 b1 a1 c3 a3 a2 c1"})
	u.write("r")
	u.see("b1??")
	u.write("\n")
	u.see("→ for more")
	u.press(tea.KeyEscape, tea.KeyTab)
	u.see("X wins in 3")
	u.press(tea.KeyTab)
	u.see("X chooses")
	u.startRound(app.Round{})
	u.write("a2\n")
	u.see("Try again")
	u.write("c3\n")
	u.see("Right: c3")
}

func TestEveryScreenFillsAnyWindowExactly(t *testing.T) {
	u := atMenu(t)
	visit := func(name string) {
		for _, profile := range []colorprofile.Profile{colorprofile.ASCII, colorprofile.TrueColor} {
			u.send(tea.ColorProfileMsg{Profile: profile})
			for _, size := range [][2]int{{1, 1}, {2, 150}, {500, 1}, {35, 11}, {36, 12}, {36, 14}, {52, 13}, {57, 32}, {79, 23}, {97, 37}, {500, 150}, {80, 24}} {
				u.resize(size[0], size[1])
				lines := strings.Split(u.screen(), "\n")
				if len(lines) != size[1] || strings.Contains(u.screen(), "♟") || size == [2]int{35, 11} && !strings.Contains(u.screen(), "Too small") {
					t.Fatalf("%s at %v:\n%s", name, size, u.screen())
				}
				for _, line := range lines {
					if ansi.StringWidth(line) != size[0] {
						t.Fatalf("%s at %v: %q", name, size, line)
					}
				}
			}
		}
	}
	visit("menu")
	for _, key := range "789" {
		u.write(string(key))
		visit(fmt.Sprintf("entry %c", key))
		u.press(tea.KeyEscape)
	}
	u.importGames(3)
	for _, keys := range []string{"f", "i", "", "pe", ""} {
		u.write(keys)
		visit("the library after " + keys)
		u.press(tea.KeyEscape)
	}
	for _, id := range []string{"tictactoe", "chess", "renju", "mnk:26,26,5", "mnk:3,26,3"} {
		g, _ := u.app.Games.Find(id)
		play, _ := u.app.NewGame(app.Options{Game: g, Side: "both", Moves: g.About().Sample, Name: "李小龍\x1b[2J" + strings.Repeat("é👩‍👧", 9)})
		u.open(newPlayScreen(u.Terminal, play))
		visit(id)
		u.press(tea.KeyTab)
		visit(id + " with a dialog")
	}
	g, _ := u.app.Games.Find("tictactoe")
	play, _ := u.app.NewGame(app.Options{Game: g, Side: "both", Moves: "b2 b1"})
	play.Close()
	for panel, text := range []string{"Accuracy", "X wins", "X chooses"} {
		u.open(newStudyScreen(u.Terminal, app.NewStudy(play.State().Tree, app.Panels[panel])))
		u.resize(80, 24)
		u.see(text)
		visit(string(app.Panels[panel]))
	}
	u.startRound(app.Round{})
	visit("a drill")
	u.open(newPathScreen(u.Terminal))
	visit("the path")
	u.startRound(app.Round{Kind: app.LessonRound, Lesson: "knight"})
	visit("stars")
	u.startRound(app.Round{Kind: app.LessonRound, Lesson: "perfect-play"})
	visit("the solver's colours")
	u.open(newInsightsScreen(u.Terminal))
	u.resize(80, 24)
	u.see("Results")
	visit("the insights")
	u.open(newScoresScreen(u.Terminal, g))
	u.resize(80, 24)
	u.see("You have no rating yet")
	visit("the rating")
}

func TestGomokuFitsTheClassicWindow(t *testing.T) {
	u := inGame(t, "renju", app.Options{Side: "both", Moves: "f8 a1 g8 a3 h9 a5 h10 a7"})
	u.resemble("renju")
	u.click("h8")
	u.see("double three")
}

func TestAPanicInTheBackgroundReachesUpdate(t *testing.T) {
	u := atMenu(t)
	u.inBackground(t.Context(), func() func() { panic(refusal.Illegal) })
	u.resize(80, 24)
	defer func() {
		if cause := recover(); cause != refusal.Illegal {
			t.Error(cause)
		}
	}()
	u.see("what never comes")
}

func TestTextThatDoesNotFitAFieldIsNotDroppedUnseen(t *testing.T) {
	paste := func(text string) key { return key{"paste", text, tea.PasteMsg{Content: text}} }
	full, over := newField(""), newField("")
	full.key(paste(strings.Repeat("x", maxField)))
	for range 2 {
		over.key(paste(strings.Repeat("x", 1<<20)))
	}
	if len(full.Value()) != maxField || over.Value() != "[too long]" {
		t.Errorf("%d bytes, and %.99q", len(full.Value()), over.Value())
	}
}

func TestAMoveCanBeCorrectedInItsMiddle(t *testing.T) {
	u := inGame(t, "chess", app.Options{Side: "both"})
	u.write("Ng3")
	u.press(tea.KeyLeft, tea.KeyBackspace)
	u.write("f\n")
	u.see("White plays Nf3")
}

func TestAReviewKeepsOnlyTheNamedPlayersMistakesAndShowsNotes(t *testing.T) {
	u := sitDown(t, func(terminal *Terminal) screen {
		// Bob's b1 loses, and Ann's b3 throws the win away.
		const file = `[PlywoodGame "tictactoe"][First "Ann"][Second "Bob"] 1. b2 b1 2. b3 {I was tired} (2. a1 c3) a2 3. a1 1-0`
		for found := range format.Read(strings.NewReader(file), terminal.app.Games, nil) {
			if _, err := terminal.app.Library.NewImporter().Add(found); err != nil {
				t.Fatal(err)
			}
		}
		return newMenu(terminal, app.Options{Side: "first", Name: "Ann"}, nil)
	})
	u.write("8r")
	u.see("positions kept")
	u.see("I was tired")
	due := u.app.Drills(u.app.Schedule(app.Topic{}).Due)
	if len(due) == 0 || slices.ContainsFunc(due, func(d app.Drill) bool { return d.Exercise.Position().Turn().Color != game.First }) {
		t.Errorf("%+v", due)
	}
	u.press(tea.KeyLeft)
	u.see("Also: 2. a1")
}

func TestTextThatIsNoMoveGetsAnExample(t *testing.T) {
	u := inGame(t, "chess", app.Options{Side: "both"})
	u.write("horse up\n")
	u.see(`"horse up" is not a chess move. Type a move as its two squares`)
}

func TestALessonFromTheMenuAndTheRulesInAGame(t *testing.T) {
	u := atMenu(t)
	u.write("l")
	u.see("New to chess? Start here")
	u.write("\n")
	u.see("★")
	u.write("help rook\n")
	u.see("A rook moves along ranks")
	u.press(tea.KeyEscape)
	u.write("d6\n")
	u.see("Well done!")
	u.write("\n")
	u.see("Step 2 of 4")
	u.startRound(app.Round{Kind: app.LessonRound, Lesson: "safety"})
	u.write("a5\n")
	u.see("Enter try again")
	u.write("c1\n")
	u.see("^R again")
}

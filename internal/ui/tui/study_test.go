package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/plywood-games/plywood/internal/app"
)

func atBoard(t *testing.T) *user {
	u := atMenu(t)
	u.openBoard()
	u.control('p') // the engine would only keep the machine busy
	return u
}

func (u *user) control(letter rune) { u.send(tea.KeyPressMsg{Code: letter, Mod: tea.ModCtrl}) }

func (u *user) clickText(text string) {
	u.Helper()
	u.see(text)
	for y, line := range strings.Split(u.screen(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			u.send(tea.MouseClickMsg{X: ansi.StringWidth(before), Y: y, Button: tea.MouseLeft})
			return
		}
	}
}

func TestTheAnalysisBoardEditsATreeThatOpensAgain(t *testing.T) {
	u := atBoard(t)
	u.click("e2", "e4", "e7", "e5")
	u.press(tea.KeyLeft)
	u.write("c5\ncomment Sharp — {very}\n!?\narrow g1 f3\n")
	u.see("Drawn: green g1-f3")
	u.press(tea.KeyEnd)
	u.clickText("1... c5!?*")
	u.see("Sharp — {very}")
	u.control('o')
	u.clickText("delete from")
	u.control('u')
	u.write("main\n")
	id := u.top().(*studyScreen).study.ID
	u.press(tea.KeyEscape)
	if problem := u.openStudy(id, app.ExplorerPanel); problem != "" {
		t.Fatal(problem)
	}
	u.resize(80, 24)
	for _, text := range []string{"No game in the library", "1. e4 c5!?*", "├ 1... e5"} {
		u.see(text)
	}
}

func TestAPositionIsSetUpPlayedOnAndFoundByTheExplorer(t *testing.T) {
	u := atBoard(t)
	u.write("setup\n")
	u.clickText("[ Clear ]")
	u.click("a6")
	u.see("Black has no king")
	u.control('d')
	u.press(tea.KeyTab)
	u.click("h7")
	u.write("ka8\n")
	u.control('d')
	u.see("#1 ")
	u.write("play 1 both\nQb7\n")
	u.see("White wins: checkmate")
	u.press(tea.KeyEscape)
	u.write("explore\n")
	u.see("Qb7#        1      1     0      0")
	u.press(tea.KeyDown, tea.KeyEnter)
	u.see("1. Qb7#")
}

func TestTheBoardsScreensFillAnyWindow(t *testing.T) {
	u := atBoard(t)
	u.write("e4 e5\nback\nc5\ncomment " + strings.Repeat("李 long ", 60) + "\n")
	for _, line := range []string{"lines 5", "explore", "help", "", "setup", "game 26 26 5"} {
		u.write(line + "\n")
		for _, size := range [][2]int{{1, 1}, {52, 13}, {60, 14}, {97, 37}, {80, 24}} {
			u.resize(size[0], size[1])
			lines := strings.Split(u.screen(), "\n")
			for _, row := range lines {
				if len(lines) != size[1] || ansi.StringWidth(row) != size[0] {
					t.Fatalf("%s at %v:\n%s", line, size, u.screen())
				}
			}
		}
		if line == "help" {
			u.press(tea.KeyEscape)
		}
	}
}

package tui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
)

// importGames imports one game a year from 1501 on, in which Ann has White against Rival 1, Rival 2 and so on.
func (u *user) importGames(count int) {
	var file strings.Builder
	for i := 1; i <= count; i++ {
		fmt.Fprintf(&file, "[Date \"%d.01.02\"]\n[White \"Ann\"]\n[Black \"Rival %d\"]\n1. e4 %s 1-0\n\n", 1500+i, i, []string{"c5", "e6"}[i%2])
	}
	u.importMine(file.String())
	u.see(fmt.Sprint("1 of ", count))
}

// importMine goes from the menu to the list, imports games of one player, and says to be that player.
func (u *user) importMine(games string) {
	path := filepath.Join(u.TempDir(), "my games.pgn")
	if err := os.WriteFile(path, []byte(games), 0o600); err != nil {
		u.Fatal(err)
	}
	u.write("8i'" + path + "'\n")
	u.see("Is this player you?")
	u.write("1")
	u.see(fmt.Sprint(strings.Count(games, "\n\n"), " games are yours"))
	u.press(tea.KeyEscape)
}

func TestGamesAreFoundDeletedAndRestored(t *testing.T) {
	u := atMenu(t)
	u.importGames(heldGames + 10)
	u.resemble("saved")
	u.press(tea.KeyEnd)
	u.see("1501-01-02")
	u.write("/french\nf")
	for range 7 {
		u.press(tea.KeyDown)
	}
	u.write("soon\n")
	u.see(`"soon" is not a date`)
	u.press(tea.KeyBackspace, tea.KeyBackspace, tea.KeyBackspace, tea.KeyBackspace)
	u.write("1505\n")
	u.see("1 of 3")
	u.write("ddu")
	u.see("Ann v Rival 3 is back")
	u.see("of 2")
	u.write("b\n")
	u.see("Ann v Rival 5 is back")
	u.see("The bin is empty.")
	u.press(tea.KeyEscape)
	u.see("of 3")
}

func TestGamesAreFilteredBySide(t *testing.T) {
	u := atMenu(t)
	u.importGames(3)
	for _, step := range [][2]string{{"moved first", "1 of 3"}, {"moved second", "No game"}} {
		u.write("f")
		u.press(tea.KeyDown, tea.KeyDown, tea.KeyRight)
		u.see(step[0])
		u.press(tea.KeyEnter)
		u.see(step[1])
	}
}

func TestEachPersonHasTheirOwnGameToContinue(t *testing.T) {
	u := atMenu(t)
	u.write("paBob\n")
	u.see("* Bob")
	u.press(tea.KeyEscape)
	u.write("1\nb2\n")
	u.see("Bob")
	u.see("plays")
	u.press(tea.KeyEscape)
	u.see("Continue: Tic-tac-toe")
	u.write("p")
	u.press(tea.KeyUp, tea.KeyEnter)
	u.see("Playing as Player")
	if strings.Contains(u.screen(), "Continue") {
		t.Error(u.screen())
	}
	u.write("p")
	u.press(tea.KeyDown)
	u.write("dy")
	u.see("Bob is off the list")
}

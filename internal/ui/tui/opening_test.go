package tui

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/plywood-games/plywood/internal/app"
)

func TestAnOpeningRuleIsPlayedByClicksAndKeys(t *testing.T) {
	u := inGame(t, "renju", app.Options{Setup: "rif", Side: "both"})
	u.see("Put down stone 1, a black one")
	u.click("h8", "h9", "i9")
	u.see("Kagetsu (D4)")
	u.clickText("[ Take Black ]")
	u.see("Player 2 takes Black. White to move.")
	u.click("g7", "j10", "i8")
	u.see("─b─")
	u.click("j10")
	u.see("White keeps j10.")
	u.control('n')
	u.see("─2─3─")

	u.write("undo\nundo\nundo\nundo\nundo\n")
	u.press(tea.KeyEnter, tea.KeyDown, tea.KeyEnter)
	u.see("Player 2 takes White. White to move.")
}

func TestTheSetupOffersAGamesOpeningRules(t *testing.T) {
	u := atMenu(t)
	u.write("o")
	u.press(tea.KeyDown, tea.KeyRight)
	u.see("Swap2")
	u.press(tea.KeyEnter)
	u.see("Caro, Swap2")
}

func TestTheBoardShowsScoresAndAWinByFours(t *testing.T) {
	u := inGame(t, "gomoku", app.Options{Side: "both", Moves: "e8 d8 f8 a1 g8 a3 h9 o5 h10 o7"})
	u.write("analyse\n")
	u.see("●─●─●─W")
	u.write("vcf\n")
	u.see("Black has a win by fours (VCF), starting with h8.")
	u.see("●─1─2─")
}

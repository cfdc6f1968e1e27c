package tui

import (
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
)

func TestInsightsLeadToReviewsExamplesAndDrills(t *testing.T) {
	var games strings.Builder
	for i, moves := range []string{"a1 b1 c3 b3", "a1 a2 c3 c2", "c1 b1 a3 b3", "c1 c2 a3 a2", "a3 b3 c1 b1"} {
		fmt.Fprintf(&games, "[PlywoodGame \"tictactoe\"] [First \"Rival %d\"] [Second \"Bob\"] b2 %s 1-0\n\n", i, moves)
	}
	u := atMenu(t)
	u.importMine(games.String())
	u.press(tea.KeyEscape)
	u.write("i")
	u.see("too few")
	u.press(tea.KeyEnter)
	u.see("What costs you most: missed blocks.")
	u.press(tea.KeyEnter)
	u.see("Blunder.")
	u.press(tea.KeyEscape, tea.KeyDown, tea.KeyDown, tea.KeyDown, tea.KeyEnter)
	u.see("Position 1 of 5")
	u.press(tea.KeyEscape, tea.KeyEnd)
	u.see("0 won, 0 drawn, 5 lost")
}

func TestInsightsCutNothingOffAChart(t *testing.T) {
	var games strings.Builder
	for i := range 3 {
		fmt.Fprintf(&games, "[White \"Ann\"] [Black \"Rival %d\"] 1. d4 d5 2. c4 e6 1-0\n\n", i)
	}
	u := atMenu(t)
	u.importMine(games.String())
	u.press(tea.KeyEscape)
	u.write("i")
	u.see("Results")
	for _, width := range []int{80, leastWidth} {
		u.resize(width, 40)
		text := strings.Join(strings.Fields(strings.NewReplacer("█", "", ":", "").Replace(u.screen())), " ")
		if !strings.Contains(text, "Queen's Gambit Declined, as White 3 won, 0 drawn, 0 lost") {
			t.Error(u.screen())
		}
	}
}

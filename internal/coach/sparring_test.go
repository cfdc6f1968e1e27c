package coach_test

import (
	"testing"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/engines"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
)

func TestASparringPartnerOffersAChanceAndPaysForIt(t *testing.T) {
	set, g := engines.NewSet(1, 1, game.Aids{}), registry.Games().Default()
	defer func() { _ = set.Close() }()
	spar := func(moves string, chosen game.Move, s coach.Sparring) (game.Move, float64) {
		start, _ := g.Start("")
		steps, _ := game.PlayList(g, start, moves)
		m, err := coach.New(set, 1).Spar(t.Context(), g, steps[len(steps)-1].Position, chosen, &s)
		if err != nil {
			t.Fatal(err)
		}
		return m, s.Debt
	}
	// Beginners often answer with Nf6, which allows the scholar's mate.
	const scholars = "e4 e5 Bc4 Nc6 Qh5"
	if m, debt := spar(scholars, "g7g6", coach.Sparring{Motif: finding.Mate, Rating: 800}); m == "g7g6" || debt < 30 {
		t.Errorf("%s, with a debt of %.0f", m, debt)
	}
	if m, debt := spar(scholars, "g7g6", coach.Sparring{Motif: finding.Mate, Rating: 800, Debt: 40}); m != "g7g6" || debt != 40 {
		t.Errorf("in debt it plays %s", m)
	}
	if m, debt := spar(scholars, "g8f6", coach.Sparring{Motif: finding.Skewer, Rating: 800, Debt: 40}); m == "g8f6" || debt > 10 {
		t.Errorf("a mistake of another kind should go: %s, %.0f", m, debt)
	}
}

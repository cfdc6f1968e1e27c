package app_test

import (
	"testing"
	"time"

	"github.com/plywood-games/plywood/internal/app"
)

func TestADrillTakesAnyGoodMoveAndComesBack(t *testing.T) {
	a := openApp(t, t.TempDir())
	// After X takes the centre, the four corners draw and the edges lose.
	tree := begin(t, a, "tictactoe", app.Options{Side: "both", Moves: "b2 b1"}).State().Tree
	if first, second := must(a.Review(t.Context(), tree, app.Learner{}, nil)), must(a.Review(t.Context(), tree, app.Learner{}, nil)); first.NewDrills != 1 || second.NewDrills != 0 {
		t.Fatalf("%d drills, and then %d", first.NewDrills, second.NewDrills)
	}
	p := a.Practice(app.Topic{}, 0)
	for _, m := range []string{"a2", "a1", "c1", "a3", "c3", "b3"} {
		p = must(p.Try(t.Context(), m))
		if p.Solved != (m != "a2" && m != "b3") {
			t.Errorf("%s: %+v", m, p.Verdict)
		}
	}
	p = p.Next()
	if !p.IsEmpty() || time.Until(p.Schedule.Next) > time.Hour {
		t.Errorf("a drill that was missed at first should be back soon: %+v", p.Schedule)
	}
}

func TestASkippedDrillComesBackInTheNextRoundAndAHintCostsNothing(t *testing.T) {
	a := openApp(t, t.TempDir())
	must(a.Review(t.Context(), treeOf(t, annAgainstBob), app.Learner{Name: "Bob"}, nil))
	first := a.Practice(app.Topic{}, 0)
	second := must(first.Next().Reveal(t.Context()))
	again := must(second.Next().Hint(t.Context()))
	if len(first.Queue) != 2 || second.At != 1 || !second.Solved || len(again.Queue) != 1 || again.ID() != first.ID() || again.Solved {
		t.Fatalf("rounds of %v and %v", first.Queue, again.Queue)
	}
	if solved := must(again.Try(t.Context(), again.Solution.Move.Label)); !solved.Solved || !solved.Next().IsEmpty() {
		t.Errorf("%+v", solved.Verdict)
	}
}

package app_test

import (
	"testing"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
)

// The person leaves Black two stones together in the middle, so the computer takes that colour.
func TestALopsidedSwap2IsScoredAndReviewedForTheColourThatIsLeft(t *testing.T) {
	a := openApp(t, t.TempDir())
	play := begin(t, a, "gomoku:9", app.Options{Setup: "swap2", Side: "first", Strength: game.AtLevel(7)})
	move(t, play, "e5 a1 f5")
	if s := settled(play); s.Plies() != 4 || s.Node(4).Move != "black" || s.People() != (game.Colors{game.Second: true}) || !s.Rated {
		t.Fatalf("%d plies, and people hold %v", s.Plies(), s.People())
	}
	check(t, play.Resign())
	saved, _, err := a.Library.Load(play.State().ID)
	check(t, err)
	if advice := a.Advice(play.State()); saved.Outcome().Result != game.FirstWon || saved.Players()[game.Second] != "Player" || advice.Tally != (app.Tally{Losses: 1}) {
		t.Errorf("%+v between %v, with %+v", saved.Outcome(), saved.Players(), advice)
	}

	review := must(a.ReviewSaved(t.Context(), play.State().ID, saved, app.Learner{}, nil))
	third := review.Moves[2]
	if third.Color != game.Second || third.Judgement == coach.OK || third.Fault.Kind != finding.UnevenOpening || review.Moves[3].Color != game.First || review.Chances[4] <= 50 {
		t.Errorf("%+v, with First's chances %v", third, review.Chances)
	}
	if in := must(a.Insights(t.Context(), "", nil)); in.ByColor[game.Second].Losses != 1 || review.NewDrills > 0 {
		t.Errorf("%+v, and %d drills", in.ByColor, review.NewDrills)
	}

	again := must(a.Rematch(play.State(), game.Strength{}, app.PlayConfig{}))
	defer again.Close()
	if s := again.State(); s.OpeningRule() != "swap2" || !s.PersonsTurn() {
		t.Errorf("the rematch starts with %q, for %v", s.OpeningRule(), s.Seats)
	}
}

func TestTheWinChanceFollowsEachGamesCurve(t *testing.T) {
	games := openApp(t, t.TempDir()).Games
	gomoku := must(games.Find("gomoku"))
	// One logit is odds of e to 1.
	score := game.Score{Centipawns: int(gomoku.About().PointsPerLogit)}
	if chance := app.Chance(gomoku, must(gomoku.Start("")), score); chance < 72.9 || chance > 73.3 {
		t.Error(chance)
	}
}

package app_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/gametest"
	"github.com/plywood-games/plywood/internal/game/registry"
)

func openSwapApp(t *testing.T) *app.App {
	games := registry.Games()
	swap := gametest.WithSwap(must(games.Find("tictactoe")))
	games.Families = append([]game.Family{func(id string) (game.Game, error) {
		if id == gametest.SwapID {
			return swap, nil
		}
		return nil, nil
	}}, games.Families...)
	a := app.New(t.TempDir(), games, 2, app.Aids{})
	t.Cleanup(func() { check(t, a.Close()) })
	return a
}

func TestClocksGoWithThePlayerWhenColoursAreSwapped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := openSwapApp(t)
		play := begin(t, a, gametest.SwapID, app.Options{Side: "both", TimeControl: game.TimeControl{Base: time.Minute}, Name: "Ann"})
		for _, text := range []string{"b2", "b1", "first"} {
			time.Sleep(10 * time.Second)
			move(t, play, text)
		}
		play.Close()
		// Ann has made two moves, and now holds Second. Her opponent has made one, and moves again.
		resumed := must(a.Resume(play.State().ID, app.PlayConfig{}))
		defer resumed.Close()
		if s := resumed.State(); s.Clock(game.Second) != 40*time.Second || s.Clock(game.First) != 50*time.Second || !s.Ticking(game.First) || s.Players() != [2]string{"Player 2", "Ann"} {
			t.Errorf("%v, with %v and %v", s.Players(), s.Clock(game.First), s.Clock(game.Second))
		}
	})
}

// An edge in answer to the centre loses at tic-tac-toe, so the computer takes First and wins.
func TestAPersonWhoIsLeftTheOtherColourLosesAndIsReviewedAsThat(t *testing.T) {
	a := openSwapApp(t)
	play := begin(t, a, gametest.SwapID, app.Options{Side: "first", Strength: game.AtLevel(3)})
	move(t, play, "b2 b1")
	if s := settled(play); s.Plies() != 4 || s.Node(3).Move != "first" || s.People() != (game.Colors{game.Second: true}) {
		t.Fatalf("%d plies, and people hold %v", s.Plies(), s.People())
	}
	check(t, play.Undo())
	if plies := play.State().Plies(); plies != 1 {
		t.Errorf("undo went back to %d plies", plies)
	}
	check(t, play.Redo())
	check(t, play.Resign())
	saved, _, err := a.Library.Load(play.State().ID)
	check(t, err)
	if tally := a.Advice(play.State()).Tally; saved.Outcome().Result != game.FirstWon || saved.Seats != game.SeatFor(game.Player1) || tally != (app.Tally{Losses: 1}) {
		t.Errorf("%+v for %v, with %+v", saved.Outcome(), saved.Seats, tally)
	}
	review := must(a.ReviewSaved(t.Context(), "", saved, app.Learner{}, nil))
	for i, want := range []coach.Assessment{{Color: game.Second}, {Color: game.Second, Judgement: coach.Blunder}, {Color: game.First}, {Color: game.First}} {
		if got := review.Moves[i]; got.Color != want.Color || got.Judgement != want.Judgement {
			t.Errorf("move %d is %v's, and %v", i+1, got.Color, got.Judgement)
		}
	}
	if review.Chances[2] < 90 || review.Chances[3] < 90 {
		t.Errorf("First's chances: %v", review.Chances)
	}
}

package play_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/record"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openLobby(t *testing.T, home string) *play.Lobby {
	lobby := play.NewLobby(home, registry.Catalogue(), 2)
	t.Cleanup(func() { check(t, lobby.Close()) })
	return lobby
}

func begin(t *testing.T, lobby *play.Lobby, id string, options play.Options) *play.Session {
	options.Game = must(lobby.Catalogue.Find(id))
	session := must(lobby.New(options))
	t.Cleanup(session.Close)
	return session
}

// settled waits until the computer has nothing left to do.
func settled(s *play.Session) *play.State {
	for {
		state := s.State()
		if !state.ComputersTurn() && !state.Busy || state.Failure != nil {
			return state
		}
		<-state.Changed
	}
}

func move(t *testing.T, s *play.Session, moves string) {
	t.Helper()
	for text := range strings.FieldsSeq(moves) {
		check(t, s.Play(settled(s).Revision, text))
	}
}

var fivePlusThree = record.Control{Base: 5 * time.Minute, Increment: 3 * time.Second}

func TestClocksCreditTheMoverAndSurviveResuming(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lobby := openLobby(t, t.TempDir())
		s := begin(t, lobby, "chess", play.Options{Side: "both", Control: fivePlusThree, Level: 6})
		time.Sleep(10 * time.Second)
		move(t, s, "e4")
		time.Sleep(20 * time.Second)
		s.Close()
		time.Sleep(time.Hour)
		resumed := must(lobby.Open(s.State().ID, play.Manner{}))
		defer resumed.Close()
		if state := resumed.State(); state.Left(game.First) != 293*time.Second || state.Left(game.Second) != 280*time.Second || state.Level != 6 || !state.Ticking(game.Second) {
			t.Errorf("%v and %v, at level %d", state.Left(game.First), state.Left(game.Second), state.Level)
		}
		check(t, resumed.Undo())
		if left := resumed.State().Left(game.First); left != 5*time.Minute {
			t.Errorf("after undo: %v", left)
		}
	})
}

// FIDE's article 6.9: the game is drawn if the opponent cannot mate by any series of legal moves.
func TestAFlagLosesOnlyToASideThatCouldWin(t *testing.T) {
	for _, c := range []struct {
		id, setup string
		want      game.Result
	}{
		{"chess", "k7/8/8/8/8/8/8/KQ6 w", game.Draw},
		{"chess", "k7/8/8/8/8/8/8/KQ6 b", game.FirstWon},
		{"chess", "kn6/8/8/8/8/8/8/KQ6 w", game.Draw},
		{"chess", "kn6/8/8/8/8/8/P7/K7 w", game.SecondWon},
		{"tictactoe", "", game.SecondWon},
	} {
		synctest.Test(t, func(t *testing.T) {
			s := begin(t, openLobby(t, t.TempDir()), c.id, play.Options{Side: "both", Setup: c.setup, Control: fivePlusThree})
			time.Sleep(5*time.Minute - time.Millisecond)
			early := s.State().Outcome()
			time.Sleep(2 * time.Millisecond)
			if got := s.State().Outcome(); early.Over() || got.Result != c.want || got.Reason != record.OutOfTime {
				t.Errorf("%+v: %+v, and just before, %+v", c, got, early)
			}
		})
	}
}

func TestUndoDropsTheComputersThought(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := begin(t, openLobby(t, t.TempDir()), "chess", play.Options{Side: "first", Manner: play.Manner{Paced: true}})
		stale := s.State().Revision
		move(t, s, "e4")
		check(t, s.Undo())
		time.Sleep(time.Minute)
		if plies := len(s.State().Turns); plies != 0 || s.Undo() == nil || !errors.Is(s.Play(stale, "d4"), play.ErrStale) {
			t.Fatalf("%d plies", plies)
		}
		check(t, s.Redo())
		reply := settled(s).Turns[1].Move
		check(t, errors.Join(s.Undo(), s.Redo()))
		if turns := s.State().Turns; len(turns) != 2 || turns[0].Label != "e4" || turns[1].Move != reply || s.Redo() == nil {
			t.Errorf("%+v", turns)
		}
	})
}

func TestDrawOffersGetSensibleAnswers(t *testing.T) {
	lobby := openLobby(t, t.TempDir())
	for setup, accepted := range map[string]bool{"": false, "3k4/3p4/8/8/8/8/8/QK6 w": true, "3kq3/8/8/8/8/8/P7/K7 w": false, "3k4/3r4/8/8/8/8/1R6/K7 w - - 0 60": true} {
		s := begin(t, lobby, "chess", play.Options{Side: "first", Setup: setup})
		check(t, s.OfferDraw())
		if state := settled(s); (state.Ending.Reason == record.Agreement) != accepted || (state.Declined == "") != accepted {
			t.Errorf("%q: %+v, %q", setup, state.Ending, state.Declined)
		}
	}
}

func TestPlayGoesOnWithoutADiskAndIsSavedOnceThereIsOne(t *testing.T) {
	home := filepath.Join(t.TempDir(), "home")
	check(t, os.WriteFile(home, nil, 0o600))
	lobby := openLobby(t, home)
	s := begin(t, lobby, "chess", play.Options{Side: "both"})
	move(t, s, "e4 e5")
	if s.State().Unsaved == nil {
		t.Fatal("no warning")
	}
	check(t, os.Remove(home))
	move(t, s, "Nf3")
	if games, _ := lobby.Store.List(); s.State().Unsaved != nil || len(games) != 1 || games[0].Plies != 3 {
		t.Errorf("%+v, %v", games, s.State().Unsaved)
	}
}

func TestTheSuggestedLevelFollowsTheResults(t *testing.T) {
	home := t.TempDir()
	lobby := openLobby(t, home)
	chess := must(lobby.Catalogue.Find("chess"))
	for i, c := range []struct {
		level int
		wins  bool
		want  int
	}{{4, true, 5}, {5, false, 5}, {5, false, 4}, {10, true, 10}} {
		s := begin(t, lobby, "chess", play.Options{Side: "first", Level: c.level, Moves: "e4 f6 d4 g5"})
		if c.wins {
			move(t, s, "Qh5")
		} else {
			check(t, s.Resign())
		}
		// A disk's clock may be too coarse to order the games.
		when := time.Now().Add(time.Duration(i-10) * time.Minute)
		check(t, os.Chtimes(filepath.Join(home, "games", s.State().ID+".pgn"), when, when))
		if got := lobby.Suggest(chess); got != c.want {
			t.Errorf("%+v: %d", c, got)
		}
	}
	if levels := lobby.Standing(chess).Levels; levels[4] != (play.Tally{Wins: 1}) || levels[5] != (play.Tally{Losses: 2}) {
		t.Errorf("%+v", levels)
	}
}

func TestADrillTakesAnyGoodMoveAndComesBack(t *testing.T) {
	lobby := openLobby(t, t.TempDir())
	// After X takes the centre, the four corners draw and the edges lose.
	s := begin(t, lobby, "tictactoe", play.Options{Side: "both", Moves: "b2 b1"})
	review := must(lobby.Coach.Review(t.Context(), &s.State().Record, nil))
	if first, second := must(lobby.KeepDrills(review, game.Seats{true, true})), must(lobby.KeepDrills(review, game.Seats{true, true})); first != 1 || second != 0 {
		t.Fatalf("%d drills, and then %d", first, second)
	}
	exercise := lobby.Agenda().Due[0]
	for _, m := range []game.Move{"a2", "a1", "c1", "a3", "c3", "b3"} {
		if mark := must(lobby.Answer(t.Context(), exercise, m)); mark.Right != (m != "a2" && m != "b3") {
			t.Errorf("%s: %+v", m, mark)
		}
	}
	if agenda := lobby.Agenda(); len(agenda.Due) != 0 || time.Until(agenda.Next) > time.Hour {
		t.Errorf("a drill that was missed at first should be back soon: %+v", agenda)
	}
}

func TestGoingOnWithAnImportCountsNoResultOfItsOwn(t *testing.T) {
	lobby := openLobby(t, t.TempDir())
	for found := range record.ReadFile(strings.NewReader("1. e4 1-0\n\n1. f3 e5 2. g4 Qh4# 0-1"), lobby.Catalogue, "") {
		id, err := lobby.Store.NewImporter().Add(found.Record)
		check(t, err)
		s, err := lobby.Open(id, play.Manner{SaveAtOnce: true})
		if err == nil {
			t.Cleanup(s.Close)
		}
		if mated := found.Number == 2; (err != nil) != mated || !mated && (s.State().ID == id || !s.State().PersonsTurn()) || lobby.Standing(found.Game).Levels != (play.Standing{}).Levels {
			t.Errorf("game %d: %v, %+v", found.Number, err, lobby.Standing(found.Game))
		}
	}
}

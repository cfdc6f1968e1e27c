package app_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/refusal"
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

func openApp(t *testing.T, home string) *app.App {
	a := app.New(home, registry.Games(), 2, app.Aids{})
	t.Cleanup(func() { check(t, a.Close()) })
	return a
}

func begin(t *testing.T, a *app.App, id string, options app.Options) *app.Play {
	options.Game = must(a.Games.Find(id))
	play := must(a.NewGame(options))
	t.Cleanup(play.Close)
	return play
}

// settled waits until the computer has nothing left to do.
func settled(s *app.Play) *app.PlayState {
	for {
		state := s.State()
		if !state.ComputersTurn() && !state.Busy() || state.Failure != nil {
			return state
		}
		<-state.Changed
	}
}

func move(t *testing.T, s *app.Play, moves string) {
	t.Helper()
	for text := range strings.FieldsSeq(moves) {
		check(t, s.Move(settled(s).Revision, text))
	}
}

var fivePlusThree = game.TimeControl{Base: 5 * time.Minute, Increment: 3 * time.Second}

func TestClocksCreditTheMoverAndSurviveResuming(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := openApp(t, t.TempDir())
		s := begin(t, a, "chess", app.Options{Side: "both", TimeControl: fivePlusThree, Strength: game.AtLevel(6)})
		time.Sleep(10 * time.Second)
		move(t, s, "e4")
		time.Sleep(20 * time.Second)
		s.Close()
		time.Sleep(time.Hour)
		resumed := must(a.Resume(s.State().ID, app.PlayConfig{}))
		defer resumed.Close()
		if state := resumed.State(); state.Clock(game.First) != 293*time.Second || state.Clock(game.Second) != 280*time.Second || state.Level != 6 || !state.Ticking(game.Second) {
			t.Errorf("%v and %v, at level %d", state.Clock(game.First), state.Clock(game.Second), state.Level)
		}
		check(t, resumed.Undo())
		if left := resumed.State().Clock(game.First); left != 5*time.Minute {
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
		{"chess", "k7/8/8/8/8/8/1q6/K7 w", game.Draw},
		{"chess", "8/8/k7/p1p1p1p1/P1P1P1P1/8/8/K7 w", game.Draw},
		{"tictactoe", "", game.SecondWon},
	} {
		synctest.Test(t, func(t *testing.T) {
			s := begin(t, openApp(t, t.TempDir()), c.id, app.Options{Side: "both", Setup: c.setup, TimeControl: fivePlusThree})
			time.Sleep(5*time.Minute - time.Millisecond)
			early := s.State().Outcome()
			time.Sleep(2 * time.Millisecond)
			if got := s.State().Outcome(); early.Over() || got.Result != c.want || got.Ending != game.OutOfTime {
				t.Errorf("%+v: %+v, and just before, %+v", c, got, early)
			}
		})
	}
}

func TestUndoDropsTheComputersThought(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := begin(t, openApp(t, t.TempDir()), "chess", app.Options{Side: "first", PlayConfig: app.PlayConfig{Paced: true}})
		stale := s.State().Revision
		move(t, s, "e4")
		check(t, s.Undo())
		time.Sleep(time.Minute)
		if plies := s.State().Plies(); plies != 0 || s.Undo() == nil || !errors.Is(s.Move(stale, "d4"), refusal.Stale) {
			t.Fatalf("%d plies", plies)
		}
		check(t, s.Redo())
		reply := settled(s).MainLine()[1].Move
		check(t, errors.Join(s.Undo(), s.Redo()))
		if turns := s.State().MainLine(); len(turns) != 2 || turns[0].Label != "e4" || turns[1].Move != reply || s.Redo() == nil {
			t.Errorf("%+v", turns)
		}
	})
}

func TestDrawOffersGetSensibleAnswers(t *testing.T) {
	a := openApp(t, t.TempDir())
	for setup, accepted := range map[string]bool{"": false, "3k4/3p4/8/8/8/8/8/QK6 w": true, "3kq3/8/8/8/8/8/P7/K7 w": false, "3k4/3r4/8/8/8/8/1R6/K7 w - - 0 60": true} {
		s := begin(t, a, "chess", app.Options{Side: "first", Setup: setup})
		check(t, s.OfferDraw())
		if state := settled(s); (state.OffBoard.Ending == game.Agreement) != accepted || (state.Declined == "") != accepted {
			t.Errorf("%q: %+v, %q", setup, state.OffBoard, state.Declined)
		}
	}
}

func TestPlayGoesOnWithoutADiskAndIsSavedOnceThereIsOne(t *testing.T) {
	home := filepath.Join(t.TempDir(), "home")
	check(t, os.WriteFile(home, nil, 0o600))
	a := openApp(t, home)
	s := begin(t, a, "chess", app.Options{Side: "both"})
	move(t, s, "e4 e5")
	if s.State().SaveErr == nil {
		t.Fatal("no warning")
	}
	check(t, os.Remove(home))
	move(t, s, "Nf3")
	if games := must(a.Library.Find(library.Filter{}, 0, 10)).Games; s.State().SaveErr != nil || len(games) != 1 || games[0].Plies != 3 {
		t.Errorf("%+v, %v", games, s.State().SaveErr)
	}
}

func TestTheSuggestedLevelFollowsTheResults(t *testing.T) {
	home := t.TempDir()
	a := openApp(t, home)
	chess := must(a.Games.Find("chess"))
	for i, c := range []struct {
		level int
		wins  bool
		want  int
	}{{4, true, 5}, {5, false, 5}, {5, false, 4}, {10, true, 10}} {
		s := begin(t, a, "chess", app.Options{Side: "first", Strength: game.AtLevel(c.level), Moves: "e4 f6 d4 g5"})
		if c.wins {
			move(t, s, "Qh5")
		} else {
			check(t, s.Resign())
		}
		// A disk's clock may be too coarse to order the games.
		when := time.Now().Add(time.Duration(i-10) * time.Minute)
		check(t, os.Chtimes(filepath.Join(home, "games", s.State().ID+".pgn"), when, when))
		if got := a.Suggested(chess).Level; got != c.want {
			t.Errorf("%+v: %d", c, got)
		}
	}
	if levels := a.Scoreboard(chess).Levels; levels[4] != (app.Tally{Wins: 1}) || levels[5] != (app.Tally{Losses: 2}) {
		t.Errorf("%+v", levels)
	}
}

func TestGoingOnWithAnImportCountsNoResultOfItsOwn(t *testing.T) {
	a := openApp(t, t.TempDir())
	for found := range format.Read(strings.NewReader("1. e4 1-0\n\n1. f3 e5 2. g4 Qh4# 0-1"), a.Games, nil) {
		id, err := a.Library.NewImporter().Add(found)
		check(t, err)
		s, err := a.Resume(id, app.PlayConfig{SaveAtOnce: true})
		if err == nil {
			t.Cleanup(s.Close)
		}
		if mated := found.Number == 2; (err != nil) != mated || !mated && (s.State().ID == id || !s.State().PersonsTurn()) || a.Scoreboard(found.Tree.Game).Levels != (app.Scoreboard{}).Levels {
			t.Errorf("game %d: %v, %+v", found.Number, err, a.Scoreboard(found.Tree.Game))
		}
	}
}

func TestRedoSurvivesARestart(t *testing.T) {
	home := t.TempDir()
	play := begin(t, openApp(t, home), "chess", app.Options{Side: "both", TimeControl: fivePlusThree})
	move(t, play, "f3 e5 g4 Qh4")
	won, _ := app.Export(play.State().Tree)
	for undos := 1; undos <= 4; undos++ {
		check(t, play.Undo())
		play.Close()
		a := openApp(t, home)
		games := must(a.Library.Find(library.Filter{}, 0, 10)).Games
		play = must(a.Resume(must(a.Library.Unfinished(1))[0].ID, app.PlayConfig{}))
		t.Cleanup(play.Close)
		if export, _ := app.Export(play.State().Tree); games[0].Plies != 4-undos || games[0].Result != game.Unfinished || strings.Contains(string(export), "Qh4") {
			t.Errorf("after %d undos: %+v\n%s", undos, games[0], export)
		}
	}
	check(t, errors.Join(play.Redo(), play.Redo(), play.Redo(), play.Redo()))
	if export, _ := app.Export(play.State().Tree); string(export) != string(won) {
		t.Errorf("%s\nbecame\n%s", won, export)
	}
}

func TestAnotherMoveEndsRedoButLosesNoNote(t *testing.T) {
	for file, want := range map[string]string{
		"1. e4 e5 2. Nf3 *":                "1. e4 c5 *",
		"1. e4 e5 2. Nf3 {mine} *":         "1. e4 c5 (1... e5 2. Nf3 {mine}) *",
		"1. e4 e5 (1... e6 2. d4) 2. d4 *": "1. e4 c5 (1... e6 2. d4) *",
	} {
		tree := treeOf(t, file).Undo(1)
		tree = tree.Play(must(game.PlayText(tree.Game, tree.Position(), "c5")), nil)
		if export, _ := app.Export(tree); len(tree.Undone()) > 0 || !strings.Contains(string(export), "\n"+want+"\n") {
			t.Errorf("%s\nbecame\n%s", file, export)
		}
	}
}

func TestPremovesAreOfferedOnlyWhileTheComputerThinks(t *testing.T) {
	tree := treeOf(t, "1. e4 *").Undo(0)
	tree.Seats = game.SeatFor(game.Player2)
	const pawns, knights, bishops, rooks, queen, king, castlings = 16 + 14, 6, 14, 28, 21, 5, 2 * 2
	if got := len((&app.PlayState{Tree: tree}).Premoves()); got != pawns+knights+bishops+rooks+queen+king+castlings {
		t.Errorf("%d premoves", got)
	}
	if got := (&app.PlayState{Tree: tree.Redo()}).Premoves(); got != nil {
		t.Errorf("%d premoves on the person's own turn", len(got))
	}
}

func TestUndoAfterResigningTakesBackNoMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := begin(t, openApp(t, t.TempDir()), "chess", app.Options{Side: "first", PlayConfig: app.PlayConfig{Paced: true}})
		move(t, s, "e4")
		check(t, errors.Join(s.Resign(), s.Undo()))
		if state := s.State(); state.Plies() != 1 || !state.ComputersTurn() {
			t.Errorf("%d plies, %+v", state.Plies(), state.Outcome())
		}
	})
}

// This runs in real time, since a hint's search would never see a fake clock run out.
func TestADrawOfferIsAnsweredWhateverHappensMeanwhile(t *testing.T) {
	for name, act := range map[string]func(s *app.Play) error{
		"after a move":  func(s *app.Play) error { return errors.Join(s.Move(s.State().Revision, "a3"), s.OfferDraw()) },
		"before a move": func(s *app.Play) error { return errors.Join(s.OfferDraw(), s.Move(s.State().Revision, "a3")) },
		"during a hint": func(s *app.Play) error { return errors.Join(s.AskHint(), s.OfferDraw()) },
	} {
		for setup, accepted := range map[string]bool{"3kq3/8/8/8/8/8/P7/K7 w": false, "3k4/3p4/8/8/8/8/P7/QK6 w": true} {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				s := begin(t, openApp(t, t.TempDir()), "chess", app.Options{Side: "first", Setup: setup, PlayConfig: app.PlayConfig{Paced: true}})
				check(t, act(s))
				if state := settled(s); (state.OffBoard.Ending == game.Agreement) != accepted || (state.Declined == "") != accepted {
					t.Errorf("%s, %s: %+v, %q", name, setup, state.OffBoard, state.Declined)
				}
			})
		}
	}
}

func TestPausingStopsTheComputerAndItsClock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := openApp(t, t.TempDir())
		s := begin(t, a, "tictactoe", app.Options{Side: "none", TimeControl: fivePlusThree, PlayConfig: app.PlayConfig{Paced: true}})
		check(t, s.SetPaused(true))
		time.Sleep(time.Hour)
		if state := s.State(); state.Plies() != 0 || state.Clock(game.First) != 5*time.Minute {
			t.Errorf("%d plies, %v", state.Plies(), state.Clock(game.First))
		}
		check(t, s.SetPaused(false))
		if state := settled(s); state.Plies() < 5 || !errors.Is(begin(t, a, "chess", app.Options{Side: "first"}).SetPaused(true), refusal.NotWatching) {
			t.Errorf("%d plies", state.Plies())
		}
	})
}

func TestAHeldGameLosesNoTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := begin(t, openApp(t, t.TempDir()), "chess", app.Options{Side: "both", TimeControl: fivePlusThree})
		time.Sleep(time.Minute)
		s.Hold(true)
		time.Sleep(time.Hour)
		s.Hold(false)
		if state := s.State(); state.Clock(game.First) != 4*time.Minute || !state.ClockRuns() {
			t.Error(state.Clock(game.First))
		}
	})
}

func TestNoTwoPremovesShareAGesture(t *testing.T) {
	tree := treeOf(t, `[Variant "Chess960"] [FEN "4k3/p7/8/8/8/8/8/1R4KR b HB - 0 1"] *`)
	tree.Seats = game.SeatFor(game.Player1)
	const rooks, king, longCastling = 28, 5, 2 // the short one is a step of the king
	if got := len((&app.PlayState{Tree: tree}).Premoves()); got != rooks+king+longCastling {
		t.Errorf("%d premoves", got)
	}
}

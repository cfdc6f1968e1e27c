package app_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// reopened closes a game, and takes it up from its file.
func reopened(t *testing.T, a *app.App, play *app.Play) *app.Play {
	play.Close()
	play = must(a.Resume(play.State().ID, app.PlayConfig{}))
	t.Cleanup(play.Close)
	return play
}

func TestAGameCountsAgainstTheLowestLevelThatMoved(t *testing.T) {
	// Zero stands for a move by each side.
	for _, c := range []struct {
		first int
		then  []int
		want  int
	}{{1, []int{0, 9}, 1}, {1, []int{0, 5, 0}, 1}, {5, []int{0, 1}, 5}, {5, []int{0, 1, 0, 5, 0}, 1}, {1, []int{4, 0}, 4}} {
		a := openApp(t, t.TempDir())
		play := begin(t, a, "gomoku", app.Options{Side: "first", Strength: game.AtLevel(c.first), PlayConfig: app.PlayConfig{SaveAtOnce: true}})
		for _, level := range c.then {
			if level == 0 {
				move(t, play, string(play.State().Position().Moves()[0]))
			} else {
				check(t, play.SetStrength(game.AtLevel(level)))
			}
			settled(play)
			play = reopened(t, a, play)
		}
		check(t, play.Resign())
		var want app.Scoreboard
		want.Levels[c.want].Losses = 1
		if got := a.Scoreboard(play.State().Game); got.Levels != want.Levels || a.Advice(play.State()).Against.Level != c.want {
			t.Errorf("%+v: %+v", c, got)
		}
	}
}

func TestUndoLeavesTheFirstResultOnTheScoreboard(t *testing.T) {
	a := openApp(t, t.TempDir())
	play := begin(t, a, "chess", app.Options{Side: "first", Strength: game.AtLevel(3), Moves: "e4 f6 d4 g5"})
	check(t, errors.Join(play.Resign(), play.Undo()))
	if got := a.Scoreboard(play.State().Game).Levels[3]; got != (app.Tally{Losses: 1}) {
		t.Errorf("after undo: %+v", got)
	}
	play = reopened(t, a, play)
	check(t, play.SetStrength(game.AtLevel(8)))
	move(t, play, "Qh5")
	if advice := a.Advice(play.State()); advice != (app.Advice{Counted: true, Replayed: true, Against: game.AtLevel(3), Next: game.AtLevel(3), Tally: app.Tally{Losses: 1}}) {
		t.Errorf("after winning instead: %+v", advice)
	}
	if export, _ := app.Export(play.State().Tree); strings.Contains(string(export), "loss") {
		t.Errorf("%s", export)
	}
	check(t, play.Undo())
	for _, side := range []string{"both", "second"} {
		check(t, play.SetSide(side))
		if got := a.Scoreboard(play.State().Game).Levels[3]; got != (app.Tally{Losses: 1}) {
			t.Errorf("as %s: %+v", side, got)
		}
	}
}

func TestTakingOverTheWinningSideCountsForNothing(t *testing.T) {
	a := openApp(t, t.TempDir())
	play := begin(t, a, "chess", app.Options{Side: "both"})
	move(t, play, "e4 f6 d4 g5")
	check(t, play.SetSide("first"))
	move(t, play, "Qh5")
	if state := play.State(); a.Advice(state).Counted || a.Scoreboard(state.Game).Levels != (app.Scoreboard{}).Levels {
		t.Errorf("%+v", a.Scoreboard(state.Game))
	}
}

func TestAnOldGameKeepsItsOwnAdvice(t *testing.T) {
	home := t.TempDir()
	a := openApp(t, home)
	won := begin(t, a, "chess", app.Options{Side: "first", Strength: game.AtLevel(4), Moves: "e4 f6 d4 g5"})
	move(t, won, "Qh5")
	earlier := time.Now().Add(-time.Hour)
	check(t, os.Chtimes(filepath.Join(home, "games", won.State().ID+".pgn"), earlier, earlier))
	for range 2 {
		check(t, begin(t, a, "chess", app.Options{Side: "first", Strength: game.AtLevel(4), Moves: "e4 e5"}).Resign())
	}
	check(t, errors.Join(won.Undo(), won.Redo()))
	if advice := a.Advice(won.State()); advice.Next.Level != 5 || advice.Tally != (app.Tally{Wins: 1}) {
		t.Errorf("%+v", advice)
	}
}

func TestARematchRepeatsAllButTheSeed(t *testing.T) {
	a := openApp(t, t.TempDir())
	for id, options := range map[string]app.Options{"chess": {Setup: "k7/8/8/8/8/8/8/KQ6 w", Moves: "Qb2 Ka7"}, "chess960": {}, "renju": {Moves: "h8"}} {
		options.Side, options.TimeControl, options.Name, options.Level, options.Seed = "both", fivePlusThree, "Ann", 4, 1
		play := begin(t, a, id, options)
		first := play.State()
		move(t, play, string(first.Position().Moves()[0]))
		again := must(a.Rematch(reopened(t, a, play).State(), game.Strength{}, app.PlayConfig{}))
		again.Close()
		if s := again.State(); s.Position().Key() != first.Position().Key() || s.Seats != first.Seats || s.TimeControl != fivePlusThree || s.Name != "Ann" || s.Level != 4 || s.Seed == 1 {
			t.Errorf("%s: %+v", id, s.Settings)
		}
	}
}

func TestARematchDrawsLotsAgain(t *testing.T) {
	a := openApp(t, t.TempDir())
	for side, want := range map[string]int{game.RandomSide: 2, "second": 1} {
		last := reopened(t, a, begin(t, a, "tictactoe", app.Options{Side: side, PlayConfig: app.PlayConfig{SaveAtOnce: true}})).State()
		seen := map[game.Seats]bool{}
		for range 40 {
			again := must(a.Rematch(last, game.Strength{}, app.PlayConfig{Paced: true}))
			again.Close()
			last = again.State()
			seen[last.Seats] = true
		}
		if len(seen) != want {
			t.Errorf("%s: %v", side, seen)
		}
	}
}

func TestOnlyAGameWithoutHelpIsRated(t *testing.T) {
	hint := func(play *app.Play) error { return play.AskHint() }
	level := func(level int) func(*app.Play) error {
		return func(play *app.Play) error { return play.SetStrength(game.AtLevel(level)) }
	}
	for name, c := range map[string]struct {
		options app.Options
		help    func(*app.Play) error
		rated   bool
	}{
		"no help":            {rated: true},
		"the same level":     {help: level(3), rated: true},
		"a hint":             {help: hint},
		"an undo":            {help: func(play *app.Play) error { return errors.Join(play.Undo(), play.Redo()) }},
		"another level":      {help: level(4)},
		"moves that are set": {options: app.Options{Moves: "h8 h9"}},
	} {
		a := openApp(t, t.TempDir())
		c.options.Side, c.options.Level = "first", 3
		play := begin(t, a, "gomoku", c.options)
		move(t, play, "a1")
		settled(play)
		if c.help != nil {
			check(t, c.help(play))
		}
		play = reopened(t, a, play)
		check(t, play.Resign())
		if board := a.Scoreboard(play.State().Game); (len(board.History) == 1) != c.rated || board.Games() != 1 {
			t.Errorf("%s: %+v", name, board)
		}
	}
}

func TestALossStaysOnTheRatingAndTheNextMatchIsEven(t *testing.T) {
	home := t.TempDir()
	a := openApp(t, home)
	lose := func(rating int) *app.Play {
		play := begin(t, a, "chess", app.Options{Side: "first", Strength: game.AtRating(rating)})
		move(t, play, "e4")
		settled(play)
		check(t, play.Resign())
		return play
	}
	first := lose(1250)
	chess, second := first.State().Game, lose(430)
	// By Glickman's formulas from 500 ± 500: the first loss was all but certain, and the second was not.
	want := a.Scoreboard(chess)
	if h := want.History; len(h) != 2 || h[0].Points != 482 || h[1].Points != 218 || !want.Rating.Provisional || want.Next != game.AtLevel(1) {
		t.Errorf("%+v", want)
	}
	if advice := a.Advice(second.State()); advice.Change != 218-482 || second.State().Players()[1] != "Plywood rated 430" {
		t.Errorf("%+v, %v", advice, second.State().Players())
	}
	// Neither a second try nor a copy that loses the files' times changes the past.
	check(t, errors.Join(first.Undo(), first.SetStrength(game.AtLevel(1)), first.AskHint()))
	first.Close()
	check(t, os.Chtimes(filepath.Join(home, "games", second.State().ID+".pgn"), time.Unix(1e9, 0), time.Unix(1e9, 0)))
	if got := openApp(t, home).Scoreboard(chess); !slices.Equal(got.History, want.History) {
		t.Errorf("%+v became %+v", want.History, got.History)
	}
	if _, err := a.NewGame(app.Options{Game: must(a.Games.Find("gomoku")), Side: "first", Strength: game.AtRating(1250)}); !errors.Is(err, refusal.NoRatedPlay) {
		t.Error(err)
	}
}

func TestAWinFromAChosenPositionCountsNeitherAtOnceNorInARematch(t *testing.T) {
	a := openApp(t, t.TempDir())
	chosen := begin(t, a, "chess960", app.Options{Side: "first", Setup: "7k/8/6K1/8/8/8/8/R7 w"})
	move(t, chosen, "Ra8")
	if s := chosen.State(); !s.Outcome().Over() || s.Rated || a.Advice(s).Counted {
		t.Errorf("Chess960: %+v", a.Advice(s))
	}
	if drawn := begin(t, a, "chess960", app.Options{Side: "first", Seed: 3}); !drawn.State().Rated {
		t.Error("a random start is not rated")
	}

	first := must(a.PlayOn(app.NewStudy(treeOf(t, "1. e4 f6 2. d4 g5 *"), app.LinesPanel), "", game.AtLevel(9), app.PlayConfig{}))
	first.Close()
	again := must(a.Rematch(first.State(), game.Strength{}, app.PlayConfig{}))
	t.Cleanup(again.Close)
	move(t, again, "Qh5")
	if s := again.State(); !s.Outcome().Over() || a.Advice(s).Counted {
		t.Errorf("the rematch: %+v", a.Advice(s))
	}
}

func TestALevelThatIsSetBeforeTheFirstOwnMoveCounts(t *testing.T) {
	a := openApp(t, t.TempDir())
	play := begin(t, a, "chess", app.Options{Side: "first", Strength: game.AtLevel(2), Moves: "e4 f6 d4 g5"})
	check(t, play.SetStrength(game.AtLevel(9)))
	move(t, play, "Qh5")
	if advice := a.Advice(play.State()); advice.Against.Level != 9 {
		t.Errorf("%+v", advice)
	}
}

func TestARematchDropsSparringThatItsLevelCannotDo(t *testing.T) {
	a := openApp(t, t.TempDir())
	play := begin(t, a, "chess", app.Options{Side: "first", Sparring: "fork"})
	for level, want := range map[int]finding.Motif{3: "fork", game.MaxLevel: ""} {
		again := must(a.Rematch(play.State(), game.AtLevel(level), app.PlayConfig{}))
		again.Close()
		if got := again.State().Sparring; got != want {
			t.Errorf("level %d spars on %q", level, got)
		}
	}
}

package app_test

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
)

// leaveGame saves an unfinished game of two people, and returns its ID.
func leaveGame(t *testing.T, a *app.App, name string) string {
	play := must(a.NewGame(app.Options{Game: must(a.Games.Find("tictactoe")), Side: "both", Name: name}))
	defer play.Close()
	move(t, play, "b2")
	return play.State().ID
}

func TestANewNameIsTheFirstPersonsOnlyIfTheyHaveNoOtherGames(t *testing.T) {
	for earlier, first := range map[string]bool{"none": true, "ANN": true, "": false, "Bob": false} {
		a := openApp(t, t.TempDir())
		if earlier != "none" {
			leaveGame(t, a, earlier)
		}
		if p := must(a.SignIn("Ann")).Person(); p.Name != "Ann" || (p.ID == library.FirstPerson) != first {
			t.Errorf("after a game of %q: %+v", earlier, p)
		}
		if a.PlayerName() != "" || a.Named("Cy").Person().ID != library.FirstPerson {
			t.Errorf("after a game of %q, %q has been chosen", earlier, a.PlayerName())
		}
	}
}

func TestUnfinishedGamesStayTheirOwnersThroughARename(t *testing.T) {
	a := openApp(t, t.TempDir())
	firsts, bob := leaveGame(t, a, ""), a.As(must(a.People.Add("Bob")))
	for range 10 {
		leaveGame(t, bob, "")
	}
	check(t, bob.Rename("Robert"))
	if games := must(a.UnfinishedGames(1)); len(games) != 1 || games[0].ID != firsts || len(must(bob.UnfinishedGames(20))) != 10 {
		t.Errorf("%+v", games)
	}
	check(t, bob.Rename("Rob"))
	if aliases := fmt.Sprint(bob.Person().Aliases); aliases != "[Bob]" {
		t.Error(aliases)
	}
}

func TestAMenuRemembersOnlyWhatItIsAskedTo(t *testing.T) {
	a := openApp(t, t.TempDir())
	all := app.Preferred{Level: true, Side: true, Clock: true}
	menu := a.NewMenu(app.Options{Side: "first", Preferred: all})
	menu.Side, menu.TimeControl = "both", must(game.ParseTimeControl("5+3"))
	menu.PreferStrength(game.AtLevel(7), game.AtLevel(2))
	must(menu.Start(a.Games.Menu[0], game.AtLevel(7), "")).Close()
	for preferred, want := range map[app.Preferred]string{all: "7 both 5+3", {}: "0 second none", {Level: true}: "7 second none"} {
		if m := a.NewMenu(app.Options{Side: "second", Preferred: preferred}); fmt.Sprint(m.Level, " ", m.Side, " ", m.TimeControl) != want {
			t.Errorf("%+v: %+v", preferred, m.Options)
		}
	}
	menu.SwitchTo(must(a.Join("Bob")))
	if menu.IsSet() {
		t.Errorf("Bob has %+v", menu.Options)
	}
}

// pairings returns a file with a game for each pair of players, such as "Ann-Bob".
func pairings(pairs string) *strings.Reader {
	var file strings.Builder
	for i, pair := range strings.Fields(pairs) {
		white, black, _ := strings.Cut(pair, "-")
		fmt.Fprintf(&file, "[Round \"%d\"]\n[White %q]\n[Black %q]\n1. e4 1-0\n\n", i+1, white, black)
	}
	return strings.NewReader(file.String())
}

func newImport(a *app.App) *app.Import {
	return a.NewImport(func(_ *app.App, _ string, stored game.Tree) game.Tree { return stored })
}

func TestAnImportOffersAPlayerAndAsksOnce(t *testing.T) {
	a := openApp(t, t.TempDir())
	must(a.People.Add("Sister"))
	const leaveOpen = -1
	for _, step := range []struct {
		pairs, want string
		answer      int
	}{
		{"?-Player NN-? ?-Anonymous", "{0 []}", leaveOpen},
		{"Sister-A B-sister Sister-C", "{0 []}", leaveOpen},
		{"A-B", "{0 [{A 1} {B 1}]}", leaveOpen},
		{"Carlsen-A B-CARLSEN Carlsen-C", "{0 [{Carlsen 3}]}", 0},
		{"Carlsen-D E-carlsen Carlsen-F", "{0 []}", leaveOpen},
		{"G-H", "{0 []}", leaveOpen},
		{"ann-A B-Ann ANN-Carlsen I-J", "{0 [{ann 3}]}", 1},
		{"aNN-K K-ann Ann-K L-M", "{3 []}", leaveOpen},
	} {
		im := newImport(a)
		check(t, im.Read(t.Context(), pairings(step.pairs), 0, format.Options{Games: a.Games}))
		whose := must(im.Close()).Whose
		if fmt.Sprint(whose) != step.want {
			t.Fatalf("%s: %v", step.pairs, whose)
		}
		if step.answer != leaveOpen {
			must(a.Answer(whose, step.answer))
		}
	}
	for search, want := range map[app.Search]int{{Mine: app.Yes}: 6, {Result: "Won"}: 4, {Result: "lost", Player: "carlsen"}: 3} {
		if found := must(a.List(search, 0, 1)).Total; found != want {
			t.Errorf("%+v: %d games", search, found)
		}
	}
}

func TestACancelledImportKeepsWhatItCounts(t *testing.T) {
	a := openApp(t, t.TempDir())
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	im := newImport(a)
	im.Saved = func(string) { cancel() }
	check(t, im.Read(ctx, pairings(strings.Repeat("A-B ", 5000)), 0, format.Options{Games: a.Games}))
	result, last := must(im.Close()), must(a.List(app.Search{}, 9999, 10))
	if !result.Stopped || result.Added == 0 || result.Added == 5000 || last.Total != result.Added || len(last.Games) == 0 {
		t.Errorf("%+v; %d in the library", result, last.Total)
	}
}

func TestAnUploadThatBreaksOffSavesNoHalfGame(t *testing.T) {
	a := openApp(t, t.TempDir())
	im, half := newImport(a), strings.NewReader("[White \"Half\"]\n1. e4 e5 "+strings.Repeat(" ", 1<<17))
	check(t, im.Read(t.Context(), io.MultiReader(pairings("A-B"), half, iotest.ErrReader(io.ErrUnexpectedEOF)), 0, format.Options{Games: a.Games}))
	if result := must(im.Close()); result.Added != 1 || len(result.Problems) != 1 {
		t.Errorf("%d games, %v", result.Added, result.Problems)
	}
}

func TestAStrangersGameFromAnotherPlywoodIsNotThePersons(t *testing.T) {
	a := openApp(t, t.TempDir())
	check(t, a.Rename("Ann"))
	const bobs = `[White "Bob"] [PlywoodSide "first"] [PlywoodName "Bob"] [PlywoodBegan "2026-01-01T10:00:00Z"] [PlywoodLevel "3"] [PlywoodSeed "1"] [TimeControl "-"] 1. f3 e5 2. g4 *`
	path := filepath.Join(t.TempDir(), "bob.pgn")
	check(t, os.WriteFile(path, []byte(bobs), 0o600))
	im := newImport(a)
	check(t, im.ReadFile(t.Context(), path))
	if yours, unfinished := must(im.Close()).Yours, must(a.UnfinishedGames(5)); yours != 0 || len(unfinished) != 0 {
		t.Errorf("%d of Ann's, and %d to resume", yours, len(unfinished))
	}
	id := must(a.List(app.Search{}, 0, 1)).Games[0].ID
	tree, _, err := a.Library.Load(id)
	check(t, err)
	if review := must(a.ReviewSaved(t.Context(), id, tree, app.Learner{}, nil)); review.NewDrills != 0 {
		t.Errorf("%d drills", review.NewDrills)
	}
}

func TestMovesThatWereOnlyTriedMakeNoDrills(t *testing.T) {
	a, tree := openApp(t, t.TempDir()), treeOf(t, "1. f3 e5 2. g4 *")
	tried := must(a.ReviewSaved(t.Context(), "", library.AsAnalysis(tree), app.Learner{}, nil))
	if played := must(a.ReviewSaved(t.Context(), "", tree, app.Learner{}, nil)); tried.NewDrills != 0 || played.NewDrills == 0 {
		t.Errorf("%d drills from the analysis, and %d from the game", tried.NewDrills, played.NewDrills)
	}
}

func TestAnImportOffersToReviewThePersonsGamesOrElseAll(t *testing.T) {
	a := openApp(t, t.TempDir())
	check(t, a.Rename("Ann"))
	for _, step := range []struct {
		pairs string
		want  int
	}{{"A-B C-D E-F", 3}, {"Ann-A B-Ann G-H", 2}, {"", 0}} {
		im := newImport(a)
		check(t, im.Read(t.Context(), pairings(step.pairs), 0, format.Options{Games: a.Games}))
		if _, games := a.ReviewOffer(must(im.Close())); games != step.want {
			t.Errorf("%q: %d games are offered", step.pairs, games)
		}
	}
}

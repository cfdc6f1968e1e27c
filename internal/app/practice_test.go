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
	"github.com/plywood-games/plywood/internal/exercise"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/refusal"
)

// skipIfShort spares the race detector the deep searches of a round, in which no goroutines meet.
func skipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("searches deeply")
	}
}

// do takes acts and moves. It goes through the round's plain data after each, as the page does.
func do(t *testing.T, a *app.App, p app.Practice, words string) app.Practice {
	t.Helper()
	skipIfShort(t)
	for word := range strings.FieldsSeq(words) {
		act := app.Act(word)
		if !slices.Contains(app.Acts, act) {
			act = app.Try
		}
		p = must(must(a.Practice(p.Round)).Do(t.Context(), act, word))
		if said := i18n.English.Feedback(p); strings.Contains(said, "{{") {
			t.Fatalf("%s: %s", word, said)
		}
	}
	return p
}

func withDrills(t *testing.T, texts ...string) (*app.App, app.Practice) {
	skipIfShort(t)
	a := openApp(t, t.TempDir())
	shelve(t, a, "Ann", "Bob", texts...)
	check(t, a.AddAliases("Ann"))
	reviewAll(t, a)
	return a, must(a.Practice(app.Round{}))
}

func dueIn(p app.Practice) time.Duration { return time.Until(p.Drill.Due).Round(10 * time.Minute) }

func TestADrillTakesAnyGoodMoveAndComesBack(t *testing.T) {
	a := openApp(t, t.TempDir())
	// After X takes the centre, the four corners draw and the edges lose.
	tree := begin(t, a, "tictactoe", app.Options{Side: "both", Moves: "b2 b1"}).State().Tree
	if first, second := must(a.ReviewSaved(t.Context(), "", tree, app.Learner{}, nil)), must(a.ReviewSaved(t.Context(), "", tree, app.Learner{}, nil)); first.NewDrills != 1 || second.NewDrills != 0 {
		t.Fatalf("%d drills, and then %d", first.NewDrills, second.NewDrills)
	}
	p := must(a.Practice(app.Round{}))
	for _, m := range []string{"a2", "a1", "c1", "a3", "c3", "b3"} {
		if tried := do(t, a, p, m); tried.Done != (m != "a2" && m != "b3") {
			t.Errorf("%s: %+v", m, tried.Ruling)
		}
	}
	if p = do(t, a, p, "next"); !p.IsEmpty() || time.Until(p.Schedule.Later[0].Due) > time.Hour {
		t.Errorf("a drill that was missed at first should be back soon: %+v", p.Schedule)
	}
}

func TestADrillIsPlayedOutUntilItsPointIsMade(t *testing.T) {
	a, p := withDrills(t, forks[0])
	if p = do(t, a, p, "Nc7+"); p.Done || len(p.Line) != 2 {
		t.Fatalf("the fork alone ended it: %+v", p.Ruling)
	}
	p = do(t, a, p, "Nxa8")
	if said := i18n.English.Feedback(p); !p.Done || !strings.Contains(said, "fork") || dueIn(p) != 24*time.Hour || p.Drill.Source == "" || p.Drill.Ply != 1 {
		t.Errorf("%s; %+v", said, p.Drill.Drill)
	}
	if once := must(must(a.OneMoveDrill(p.Drill.ID())).Do(t.Context(), app.Try, "Nc7+")); !once.Done {
		t.Error("the released route takes one move")
	}
}

func TestAWrongMoveIsRefutedAndTakenBack(t *testing.T) {
	a, p := withDrills(t, forks[0])
	p = do(t, a, p, "Ne7")
	if !p.IsTakenBack() || len(p.Line) != 0 || len(p.Then) == 0 || p.Then[0].Label != "Ra1#" || dueIn(p) != 10*time.Minute {
		t.Errorf("%+v", p.Ruling)
	}
	if p = do(t, a, p, "answer"); !p.Done || len(p.Line) != 3 || p.Line[2].Label != "Nxa8" {
		t.Errorf("%v", p.Moves())
	}
}

func TestHintsGrowAndAHintedAnswerIsNotClean(t *testing.T) {
	a, start := withDrills(t, forks[0])
	idea := do(t, a, start, "hint")
	piece := do(t, a, idea, "hint")
	if len(idea.Shapes()) != 0 || !slices.Equal(piece.Shapes(), []game.Shape{{Brush: game.Green, From: "d5"}}) {
		t.Errorf("%v, and then %v", idea.Shapes(), piece.Shapes())
	}
	if p := do(t, a, piece, "Nc7+ Nxa8"); p.Drill.Streak != 0 || dueIn(p) != 10*time.Minute {
		t.Errorf("%+v", p.Drill.Drill)
	}
	if move := do(t, a, piece, "hint"); move.Shapes()[0].To != "c7" || move.Misses != 1 {
		t.Errorf("%v", move.Shapes())
	}
}

func TestSkippingTheLastDrillEndsTheRoundAndARemovedOneStaysAway(t *testing.T) {
	a, p := withDrills(t, forks[:2]...)
	if ended := do(t, a, p, "next next"); !ended.IsEmpty() || i18n.English.Rest(ended) != "2 positions still due." {
		t.Fatalf("%+v", ended.Round)
	}
	removed := p.Drill
	do(t, a, p, "remove")
	tree, _, _ := a.Library.Load(removed.Source)
	must(a.ReviewAgain(t.Context(), removed.Source, tree, app.Learner{}, nil))
	if _, err := a.Practice(p.Round); len(a.Schedule(app.Topic{}).Due) != 1 || !errors.Is(err, refusal.NoSuchDrill) {
		t.Errorf("%v: %v", a.Schedule(app.Topic{}), err)
	}
}

func TestNoDrillComesFromALostPosition(t *testing.T) {
	// White is two rooks down, and then gives the knight away and allows mate.
	if _, p := withDrills(t, `[FEN "3rr1k1/5ppp/8/8/8/4N3/5PPP/6K1 w - - 0 1"] 1. Nd1 0-1`); !p.IsEmpty() {
		t.Errorf("%+v", p.Drill.Drill)
	}
}

func TestAReleasedDrillFromALostPositionPraisesNoMove(t *testing.T) {
	home := t.TempDir()
	a := openApp(t, home)
	// Black has an open four, as release 5a1d16d could keep it.
	const position = "9/9/9/9/2xxxx3/2ooo4/9/9/9 o"
	id := (&library.Drill{Game: "gomoku:9", Position: position}).ID()
	check(t, os.MkdirAll(filepath.Join(home, "drills"), 0o700))
	check(t, os.WriteFile(filepath.Join(home, "drills", id+".json"),
		[]byte(`{"format":1,"game":"gomoku:9","position":"`+position+`","played":"i9","best":"b5","streak":2,"due":"2020-01-01T00:00:00Z"}`), 0o600))
	p := do(t, a, must(a.Practice(app.Round{})), "a1")
	if said := i18n.English.Feedback(p); p.Verdict != exercise.Hopeless || !strings.Contains(said, "already lost") || p.Drill.Streak != 3 {
		t.Errorf("%s; %+v", said, p.Drill.Drill)
	}
}

func TestADrillRemembersWhatARepetitionNeeds(t *testing.T) {
	// A rook up, White has let the position come twice. A third time is a draw.
	a, p := withDrills(t, `[FEN "6k1/5ppp/8/8/8/7P/5PP1/1R4K1 b - - 0 1"] 1... Kf8 2. Kh2 Kg8 3. Kg1 Kf8 4. Kh2 Kg8 5. Kg1 1/2-1/2`)
	for p.Drill.Ply != 8 && !p.IsEmpty() {
		p = do(t, a, p, "next")
	}
	if p = do(t, a, p, "Kg1"); !p.IsTakenBack() || p.Answer.Position.Outcome().Ending != game.Repetition {
		t.Errorf("%+v", p.Ruling)
	}
}

func TestAnAnswerThatOnlyDefendsHasTheMistakeAsItsReason(t *testing.T) {
	a, p := withDrills(t, "1. f3 e5 2. g4 Qh4# 0-1")
	for p.Drill.Ply != 3 && !p.IsEmpty() {
		p = do(t, a, p, "next")
	}
	if said := i18n.English.Feedback(do(t, a, p, "answer")); !strings.Contains(said, "In the game: g4 allows") {
		t.Error(said)
	}
}

package app_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/exercise"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/refusal"
)

func lessonStep(a *app.App, id string, number int) app.Practice {
	return must(a.Practice(app.Round{Kind: app.LessonRound, Lesson: id, At: number - 1}))
}

func TestThePathLeadsFromOneLessonToTheNextForEachPerson(t *testing.T) {
	a := openApp(t, t.TempDir())
	p := do(t, a, must(a.Practice(a.Path().Next)), "d6 next b6 g6 next c7 c2 f2 next a5 d5 h3")
	if a.Path().Finished["rook"] {
		t.Error("the last star is still there")
	}
	p = do(t, a, p, "e3 next")
	if other := must(a.Join("Bob")); p.Lesson != "bishop" || other.Path().Next.Lesson != "rook" || a.As(must(a.FindPerson("Player"))).Path().Next.Lesson != "bishop" {
		t.Errorf("%+v", p.Round)
	}
}

func TestASecondMissInALessonShowsTheMove(t *testing.T) {
	a := openApp(t, t.TempDir())
	p := do(t, a, lessonStep(a, "safety", 1), "a5")
	if len(p.Then) != 1 || p.Then[0].Move != "c7a5" || p.Hints != 0 {
		t.Errorf("%+v", p.Ruling)
	}
	if p = do(t, a, p, "a5"); p.Hints != app.MoveHint || len(p.Shapes()) != 1 {
		t.Errorf("%v", p.Shapes())
	}
}

// The results are those of Syzygy's tables, and of any book on endings.
func TestAnEndingStopsTheMoveThatThrowsTheResultAway(t *testing.T) {
	a := openApp(t, t.TempDir())
	for _, c := range []struct {
		lesson      string
		step        int
		moves, want string
	}{
		{"queen-mate", 1, "Qf7", "Qf7 throws the win away. Qf7 is stalemate"},
		{"square", 1, "Kg2", "Kg2 throws the win away."},
		{"square", 2, "Kg5", "Kg5 loses."},
		{"opposition", 2, "Kd8", "Kd8 loses."},
		{"opposition", 2, "Ke7", "The reply is"},
		{"lucena", 1, "Ra1", "Ra1 throws the win away."},
		{"perfect-play", 2, "c1", "c1 loses."},
	} {
		if said := i18n.English.Feedback(do(t, a, lessonStep(a, c.lesson, c.step), c.moves)); !strings.HasPrefix(said, c.want) {
			t.Errorf("%s: %s", c.lesson, said)
		}
	}
}

func TestTheSolverColoursEveryCell(t *testing.T) {
	a := openApp(t, t.TempDir())
	p := lessonStep(a, "perfect-play", 1)
	if got := i18n.English.CellValues(p.Shapes()); !strings.HasPrefix(got, "Draws: b2. Loses:") || len(p.Shapes()) != 8 || len(do(t, a, p, "values").Shapes()) != 0 {
		t.Errorf("only the centre holds against a corner: %s", got)
	}
	study := must(app.NewStudy(treeOf(t, `[PlywoodGame "tictactoe"] 1. b2 b1 *`), app.LinesPanel).Do(app.StudyAction{Action: "typed", Text: "colours"}))
	if got := i18n.English.CellValues(study.CellValues()); !strings.HasSuffix(got, "Draws: b3.") {
		t.Errorf("all but the opposite edge win: %s", got)
	}
	if _, err := app.NewStudy(treeOf(t, "1. e4 *"), app.LinesPanel).Do(app.StudyAction{Action: "values"}); !errors.Is(err, refusal.NotSolvable) {
		t.Error(err)
	}
}

func TestATeachersLessonJoinsThePath(t *testing.T) {
	home := t.TempDir()
	check(t, os.Mkdir(filepath.Join(home, "lessons"), 0o700))
	for name, text := range map[string]string{"1-fool.toml": "title = 'Fool'\n[[step]]\nmoves = 'f3 e5 g4'\ngoal = 'mate'", "2-bad.toml": "title ="} {
		check(t, os.WriteFile(filepath.Join(home, "lessons", name), []byte(text), 0o600))
	}
	a := openApp(t, home)
	p := do(t, a, lessonStep(a, "Fool", 1), "Qh4 next")
	if path := a.Path(); !p.IsEmpty() || !path.Finished["fool"] || len(path.Problems) != 1 {
		t.Errorf("%v: %v", path.Finished, path.Problems)
	}
}

const twoMates = "t1,6k1/r4ppp/8/8/8/8/5PPP/2RR2K1 b - - 0 1,a7a6 c1c8,800,mate"

func TestAPuzzleTakesAnyMateAndRatesOnlyTheFirstTry(t *testing.T) {
	home := t.TempDir()
	a := openApp(t, home)
	round := app.Round{Kind: app.PuzzleRound, Puzzle: twoMates}
	solved := do(t, a, must(a.Practice(round)), "Rd8")
	again := do(t, a, must(a.Practice(round)), "Rc7")
	if solved.Verdict != exercise.Solved || solved.Rating.Points <= 800 || !again.IsTakenBack() || again.Rating != solved.Rating {
		t.Fatalf("%+v, and then %+v", solved.Rating, again.Rating)
	}
	round.Puzzle = strings.Replace(twoMates, "t1", "t2", 1)
	if hinted := do(t, a, must(a.Practice(round)), "hint Rc8"); hinted.Rating != solved.Rating {
		t.Errorf("%+v", hinted.Rating)
	}
	// A line that was cut off costs neither the ones before it nor the next.
	path := filepath.Join(home, "progress", "first.jsonl")
	check(t, os.WriteFile(path, append(must(os.ReadFile(path)), `{"format":1,"ga`...), 0o600))
	round.Puzzle = strings.Replace(twoMates, "t1", "t3", 1)
	missed := do(t, a, must(a.Practice(round)), "answer")
	if now := a.Path(); missed.Change >= 0 || now.Puzzles[0].Rating != missed.Rating || len(now.Problems) != 1 || now.Next.Kind != app.PuzzleRound {
		t.Errorf("%+v: %v", missed.Rating, now.Problems)
	}
}

func TestPuzzlesComeByThemeAndByWeakness(t *testing.T) {
	a, _ := withDrills(t, forks...)
	for theme, want := range map[finding.Motif]finding.Motif{"backRankMate": finding.BackRankMate, "Mate in 2": "mate in 2", "Pins": finding.Pin, app.OwnWeaknesses: finding.Fork} {
		if p := must(a.Practice(app.Round{Kind: app.PuzzleRound, Topic: app.Topic{Motif: theme}})); !slices.Contains(p.Asked.Motifs(), want) {
			t.Errorf("%s: %+v", theme, p.Asked)
		}
	}
	for topic, want := range map[app.Topic]error{{Motif: "spoon"}: refusal.NoSuchTheme, {Game: "tictactoe"}: refusal.NoPuzzles} {
		if _, err := a.Practice(app.Round{Kind: app.PuzzleRound, Topic: topic}); !errors.Is(err, want) || strings.Contains(err.Error(), "{{") {
			t.Errorf("%v: %v", topic, err)
		}
	}
}

func TestSparringGoesForTheWeaknessAndTellsEachChance(t *testing.T) {
	var mates []string
	for _, rank := range []string{"R5K1", "1R4K1", "2R3K1", "3R2K1", "4R1K1", "3R1K2"} {
		mates = append(mates, `[FEN "6k1/5ppp/8/8/8/n6r/5PP1/`+rank+` w - - 0 1"] 1. g3 0-1`)
	}
	a, _ := withDrills(t, mates...)
	play := must(a.Spar("", app.PlayConfig{SaveAtOnce: true}))
	play.Close()
	if tree, _, err := a.Library.Load(play.State().ID); err != nil || tree.Sparring != finding.BackRankMate || tree.Rated {
		t.Errorf("%+v: %v", tree.Settings, err)
	}
	if _, err := a.NewGame(app.Options{Game: must(a.FindBoard("gomoku")), Side: "first", Sparring: finding.Fork}); !errors.Is(err, refusal.NoSparring) || strings.Contains(err.Error(), "{{") {
		t.Error(err)
	}
	// Twice Black's king steps into a fork with its rook, and White takes the second.
	tree := treeOf(t, `[FEN "r2k4/5ppp/8/3N4/8/7P/5PP1/6K1 b - - 0 1"] 1... Ke8 2. Kh2 Kd8 3. Kg1 Ke8 4. Nc7+ Kd7 5. Nxa8 *`)
	tree.Seats, tree.Sparring = game.SeatFor(game.Player1), finding.Fork
	report := i18n.English.Sparred(must(a.Sparred(t.Context(), "id", tree)))
	if len(report.Sections) != 2 || report.Sections[0].Title != "Missed, after 1... Ke8" || report.Summary[0] != "You had 2 chances of this kind, and took 1." {
		t.Errorf("%+v", report)
	}
}

func TestALessonSaysWhatAWrongMoveCosts(t *testing.T) {
	a := openApp(t, t.TempDir())
	for _, c := range []struct {
		lesson      string
		step        int
		moves, want string
	}{
		{"two-rooks", 1, "Rg5", "Kxg5"},
		{"remove-the-guard", 2, "Rxf6 Qc8", "Qc8 allows"},
		{"stalemate", 1, "Qb7", "Kxb7. It is a draw"},
	} {
		p := do(t, a, lessonStep(a, c.lesson, c.step), c.moves)
		if said := i18n.English.Feedback(p); !p.IsTakenBack() || !strings.Contains(said, c.want) {
			t.Errorf("%s: %s", c.lesson, said)
		}
	}
	if p := do(t, a, lessonStep(a, "square", 1), "b6 b7 hint"); p.Hint.Move.Becomes.Kind != "queen" {
		t.Errorf("the hint is %s", p.Hint.Move.Label)
	}
}

func TestASlowerMateIsAMissInAPuzzle(t *testing.T) {
	a := openApp(t, t.TempDir())
	p := must(a.Practice(app.Round{Kind: app.PuzzleRound, Puzzle: "b1,7k/8/6K1/8/8/8/8/1Q3R2 b - - 0 1,h8g8 b1b8,800,mate"}))
	if p = do(t, a, p, "Rf2"); p.Verdict != exercise.Wrong || p.Rating.Points >= 800 {
		t.Errorf("%s, %+v", p.Verdict, p.Rating)
	}
}

package app_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
)

func treeOf(t *testing.T, file string) game.Tree {
	found := slices.Collect(format.Read(strings.NewReader(file), registry.Games(), nil))[0]
	check(t, found.Err)
	return found.Tree
}

// place writes the panel, the ply, and the side line with a bar after the moves that are on the board.
func place(s app.Study) string {
	var moves []game.Move
	for _, n := range s.SideLine {
		moves = append(moves, n.Move)
	}
	return fmt.Sprint(s.Panel, " ", s.Ply, " ", moves[:s.Depth], "|", moves[s.Depth:])
}

// walk checks the place after each action, and that a cursor leads back to it.
func walk(t *testing.T, s app.Study, steps ...any) app.Study {
	t.Helper()
	for step := range slices.Chunk(steps, 2) {
		s = step[0].(func(app.Study) app.Study)(s)
		again := s.GoTo(0).At(s.Cursor())
		if place(s) != step[1] || !reflect.DeepEqual(again.Cursor(), s.Cursor()) || again.Node().Note() != s.Node().Note() {
			t.Fatalf("at %s, and by its cursor at %s; want %s", place(s), place(again), step[1])
		}
	}
	return s
}

func try(text string) func(app.Study) app.Study {
	return func(s app.Study) app.Study { return must(s.Try(text)) }
}

func step(by int) func(app.Study) app.Study { return func(s app.Study) app.Study { return s.Step(by) } }

func TestATriedMoveFollowsTheGameOrAVariationOrStartsASideLine(t *testing.T) {
	s := app.NewStudy(treeOf(t, "1. e4 e5 (1... c5 {sharp} 2. Nf3) 2. Bc4 *"), app.ReviewPanel).GoTo(0)
	s = walk(t, s, try("e4"), "review 1 []|[]", try("c5"), "review 1 [c7c5]|[g1f3]")
	if s.Node().Note() != "sharp" {
		t.Errorf("the note is %q", s.Node().Note())
	}
	walk(t, s,
		try("Nf3"), "review 1 [c7c5 g1f3]|[]", step(1), "review 1 [c7c5 g1f3]|[]", step(-1), "review 1 [c7c5]|[g1f3]",
		try("d4"), "lines 1 [c7c5 d2d4]|[]", step(-2), "lines 1 []|[]", step(-1), "lines 0 []|[]")
}

func TestABranchOfTheMinimaxTreeLeavesItsSubjectAlone(t *testing.T) {
	pick := func(path ...game.Move) func(app.Study) app.Study {
		return func(s app.Study) app.Study { return s.PickBranch(path) }
	}
	s := walk(t, app.NewStudy(treeOf(t, "1. e4 c5 *"), app.TreePanel).GoTo(1), try("e5"), "tree 1 [e7e5]|[]", pick("g1f3", "b8c6"), "tree 1 [e7e5 g1f3 b8c6]|[]", pick("f1c4"), "tree 1 [e7e5 f1c4]|[]")
	if moves := s.AnalysisRootMoves(); !slices.Equal(moves, []game.Move{"e2e4", "e7e5"}) {
		t.Errorf("the subject is after %v", moves)
	}
	if moves := must(s.Try("Nf6")).AnalysisRootMoves(); len(moves) != 4 {
		t.Errorf("after a move of the person's own, the subject is after %v", moves)
	}
}

// At tic-tac-toe, O's b1 loses. X's b3 then gives the win back, and O's a2 loses again.
const annAgainstBob = `[PlywoodGame "tictactoe"][First "Ann"][Second "Bob"] 1. b2 b1 2. b3 a2 3. c3 *`

func TestAReviewOpensAtTheLearnersFirstMistakeAndGoesRound(t *testing.T) {
	tree := treeOf(t, annAgainstBob)
	review := must(openApp(t, t.TempDir()).ReviewSaved(t.Context(), "", tree, app.Learner{Name: "Ann"}, nil))
	s := app.NewStudy(tree, app.ReviewPanel).WithReview(review)
	next := func(s app.Study) app.Study { return s.NextFault(1) }
	if why := s.ShowFault(); s.Ply != 3 || why.Ply != 2 || why.Depth != 1 || why.BackToGame().Ply != 3 || next(why).Ply != 4 || s.NextFault(-1).Ply != 2 {
		t.Errorf("it opens at %s, and shows why at %s", place(s), place(why))
	}
	walk(t, s, next, "review 4 []|[]", next, "review 2 []|[]")
}

func TestWhoseMistakesBecomeDrills(t *testing.T) {
	a, imported := openApp(t, t.TempDir()), treeOf(t, annAgainstBob)
	own := imported
	own.Tags, own.Settings = nil, game.Settings{Own: true, Seats: game.SeatFor(game.Player2)}
	for _, c := range []struct {
		tree    game.Tree
		learner app.Learner
		want    string
	}{
		{imported, app.Learner{Name: "Ann"}, "first"}, {imported, app.Learner{Name: "Bob", NameMustMatch: true}, "second"},
		{imported, app.Learner{}, "both"}, {imported, app.Learner{Name: "Cy"}, "both"}, {imported, app.Learner{Name: "Cy", NameMustMatch: true}, "none"},
		{own, app.Learner{Name: "Ann"}, "second"}, {own, app.Learner{Colors: &game.Colors{game.First: true}}, "first"},
	} {
		if got := must(a.ReviewSaved(t.Context(), "", c.tree, c.learner, nil)).Learners; got.String() != c.want {
			t.Errorf("%+v: %v", c.learner, got)
		}
	}
}

func TestASideLinesStonesAreNumberedAndItsThreatsCircled(t *testing.T) {
	s := app.NewStudy(treeOf(t, `[PlywoodGame "gomoku"] 1. h8 a1 2. i8 a3 *`), app.LinesPanel)
	s = must(s.Try("j8"))
	if got := fmt.Sprint(s.NumberedStones(), s.Shapes()); got != "[{7 9}] [{89 h8 } {89 i8 } {89 j8 }]" {
		t.Errorf("an open three in yellow: %s", got)
	}
	s = must(must(s.Try("k8")).Try("g8"))
	if shapes := s.Shapes(); len(s.NumberedStones()) != 3 || len(shapes) != 4 || shapes[0].Brush != game.Red || s.Step(-1).Shapes() != nil {
		t.Errorf("a four in red: %v, %v", s.NumberedStones(), shapes)
	}
}

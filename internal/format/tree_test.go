package format_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
)

// outline writes all that a node holds, and all below it.
func outline(nodes ...*game.Node) (text string) {
	for _, n := range nodes {
		clock := "none"
		if n.Clock != nil {
			clock = n.Clock.String()
		}
		text += fmt.Sprintf("%q %s %s %q %v %v (%s) ", n.StartingComments, n.Move, clock, n.Comments, n.NAGs, n.Shapes, outline(n.Children...))
	}
	return text
}

// A comment can hold anything but a closing brace, control characters, and spaces at its ends.
var comments = rapid.SliceOfN(rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{
	"a", "é", "李", " ", "\n", "{", "(", ")", ";", "1-0", "*", "$1", "1. e4", `[Event "x"]`, "[%eval 0.25]", "\n%undone ", "\\", `"`, "[%clk soon]",
}), 0, 5), func(parts []string) string { return strings.TrimSpace(strings.Join(parts, "")) }), 0, 2)

func drawNotes(t *rapid.T, n *game.Node) {
	cell := rapid.SampledFrom([]string{"a1", "b2", "c3", "h15"})
	n.Comments = comments.Draw(t, "comments")
	n.NAGs = rapid.SliceOfN(rapid.SampledFrom([]game.NAG{"$1", "$4", "$146"}), 0, 2).Draw(t, "NAGs")
	for range rapid.IntRange(0, 3).Draw(t, "shapes") {
		brush := rapid.SampledFrom([]game.Brush{game.Green, game.Red, game.Yellow, game.Blue}).Draw(t, "brush")
		n.Shapes = append(n.Shapes, game.Shape{Brush: brush, From: cell.Draw(t, "from"), To: rapid.OneOf(cell, rapid.Just("")).Draw(t, "to")})
	}
	if rapid.Bool().Draw(t, "timed") {
		n.Clock = new(time.Duration(rapid.IntRange(0, 200_000_000).Draw(t, "clock")) * time.Millisecond)
	}
}

// drawChildren gives a node up to three moves, which may be the same one.
func drawChildren(t *rapid.T, g game.Game, parent *game.Node, afterVariation bool, budget *int) {
	legal := g.LegalMoves(parent.Position)
	count := rapid.SampledFrom([]int{0, 1, 1, 1, 1, 1, 2, 3}).Draw(t, "children")
	for i := 0; i < count && len(legal) > 0 && *budget > 0; i++ {
		*budget--
		step, _ := game.PlayText(g, parent.Position, rapid.SampledFrom(legal).Draw(t, "move").Label)
		child := &game.Node{Step: step}
		drawNotes(t, child)
		if i > 0 || afterVariation {
			child.StartingComments = comments.Draw(t, "starting comments")
		}
		parent.Children = append(parent.Children, child)
	}
	for i, child := range parent.Children {
		drawChildren(t, g, child, i == 0 && len(parent.Children) > 1, budget)
	}
}

func drawTree(t *rapid.T) game.Tree {
	start := rapid.SampledFrom([][2]string{
		{"chess", ""}, {"chess", "r3k2r/1P6/8/8/8/8/6p1/R3K2R b KQkq - 3 40"}, {"chess960", "7"}, {"tictactoe", ""}, {"tictactoe", "x2/3/3 o"}, {"renju", ""},
	}).Draw(t, "start")
	g, _ := registry.Games().Find(start[0])
	position, _ := g.Start(start[1])
	root, budget := &game.Node{Step: game.Step{Position: position}}, 25
	drawNotes(t, root)
	drawChildren(t, g, root, false, &budget)
	tree := game.NewTree(g, root)
	tree = tree.Undo(tree.Plies() - rapid.IntRange(0, tree.Plies()).Draw(t, "undone"))
	tree.Tags = rapid.SliceOfNDistinct(rapid.SampledFrom([]game.Tag{
		{Name: "Event", Value: `a "b" \ c`}, {Name: "Mood", Value: "李 ]"}, {Name: "Site", Value: "here"},
	}), 0, 3, rapid.ID).Draw(t, "tags")
	if rapid.Bool().Draw(t, "own") {
		tree.Settings = game.Settings{
			Own: true, Seats: game.Seats{rapid.Bool().Draw(t, "first"), rapid.Bool().Draw(t, "second")}, Strength: game.AtLevel(rapid.IntRange(1, 10).Draw(t, "level")),
			Seed: rapid.Uint64().Draw(t, "seed"), Began: time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC),
			TimeControl: rapid.SampledFrom(game.UsualTimeControls).Draw(t, "time control"),
		}
		tree.Rated = rapid.Bool().Draw(t, "rated")
		if rapid.Bool().Draw(t, "by rating") {
			tree.Strength = game.AtRating(rapid.IntRange(game.MinRating, game.MaxRating).Draw(t, "rating")).In(tree.Game)
		}
		if !tree.Outcome().Over() && rapid.Bool().Draw(t, "resigned") {
			tree.OffBoard = game.Outcome{Result: game.SecondWon, Ending: game.Resignation}
		}
	}
	return tree
}

func TestAnyTreeSurvivesWriteAndRead(t *testing.T) {
	fixtures.Check(t, func(t *rapid.T) {
		tree := drawTree(t)
		file := string(pgn.Encode(tree))
		found := read(file)
		if len(found) != 1 || found[0].Err != nil {
			t.Fatalf("%+v from\n%s", found, file)
		}
		got := found[0].Tree
		if want := outline(tree.Node(0)) + "undone: " + outline(tree.Undone()...); outline(got.Node(0))+"undone: "+outline(got.Undone()...) != want {
			t.Fatalf("%s\nbecame\n%s%s\nin\n%s", want, outline(got.Node(0)), outline(got.Undone()...), file)
		}
		lost := slices.ContainsFunc(tree.Tags, func(tag game.Tag) bool { return !slices.Contains(got.Tags, tag) })
		if lost || got.Settings != tree.Settings || got.Outcome() != tree.Outcome() || lastSetup(got) != lastSetup(tree) || string(pgn.Encode(got)) != file {
			t.Fatalf("%s\nbecame\n%s", file, pgn.Encode(got))
		}
	})
}

// The commands are written as Lichess and Chess.com export them.
func TestClocksAndShapesAreReadOntoNodes(t *testing.T) {
	tree := readOne(t, "1. e4 { good } { [%csl Gd4][%cal Rg1f3,Bb1c3] [%clk\n0:03:00] } e5 {[%clk 1:02:59.9][%timestamp 1]} *")
	const want = `[] e2e4 3m0s ["good"] [] [{71 d4 } {82 g1 f3} {66 b1 c3}] ([] e7e5 1h2m59.9s ["[%timestamp 1]"] [] [] () ) `
	if got := outline(tree.Node(1)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestABadUndoneMoveIsNamedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"%undone 1... e5\n%undone 2. Ke3": `line 4, at "Ke3"`, "%undone 1... e5 * e4": "only moves and their notes", "%undone {open": "never closed", "%undone (e5)": "must follow",
	} {
		if err := read("[PlywoodFormat \"2\"]\n1. e4\n" + text + "\n*")[0].Err; !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

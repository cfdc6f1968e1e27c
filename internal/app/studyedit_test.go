package app_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/refusal"
)

func obey(t *testing.T, s app.Study, line string) (app.Study, error) {
	asStored := func(_ *app.App, _ string, stored game.Tree) game.Tree { return stored }
	next, _, err := s.DoOrPaste(t.Context(), app.StudyAction{Action: "typed", Text: line}, asStored)
	return next, err
}

// typed obeys lines that must be taken.
func typed(t *testing.T, s app.Study, lines ...string) app.Study {
	t.Helper()
	for _, line := range lines {
		var err error
		if s, err = obey(t, s, line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	return s
}

func refused(t *testing.T, s app.Study, line string, want error) app.Study {
	t.Helper()
	next, err := obey(t, s, line)
	if !errors.Is(err, want) || movetext(next.Tree) != movetext(s.Tree) {
		t.Fatalf("%s gives %v and %s; want %v", line, err, movetext(next.Tree), want)
	}
	return next
}

func movetext(tree game.Tree) string {
	_, moves, _ := strings.Cut(string(pgn.Export(tree)), "\n\n")
	return strings.NewReplacer("( ", "(", " )", ")").Replace(strings.Join(strings.Fields(moves), " "))
}

func expectFile(t *testing.T, a *app.App, id, want string) {
	t.Helper()
	tree, _, err := a.Library.Load(id)
	check(t, err)
	if movetext(tree) != want {
		t.Fatalf("the file has\n%s\nwant\n%s", movetext(tree), want)
	}
}

func importInto(t *testing.T, a *app.App, file string) (ids []string) {
	importer := a.Library.NewImporter()
	for found := range format.Read(strings.NewReader(file), a.Games, nil) {
		check(t, found.Err)
		ids = append(ids, must(importer.Add(found)))
	}
	check(t, importer.Close())
	return ids
}

func newAnalysis(a *app.App, id, setup string) app.Study {
	return must(a.NewAnalysis(must(a.Games.Find(id)), setup, ""))
}

func TestAnAnalysisIsSavedOnceItHasSomething(t *testing.T) {
	a := openApp(t, t.TempDir())
	blank := typed(t, newAnalysis(a, "chess", ""), "next", "comment", "erase")
	if page := must(a.Library.Find(library.Filter{}, 0, 9)); blank.ID != "" || page.Total != 0 {
		t.Fatalf("a blank board was saved: %+v", page)
	}
	expectFile(t, a, typed(t, blank, "e4").ID, "1. e4 *")
	expectFile(t, a, typed(t, blank, "comment To do").ID, "{To do} *")
	expectFile(t, a, newAnalysis(a, "chess", "8/8/8/4k3/8/8/4P3/4K3 w").ID, "*")
	expectFile(t, a, typed(t, blank, `[White "Ann"] 1. d4 {solid} (1. c4) d5 1-0`).ID, "1. d4 {solid} (1. c4) 1... d5 1-0")
	if stones := typed(t, blank, "x2/1o1/3 x"); stones.Tree.Game.About().ID != "tictactoe" || !stones.IsAnother(blank) {
		t.Errorf("a pasted diagram opens %s", stones.Tree.Game.About().ID)
	}
	refused(t, blank, "8/8/8/8/8/8/8/4K3 w", refusal.NoKing)
}

// The expected texts are what python-chess writes after the same edits.
func TestSideLinesNestAndArePromotedAndDeleted(t *testing.T) {
	a := openApp(t, t.TempDir())
	s := typed(t, newAnalysis(a, "chess", ""), "e4 e5 Nf3", "go 1", "c5 Nf3 d6", "back", "back", "c3", "end", "go 1", "e6")
	const whole = "1. e4 e5 (1... c5 2. Nf3 (2. c3) 2... d6) (1... e6) 2. Nf3 *"
	expectFile(t, a, s.ID, whole)
	s = typed(t, s, "back", "c5 c3", "promote")
	expectFile(t, a, s.ID, "1. e4 e5 (1... c5 2. c3 (2. Nf3 d6)) (1... e6) 2. Nf3 *")
	s = typed(t, s, "back", "Nf3", "main")
	expectFile(t, a, s.ID, "1. e4 c5 (1... e5 2. Nf3) (1... e6) 2. Nf3 (2. c3) 2... d6 *")
	s = typed(t, s, "back", "delete")
	expectFile(t, a, s.ID, "1. e4 e5 (1... e6) 2. Nf3 *")
	s = typed(t, s, "undo", "undo", "undo")
	expectFile(t, a, s.ID, whole)
	s = typed(t, s, "redo", "redo", "redo")
	expectFile(t, a, s.ID, "1. e4 e5 (1... e6) 2. Nf3 *")
	refused(t, s, "redo", refusal.NoEditToRedo)
}

func TestAGamesMainLineResultAndReviewStay(t *testing.T) {
	a := openApp(t, t.TempDir())
	id := importInto(t, a, `[PlywoodGame "tictactoe"] 1. b2 b1 1-0`)[0]
	s := must(a.OpenStudy(id, app.LinesPanel))
	must(a.ReviewSaved(t.Context(), id, s.Tree, app.Learner{}, nil))
	s = typed(t, s, "a1 c3", "end", "a3")
	expectFile(t, a, id, "1. b2 b1 (1... b1 2. a1 (2. a3) 2... c3) 1-0")
	s = typed(t, s, "promote")
	refused(t, s, "promote", refusal.MainLineIsFixed)
	refused(t, s, "main", refusal.MainLineIsFixed)
	refused(t, typed(t, s, "game"), "delete", refusal.MainLineIsFixed)
	if again := must(a.OpenStudy(id, app.ReviewPanel)); again.Review == nil || len(again.Variations()) != 2 {
		t.Errorf("the review is %v, with %d moves after the end", again.Review, len(again.Variations()))
	}
	copied := typed(t, s, "copy", "main")
	expectFile(t, a, copied.ID, "1. b2 b1 (1... b1) 2. a3 (2. a1 c3) *")
	typed(t, s, "delete", "a1", "delete")
	expectFile(t, a, id, "1. b2 b1 1-0")
}

func TestALineThatIsShownIsSavedOnlyWhenKept(t *testing.T) {
	a := openApp(t, t.TempDir())
	id := importInto(t, a, "1. e4 e5 *")[0]
	shown := must(a.OpenStudy(id, app.TreePanel)).GoTo(1).PickBranch([]game.Move{"c7c5", "g1f3", "d7d6"}).Step(-1)
	shown = refused(t, typed(t, shown, "d6", "back"), "delete", refusal.LineNotKept)
	expectFile(t, a, id, "1. e4 e5 *")
	kept := typed(t, shown, "keep")
	expectFile(t, a, id, "1. e4 e5 (1... c5 2. Nf3 d6) *")
	if kept.Node().Label != "Nf3" {
		t.Errorf("keeping has moved the board to %s", kept.Node().Label)
	}
	typed(t, kept, "undo")
	typed(t, shown, "!")
	expectFile(t, a, id, "1. e4 e5 (1... c5 2. Nf3 $1) *")
}

func TestNotesKeepTheCommandsOfOtherPrograms(t *testing.T) {
	a := openApp(t, t.TempDir())
	id := importInto(t, a, "1. e4 $2 $14 { Old [%eval 0.3] words [%clk 0:05:00] [%csl Gd4] } ({Or} 1. d4) *")[0]
	s := must(a.OpenStudy(id, app.LinesPanel))
	if s.Node().Comment() != "Old words" {
		t.Errorf("the comment is %q", s.Node().Comment())
	}
	s = typed(t, s, "comment New", "!?", "mark $16", "circle d4 red", "arrow g1f3", "arrow b1 c3", "arrow g1-f3")
	expectFile(t, a, id, "1. e4 $5 $16 {New} {[%eval 0.3] [%csl Rd4][%cal Gb1c3] [%clk 0:05:00]} ({Or} 1. d4) *")
	for _, bad := range []string{"arrow e2 e9", "circle", "arrow a1 a2 a3", "circle e4 pink"} {
		refused(t, s, bad, refusal.NotAShape)
	}
	refused(t, s, "mark $256", refusal.NotANAG)
	refused(t, s, "comment "+strings.Repeat("x", pgn.MaxComment+1), refusal.TreeTooLarge)
	copied := typed(t, s, "erase", "comment", "!?", "+/-", "copy", "start", "d4", "main")
	expectFile(t, a, copied.ID, "1. d4 {Or} (1. e4 {[%eval 0.3] [%clk 0:05:00]}) *")
}

func TestTwoWindowsKeepEachOthersEdits(t *testing.T) {
	home := t.TempDir()
	a, other := openApp(t, home), openApp(t, home)
	first := typed(t, newAnalysis(a, "chess", ""), "e4 e5")
	second := must(other.OpenStudy(first.ID, app.LinesPanel))
	first = typed(t, first, "comment Solid", "back", "c5")
	second = typed(t, second, "comment Dull", "back", "c5 Nf3")
	expectFile(t, a, first.ID, "1. e4 e5 {Solid Dull} (1... c5 2. Nf3) *")
	// Neither undo may take the other window's work with it.
	first = refused(t, must(first.Reload()), "undo", refusal.ChangedElsewhere)
	first = refused(t, first, "undo", refusal.ChangedElsewhere)
	typed(t, first, "delete")
	typed(t, must(second.Reload()), "comment Still here")
	expectFile(t, a, first.ID, "1. e4 e5 {Solid Dull} (1... c5 2. Nf3 {Still here}) *")
}

func TestAGameInPlayKeepsItsIDAndTheNotes(t *testing.T) {
	a := openApp(t, t.TempDir())
	play := must(a.NewGame(app.Options{Game: must(a.Games.Find("chess")), Side: "both", TimeControl: must(game.ParseTimeControl("60"))}))
	move := func(text string) { check(t, play.Move(play.State().Revision, text)) }
	move("e4")
	move("e5")
	id := play.State().ID
	s := typed(t, a.StudyOf(play.State(), app.LinesPanel), "comment Mine", "Bc4")
	move("Nf3")
	typed(t, s, "end", "!")
	check(t, play.Undo())
	check(t, play.Redo())
	check(t, play.Undo())
	move("d4")
	typed(t, s, "start", "comment Last")
	play.Close()
	tree, _, err := a.Library.Load(id)
	check(t, err)
	got := regexp.MustCompile(` \{\[%clk[^}]*\}`).ReplaceAllString(movetext(tree), "")
	if want := "{Last} 1. e4 1... e5 $1 {Mine} (1... e5 2. Bc4) 2. d4 *"; got != want || play.State().ID != id {
		t.Errorf("%s, now %s, has\n%s\nwant\n%s", id, play.State().ID, got, want)
	}
}

func TestANoteOnAFinishedGameChangesNeitherItsIDNorTheScore(t *testing.T) {
	a := openApp(t, t.TempDir())
	chess := must(a.Games.Find("chess"))
	play := must(a.NewGame(app.Options{Game: chess, Side: "first", Strength: game.AtLevel(3), Moves: "e4 f6 d4 g5"}))
	defer play.Close()
	check(t, play.Move(play.State().Revision, "Qh5"))
	id := play.State().ID
	typed(t, a.StudyOf(play.State(), app.LinesPanel), "!", "back", "a3")
	check(t, play.Undo())
	check(t, play.Redo())
	expectFile(t, a, id, "1. e4 f6 2. d4 g5 3. Qh5# $1 (3. a3) 1-0")
	if score := a.Scoreboard(chess).Levels[3]; play.State().ID != id || score != (app.Tally{Wins: 1}) {
		t.Errorf("%s is now %s, with the score %+v", id, play.State().ID, score)
	}
}

func TestEditsThatCannotBeSavedGoWithTheNext(t *testing.T) {
	home := t.TempDir()
	a := openApp(t, home)
	s := typed(t, newAnalysis(a, "chess", ""), "e4")
	file := filepath.Join(home, "games", s.ID+".pgn")
	check(t, os.Rename(file, file+".away"))
	if s = typed(t, s, "e5", "comment Kept"); s.SaveErr == nil || s.Node().Comment() != "Kept" {
		t.Fatalf("%v, %q", s.SaveErr, s.Node().Comment())
	}
	check(t, os.Rename(file+".away", file))
	if s = typed(t, s, "Nf3"); s.SaveErr != nil {
		t.Fatal(s.SaveErr)
	}
	expectFile(t, a, s.ID, "1. e4 e5 {Kept} 2. Nf3 *")
}

func TestAnyEditsCanBeUndoneRedoneAndReadBack(t *testing.T) {
	played := treeOf(t, `[PlywoodGame "tictactoe"] 1. b2 {centre} b1 (1... a1 2. c3) 2. a1 0-1`)
	edits := []string{"a1", "b1", "c3", "a2 c2", "back", "back", "next", "end", "promote", "main", "delete", "!", "?", "comment a", "comment", "circle a1", "erase", "undo", "redo"}
	fixtures.Check(t, func(rt *rapid.T) {
		start := played
		if rapid.Bool().Draw(rt, "analysis") {
			start = library.AsAnalysis(game.NewTree(played.Game, played.Node(0)))
		}
		s := app.NewStudy(start, app.LinesPanel)
		for _, line := range rapid.SliceOfN(rapid.SampledFrom(edits), 0, 25).Draw(rt, "lines") {
			s, _ = s.Do(app.StudyAction{Action: "typed", Text: line}) // a refusal must change nothing
			if again := s.GoTo(0).At(s.Cursor()); again.Node() != s.Node() || len(s.Shown()) > 0 {
				rt.Fatalf("after %s the cursor is %+v, in %s", line, s.Cursor(), movetext(s.Tree))
			}
		}
		edited, undone := movetext(s.Tree), 0
		read := treeOf(t, string(pgn.Encode(s.Tree)))
		if movetext(read) != edited || !s.IsAnalysis() && (!read.HasMovesOf(played) || read.Outcome() != played.Outcome()) {
			rt.Fatalf("%s is read as %s", edited, movetext(read))
		}
		for ; s.CanUndo(); undone++ {
			s = must(s.Undo())
		}
		if movetext(s.Tree) != movetext(start) {
			rt.Fatalf("undoing %s leaves %s", edited, movetext(s.Tree))
		}
		for range undone {
			s = must(s.Redo())
		}
		if movetext(s.Tree) != edited {
			rt.Fatalf("redoing %s gives %s", edited, movetext(s.Tree))
		}
	})
}

// Whatever is written, the file stays one game with the same moves, and gives the comment back.
func FuzzComment(f *testing.F) {
	fixtures.Seed(f, 20, "a {b} c } 2. Ke2 {", "[%clk 0:00:01] [%cal Ge2e4] [%x", "one\n\n[Event \"x\"]\n[A \"b\"]\n[C \"d\"]\n%two ; three", "李 é \x1b[2J <b>")
	games := registry.Games()
	read := func(t *testing.T, file []byte) game.Tree {
		text, err := pgn.NewReader(strings.NewReader(string(file))).Next()
		check(t, err)
		return must(pgn.Decode(text, games, games.Default()))
	}
	f.Fuzz(func(t *testing.T, text string) {
		s := must(app.NewStudy(read(t, []byte("1. e4 e5 *")), app.LinesPanel).GoTo(1).SetComment("", text, false))
		tree, comment := read(t, pgn.Encode(s.Tree)), s.Node().Comment()
		fixtures.MustBeSafe(t, comment)
		isPlain := !strings.ContainsFunc(text, func(r rune) bool { return r > '~' || r < ' ' && r != '\n' })
		if n := tree.Node(1); tree.Plies() != 2 || n.Comment() != comment || n.Clock != nil || n.Shapes != nil || isPlain && comment != strings.TrimSpace(text) {
			t.Fatalf("%q shows as %q, and is read as %q", text, comment, n.Comment())
		}
	})
}

func FuzzStudyCommand(f *testing.F) {
	fixtures.Seed(f, 20, "arrow e2 e4 red", "circle h8", "go 1...", "mark $14", "!?", "lines 2", "explore white", "2. Nf3 Nc6", "1. e4 e5 2. Nf3", "level 5 black", "Ke1 p a7 b7", "castling Kq", "game 7 6 4", "8/8/8/4k3/8/8/4P3/4K3 w")
	a := app.New(f.TempDir(), registry.Games(), 1, app.Aids{})
	f.Cleanup(func() { _ = a.Close() }) // nothing was saved
	f.Fuzz(func(t *testing.T, line string) {
		for _, file := range []string{"1. e4 e5 (1... c5) 1-0", `[PlywoodGame "renju"] 1. h8 i9 1-0`} {
			s := app.NewStudy(treeOf(t, file), app.LinesPanel)
			next, err := s.Do(app.StudyAction{Action: "typed", Text: line})
			if !next.Tree.HasMovesOf(s.Tree) || err != nil && movetext(next.Tree) != movetext(s.Tree) {
				t.Fatalf("%q gives %v and %s", line, err, movetext(next.Tree))
			}
			side, level, playErr := app.ReadPlayOn(s.Tree.Game, line)
			if side != "" && !slices.Contains(game.SideChoices, side) || level != (game.Strength{}) && level.Check(s.Tree.Game) != nil {
				t.Fatalf("%q is read as %q at level %d", line, side, level)
			}
			editor, editErr := a.EditTyped(app.NewEditor(s.Tree.Game, s.Position()), line)
			_, illegal := editor.Position()
			if all := errors.Join(err, playErr, editErr, illegal); all != nil {
				fixtures.MustBeSafe(t, all.Error())
				if strings.Contains(all.Error(), "template:") && !strings.Contains(line, "template:") {
					t.Fatal(all)
				}
			}
		}
	})
}

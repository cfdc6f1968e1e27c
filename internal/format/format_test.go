package format_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
)

func read(text string) []format.Found {
	return slices.Collect(format.Read(strings.NewReader(text), registry.Games(), nil))
}

func readOne(t *testing.T, text string) game.Tree {
	t.Helper()
	found := read(text)
	if len(found) != 1 || found[0].Err != nil {
		t.Fatalf("%q: %+v", text, found)
	}
	return found[0].Tree
}

func lastSetup(tree game.Tree) string { return tree.Game.Setup(tree.Position()) }

func finalPositions(text string) (positions []string) {
	for _, found := range read(text) {
		if found.Err != nil {
			positions = append(positions, found.Err.Error())
		} else {
			positions = append(positions, lastSetup(found.Tree))
		}
	}
	return positions
}

func sample(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata/pgn", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func expectedPositions(t *testing.T) map[string][]string {
	expected := map[string][]string{}
	for _, row := range fixtures.Table(t, "testdata/pgn/expected.tsv") {
		expected[row[0]] = append(expected[row[0]], row[2])
	}
	return expected
}

func bigEndianUTF16(text string) string {
	data := []byte{0xfe, 0xff}
	for _, unit := range utf16.Encode([]rune(text)) {
		data = append(data, byte(unit>>8), byte(unit))
	}
	return string(data)
}

func TestReadingAheadChangesNothingButTheTime(t *testing.T) {
	var file strings.Builder
	for i := range 900 {
		fmt.Fprintf(&file, "[White \"%d\"]\n%s\n\n", i, []string{"1. e4 e5 *", "1. e4 Ke7 *", "1. e4 e5; 2. Nf3\n*", "1. d4 {" + strings.Repeat("x", i) + "} *"}[i%4])
	}
	read := func(prepare func(game.Tree) any, most int) (told []string) {
		options := format.Options{Games: registry.Games(), Prepare: prepare, Warn: func(err error) { told = append(told, err.Error()) }}
		for found := range options.Read(strings.NewReader(file.String())) {
			if prepare != nil && found.Err == nil && found.Prepared != found.Tree.Players()[0] {
				t.Fatalf("game %d has %v", found.Number, found.Prepared)
			}
			if told = append(told, fmt.Sprint(found.Number, found.Tree.Tags, found.Err)); found.Number == most {
				break
			}
		}
		return told
	}
	for _, most := range []int{3, 900} {
		want, got := read(nil, most), read(func(tree game.Tree) any { return tree.Players()[0] }, most)
		if !slices.Equal(got, want) || len(want) != most+(most+1)/4 || !strings.HasSuffix(want[1], `("1" v "?")`) {
			t.Errorf("%d and %d of %d games: %q", len(got), len(want), most, want[1])
		}
	}
}

func TestAwkwardFilesGiveTheirPositions(t *testing.T) {
	for name, want := range expectedPositions(t) {
		text := sample(t, name)
		forms := map[string]string{"as it is": text}
		if !strings.HasPrefix(name, "utf16") {
			forms["with bare CR"] = strings.NewReplacer("\r\n", "\r", "\n", "\r").Replace(text)
			forms["in UTF-16"] = bigEndianUTF16(text)
			forms["with small tags"] = strings.NewReplacer("[FEN", "[fen", "[Variant", "[VARIANT").Replace(text)
		}
		for form, text := range forms {
			if got := finalPositions(text); !slices.Equal(got, want) {
				t.Errorf("%s %s:\n got %q\nwant %q", name, form, got, want)
			}
		}
	}
}

func TestWritingChangesNothing(t *testing.T) {
	for name := range expectedPositions(t) {
		for _, found := range read(sample(t, name)) {
			first := pgn.Encode(found.Tree)
			again := readOne(t, string(first))
			if !bytes.Equal(pgn.Encode(again), first) || lastSetup(again) != lastSetup(found.Tree) || outline(again.Node(0)) != outline(found.Tree.Node(0)) {
				t.Errorf("%s:\n%s\nbecame\n%s", name, first, pgn.Encode(again))
			}
		}
	}
}

func TestNotesSurvive(t *testing.T) {
	text := string(pgn.Encode(readOne(t, "[white \"A \\\"B\\\" C\"]\n[Mood \"odd\"]\n1.e4! {best by test} (1.d4 d5 (1...Nf6)) e5 $14 *")))
	for _, want := range []string{`[White "A \"B\" C"]`, `[Mood "odd"]`, "1. e4 $1 {best by test}", "1. d4 d5", "1... Nf6", "e5 $14 *"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %s in\n%s", want, text)
		}
	}
}

func TestABadGameIsNamedAndHidesNoOther(t *testing.T) {
	good := sample(t, "clean_export.pgn")
	for _, row := range fixtures.Table(t, "testdata/pgn/bad/expected.tsv") {
		var tokens []string
		found := read(good + "\n" + sample(t, "bad/"+row[0]) + "\n\n" + good)
		for _, f := range found {
			if fault, ok := errors.AsType[*game.ReadError](f.Err); ok && fault.Game == f.Number && fault.Line > strings.Count(good, "\n") {
				tokens = append(tokens, fault.Token)
			}
		}
		if !slices.Equal(tokens, row[1:]) || len(found) != 2*len(read(good))+1 {
			t.Errorf("%s: %d games, with faults at %q", row[0], len(found), tokens)
		}
	}
}

func TestNothingIsDroppedOrJoinedInSilence(t *testing.T) {
	// Each game is its number of plies, or ! for a refusal.
	for text, want := range map[string]string{
		"1. e4 e5 *\n\n1. Xf3 d5 2. g3 *\n\n1. d4 *":                        "2 ! 1",
		"Moves: 1. e4 e5 *":                                                 "!",
		"Game one: 1. e4 e5\n2. Nf3 Nc6 *":                                  "!",
		"Open games, 1. e4 e5\n[Event \"a\"]\n1. e4 e5 *":                   "2",
		"1. Smith - Jones 1-0\n[Event \"a\"]\n1. e4 1-0":                    "1",
		"[Event \"a\"]\n1. e4 e5 2. Nf3 Nc6\n\n1. d4 d5 *":                  "4 2",
		"1. e4 e5 1-0\n2. Nf3 Nc6 1-0":                                      "2 !",
		"1. e4 2. d5 *":                                                     "!",
		"1. e4 e5 2. Nf3 Nc6 2. Bb5 a6 4. Ba4 *":                            "7",
		"[FEN \"k7/8/8/8/8/8/8/K6R w\"] 1... Kb2 *":                         "!",
		"[FEN \"k7/8/8/8/8/8/8/K6R b\"] 1. Kb7 2. Kb2 *":                    "2",
		"[Event \"a\"]\n1. e4 {oops e5\n\n[Event \"b\"]\n1. d4 {x} d5 *":    "! 2",
		"[FEN \"k7/8/8/8/8/8/8/K6R w\"]\n[FEN \"k7/8/8/8/8/8/8/K6Q w\"]\n*": "!",
		"Piskvorky 15x15\n8,8,0\n7,x,0\n-1\n":                               "!",
		"1. h8 i9 2. h9 1-0":                                                "3",
	} {
		var got []string
		for _, found := range read(text) {
			if found.Err != nil {
				got = append(got, "!")
			} else {
				got = append(got, fmt.Sprint(found.Tree.Plies()))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %v, want %s", text, got, want)
		}
	}
}

func TestLimitsAreExact(t *testing.T) {
	for limit, build := range map[int]func(n int) string{
		pgn.MaxNesting: func(n int) string { return "1. e4 " + strings.Repeat("(d4 ", n) + strings.Repeat(")", n) + " *" },
		pgn.MaxComment: func(n int) string { return "1. e4 {" + strings.Repeat("x", n) + "} *" },
		pgn.MaxMoves:   func(n int) string { return "e4 " + strings.Repeat("(d4) ", n-1) + "*" },
	} {
		readOne(t, build(limit))
		for _, over := range []int{limit + 1, 20 * limit} {
			if found := read(build(over) + "\n\n[Event \"next\"]\n1. d4 *"); len(found) != 2 || !strings.Contains(fmt.Sprint(found[0].Err), fmt.Sprint(limit)) || found[1].Err != nil {
				t.Errorf("%d against a limit of %d: %.300v", over, limit, fmt.Sprint(found[0].Err, len(found)))
			}
		}
	}
}

func TestGomokuRecords(t *testing.T) {
	for _, text := range []string{"h8 i9 j10", "h8i9j10", "1. H8 I9 2. J10\n", "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,9,15\r\n10,10,3\r\nA.exe\r\nB.exe\r\n-1\r\n"} {
		r := readOne(t, text)
		if r.Game.About().ID != "gomoku" || r.Plies() != 3 || r.Node(3).Move != "j10" {
			t.Errorf("%q: %s", text, pgn.Encode(r))
		}
	}
	if found := read("Piskvorky 15x15, 11:11, 0\n8,8,0\n8,8,0\n"); !strings.Contains(fmt.Sprint(found[0].Err), "line 3") {
		t.Errorf("a stone on a stone: %v", found[0].Err)
	}
}

func ownGame(t *testing.T, id, moves string) game.Tree {
	r := readOne(t, `[PlywoodGame "`+id+`"] `+moves)
	r.Tags, r.OffBoard = nil, game.Outcome{Result: game.FirstWon, Ending: game.Resignation}
	r.Settings = game.Settings{
		Own: true, Seats: game.Seats{false, true}, Strength: game.AtLevel(7), Seed: 1<<64 - 1, Name: `Zoë "]\ {x}`, Began: time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC),
		TimeControl: game.TimeControl{Base: 90 * time.Second, Increment: 2 * time.Second}, Spent: 1234 * time.Millisecond,
	}
	return r.Edit(func(ply int, n *game.Node) {
		if ply > 0 {
			n.Clock = new(time.Duration(80_002-ply) * time.Millisecond)
		}
	})
}

func TestOwnGamesKeepEverything(t *testing.T) {
	for id, moves := range map[string]string{"chess": "e4 e5 Nf3", "renju": "h8 h9 i9", "mnk:7,6,4": "a1 g6 b2"} {
		r := ownGame(t, id, moves)
		got := readOne(t, string(pgn.Encode(r)))
		if got.Settings != r.Settings || got.OffBoard != r.OffBoard || lastSetup(got) != lastSetup(r) || got.TimeLeft(game.Player2) != 80*time.Second {
			t.Errorf("%+v\nfrom\n%s", got, pgn.Encode(r))
		}
	}
}

func TestPGNExtractAcceptsOurFiles(t *testing.T) {
	if _, err := exec.LookPath("pgn-extract"); err != nil {
		t.Skip("pgn-extract is not installed")
	}
	games := [][]byte{pgn.Encode(ownGame(t, "chess", "e4 e5 Nf3").Undo(1)), pgn.Encode(ownGame(t, "chess", "e4 e5").Undo(0)), pgn.Encode(ownGame(t, "chess", "e4 e5 Nf3")), pgn.Encode(ownGame(t, "chess960", "g3 g6")), pgn.Encode(readOne(t, "1. e4 ; a } b\ne5 () ({x}) *"))}
	for name := range expectedPositions(t) {
		for _, found := range read(sample(t, name)) {
			if !strings.HasPrefix(name, "null_move_in_main") { // which it refuses from anybody
				games = append(games, pgn.Encode(found.Tree))
			}
		}
	}
	var complaints bytes.Buffer
	extract := exec.Command("pgn-extract", "-s")
	extract.Stdin, extract.Stderr = bytes.NewReader(slices.Concat(games...)), &complaints
	out, err := extract.Output()
	if kept := bytes.Count(out, []byte("[PlywoodGame ")); err != nil || kept != len(games) || complaints.Len() > 0 {
		t.Errorf("%d of %d games, %v:\n%s", kept, len(games), err, &complaints)
	}
}

func TestClocksAsPlayersSayThem(t *testing.T) {
	if got, err := game.ParseTimeControl("0.5+3"); err != nil || got != (game.TimeControl{Base: 30 * time.Second, Increment: 3 * time.Second}) {
		t.Error(got, err)
	}
	for _, text := range []string{"0", "0+5", "-1", "5+", "5+-1", "NaN", "1e99", "five"} {
		if _, err := game.ParseTimeControl(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

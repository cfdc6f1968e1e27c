package format_test

import (
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game/registry"
)

// checkReadsBack wants every game of a file to be refused with a safe message, or to be the same once it is written and read again.
func checkReadsBack(t *testing.T, text, fallback string) {
	named, _ := registry.Games().Lookup(fallback)
	for found := range format.Read(strings.NewReader(text), registry.Games(), named) {
		if found.Err != nil {
			fixtures.MustBeSafe(t, found.Err.Error())
			continue
		}
		written := string(pgn.Encode(found.Tree))
		fixtures.MustBeSafe(t, written)
		if strings.Count(written, "]\n[") >= pgn.MaxTags {
			continue // with Plywood's own, for which an import refuses it
		}
		if again := readOne(t, written); lastSetup(again) != lastSetup(found.Tree) || again.Outcome().Result != found.Tree.Outcome().Result || again.Plies() != found.Tree.Plies() {
			t.Fatalf("the game changed:\n%s", written)
		}
	}
}

func TestLimitsCountTextAsItWillBeWritten(t *testing.T) {
	for _, letter := range []string{"\xe9", "\x1b"} {
		for _, text := range []string{`[A "` + strings.Repeat(letter, 3000) + "\"]\ne4", "e4 {" + strings.Repeat(letter, 200_000) + "}"} {
			if err := read(text)[0].Err; err == nil || !strings.Contains(err.Error(), "at most") {
				t.Errorf("%.9q: %v", text, err)
			}
		}
	}
}

func FuzzPGN(f *testing.F) {
	fixtures.Seed(f, 40,
		"[Event \"a \\\"b\\\"\"]\n[White \"é\"]\n[Result \"1-0\"]\n\n1. e4 {c [%clk 0:01:00]} (1. d4 (1. c4) d5) e5 $1 ; x\n2. Nf3!? ± -- 1-0",
		"A title\r\n1.f3 e5 2.g4 Qh4# 0-1 {late}\r\n% skipped\r\n1. d4 ½-½",
		"[FEN \"k7/8/8/8/8/8/8/K6R b - - 0 1000000\"] Kb8 Rh8+",
		"[Variant \"Chess960\"][FEN \"4k3/8/8/8/8/8/8/1RK3R1 w GB - 0 9\"] 9. O-O-O *",
		"[PlywoodGame \"tictactoe\"]\n[Position \"x2/3/3 o\"]\n1... b2 2. c3 *",
		"[Event \"\"]\n[FEN \"k7/8/8/8/8/8/8/K6R b\"]\n[fen \"k7/8/8/8/8/8/8/K6R b\"]\n[Result \"1-0\"]\n[Result \"0-1\"]\nKb8",
		"[PlywoodFormat \"2\"]\n1. e4 {[%csl Gd4][%cal Re2e4,Bg1f3] a}\n%undone 1... e5 {b\n%undone c} (1... c5) 2. Nf3\n*\n{d}",
		"\xff\xfe1\x00.\x00e\x004\x00")
	f.Fuzz(func(t *testing.T, text string) { checkReadsBack(t, text, "") })
}

func FuzzPSQAndCells(f *testing.F) {
	fixtures.Seed(f, 30, "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,9,125\r\npbrain-a.exe\r\npbrain-b.exe\r\n-1\r\n", "Piskvorky 20x5\n1,1\n20,5,-1\n", "1. h8 i9, 2. j10", "h8i9h9")
	f.Fuzz(func(t *testing.T, text string) {
		for _, fallback := range []string{"", "renju", "gomoku-exact:9"} {
			checkReadsBack(t, text, fallback)
		}
	})
}

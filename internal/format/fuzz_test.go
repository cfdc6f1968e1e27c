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
		for name, encode := range format.Encoders {
			if file, err := encode(found.Tree); err == nil && name != "pgn" {
				fixtures.MustBeSafe(t, string(file))
				if again := readOne(t, string(file)); labels(again) != labels(found.Tree) {
					t.Fatalf("the game changed:\n%s", file)
				}
			}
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

func fuzzFiles(f *testing.F, samples ...string) {
	fixtures.Seed(f, 30, samples...)
	f.Fuzz(func(t *testing.T, text string) { checkReadsBack(t, text, "") })
}

func FuzzBooksAndPages(f *testing.F) {
	fuzzFiles(f, "[pgn]1.e4 e5 [1...c5 2.♘ f3] (D) 2.Qh5† and Black resigns (1-0)[/pgn]", "<p>[White &quot;A&quot;]<br>1. Pf3 Pf6 0-0</p>",
		"[Result \"0-0\"]\n1. Кf3 е5; 2. Крd2\n0-0", "[PlywoodGame \"renju\"] g8 a1 f8 a3 h9 a5 h10 o15 h8 (b2 {a}) (h8)", "[Site \"PlayOK\"] 1. h8 white 2. -- i9")
}

func FuzzEPD(f *testing.F) {
	fuzzFiles(f, "# a\nk7/8/8/8/8/8/8/K6R w - - bm Rh8+; id \"a;b\"; hmvc 3; fmvn 9;\nFEN: k7/8/8/8/8/8/8/1K5R w H - 0 4\n4. O-O")
}

func FuzzSGF(f *testing.F) {
	fuzzFiles(f, "(;GM[4]CA[gbk]SZ[15]RU[4]PB[a]RE[B+R]DT[2020-01-02]AB[aa:bb]AW[cc];B[hh]C[a\\]]TE[2]LB[aa:x](;W[ig]CR[aa];B[])(;C[b];W[hg]AR[aa:bb]))(;SZ[7:6];W[aa])")
}

func FuzzRIF(f *testing.F) {
	fuzzFiles(f, `<?xml version="1.0" encoding="UTF-8"?><database><rule id="1" name="RIF"/><player id="1" name="a &amp; b"/>`+
		`<game rule="1" black="1" bresult="0.5"><move>h8 i9</move><info>a</info></game></database>`)
}

func FuzzJSON(f *testing.F) {
	fuzzFiles(f, `{"id":"a","moves":"e4 e5","clocks":[1,2],"winner":"white","status":"resign","players":{"white":{"user":{"name":"a"}}}}`+"\n"+`{"id":"b","moves":""}`,
		`{"games":[{"pgn":"[White \"a\"]\n1. e4 *"}]}`, `[{"variant":"chess960","initialFen":"k7/8/8/8/8/8/8/1K5R w H -","moves":"O-O"}]`)
}

func FuzzArchives(f *testing.F) {
	fuzzFiles(f, gzipped("1. e4 *"), zipped("a", "1. e4 *", "b", gzipped("h8")), gzipped(tarred("a", "1. e4 *")))
}

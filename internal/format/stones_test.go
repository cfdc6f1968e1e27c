package format_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
)

func TestListsOfCellsAreKeptApart(t *testing.T) {
	checkTold(t, "", map[string]string{
		"h8 i9\nj8\n \nh8 g7 1-0 h8":       "gomoku: h8 i9 j8 * | gomoku: h8 g7 1-0 as recorded | gomoku: h8 *",
		"1. h8 i9 2. j8 k9\n\n3. a1":       "gomoku: h8 i9 j8 k9 a1 *",
		"1. h8 i9\n1. h8 g7":               "gomoku: h8 i9 * | gomoku: h8 g7 *",
		"h8\n\ni9\n\nj8":                   "warning: …one game… | gomoku: h8 i9 j8 *",
		"h8 i9\n\nc3 d4":                   "gomoku: h8 i9 * | gomoku: c3 d4 *",
		"h8 i9 j8\n\nh8 h8\n\nh8":          `gomoku: h8 i9 j8 * | fault: game 2, line 3, at "h8"… | gomoku: h8 *`,
		"e4 e5 Nf3 Nc6\n\nd4 d5":           "warning: …blank line… | chess: e4 e5 Nf3 Nc6 d4 d5 *",
		strings.Repeat("h8i9j8\n\n", 1000): strings.Repeat("gomoku: h8 i9 j8 * | ", 999) + "gomoku: h8 i9 j8 *",
	})
}

func TestPSQ(t *testing.T) {
	const start = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,5\n"
	cases := map[string]string{
		start + "5inarow.exe\nSmith, John\n15\n":         "gomoku: h8 i9 * by 5inarow.exe and Smith, John",
		start + "A\nB\n-1\n1,Standard2\n" + start + "0":  "gomoku-exact: h8 i9 1-0 as recorded by A and B | gomoku: h8 i9 *",
		start + "A\nB\n-1\n0,Fastgame\n":                 "gomoku: h8 i9 1/2-1/2 as recorded by A and B",
		start + "A\nB\n-1\n2,Pente\n":                    "warning: …rules are not known… | gomoku: h8 i9 0-1 …",
		start + "A\nB\n-1\n2,Caro\n":                     "caro: h8 i9 0-1 …",
		"Piskvorky 20x20, 11:11, 1\n20,20,0\nA\nB\n-1\n": "gomoku:20: t20 * by B and A",
		record(t, "judge-renju-foul.psq"):                "renju: … 0-1 forbidden move by A.zip and B.zip",
		start + "10,1":                                   "fault: game 1, line 4, …cut short…",
	}
	for _, mistyped := range []string{"7,x", "7,", "7", "7.7.0", "7 7 0", "7;7;0", "7,7,0x", "l0,7,0", ",7", "g7", "oops", "1,x"} {
		for _, after := range []string{"", "\nA\nB\n-1\n", "\n-1\n"} {
			cases[start+mistyped+after] = `fault: game 1, line 4, at "` + mistyped + `"…`
		}
	}
	checkTold(t, "", cases)
}

func TestAFoulEndsARenjuGame(t *testing.T) {
	const moves = "g8 a1 f8 a3 h9 a5 h10 o15"
	checkTold(t, "renju", map[string]string{
		moves + " h8":            "renju: " + moves + " 0-1 forbidden move",
		moves + " h8 (b2 c2) *":  "renju: " + moves + " 0-1 forbidden move",
		moves + " b2 (h8 {x}) *": "renju: " + moves + " b2 *",
		moves + " h8 b2":         `fault: …"h8": …double three…`,
	})
	if note := readOne(t, record(t, "renju-ends-overline.txt")).Node(10).Note(); !strings.Contains(note, "h5") {
		t.Errorf("the foul became %q", note)
	}
}

func TestRIFAndPlayOK(t *testing.T) {
	const playOK = "[Site \"PlayOK\"]\n[Black \"B\"]\n[White \"W\"]\n"
	checkTold(t, "", map[string]string{
		record(t, "renjunet.rif"): "renju: … 1-0 as recorded by Varnsalu, Tiiu and Lepmets, Oskar | renju: … 1/2-1/2 …",
		strings.Replace(record(t, "renjunet.rif"), `round="1" rule="1"`, `rule="9"`, 1): `fault: game 1, line 20, at "9": …--game renju… | renju: …`,
		record(t, "renjunet.rif")[:1000]:                                                "renju: … | fault: reading stopped: …line 23…",
		playOK + "1. h8 i9 2. j8 white 3. -- k9 1-0":                                    "gomoku-exact: h8 i9 j8 k9 1-0 as recorded by B and W",
		playOK + "1. e4 e5 1-0":                                                         "chess: e4 e5 1-0 as recorded by W and B",
	})
}

func TestSGF(t *testing.T) {
	checkTold(t, "", map[string]string{
		"A title\n(;GM[4]PB[A]PW[B]RE[W+R];B[ao];W\n[oa];B[])": "gomoku: a1 o15 0-1 resignation by A and B",
		"(;GM[4]SZ[20]RU[Standard]RE[B+Time];B[tt])":           "gomoku-exact:20: t1 1-0 out of time",
		"(;GM[4]RU[Taraguchi-10];Black[hh];White[ig])":         "renju: h8 i9 *",
		"(;SZ[15](;C[a note])(;C[b];B[hh])(;B[aa]))":           "gomoku: h8 *",
		"(;GM[4]SZ[15];PB[A]PW[B]RU[Renju]RE[W+R];B[hh])":      "renju: h8 0-1 resignation by A and B",
		// The second byte of this name in GBK is that of a closing bracket.
		"(;SZ[15]CA[gb2312]PB[\x81\x5d]PW[\xc0\xee];B[hh])": "gomoku: h8 * by 乚 and 李",
		"(;SZ[15];B[hh];B[ii])(;SZ[15];B[hh])":              `fault: game 1, line 1, at "i7": …out of turn | gomoku: h8 *`,
		"(;SZ[15]\n;B[zz])":                                 `fault: game 1, line 2, at "B[zz]"…`,
		"(;SZ[15];B[hh];AW[aa])":                            "fault: …only before the first move",
		"(;SZ[15];B[hh];W[];B[aa])":                         "fault: …only renju allows a pass…",
		"(;RU[Renju];B[hh];W[];B[aa];W[])":                  "renju: h8 pass a15 *",
		"(;GM[4]RU[9]SZ[19];B[aa])":                         "caro:19: a19 *",
		"(;RU[Renju]PLYRULE[swap2];B[hh])":                  "fault: …must be rif or taraguchi10…",
		"(;SZ[15];B[hh]C[a]b];W[aa])":                       "fault: …outside square brackets…",
		"(;SZ[15];B[hh]":                                    "fault: …never closed",
		"(;GM[1]SZ[19]KM[6.5];B[pd])":                       "fault: …game of Go…--game gomoku…",
		"(;GM[1]SZ[19];B[pd])":                              "warning: …may be a game of Go… | gomoku:19: p16 *",
		"(;GM[11]SZ[11];B[aa])":                             "fault: …does not play…",
		"(;GM[4]RU[Pente];B[aa])":                           "fault: …does not know these rules…",
		"(;SZ[15]" + strings.Repeat("(", 1e6):               "fault: …at most 40000 nodes…",
	})
	const want = `[] h8 none ["not ;W[aa] here" "Labels: i8 甲"] [] [] ([] i9 none [] [] [] ([] j8 none [] [] [] () ) [] h9 none [] [] [] () ) `
	if got := outline(readOne(t, record(t, "editor-gm1-variations.sgf")).Node(1)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	for text, want := range map[string]string{
		"(;GM[4]SZ[5]AB[aa:ba][ee]AW[cc]PL[B])": "4x/5/2o2/5/xx3 x",
		"(;GM[4]SZ[5];AB[aa]AE[bb];W[bb])":      "5/5/5/1o3/x4 x",
	} {
		if got := lastSetup(readOne(t, text)); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestWrittenSGFAndPSQ(t *testing.T) {
	tree := readOne(t, `[PlywoodGame "renju"][First "A]"][Second "8,8"][Date "2024.02.??"] 1. h8 {a\b} i9? (a1) Black resigns`)
	for name, want := range map[string]string{
		"sgf": "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]PB[A\\]]PW[8,8]DT[2024-02]RE[W+R]\n;B[hh]C[a\\\\b]\n(;W[ig]BM[1])\n(;W[ao]))\n",
		"psq": "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\nA]\n\"8 8\"\n-1\n2,Renju\n",
	} {
		if got, err := format.Encoders[name](tree); err != nil || string(got) != want {
			t.Errorf("%v\n got %q\nwant %q", err, got, want)
		}
		if _, err := format.Encoders[name](readOne(t, "1. e4")); err == nil {
			t.Errorf("chess was written as %s", name)
		}
	}
}

// branches writes a tree's moves, and the words of its comments.
func branches(n *game.Node) string {
	text := n.Label + "{" + n.Note() + "}("
	for _, child := range n.Children {
		text += branches(child)
	}
	return text + ")"
}

func TestAnyGameOfStonesSurvivesSGFAndPSQ(t *testing.T) {
	fixtures.Check(t, func(t *rapid.T) {
		start := rapid.SampledFrom([][2]string{
			{"renju", ""}, {"gomoku-exact:20", ""}, {"gomoku:5", ""}, {"gomoku:5", "x4/5/2o2/5/4x o"}, {"mnk:7,6,5", ""}, {"tictactoe", "x2/3/3 o"},
		}).Draw(t, "start")
		g, _ := registry.Games().Find(start[0])
		position, _ := g.Start(start[1])
		root, budget := &game.Node{Step: game.Step{Position: position}}, 15
		drawChildren(t, g, root, false, &budget)
		tree := game.NewTree(g, root)
		for name, encode := range format.Encoders {
			file, err := encode(tree)
			if name == "psq" && (start[1] != "" || strings.Contains(labels(tree), "pass")) && err != nil {
				continue
			}
			found := read(string(file))[0]
			if found.Err != nil || found.Tree.Game.About().ID != start[0] || lastSetup(found.Tree) != lastSetup(tree) || name == "sgf" && branches(found.Tree.Node(0)) != branches(root) {
				t.Fatalf("%v, %v from\n%s", err, found.Err, file)
			}
		}
	})
}

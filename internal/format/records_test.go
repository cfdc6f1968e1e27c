package format_test

import (
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/usertext"
)

func record(t *testing.T, name string) string { return sample(t, "../records/"+name) }

func labels(tree game.Tree) string {
	var moves []string
	for _, n := range tree.MainLine() {
		moves = append(moves, n.Label)
	}
	return strings.Join(moves, " ")
}

// finals gives each game as expected.tsv does: its last FEN or its cells, and its ID.
func finals(text string) (games []string) {
	for _, found := range read(text) {
		switch tree := found.Tree; {
		case found.Err != nil:
			games = append(games, found.Err.Error())
		case tree.Game.About().InARow > 0:
			games = append(games, labels(tree)+" "+tree.Game.About().ID)
		default:
			games = append(games, lastSetup(tree)+" "+tree.Game.About().ID)
		}
	}
	return games
}

func TestRecordsGiveTheirPositionsAndSurviveExport(t *testing.T) {
	expected := map[string][]string{}
	for _, row := range fixtures.Table(t, "testdata/records/expected.tsv") {
		expected[row[0]] = append(expected[row[0]], row[2]+" "+row[3])
	}
	for name, want := range expected {
		text := record(t, name)
		forms := map[string]string{"as it is": text, "in gzip": gzipped(text), "in zip": zipped("a/"+name, text)}
		if !slices.Contains([]string{".zst", ".zip", ".gz", ".bz2"}, path.Ext(name)) {
			forms["with CRLF"], forms["with bare CR"] = strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r")
			forms["with a byte-order mark"], forms["in UTF-16"] = "\ufeff"+text, bigEndianUTF16(text)
			forms["without a last line end"] = strings.TrimSpace(text)
		}
		for _, found := range read(text) {
			if found.Err == nil {
				file := string(pgn.Export(found.Tree))
				forms["exported"] += file
				if again := readOne(t, file); again.Outcome() != found.Tree.Outcome() || again.Players() != found.Tree.Players() {
					t.Errorf("%s: %v and %q became %v and %q", name, found.Tree.Outcome(), found.Tree.Players(), again.Outcome(), again.Players())
				}
			}
		}
		for form, text := range forms {
			if got := finals(text); !slices.Equal(got, want) {
				t.Errorf("%s %s:\n got %q\nwant %q", name, form, got, want)
			}
		}
	}
}

// told is all that reading a text tells: each game's ID, moves, players, result and ending, and the faults and warnings.
func told(text, named string) string {
	var parts []string
	options := format.Options{Games: registry.Games(), Warn: func(warning error) { parts = append(parts, "warning: "+warning.Error()) }}
	options.Named, _ = options.Games.Lookup(named)
	for found := range options.Read(strings.NewReader(text)) {
		if tree := found.Tree; found.Err != nil {
			parts = append(parts, "fault: "+found.Err.Error())
		} else {
			part := fmt.Sprintf("%s: %s %s %s", tree.Game.About().ID, labels(tree), tree.Outcome().Result.Notation(), tree.Outcome().Ending)
			if players := tree.Players(); players != [2]string{"?", "?"} {
				part += " by " + players[0] + " and " + players[1]
			}
			parts = append(parts, strings.Join(strings.Fields(part), " "))
		}
	}
	return strings.Join(parts, " | ")
}

// checkTold wants what is told of each text, in which … stands for anything within one game or message.
func checkTold(t *testing.T, named string, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		if got := told(text, named); !regexp.MustCompile(`^` + strings.ReplaceAll(regexp.QuoteMeta(want), "…", `[^|]*`) + `$`).MatchString(got) {
			t.Errorf("%.300q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestOneLanguageHoldsForAGame(t *testing.T) {
	checkTold(t, "", map[string]string{
		"1. e4 e5 2. Cf3 Cc6 3. Fb5 a6 4. De2 Tb8 5. Rd1": "chess: e4 e5 Nf3 Nc6 Bb5 a6 Qe2 Rb8 Kd1 *",
		"Sf3 d5 (Sf6 c4) Sc3":                             "chess: Nf3 d5 Nc3 *",
		"1. е4 е5 2. Kf3 Kс6 3. Cb5 а6 4. Kpе2":           "chess: e4 e5 Nf3 Nc6 Bb5 a6 Ke2 *",
		"1. Sf3 d5 *\n1. Cf3 d5 2. Tg1 *\n1. Nf3 *":       "chess: Nf3 d5 * | chess: Nf3 d5 Rg1 * | chess: Nf3 *",
		// English wins where it fits, though Spanish has a king's move here too.
		`[FEN "7k/8/8/8/8/8/8/R3K3 w"] 1. Rd1`:  "chess: Rd1 *",
		`[FEN "7k/P7/8/8/8/8/8/4K3 w"] 1. a8D+`: "chess: a8=Q+ *",
		"1. Pe4 Pe5 2. Pf3 Nc6":                 "chess: e4 e5 f3 Nc6 *",
		"1. Pf3 d5":                             `warning: game 1, line 1, at "Pf3": …Dutch, so this is Nf3 | chess: Nf3 d5 *`,
		"1. e4 e5 2. Cc3":                       `warning: …"Cc3": …Spanish… | chess: e4 e5 Nc3 *`,
		"1. e4 e5 2. Re2":                       `warning: …"Re2": …Spanish… | chess: e4 e5 Ke2 *`,
		"1. Pf3 Pe5":                            `warning: …"Pf3": …the pawn's move f3…Dutch | chess: f3 e5 *`,
		"1. Pf3 Nf6":                            `warning: …"Pf3": …the pawn's move f3…Dutch | chess: f3 Nf6 *`,
		"1. PF3 pf6":                            "warning: …Dutch… | chess: Nf3 Nf6 *",
		"1. Sf3 Nf6":                            `fault: …"Sf3"…`,
		"1. Sf3 Sf6 2. Lc4":                     `fault: …"Lc4": …bishop…`,
		"1. e4 e5 2. Sf3 Sc6 3. Gb5":            `fault: …"Sf3": this is Nf3 in German, but the game has other piece letters too…`,
		"1. Kf3":                                `fault: …"Kf3"…`,
	})
}

func TestTextFromForumsAndBooks(t *testing.T) {
	checkTold(t, "", map[string]string{
		"[PGN height=360]1. e4 e5[/PGN] and [pgn]1. d4[/pgn]":                    "chess: e4 e5 * | chess: d4 *",
		"<p>My game</p><p>[White &quot;A &amp; B&quot;]<br>1.&nbsp;e4<BR>e5</p>": "chess: e4 e5 * by A & B and ?",
		"<html><script>\n1. d4\n</script><pre>1. e4 e5</pre></html>":             "chess: e4 e5 *",
		"1. f3 e5 [D] 2. g4 (Diagram) Qh4‡":                                      "chess: f3 e5 g4 Qh4# 0-1 checkmate",
		"1. e4 e5\n[1... c5 [1... e6] 2. Nf3]\n2. Nf3":                           "chess: e4 e5 Nf3 *",
		"1.♘ f3 ♞ f6": "chess: Nf3 Nf6 *",
		"1. e4 e5 2. Qh5 and Black resigned.\n\nNext game\n1. d4 Resigns": "chess: e4 e5 Qh5 1-0 resignation | chess: d4 1-0 resignation",
		"1. e4 White resigns (0-1)":                                       "chess: e4 0-1 resignation",
		"1. e4 (1. d4 White resigns) e5":                                  "chess: e4 e5 *",
		"1. h8 i9 Black resigns":                                          "gomoku: h8 i9 0-1 resignation",
		"1. e4 Black resigns 0-1":                                         `fault: …"Black resigns": this disagrees with the result 0-1…`,
		"1. e4 e5 Better is 2. Nf3":                                       `fault: game 1, line 1, at "Better": …in braces…`,
		"1. e4 e5 ] 2. Nf3":                                               `fault: …"]": no variation is open`,
	})
	if tree := readOne(t, "1. e4 {a<br>b &quot;} *"); tree.Node(1).Comments[0] != "a<br>b &quot;" {
		t.Errorf("markup in a comment became %q", tree.Node(1).Comments)
	}
	if got := readOne(t, record(t, "book-square-brackets.txt")).Node(1).Variations(); len(got) != 1 || len(got[0].MainLine()) != 3 {
		t.Errorf("the variation became %s", outline(got...))
	}
}

func TestSquareBracketsAmongTheMovesAreNoTags(t *testing.T) {
	checkTold(t, "", map[string]string{
		"1. e4 e5 [Better is 1... c5] 2. Nf3": `fault: game 1, line 1, at "Better": …in braces…`,
		"1. e4 e5\n[Better is c5]":            `fault: game 1, line 2, at "Better": …in braces…`,
		"1. e4 e5 [⌓1... c5] 2. Nf3":          "chess: e4 e5 Nf3 *",
		"1. e4 e5\n\n[White A]\n1. d4":        "chess: e4 e5 * | chess: d4 * by A and ?",
	})
	book, standard := "1. e4 e5 [1... c5 2. Nf3 (2. c3; 2. Nc3); 1... e6] 2. Nf3 ; sound", "1. e4 e5 (1... c5 2. Nf3 (2. c3) (2. Nc3)) (1... e6) 2. Nf3 {sound}"
	if got, want := outline(readOne(t, book).Node(1)), outline(readOne(t, standard).Node(1)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestWordsAroundAGame(t *testing.T) {
	checkTold(t, "", map[string]string{
		`[quote="bob"]Nice[/quote] [url=https://example.org]this[/url]` + "\n[pgn]1. d4[/pgn]\n[img]a.png[/img]": "chess: d4 *",
		"1. e4 e5 2. Nf3 1 - 0\n\n1. d4 0 – 1": "chess: e4 e5 Nf3 1-0 as recorded | chess: d4 0-1 as recorded",
		"Mine: 1.e4 e5 2.Nf3 Nc6":              `fault: game 1, line 1, at "Mine:": …in braces…`,
		"Mine: 1.e4 e5 2.Nf3 Nc6\n\n1.d4 d5":   `warning: game 1, line 1, at "Mine:": …in braces… | chess: d4 d5 *`,
		"My first win with 1.d4\n\n1.d4 d5":    "chess: d4 d5 *",
	})
}

func TestASemicolonThatHidesMovesIsWarnedOf(t *testing.T) {
	checkTold(t, "", map[string]string{
		record(t, "semicolons.txt"):        `warning: game 1, line 1, at ";": …semicolon… | chess: e4 e5 *`,
		"1. e4; e5; 2. Nf3":                "warning: …semicolon… | chess: e4 *",
		"1.e4 e5; 2.Nf3 Nc6;\n3.Bc4":       "fault: …missing…on line 1, a semicolon…",
		"1. e4 e5 ; 1... c5 is sharper\n*": "chess: e4 e5 *",
		"1. e4 ; e5 is the reply\ne5":      "chess: e4 e5 *",
	})
}

func TestPositionsOnLinesOfTheirOwn(t *testing.T) {
	const pawns, black = "4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1", "4k3/4p3/8/8/8/8/4P3/4K3 b - - 3 40"
	for text, want := range map[string][]string{
		"# two\n\n" + pawns + "\n# 1. e4 wins\nWhite to move\n" + black:  {pawns, black},
		"4k3/4p3/8/8/8/8/4P3/4K3 w\n4k3/4p3/8/8/8/8/4P3/4K3 w - - ;D1 6": {pawns, pawns},
		"4k3/4p3/8/8/8/8/4P3/4K3 b - - hmvc 3; fmvn 40;":                 {black},
		`Position: "` + black + `"` + "\n40... e5\n" + pawns + " 1. e4":  {"4k3/8/8/4p3/8/8/4P3/4K3 w - - 0 41", "4k3/4p3/8/8/4P3/8/8/4K3 b - - 0 1"},
		"[White \"A\"]\n" + pawns + "\n1. e4 *":                          {"4k3/4p3/8/8/4P3/8/8/4K3 b - - 0 1"},
		pawns + "\n[White \"A\"]\n1. e4 *":                               {"4k3/4p3/8/8/4P3/8/8/4K3 b - - 0 1"},
		"[" + pawns + "]\n1. e4":                                         {"4k3/4p3/8/8/4P3/8/8/4K3 b - - 0 1"},
		"[fen]" + pawns + "[/fen]\n1. e4":                                {"4k3/4p3/8/8/4P3/8/8/4K3 b - - 0 1"},
		"position fen " + pawns + " moves e2e4":                          {"4k3/4p3/8/8/4P3/8/8/4K3 b - - 0 1"},
		pawns + " [1-0]\n" + black + " [1/2-1/2]":                        {pawns, black},
		"4k3/4p3/8/8/8/8/4P3/4K3 w - - e4":                               {"4k3/4p3/8/8/4P3/8/8/4K3 b - - 0 1"},
	} {
		if got := finalPositions(text); !slices.Equal(got, want) {
			t.Errorf("%q:\n got %q\nwant %q", text, got, want)
		}
	}
	checkTold(t, "", map[string]string{
		"4k3/4p3/8/8/8/4P3/4K3 w - -\n" + pawns: "fault: game 1, line 1, … | chess: *",
		"Exercise 12 - " + pawns + "\n1. Kd2":   "chess: Kd2 *",
		pawns + "\n" + black + "?!\n" + pawns:   `chess: * | fault: game 2, line 2, …"40"… | chess: *`,
		pawns + "\nSolution: 1. e4":             `fault: …"Solution:"…braces…`,
		black + "\n[White \"A\"]\n1. Nf3 *":     "warning: …left out… | chess: Nf3 * by A and ?",
	})
	if tree := readOne(t, pawns+" [0.5]"); tree.Node(0).Note() != "[0.5]" {
		t.Errorf("a score became %v", tree.Tags)
	}
	if tree := read(record(t, "suite.epd"))[0].Tree; tree.Tags.Value("Event") != "larch 1" || !strings.Contains(tree.Node(0).Note(), "bm Nbd2") {
		t.Errorf("the operations became %v and %q", tree.Tags, tree.Node(0).Note())
	}
}

func TestChess960IsToldByItsCastling(t *testing.T) {
	checkTold(t, "", map[string]string{
		`[FEN "bqnrnkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNRNKRB w KQkq - 0 1"] 1. e4`: "chess960: e4 *",
		`[FEN "bqnrnkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNRNKRB w - - 0 1"] 1. e4`:    "chess: e4 *",
		`[FEN "4k3/8/8/8/8/8/8/1K5R w K - 0 1"] 1. O-O`:                          "chess960: O-O *",
		`[FEN "4k3/8/8/8/8/8/8/1K5R w K - 0 1"] 1. Rh2`:                          "chess: Rh2 *",
		`[PlywoodGame "chess"][FEN "4k3/8/8/8/8/8/8/1K5R w K - 0 1"] 1. O-O`:     "fault: …",
	})
}

func TestPenaltiesAreNeitherWinsNorCastling(t *testing.T) {
	const italian, moves = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 ", "chess: e4 e5 Nf3 Nc6 Bc4 Bc5 "
	checkTold(t, "", map[string]string{
		`[Result "0-0"] ` + italian + "0-0 {no show}":   moves + "0-0 penalty",
		`[Result "0-0"] ` + italian + "4. 0-0 0-0":      moves + "O-O 0-0 penalty",
		`[Result "0-0"] ` + italian + "4. 0-0":          moves + "O-O 0-0 penalty",
		"[Result \"0-0\"]\n0-0\n\n[Event \"b\"]\n1. d4": "chess: 0-0 penalty | chess: d4 *",
		italian + "0-0":                     "warning: …both lose… | " + moves + "0-0 penalty",
		"1. e4 e5 0-0":                      "warning: …both lose… | chess: e4 e5 0-0 penalty",
		italian + "4. 0-0":                  moves + "O-O *",
		`[Result "1-0"] ` + italian + "0-0": moves + "O-O 1-0 as recorded",
		"1. e4 ½-0 1. d4 0-1/2":             "chess: e4 1/2-0 penalty | chess: d4 0-1/2 penalty",
		"1. f3 e5 2. g4 Qh4# 0-1/2":         "chess: f3 e5 g4 Qh4# 0-1/2 penalty",
	})
}

func TestTerminationTags(t *testing.T) {
	for tagged, want := range map[[2]string]game.Ending{
		{"1-0", "Normal"}: game.Resignation, {"1/2-1/2", "normal"}: game.Agreement, {"0-1", "Time forfeit"}: game.OutOfTime,
		{"1-0", "Abandoned"}: game.Abandonment, {"1-0", "Rules infraction"}: game.RulesInfraction, {"1/2-1/2", "adjudication"}: game.Adjudication,
		{"1-0", "death"}: game.Death, {"0-1", "emergency"}: game.Emergency, {"*", "unterminated"}: "",
		{"1-0", "resignation_fan won on time"}: game.OutOfTime, {"1-0", "timeout won by resignation"}: game.Resignation,
		{"0-1", "A won - game abandoned"}: game.Abandonment, {"1/2-1/2", "Game drawn by agreement"}: game.Agreement,
		{"1/2-1/2", "Game drawn by timeout vs insufficient material"}: game.OutOfTime, {"1/2-1/2", "Game drawn by repetition"}: game.Repetition,
		{"1/2-1/2", "Game drawn by 50-move rule"}: game.FiftyMoves, {"1-0", "Game drawn by agreement"}: game.AsRecorded, {"1-0", "Unknown"}: game.AsRecorded,
	} {
		if got := readOne(t, fmt.Sprintf("[Termination %q] 1. e4 %s", tagged[1], tagged[0])).Outcome().Ending; got != want {
			t.Errorf("%q: got %q, want %q", tagged, got, want)
		}
	}
}

func TestJSONOfTheSites(t *testing.T) {
	const e4 = `{"id":"a","moves":"e4","status":"outoftime","winner":"black","players":{"white":{"aiLevel":3},"black":{}}}`
	const read4 = "chess: e4 0-1 out of time by lichess AI level 3 and Anonymous"
	checkTold(t, "", map[string]string{
		record(t, "lichess-one.json"):                "chess: e4 e6 e5 d5 1-0 resignation by MossyRook and tin_heron",
		record(t, "chesscom-month-indented.json"):    "chess: … 1-0 resignation by FernGambit and owl_at_noon",
		"[" + e4 + ",\n" + e4 + "]":                  read4 + " | " + read4,
		e4 + "\n" + e4[:30] + "\n" + e4:              read4 + " | fault: game 2, line 2, …damaged… | " + read4,
		`{"id":"a","variant":"atomic","moves":"e4"}`: `fault: …"atomic": Plywood does not play this game ("Anonymous" v "Anonymous")`,
		`{"status":"draw","moves":""}`:               "chess: 1/2-1/2 agreement by …",
		"```json\n" + e4:                             "fault: …line 1: …JSON below a line…",
		`{"name":"x"}`:                               "fault: …looks like JSON…",
		`{"games":[]}`:                               "fault: no game was found: it looks like JSON…",
		"{\"games\":[\n{\"pgn\":\"1. e5\"},\n{\"pgn\":\"1. d4\"},\n{\"pg": `fault: game 1, line 2, at "e5"… | chess: d4 * | fault: reading stopped: line 4: the JSON is cut short`,
		`{"moves":"` + strings.Repeat(" ", pgn.MaxSize) + `"}`:            "fault: …at most 4194304 bytes",
	})
	tree := readOne(t, `{"createdAt":1700000000000,"moves":"e4 e5","clocks":[18003,17950],"clock":{"initial":180,"increment":2}}`)
	if tree.Node(2).Clock.Milliseconds() != 179_500 || tree.Tags.Value("Date") != "2023.11.14" || tree.Tags.Value("TimeControl") != "180+2" {
		t.Errorf("%s", pgn.Encode(tree))
	}
}

func TestChessComNamesItsVariantsInRules(t *testing.T) {
	checkTold(t, "", map[string]string{
		`{"games":[{"rules":"kingofthehill","pgn":"1. e4 *"},{"rules":"bughouse"},{"rules":"chess","pgn":"1. d4 *"}]}`: `fault: …"kingofthehill": …does not play… | fault: …"bughouse": …does not play… | chess: d4 *`,
	})
}

func TestWhatIsNotUnderstoodSaysWhatItLooksLike(t *testing.T) {
	checkTold(t, "", map[string]string{
		"":                                     "fault: no game was found: it looks like an empty file…",
		"%PDF-1.7\n1. e4 e5":                   "fault: …a PDF…",
		"\xfd7zXZ\x00":                         "fault: …xz archive…",
		strings.Repeat("\x01\x02e4\n\x03", 99): "fault: …binary data…",
		"<html><body>Not found</body></html>":  "fault: …a web page…",
		"id,white,black\nx,y,z":                "fault: …a table…",
		"https://example.org/game/1":           "fault: …a link…",
		"id,fen,moves\nd2,k7/8/8/8/8/8/8/K6R w,h1h2": "fault: no game was found: it looks like a table…",
		"c3 d4 c4 d5":               "fault: …; --game gomoku would read it",
		"b2 a1 c3":                  "fault: …; --game tictactoe would read it",
		"k10 t20":                   "fault: …; --game gomoku:20 would read it",
		"[White \"A\"]\n1. h8 i9 *": "fault: …; --game gomoku would read it (\"A\" v \"?\")",
	})
	checkTold(t, "renju", map[string]string{"1. e4 e5 2. Nf3": "fault: …; --game chess would read it"})
}

func TestAnEncodingThatIsNamed(t *testing.T) {
	encoding, err := usertext.FindEncoding("windows-1251")
	if err != nil {
		t.Fatal(err)
	}
	// The names are Иванов and Щукин in windows-1251.
	text := "[White \"\xc8\xe2\xe0\xed\xee\xe2\"]\n[Black \"\xd9\xf3\xea\xe8\xed\"]\n1. \xcaf3 *"
	for _, file := range []string{text, gzipped(text)} {
		found := slices.Collect(format.Options{Games: registry.Games(), Encoding: encoding}.Read(strings.NewReader(file)))[0]
		if found.Err != nil || found.Tree.Players() != [2]string{"Иванов", "Щукин"} || labels(found.Tree) != "Nf3" {
			t.Errorf("%+v", found)
		}
	}
}

// terminal gives its end of input once, as Ctrl-D does, and would then wait.
type terminal struct {
	io.Reader
	ends int
}

func (in *terminal) Read(buffer []byte) (int, error) {
	n, err := in.Reader.Read(buffer)
	if err != nil {
		in.ends++
	}
	return n, err
}

func TestOneEndOfInputIsEnough(t *testing.T) {
	for _, text := range []string{"", "1. e4 e5\n", "h8 i9\n", "(;SZ[15];B[hh])\n", "Piskvorky 15x15\n8,8,0\n", `{"moves":"e4"}`} {
		in := &terminal{Reader: strings.NewReader(text)}
		if found := slices.Collect(format.Read(in, registry.Games(), nil)); len(found) != 1 || in.ends != 1 {
			t.Errorf("%q: %d games, after %d ends", text, len(found), in.ends)
		}
	}
}

func TestExportWrapsComments(t *testing.T) {
	comment := strings.Repeat("a 5 % plus, [see] [%eval 0.25] ", 30) + "end"
	tree := readOne(t, "1. e4 {"+comment+"} e5 {short} *")
	file := string(pgn.Export(tree))
	_, movetext, _ := strings.Cut(file, "\n\n")
	for line := range strings.Lines(movetext) {
		if len(line) > 80 || line[0] == '%' || strings.HasPrefix(line, "[see") || strings.HasSuffix(line, "[%eval\n") {
			t.Errorf("a bad line: %q", line)
		}
	}
	if again := readOne(t, file); strings.ReplaceAll(again.Node(1).Comments[0], "\n", " ") != comment || string(pgn.Export(again)) != file {
		t.Errorf("it changed:\n%s", pgn.Export(again))
	}
}

func TestNoLineOfAnExportedCommentLooksLikeATagOrAnEscape(t *testing.T) {
	_, moves, _ := strings.Cut(string(pgn.Export(readOne(t, "1. e4 {Compare\n[Site \"Rome\"]\n%, or so} *"))), "\n\n")
	if want := "1. e4 {Compare [Site \"Rome\"] %, or so} *\n\n"; moves != want {
		t.Errorf("got %q", moves)
	}
}

func TestARunOfOneNAGIsKeptShort(t *testing.T) {
	if nags := readOne(t, "e4 "+strings.Repeat("$1$2", pgn.MaxNotes)+"$3").Node(1).NAGs; len(nags) > 20 || nags[len(nags)-1] != "$3" {
		t.Errorf("%d NAGs", len(nags))
	}
}

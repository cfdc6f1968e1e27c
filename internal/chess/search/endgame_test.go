package search

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/plywood-games/plywood/internal/chess"
)

// reflections returns a position in its four forms: on either wing, and with the colours swapped.
func reflections(fen string) []string {
	board, turn, _ := strings.Cut(fen, " ")
	reversed := func(text string) string {
		letters := []rune(text)
		slices.Reverse(letters)
		return string(letters)
	}
	mirrored := func(board string) string {
		ranks := strings.Split(board, "/")
		slices.Reverse(ranks)
		return reversed(strings.Join(ranks, "/"))
	}
	swapped := strings.Map(func(letter rune) rune {
		if unicode.IsUpper(letter) {
			return unicode.ToLower(letter)
		}
		return unicode.ToUpper(letter)
	}, reversed(board))
	otherTurn := strings.NewReplacer("w", "b", "b", "w").Replace(turn)
	return []string{fen, mirrored(board) + " " + turn, swapped + " " + otherTurn, mirrored(swapped) + " " + otherTurn}
}

// The counts are those of the Syzygy tables.
func TestKPKBitbaseHasTheKnownNumberOfWins(t *testing.T) {
	for _, strong := range []chess.Color{chess.White, chess.Black} {
		var legal, wins [2]int // with the strong side to move, and the weak
		for index := range 2 * 48 * 64 * 64 {
			weakToMove, pawn := index&1, chess.Square(8+index>>13)
			king, weakKing := chess.Square(index>>1&63), chess.Square(index>>7&63)
			if (pawn.Bit() | king.Bit() | weakKing.Bit()).Count() < 3 {
				continue
			}
			setup := chess.Setup{Turn: strong ^ chess.Color(weakToMove), EnPassant: chess.NoSquare, MoveNumber: 1}
			setup.Board[pawn] = chess.NewPiece(strong, chess.Pawn)
			setup.Board[king] = chess.NewPiece(strong, chess.King)
			setup.Board[weakKing] = chess.NewPiece(strong.Other(), chess.King)
			if p, err := setup.Position(chess.Standard); err == nil {
				legal[weakToMove]++
				wins[weakToMove] += b2i(!isProvenDraw(&p))
			}
		}
		if legal != [2]int{163_328, 168_024} || wins != [2]int{124_960, 97_604} {
			t.Errorf("%s wins %v of %v", strong, wins, legal)
		}
	}
}

// searchReflections calls check with the score of each reflection of a position, for the side that is White in fen.
func searchReflections(t *testing.T, fen string, check func(fen string, score Score)) {
	t.Helper()
	e, sign := newEngine(t, 1), Score(2*b2i(strings.HasSuffix(fen, "w"))-1)
	for _, reflection := range reflections(fen) {
		e.NewGame()
		check(reflection, sign*e.Search(t.Context(), gameAt(t, reflection), Limits{Nodes: 20_000}, nil).Lines[0].Score)
	}
}

func TestProvenDrawsScoreNothing(t *testing.T) {
	for name, fen := range map[string]string{
		"the defender has the opposition": "8/8/4k3/8/4K3/4P3/8/8 w",
		"a rook's pawn":                   "7k/8/6K1/7P/8/8/8/8 w",
		"tripled rook's pawns":            "7k/8/8/7P/7P/7P/8/6K1 w",
		"the wrong bishop":                "7k/8/8/7P/8/8/4B3/6K1 w",
		"the same with three pawns":       "7k/8/8/7P/7P/7P/4B3/6K1 w",
		"the king reaches the corner":     "8/4k3/8/8/7P/8/4B3/6K1 b",
		"two knights":                     "8/8/8/4k3/8/8/8/KNN5 w",
	} {
		searchReflections(t, fen, func(fen string, score Score) {
			if score != drawScore {
				t.Errorf("%s: %s scores %d", name, fen, score)
			}
		})
	}
}

var drawishEndings = map[string]string{
	"the wrong bishop against a pawn":  "7k/8/p7/7P/8/8/4B3/6K1 w",
	"knight and a pawn on the seventh": "8/Pk6/8/1N6/8/8/8/6K1 w",
	"a bishop shut in by its pawn":     "8/Bk6/1P6/2K5/8/8/8/8 w",
	"a blocked rook's pawn":            "1k6/p7/P7/8/3K4/8/4B3/8 w",
	"a blocked knight's pawn":          "2k5/1p6/1P6/8/3K4/8/4B3/8 w",
	"a bishop against a pawn":          "8/8/4k3/4p3/8/4K3/4B3/8 w",
	"bishop against knight":            "8/8/4k3/4n3/8/4K3/4B3/8 w",
	"two knights against a bishop":     "8/8/4k3/4b3/8/4K3/3NN3/8 w",
	"bishop and knight against bishop": "8/8/4k3/4b3/8/4K3/3BN3/8 w",
	"rook against bishop":              "8/8/4k3/4b3/8/4K3/8/2R5 w",
	"rook against knight":              "8/8/4k3/4n3/8/4K3/8/2R5 w",
	"rook against rook":                "r7/8/4k3/8/8/4K3/8/2R5 w",
	"queen against queen":              "8/3q4/4k3/8/8/4K3/5Q2/8 w",
	"rook and knight against rook":     "r7/8/4k3/8/8/4K3/4N3/2R5 w",
	"rook and bishop against rook":     "r7/8/4k3/8/8/4K3/4B3/2R5 w",
	"queen against a rook's pawn":      "8/6K1/8/8/4Q3/8/p7/k7 w",
	"queen against a bishop's pawn":    "8/6K1/8/8/3Q4/8/2p5/1k6 w",
	"rook and pawn against queen":      "6k1/6p1/5r2/8/3K4/8/8/3Q4 w",
	"a king blockades bishop and pawn": "8/4k3/8/4P3/4K3/8/b7/3B4 w",
	"a king blockades knight and pawn": "8/4k3/8/4P3/4K3/8/b7/3N4 w",
	"Philidor's position":              "4k3/7R/r7/3KP3/8/8/8/8 w",
	"waiting against a knight's pawn":  "r5k1/1R6/6PK/8/8/8/8/8 w",
	"a pawn up with opposite bishops":  "8/5k2/4b1p1/7p/5P1P/4B1P1/5K2/8 w",
}

func TestDrawishEndingsScoreLittle(t *testing.T) {
	for name, fen := range drawishEndings {
		searchReflections(t, fen, func(fen string, score Score) {
			if abs(score.Centipawns()) > 75 {
				t.Errorf("%s: %s scores %d", name, fen, score.Centipawns())
			}
		})
	}
}

// The network knows some of these endings already, so this gives each rule an evaluation that only it can bring down.
func TestNoCorrectionLiftsADraw(t *testing.T) {
	const raw, correction = 700, 300
	for name, fen := range drawishEndings {
		for _, reflection := range reflections(fen) {
			if eval := correctedEval(&gameAt(t, reflection).Position, raw, correction); eval > (raw+correction)/2 {
				t.Errorf("%s: %s evaluates to %d", name, reflection, eval)
			}
		}
	}
	for _, raw := range []int{0, raw, maxEval} {
		if eval := correctedEval(&gameAt(t, "7k/8/8/7P/8/8/4B3/6K1 w").Position, raw, correction); eval != drawScore {
			t.Errorf("the wrong bishop evaluates to %d from %d", eval, raw)
		}
	}
}

func TestWinsBesideTheDrawsStayWins(t *testing.T) {
	for name, fen := range map[string]string{
		"the attacker has the opposition":   "8/8/4k3/8/4K3/4P3/8/8 b",
		"a promotion to a rook":             "8/k1P5/2K5/8/8/8/8/8 w",
		"the right bishop":                  "7k/8/8/7P/8/8/3B4/6K1 w",
		"the king is kept from the corner":  "8/8/5k1P/7K/8/8/B7/8 w",
		"a knight beside the wrong bishop":  "7k/8/8/7P/8/8/3NB3/6K1 w",
		"pawns on both rook's files":        "7k/8/8/P6P/8/8/8/6K1 w",
		"a knight and a pawn on the sixth":  "k7/8/P7/2N5/8/8/8/6K1 w",
		"queen against a knight's pawn":     "8/6K1/8/8/3Q4/8/1p6/1k6 w",
		"the king is near the rook's pawn":  "8/8/8/1K6/3Q4/8/p7/1k6 w",
		"queen against rook":                "8/8/4k3/4r3/8/3K4/8/2Q5 w",
		"Lucena's position":                 "1K1k4/1P6/8/8/8/8/r7/2R5 w",
		"three pawns with opposite bishops": "8/4k3/4b3/8/1P2P2P/4K3/3B4/8 w",
	} {
		searchReflections(t, fen, func(fen string, score Score) {
			if score.Centipawns() < 150 {
				t.Errorf("%s: %s scores %d", name, fen, score.Centipawns())
			}
		})
	}
}

func TestMatesAreFoundInDrawishEndings(t *testing.T) {
	for fen, want := range map[string]int{
		"8/8/8/8/8/p7/2K1N3/k7 w": 2, // Stamma's mate
		"k7/8/1K6/8/8/8/8/2b4R w": 1,
		"7k/5K1n/8/4N3/8/8/8/8 w": 1,
		"k7/P7/1K6/1N6/8/8/8/8 w": 1,
	} {
		line := newEngine(t, 1).Search(t.Context(), gameAt(t, fen), Limits{Nodes: 20_000}, nil).Lines[0]
		if moves, forced := line.Score.Mate(); !forced || moves != want {
			t.Errorf("%s: score %d, want mate in %d", fen, line.Score, want)
		}
	}
}

func TestKingAndPawnWinsAgainstTheBestDefence(t *testing.T) {
	e, game := newEngine(t, 1), *gameAt(t, "4k3/8/8/8/8/8/4P3/4K3 w")
	for game.Ending() == chess.NotOver {
		game, _ = game.Play(e.Search(t.Context(), &game, Limits{Nodes: 10_000}, nil).Lines[0].Moves[0])
	}
	if game.Ending() != chess.Checkmate {
		t.Errorf("%s in %s", game.Ending(), game.Position.FEN())
	}
}

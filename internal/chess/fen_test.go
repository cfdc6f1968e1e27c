package chess

import (
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
)

func TestTypedFENs(t *testing.T) {
	for _, row := range fixtures.Table(t, "testdata/fen.tsv") {
		got := "REFUSE"
		if p, err := ParseFEN(row[1], Standard); err == nil {
			got = p.FEN()
		}
		if got != row[2] {
			t.Errorf("%s: got %s, want %s", row[0], got, row[2])
		}
	}
}

func TestRefusedFENsNameTheCause(t *testing.T) {
	for fen, want := range map[string]string{
		"":                                          "empty",
		"4k3/8/8/8/8/8/8/4K3":                       "side to move is missing",
		"4k3/8/8/8/8/8/4K3 w":                       "has 7",
		"4k3/8/8/9/8/8/8/4K3 w":                     `rank 5 ("9") has 9 squares`,
		"4k3/8/8/8/8/8/8/4X3 w":                     "'X' in rank 1",
		"4k3/8/8/8/8/8/8/4K3 x":                     `not "x"`,
		"4k3/8/8/8/8/8/8/4K3 w KZ":                  "castling",
		"4k3/8/8/8/8/8/8/4K3 w - e9":                "en-passant",
		"4k3/8/8/8/8/8/8/4K3 w - - -3":              "half-move clock",
		"4k3/8/8/8/8/8/8/4K3 w - - 0 9999999999999": "move number",
		"4k3/8/8/8/8/8/8/4K3 w - - 0 1 e4":          `"e4" follows`,
		"4k3/8/8/8/8/8/8/3KK3 w":                    "White has 2 kings",
		"4k2P/8/8/8/8/8/8/4K3 w":                    "pawn cannot stand on h8",
		"4k3/8/8/8/8/8/4R3/4K3 w":                   "Black is in check from the rook on e2",
		"8/8/8/8/8/8/8/3kK3 w":                      "in check from the king",
		"4k3/8/8/8/8/PPPPPPPP/PPPPPPPP/4K3 w":       "17 pieces",
		"\x1b[2J w":                                 `\x1b`,
	} {
		if _, err := ParseFEN(fen, Standard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", fen, err, want)
		}
	}
}

func TestChess960CastlingFields(t *testing.T) {
	for fen, want := range map[string]string{
		"rk2r3/8/8/8/8/8/8/RK2R2R w EAea -": "EQkq",
		"rk2r3/8/8/8/8/8/8/RK2R2R w KQkq -": "KQkq",
		"rk2r3/8/8/8/8/8/8/RK2R2R w Cc -":   "-",
	} {
		if p, err := ParseFEN(fen, Chess960); err != nil || strings.Fields(p.FEN())[2] != want {
			t.Errorf("%s: got %s (%v), want %s", fen, p.FEN(), err, want)
		}
	}
}

func TestChess960Numbering(t *testing.T) {
	for number, want := range map[uint]string{0: "bbqnnrkr", 1: "bqnbnrkr", 518: "rnbqkbnr", 959: "rkrnnqbb"} {
		if p := Chess960Start(number); !strings.HasPrefix(p.FEN(), want) {
			t.Errorf("position %d is %s, want %s", number, p.FEN(), want)
		}
	}
	seen := map[string]bool{}
	for number := range uint(Chess960Starts) {
		p := Chess960Start(number)
		seen[p.FEN()] = true
	}
	if len(seen) != 960 {
		t.Errorf("%d different starts", len(seen))
	}
}

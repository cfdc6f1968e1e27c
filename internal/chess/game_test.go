package chess

import (
	"strings"
	"testing"
)

func TestEndings(t *testing.T) {
	const shuffle = "Nf3 Nf6 Ng1 Ng8 "
	for _, c := range []struct {
		name, fen, moves string
		want             Ending
	}{
		{"fool's mate", startFEN, "f3 e5 g4 Qh4", Checkmate},
		{"stalemate", "7k/8/6K1/8/8/8/8/5Q2 w - -", "Qf7", Stalemate},
		{"twice is no draw", startFEN, shuffle, NotOver},
		{"three times", startFEN, shuffle + shuffle, Repetition},
		{"lost castling rights make another position", castlingFEN, "Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1 Ke8", NotOver},
		{"an idle double step makes no other position", startFEN, "e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1", Repetition},
		{"a chance of en passant does", enPassantFEN, "Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1 Ke8", NotOver},
		{"99 plies", "7k/8/6K1/8/8/8/8/R7 w - - 98 90", "Ra2", NotOver},
		{"fifty moves", "7k/8/6K1/8/8/8/8/R7 w - - 99 90", "Ra2", FiftyMoves},
		{"mate comes before fifty moves", "7k/8/6K1/8/8/8/8/R7 w - - 99 90", "Ra8", Checkmate},
		{"two kings", "4k3/8/8/8/8/8/4r3/4K3 w - -", "Kxe2", InsufficientMaterial},
		{"a knight", "4k3/8/8/8/8/8/8/4KN2 w - -", "", InsufficientMaterial},
		{"bishops of one colour", "2b1k3/8/8/8/8/8/8/4KB2 w - -", "", InsufficientMaterial},
		{"bishops of both colours", "3bk3/8/8/8/8/8/8/4KB2 w - -", "", NotOver},
		{"two knights", "4k3/8/8/8/8/8/8/3NKN2 w - -", "", NotOver},
		{"knight against bishop", "3bk3/8/8/8/8/8/8/4KN2 w - -", "", NotOver},
	} {
		game := NewGame(mustFEN(t, c.fen))
		for text := range strings.FieldsSeq(c.moves) {
			m, err := game.Position.ParseMove(text)
			if err != nil {
				t.Fatalf("%s: %v", c.name, err)
			}
			game, _ = game.Play(m)
		}
		if got := game.Ending(); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

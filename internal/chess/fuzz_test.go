package chess

import (
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
)

func FuzzFEN(f *testing.F) {
	fixtures.Seed(f, 40,
		"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
		"1r2k1r1/8/8/3pP3/8/8/8/RR2K1R1 w BGbg d6 99 1000000",
		"8/8/8/2k5/2pP4/8/B7/4K3 b - d3 1000000 1000000",
		`"4k3/P7/8/8/8/8/8/4K2R W K - bm a8=Q; id 'x';"`)
	f.Fuzz(func(t *testing.T, text string) {
		for _, variant := range []Variant{Standard, Chess960} {
			p, err := ParseFEN(text, variant)
			if err != nil {
				fixtures.MustBeSafe(t, err.Error())
				continue
			}
			if again, err := ParseFEN(p.FEN(), p.Variant()); err != nil || again != p {
				t.Fatalf("%s is read back as %s, %v", p.FEN(), again.FEN(), err)
			}
			moves := p.LegalMoves()
			if len(moves) != p.CountMoves() {
				t.Fatalf("%s: %d moves are listed, and %d counted", p.FEN(), len(moves), p.CountMoves())
			}
			for _, m := range moves {
				next, err := p.Play(m)
				again, readErr := ParseFEN(next.FEN(), p.Variant())
				if err != nil || readErr != nil || again.Key() != next.Key() {
					t.Fatalf("%s after %s: %v, %v", p.FEN(), m.UCI(variant), err, readErr)
				}
			}
		}
	})
}

// The text is a FEN, a line end and a move.
func FuzzMove(f *testing.F) {
	const busy = "r3k2r/1P6/8/3pP3/8/2n5/1P1B4/RN2K1NR w KQkq d6\n"
	fixtures.Seed(f, 20, busy+"bxa8=Q+", busy+"e5 x d6 e.p.", busy+"bc3", busy+"0-0-0", busy+"♘g1–f3!?", busy+"b7b8n", "4k3/8/8/8/8/8/8/1RK3R1 w GB -\nc1b1")
	f.Fuzz(func(t *testing.T, text string) {
		fen, typed, _ := strings.Cut(text, "\n")
		p, err := ParseFEN(fen, Standard)
		if err != nil {
			p = mustFEN(t, busy)
		}
		for _, parse := range []func(string) (Move, error){p.ParseMove, p.ParseUCI} {
			if m, err := parse(typed); err != nil {
				fixtures.MustBeSafe(t, err.Error())
			} else if !slices.Contains(p.LegalMoves(), m) {
				t.Fatalf("%q in %s gives the illegal %s", typed, p.FEN(), m.UCI(Standard))
			}
		}
		if quick := p.parseStrict(typed); quick != NoMove && len(typed) <= maxMoveText {
			if long, err := p.parseLoose(typed); long != quick {
				t.Fatalf("%q in %s: %s the quick way, but %s, %v", typed, p.FEN(), quick.UCI(Standard), long.UCI(Standard), err)
			}
		}
	})
}

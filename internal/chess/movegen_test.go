package chess

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	peer "github.com/corentings/chess/v2"

	"github.com/plywood-games/plywood/internal/fixtures"
)

func mustFEN(t testing.TB, fen string) Position {
	t.Helper()
	p, err := ParseFEN(fen, Standard)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// The counts are those published on the Chess Programming Wiki.
func TestPerftPublishedCounts(t *testing.T) {
	for _, c := range []struct {
		fen   string
		depth int
		want  uint64
	}{
		{"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 5, 4865609},
		{"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4085603},
		{"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 6, 11030083},
		{"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422333},
		{"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 4, 2103487},
		{"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -", 1, 218},
	} {
		if p := mustFEN(t, c.fen); p.Perft(c.depth) != c.want {
			t.Errorf("%s: perft %d is %d, want %d", c.fen, c.depth, p.Perft(c.depth), c.want)
		}
	}
}

// Every row is checked. The counts over 5 million take minutes, and wait for PLYWOOD_LONG.
func TestPerftSuites(t *testing.T) {
	for _, name := range []string{"perft-standard.epd", "perft-chess960.epd"} {
		t.Run(name, func(t *testing.T) {
			for _, row := range fixtures.Lines(t, name) {
				fields := strings.Split(row, ";")
				p := mustFEN(t, fields[0])
				for _, field := range fields[1:] {
					var depth int
					var want uint64
					if _, err := fmt.Sscanf(strings.TrimSpace(field), "D%d %d", &depth, &want); err != nil {
						t.Fatalf("%s: %v", row, err)
					}
					if want > uint64(fixtures.Scale(5_000_000, math.MaxInt)) {
						continue
					}
					if got := p.Perft(depth); got != want {
						t.Errorf("%s: perft %d is %d, want %d", fields[0], depth, got, want)
					}
				}
			}
		})
	}
}

func TestRandomGamesAgreeWithAnotherImplementation(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		ours, theirs := NewGame(Start()), peer.StartingPosition()
		for ours.Ending() == NotOver {
			p, theirMoves := ours.Position, map[string]peer.Move{}
			for _, m := range theirs.ValidMoves() {
				theirMoves[peer.UCINotation{}.Encode(theirs, &m)] = m
			}
			moves := p.LegalMoves()
			if len(moves) != len(theirMoves) {
				t.Fatalf("%s: %d moves, want %d", p.FEN(), len(moves), len(theirMoves))
			}
			for _, m := range moves {
				if _, found := theirMoves[m.UCI(Standard)]; !found {
					t.Fatalf("%s: %s is not legal", p.FEN(), m.UCI(Standard))
				}
			}
			m := moves[random.IntN(len(moves))]
			twin := theirMoves[m.UCI(Standard)]
			// The other implementation marks an underpromotion as check wherever a queen would give it.
			if want := (peer.AlgebraicNotation{}).Encode(theirs, &twin); p.SAN(m) != want && (!m.IsPromotion() || p.bareSAN(m) != strings.TrimRight(want, "+#")) {
				t.Fatalf("%s: SAN %s, want %s", p.FEN(), p.SAN(m), want)
			}
			ours, _ = ours.Play(m)
			theirs = theirs.Update(&twin)
			// The other implementation names an en-passant square even when nothing can capture.
			got, want := strings.Fields(ours.Position.FEN()), strings.Fields(theirs.String())
			if got[3] == "-" {
				want[3] = "-"
			}
			if !slices.Equal(got, want) {
				t.Fatalf("FEN %v, want %v", got, want)
			}
		}
		if mated, stalemated := theirs.Status() == peer.Checkmate, theirs.Status() == peer.Stalemate; mated != (ours.Ending() == Checkmate) || stalemated != (ours.Ending() == Stalemate) {
			t.Fatalf("%s: %v, want %v", ours.Position.FEN(), ours.Ending(), theirs.Status())
		}
	}
}

// randomPositions walks random games of both variants.
func randomPositions(games int, visit func(p *Position)) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := range games {
		game := NewGame(Start())
		if i%2 == 1 {
			game = NewGame(Chess960Start(random.UintN(Chess960Starts)))
		}
		for game.Ending() == NotOver && game.Position.MoveNumber() < 80 {
			visit(&game.Position)
			moves := game.Position.LegalMoves()
			game, _ = game.Play(moves[random.IntN(len(moves))])
		}
	}
}

func TestGeneratorsAgree(t *testing.T) {
	randomPositions(100, func(p *Position) {
		var noisy, quiet MoveList
		p.GenerateNoisy(&noisy)
		p.GenerateQuiet(&quiet, p.Threats().ByAny)
		all := p.LegalMoves()
		if len(all) != p.CountMoves() || !slices.Equal(all, slices.Concat(noisy.Moves(), quiet.Moves())) ||
			slices.ContainsFunc(quiet.Moves(), Move.IsNoisy) {
			t.Fatalf("%s: the generators differ", p.FEN())
		}
	})
}

func TestIsLegalJudgesEveryBitPattern(t *testing.T) {
	check := func(p *Position) {
		var accepted []Move
		for m := range 1 << 16 {
			if p.IsLegal(Move(m)) {
				accepted = append(accepted, Move(m))
			}
		}
		if want := slices.Sorted(slices.Values(p.LegalMoves())); !slices.Equal(accepted, want) {
			t.Fatalf("%s: accepts %v, want %v", p.FEN(), accepted, want)
		}
	}
	randomPositions(8, check)
	for _, fen := range []string{
		"r3k2r/8/8/8/8/8/8/R3K2R w KQkq -", "8/8/8/2k5/3Pp3/8/8/4K3 b - d3", "1r2k3/P7/8/8/8/8/8/qRK3R1 w GB -", "7k/8/8/2PpP3/8/8/8/2K1r3 w - d6",
	} {
		p := mustFEN(t, fen)
		check(&p)
	}
}

func TestPlayedPositionEqualsItsFEN(t *testing.T) {
	randomPositions(100, func(p *Position) {
		if read, err := ParseFEN(p.FEN(), p.Variant()); err != nil || read != *p {
			t.Fatalf("%s reads back as %s (%v)", p.FEN(), read.FEN(), err)
		}
	})
}

func BenchmarkPerft(b *testing.B) {
	for p := Start(); b.Loop(); {
		p.Perft(5)
	}
}

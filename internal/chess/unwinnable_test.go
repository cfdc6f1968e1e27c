package chess

import (
	"math/rand/v2"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
)

// The answers follow from articles 5.2.2 and 6.9 of the FIDE Laws.
func TestWhoCanStillMate(t *testing.T) {
	for _, c := range []struct {
		name, fen    string
		white, black bool
	}{
		{"the start", startFEN, true, true},
		{"the only move takes the last piece", "k7/8/8/8/8/8/1q6/K7 w", false, false},
		{"the queen is to move", "k7/8/8/8/8/8/2q5/K7 b", false, true},
		{"the rook need not be taken", "k7/8/8/8/8/8/8/Kr6 w", false, true},
		{"a mate on the board", "k7/1Q6/1K6/8/8/8/8/8 b", true, false},
		{"a stalemate", "k7/8/1QK5/8/8/8/8/8 b", false, false},
		{"a knight, with a pawn to hem the king in", "k7/p7/8/8/8/8/8/KN6 w", true, true},
		{"a wall", "8/8/k7/p1p1p1p1/P1P1P1P1/8/8/K7 w", false, false},
		{"a wall of chains", "4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/4K3 b", false, false},
		{"a wall with spare pawn moves", "4k3/p1p3p1/8/p1p1p1p1/P1P1P1P1/8/P1P1P3/4K3 w", false, false},
		{"a wall with bad bishops", "3bk3/8/8/p1p1p1p1/P1P1P1P1/8/8/4KB2 w", false, false},
		{"a wall that a bishop can take", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w", true, true},
		{"a wall that a rook can give itself up on", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/R3K3 w", true, true},
		{"chains that open only if a pawn takes the rook", "4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/R3K3 w", true, true},
		{"a wall with a gap", "8/8/k7/p1p1p3/P1P1P3/8/8/K7 w", true, true},
		{"a king behind the wall", "7K/8/k7/p1p1p1p1/P1P1P1P1/8/8/8 w", true, true},
		{"a wall that en passant opens", "4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/4K3 b - b3", true, true},
	} {
		p := mustFEN(t, c.fen)
		if white, black := p.CanMate(White), p.CanMate(Black); white != c.white || black != c.black {
			t.Errorf("%s: White can mate: %t, and Black: %t", c.name, white, black)
		}
	}
}

// nearlyDead returns a position with a few men, often around a wall of pawns that may have a flaw.
func nearlyDead(random *rand.Rand) Position {
	for {
		setup := Setup{EnPassant: NoSquare, Turn: Color(random.IntN(2))}
		if random.IntN(4) > 0 {
			rank := 2 + random.IntN(3)
			for file := random.IntN(2); file < 8; file += 2 {
				setup.Board[SquareAt(file, rank-random.IntN(12)/11)] = NewPiece(White, Pawn)
				setup.Board[SquareAt(file, rank+1+random.IntN(12)/11)] = NewPiece(Black, Pawn)
			}
		}
		kinds := []Kind{Pawn, Pawn, Pawn, Bishop, Bishop, Bishop, Bishop, Knight, Rook, Queen}
		for range random.IntN(5) {
			setup.Board[random.IntN(64)] = NewPiece(Color(random.IntN(2)), kinds[random.IntN(len(kinds))])
		}
		setup.Board[random.IntN(40)], setup.Board[63-random.IntN(40)] = NewPiece(White, King), NewPiece(Black, King)
		if p, err := setup.Position(Standard); err == nil {
			return p
		}
	}
}

// Random games look one ply ahead for a mate. They also check what a blockade promises, since that fails far sooner than a mate comes.
func TestNoPlayoutMatesFromAnUnwinnablePosition(t *testing.T) {
	random, unwinnable, blockades := rand.New(rand.NewPCG(6, 9)), 0, 0
	for range fixtures.Scale(1000, 100_000) {
		start, c := nearlyDead(random), Color(random.IntN(2))
		if start.CanMate(c) {
			continue
		}
		unwinnable++
		blockade := start.hasMatingMaterial(c) && start.blockadeStopsMate(c)
		if blockade {
			blockades++
		}
		for p, ply := start, 0; ply < 600 && p.CountMoves() > 0; ply++ {
			moves := p.LegalMoves()
			for _, m := range moves {
				next, _ := p.Play(m)
				if p.turn == c && next.InCheck() && next.CountMoves() == 0 {
					t.Fatalf("%s can mate from %s: %s", c, start.FEN(), next.FEN())
				}
				if blockade && (next.byKind[Pawn].Count() != start.byKind[Pawn].Count() || m.IsCapture() && p.At(m.From()).Kind() == Pawn) {
					t.Fatalf("the blockade of %s is broken: %s", start.FEN(), next.FEN())
				}
			}
			p, _ = p.Play(moves[random.IntN(len(moves))])
		}
	}
	t.Logf("%d unwinnable positions, %d of them by a blockade", unwinnable, blockades)
	if blockades < 40 {
		t.Error("too few blockades were checked")
	}
}

// A mate on the board is the one case that needs no luck to find, so the static rules must allow every one.
func TestABlockadeRulesOutNoMateThatCanBeSetUp(t *testing.T) {
	random, mates := rand.New(rand.NewPCG(5, 2)), 0
	for range fixtures.Scale(100_000, 5_000_000) {
		p := nearlyDead(random)
		if !p.InCheck() || p.CountMoves() > 0 {
			continue
		}
		mates++
		if p.blockadeStopsMate(p.turn.Other()) {
			t.Fatalf("%s is a mate", p.FEN())
		}
	}
	if mates < 20 {
		t.Errorf("only %d mates were checked", mates)
	}
}

func BenchmarkCanMateWithoutAProof(b *testing.B) {
	p := Start()
	for b.Loop() {
		p.CanMate(White)
	}
}

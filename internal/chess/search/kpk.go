package search

import (
	"sync"

	"github.com/plywood-games/plywood/internal/chess"
)

// kpkBitbase is the bitbase of king and pawn against king (KPK), with the pawn White's and on the queenside.
// For the side to move, the pawn and White's king, it holds the squares of Black's king on which White wins.
type kpkBitbase [2][8][4][64]chess.Bitboard

var (
	kpk     kpkBitbase
	kpkOnce sync.Once
)

func isKPK(p *chess.Position) bool { return p.Occupied().Count() == 3 && p.OfKind(chess.Pawn) != 0 }

// kpkWins reports whether the side with the pawn wins a KPK position.
func kpkWins(p *chess.Position) bool {
	kpkOnce.Do(kpk.solve)
	pawn := p.OfKind(chess.Pawn).First()
	strong := p.At(pawn).Color()
	flip := queensideFlip(pawn, strong)
	return kpk.at(p.Turn()^strong, pawn^flip)[p.King(strong)^flip].Has(p.King(strong.Other()) ^ flip)
}

func (b *kpkBitbase) at(turn chess.Color, pawn chess.Square) *[64]chess.Bitboard {
	return &b[turn][pawn.Rank()][pawn.File()]
}

// solve is a retrograde analysis. A pawn never goes back, so each rank depends only on those ahead of it.
func (b *kpkBitbase) solve() {
	for rank := 6; rank >= 1; rank-- {
		for file := range 4 {
			for grown := true; grown; {
				grown = b.extend(chess.SquareAt(file, rank))
			}
		}
	}
}

// extend adds the wins that are a move further from promotion, and reports whether there were any.
func (b *kpkBitbase) extend(pawn chess.Square) (grown bool) {
	white, black := b.at(chess.White, pawn), b.at(chess.Black, pawn)
	for king := range chess.NoSquare {
		if king == pawn {
			continue
		}
		// White wins if any move wins.
		wins := b.winsByPawnMove(pawn, king)
		for steps := chess.KingAttacks(king); steps != 0; steps = steps.Rest() {
			wins |= black[steps.First()]
		}
		apart := ^(chess.KingAttacks(king) | king.Bit())
		safe := apart &^ chess.PawnAttacks(chess.White, pawn)
		wins &= safe &^ pawn.Bit()
		grown = grown || wins != white[king]
		white[king] = wins

		// Black loses if it has a move and every move loses. Taking the pawn does not, and a lone pawn never mates.
		black[king] = apart & kingSteps(safe) &^ kingSteps(safe&^wins) &^ pawn.Bit()
	}
	return grown
}

// winsByPawnMove returns the squares of Black's king on which a move of the pawn wins.
func (b *kpkBitbase) winsByPawnMove(pawn, king chess.Square) chess.Bitboard {
	ahead := pawn + 8
	switch {
	case ahead == king:
		return 0
	case ahead.Rank() == 7:
		return winsByPromotion(chess.Queen, ahead, king) | winsByPromotion(chess.Rook, ahead, king)
	case pawn.Rank() == 1:
		return b.at(chess.Black, ahead)[king] | b.at(chess.Black, ahead+8)[king]&^ahead.Bit()
	default:
		return b.at(chess.Black, ahead)[king]
	}
}

// winsByPromotion returns the squares on which Black's king can neither take the new piece nor is stalemated.
func winsByPromotion(kind chess.Kind, to, king chess.Square) chess.Bitboard {
	attacked := chess.Attacks(chess.NewPiece(chess.White, kind), to, king.Bit())
	wins := attacked | kingSteps(^(attacked | chess.KingAttacks(king) | king.Bit()))
	if king.Distance(to) > 1 {
		wins &^= chess.KingAttacks(to)
	}
	return wins &^ to.Bit()
}

// kingSteps returns the squares that are a king's move from any in the set.
func kingSteps(from chess.Bitboard) chess.Bitboard {
	sideways := from&^fileA>>1 | from&^fileH<<1
	return sideways | (from|sideways)<<8 | (from|sideways)>>8
}

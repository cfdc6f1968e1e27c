package chessgame

import (
	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/game"
)

// Phase counts the pieces that are neither kings nor pawns, as Lichess does. The opening also ends once a side has left its back rank.
func (rules) Phase(at game.Position) game.Phase {
	const mostInEndgame, mostInMiddlegame, leastAtHome, lastOpeningMove = 6, 10, 4, 15
	const firstRank, lastRank chess.Bitboard = 0xff, 0xff << 56
	b := own(at).board()
	atHome := min((b.Side(chess.White) & firstRank).Count(), (b.Side(chess.Black) & lastRank).Count())
	switch pieces := (b.Occupied() &^ b.OfKind(chess.Pawn) &^ b.OfKind(chess.King)).Count(); {
	case pieces <= mostInEndgame:
		return game.Endgame
	case pieces <= mostInMiddlegame || atHome < leastAtHome || b.MoveNumber() > lastOpeningMove:
		return game.Middlegame
	default:
		return game.Opening
	}
}

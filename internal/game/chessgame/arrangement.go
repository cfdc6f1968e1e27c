package chessgame

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/game"
)

// Arrangement gives a right that X-FEN names by its file as the one of that wing.
func (g rules) Arrangement(p game.Position) game.Arrangement {
	board := own(p).board()
	castling := strings.Map(func(right rune) rune {
		color, file := chess.White, int(right-'A')
		if right >= 'a' {
			color, file = chess.Black, int(right-'a')
		}
		switch {
		case right == '-':
			return -1
		case file > 7:
			return right
		case file > board.King(color).File():
			return rune("Kk"[color])
		default:
			return rune("Qq"[color])
		}
	}, strings.Fields(board.FEN())[2])
	return game.Arrangement{Pieces: g.View(p).Pieces, Turn: p.Turn().Color, Castling: castling}
}

func (g rules) Arrange(a game.Arrangement) (game.Position, error) {
	setup := chess.Setup{Turn: chess.Color(a.Turn), Castling: a.Castling, EnPassant: chess.NoSquare, MoveNumber: 1}
	for kind := chess.Pawn; kind <= chess.King; kind++ {
		for _, piece := range []chess.Piece{chess.NewPiece(chess.White, kind), chess.NewPiece(chess.Black, kind)} {
			for square := range chess.Square(64) {
				if cell := cellOf(square); a.Pieces[cell.Row][cell.Column] == pieceOf(piece) {
					setup.Board[square] = piece
				}
			}
		}
	}
	start, err := setup.Position(g.variant)
	if err != nil {
		return nil, err
	}
	return &position{game: chess.NewGame(start)}, nil
}

func (g rules) CastlingRights(a game.Arrangement) (rights string) {
	for color, row := range [][]game.Piece{a.Pieces[7], a.Pieces[0]} {
		rook := pieceOf(chess.NewPiece(chess.Color(color), chess.Rook))
		king := slices.Index(row, pieceOf(chess.NewPiece(chess.Color(color), chess.King)))
		if king < 0 || g.variant == chess.Standard && king != 4 {
			continue
		}
		wings := [][]game.Piece{row[king:], row[:king]}
		if g.variant == chess.Standard {
			wings = [][]game.Piece{row[7:], row[:1]}
		}
		for i, wing := range wings {
			if slices.Contains(wing, rook) {
				rights += string("KQkq"[2*color+i])
			}
		}
	}
	return rights
}

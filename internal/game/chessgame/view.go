package chessgame

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/game"
)

func cellOf(s chess.Square) game.Cell { return game.Cell{Row: 7 - s.Rank(), Column: s.File()} }

// cells returns a move's two squares as its canonical form names them.
func (p *position) cells(m chess.Move) []game.Cell {
	return []game.Cell{cellOf(m.From()), cellOf(m.ShownTarget(p.board().Variant()))}
}

func pieceOf(piece chess.Piece) game.Piece {
	return game.Piece{Kind: piece.Kind().String(), Letter: piece.Letter(), Color: game.Color(piece.Color()), Worth: piece.Kind().Worth()}
}

func viewOf(at func(chess.Square) chess.Piece) game.View {
	view := game.View{Style: game.Chequered, Columns: strings.Split("abcdefgh", ""), Rows: strings.Split("87654321", "")}
	for rank := 7; rank >= 0; rank-- {
		row := make([]game.Piece, 8)
		for file := range row {
			if piece := at(chess.SquareAt(file, rank)); piece != chess.NoPiece {
				row[file] = pieceOf(piece)
			}
		}
		view.Pieces = append(view.Pieces, row)
	}
	return view
}

func (rules) View(at game.Position) game.View {
	p := own(at)
	board := p.board()
	view := viewOf(board.At)
	if p.recent[0] != chess.NoMove {
		for _, cell := range p.cells(p.recent[0]) {
			view.Marks = append(view.Marks, game.Mark{Cell: cell, Kind: game.LastMove})
		}
	}
	if board.InCheck() {
		view.Marks = append(view.Marks, game.Mark{Cell: cellOf(board.King(board.Turn())), Kind: game.Check})
	}
	return view
}

// otherCells returns a castling's second gesture: king to rook where the move names the king's target, and the reverse.
// There is none where that could be an ordinary step of the king.
func (p *position) otherCells(m chess.Move) []game.Cell {
	if !m.IsCastle() {
		return nil
	}
	king, _ := m.CastleTargets()
	files := king.File() - m.From().File()
	switch {
	case m.ShownTarget(p.board().Variant()) != m.To():
		return []game.Cell{cellOf(m.From()), cellOf(m.To())}
	case king != m.To() && max(files, -files) > 1:
		return []game.Cell{cellOf(m.From()), cellOf(king)}
	default:
		return nil
	}
}

func (rules) OtherGestures(at game.Position) (gestures []game.Gesture) {
	p := own(at)
	for _, m := range p.board().LegalMoves() {
		if cells := p.otherCells(m); cells != nil && !p.Outcome().Over() {
			gestures = append(gestures, game.Gesture{Cells: cells, Move: p.canonical(m)})
		}
	}
	return gestures
}

func (rules) Premoves(at game.Position, waiting game.Color) (gestures []game.Gesture) {
	p, color := own(at), chess.Color(waiting)
	for _, m := range p.board().Premoves(color) {
		if p.board().At(m.From()).Kind() == chess.Pawn && m.To().Relative(color).Rank() == 7 {
			for kind := chess.Queen; kind >= chess.Knight; kind-- {
				gestures = append(gestures, game.Gesture{Cells: p.cells(m), Becomes: pieceOf(chess.NewPiece(color, kind))})
			}
			continue
		}
		// In Chess960 a castling can have the cells of a step of the king.
		for _, cells := range [][]game.Cell{p.cells(m), p.otherCells(m)} {
			if cells != nil && !slices.ContainsFunc(gestures, func(known game.Gesture) bool { return slices.Equal(known.Cells, cells) }) {
				gestures = append(gestures, game.Gesture{Cells: cells})
			}
		}
	}
	return gestures
}

func (rules) Pieces() (pieces []game.Piece) {
	for kind := chess.King; kind >= chess.Pawn; kind-- {
		pieces = append(pieces, pieceOf(chess.NewPiece(chess.White, kind)), pieceOf(chess.NewPiece(chess.Black, kind)))
	}
	return pieces
}

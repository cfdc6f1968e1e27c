package chessgame

import (
	"github.com/plywood-games/plywood/internal/chess/book"
	"github.com/plywood-games/plywood/internal/game"
)

type polyglotBook struct{ *book.Book }

// OpenBook opens a Polyglot book.
func OpenBook(path string) (game.Book, error) {
	opened, err := book.Open(path)
	if err != nil {
		return nil, err
	}
	return polyglotBook{opened}, nil
}

func (b polyglotBook) Moves(at game.Position) (moves []game.BookMove, err error) {
	p, isChess := at.(*position)
	if !isChess || p.Outcome().Over() {
		return nil, nil
	}
	found, err := b.Book.Moves(p.board())
	total := 0
	for _, m := range found {
		total += m.Weight
	}
	for _, m := range found {
		step, _ := rules{p.board().Variant()}.Replay(p, string(p.canonical(m.Move))) // the book gives legal moves
		moves = append(moves, game.BookMove{MoveInfo: step.MoveInfo, Share: float64(m.Weight) / float64(total)})
	}
	return moves, err
}

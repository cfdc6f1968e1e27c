package mnkgame

import (
	"strconv"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/mnk"
)

// cellOf puts row 1 at the top in boxes, and at the bottom on a gomoku board.
func (g *rules) cellOf(point mnk.Point) game.Cell {
	if g.style == game.Crossings {
		return game.Cell{Row: g.Height - 1 - point.Y, Column: point.X}
	}
	return game.Cell{Row: point.Y, Column: point.X}
}

func (g *rules) View(at game.Position) game.View {
	p := g.own(at)
	view := game.View{Style: g.style, Columns: make([]string, g.Width), Rows: make([]string, g.Height), Pieces: make([][]game.Piece, g.Height)}
	mark := func(point mnk.Point, kind game.MarkKind) {
		view.Marks = append(view.Marks, game.Mark{Cell: g.cellOf(point), Kind: kind})
	}
	for point := range p.Board.Points() {
		cell, piece := g.cellOf(point), game.Piece{}
		switch side, taken := p.Board.At(point); {
		case taken:
			piece = game.Stone(game.Color(side))
		case p.Board.WinningRow() == nil && p.Board.Foul(point) != mnk.NoFoul:
			mark(point, game.Forbidden)
		case p.Square() > 0 && point.Distance(g.Centre()) <= p.Square()/2:
			mark(point, game.Allowed)
		}
		view.Columns[cell.Column], view.Rows[cell.Row] = string(rune('a'+point.X)), strconv.Itoa(point.Y+1)
		view.Pieces[cell.Row] = append(view.Pieces[cell.Row], piece)
	}
	for _, point := range p.Offered {
		mark(point, game.Offered)
	}
	if p.last != nil {
		mark(*p.last, game.LastMove)
	}
	for _, row := range p.Board.WinningRows() {
		var cells []game.Cell
		for _, point := range row {
			mark(point, game.WinningLine)
			cells = append(cells, g.cellOf(point))
		}
		view.WinningLines = append(view.WinningLines, cells)
	}
	return view
}

func (*rules) OtherGestures(game.Position) []game.Gesture { return nil }

// Premoves offers none: any stone may have to be answered at once.
func (*rules) Premoves(game.Position, game.Color) []game.Gesture { return nil }

func (*rules) Pieces() []game.Piece {
	return []game.Piece{game.Stone(game.First), game.Stone(game.Second)}
}

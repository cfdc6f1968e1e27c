package app

import (
	"slices"

	"github.com/plywood-games/plywood/internal/game"
)

// Shapes returns what to draw on the board: the game's own arrows and circles, and the coach's.
func (s Study) Shapes() []game.Shape {
	return slices.Concat(s.Node().Shapes, s.threatShapes(), s.faultShapes())
}

// CellValues returns the solver's colours, if they are switched on.
func (s Study) CellValues() []game.Shape {
	if !s.Values {
		return nil
	}
	return cellValues(s.Tree.Game, s.Position())
}

// threatShapes circles the stones of the four, in red, or of the open three, in yellow, that a side line's last move has made.
func (s Study) threatShapes() (shapes []game.Shape) {
	if s.Depth == 0 {
		return nil
	}
	view := s.Tree.Game.View(s.Position())
	for _, threat := range slices.Backward(s.Tree.Game.Threats(s.nodeAt(s.Depth-1).Position, s.Node().Move)) {
		brush := game.Yellow
		if threat.WinsNext {
			brush = game.Red
		}
		for _, stone := range threat.Stones {
			shapes = append(shapes, view.Shape(brush, []game.Cell{stone}))
		}
	}
	return shapes
}

// faultShapes shows the move that was played in red, the better one in green, and the finding's own marks in blue.
func (s Study) faultShapes() (shapes []game.Shape) {
	if s.Panel != ReviewPanel || !s.AtFault() {
		return nil
	}
	index, _ := s.Judged()
	m, depth := s.Review.Moves[index], s.Depth
	if !s.ShowsFault {
		view := s.Tree.Game.View(s.Position())
		shapes = append(shapes, view.Shape(game.Red, s.Node().Cells), view.Shape(game.Green, m.Best.Cells))
		if m.Fault.Line[0] != s.Node().Move {
			return shapes
		}
		depth = 1
	}
	for _, mark := range m.Fault.Marks {
		if mark.Ply == depth {
			shapes = append(shapes, game.Shape{Brush: game.Blue, From: mark.From, To: mark.To})
		}
	}
	return shapes
}

// NumberedStones returns the cells of the side line's stones that are on the board, in the order of play.
func (s Study) NumberedStones() (cells []game.Cell) {
	if s.Tree.Game.View(s.Position()).Style != game.Crossings {
		return nil
	}
	for i, n := range s.SideLine[:s.Depth] {
		if (i > 0 || !s.repeatsTheGame()) && !game.TaskAt(s.nodeAt(i).Position).PlacesNothing() {
			cells = append(cells, n.Cells...)
		}
	}
	return cells
}

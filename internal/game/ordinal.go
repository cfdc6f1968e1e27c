package game

// Counted is a Position of a game whose players may count each stone or pass as one move.
type Counted interface {
	// Ordinal returns the number of the next one, from 1. It is 0 unless About.CountsSingly.
	Ordinal() int
}

// Ordinal returns Counted.Ordinal, or 0 in a game that counts a move of each side as one.
func Ordinal(p Position) int {
	if counted, ok := p.(Counted); ok {
		return counted.Ordinal()
	}
	return 0
}

// Moves returns the length of the main line as the game's players count it.
func (t Tree) Moves() int {
	if t.Game.About().CountsSingly {
		return Ordinal(t.Position()) - Ordinal(t.After(0))
	}
	return (t.Plies() + 1) / 2
}

// NoCell is on no board.
var NoCell = Cell{Column: -1}

// StonesInOrder returns the cell of each move of a line that starts at the root, move 1 first. A pass has NoCell, and
// so has a move from before the root. It returns nil in a game that does not count singly.
func StonesInOrder(line []*Node) (cells []Cell) {
	for i, n := range line[1:] {
		for len(cells) < Ordinal(n.Position)-1 {
			cells = append(cells, NoCell)
		}
		if before := line[i].Position; Ordinal(before) > 0 && len(n.Cells) == 1 && !TaskAt(before).PlacesNothing() {
			cells[Ordinal(before)-1] = n.Cells[0]
		}
	}
	return cells
}

package nnue

import "github.com/plywood-games/plywood/internal/mnk/pattern"

// NumDistances counts the offsets between two cells, up to symmetry and up to maxDistance each way, and then no offset.
const NumDistances = (maxDistance+1)*(maxDistance+2)/2 + 1

const (
	maxDistance = 5
	// The grid is so wide that the difference of two cells' places identifies their offset, as on a 0x88 board.
	gridStride = 64
	gridSlots  = 1 << 13
)

// Grid finds the distance between two cells of a board in one lookup.
type Grid struct {
	places    [pattern.CellSlots]int16
	distances [gridSlots]uint8
}

// NewGrid returns the grid for a board's size.
func NewGrid(b *pattern.Board) *Grid {
	g := new(Grid)
	for c := range b.Size() {
		g.places[c] = int16(b.Point(c).Y*gridStride + b.Point(c).X)
	}
	g.places[pattern.NoCell.Index()] = -gridStride * gridStride / 2 // farther from any cell than another cell is
	for i := range g.distances {
		g.distances[i] = NumDistances - 1
	}
	for dy := 1 - b.Rules().Height; dy < b.Rules().Height; dy++ {
		for dx := 1 - b.Rules().Width; dx < b.Rules().Width; dx++ {
			x, y := min(max(dx, -dx), maxDistance), min(max(dy, -dy), maxDistance)
			g.distances[(dy*gridStride+dx)&(gridSlots-1)] = uint8(max(x, y)*(max(x, y)+1)/2 + min(x, y))
		}
	}
	return g
}

// Distance numbers the offset between a cell and an earlier move, which may be NoCell.
func (g *Grid) Distance(c, earlier pattern.Cell) uint8 {
	return g.distances[(g.places[c.Index()]-g.places[earlier.Index()])&(gridSlots-1)]
}

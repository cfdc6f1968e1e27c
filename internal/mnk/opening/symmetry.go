package opening

import (
	"slices"

	"github.com/plywood-games/plywood/internal/mnk"
)

// orientations counts the rotations and reflections of a square.
const orientations = 8

// turned returns an offset in one of the orientations. The first leaves it as it is.
func turned(p mnk.Point, orientation int) mnk.Point {
	if orientation&1 != 0 {
		p.X = -p.X
	}
	if orientation&2 != 0 {
		p.Y = -p.Y
	}
	if orientation&4 != 0 {
		p.X, p.Y = p.Y, p.X
	}
	return p
}

// Images returns where a point goes under each rotation and reflection that maps the stones onto themselves.
// Only the stones' shape counts, and not where it lies on the board, so an image may be off the board.
func Images(b *mnk.Board, p mnk.Point) []mnk.Point {
	var points []mnk.Point
	var sum mnk.Point
	for point := range b.Points() {
		if _, taken := b.At(point); taken {
			points, sum = append(points, point), sum.Step(point, 1)
		}
	}
	images, stones, count := []mnk.Point{p}, b.Stones(), len(points)
	for orientation := 1; orientation < orientations && count > 0; orientation++ {
		// A symmetry keeps the stones' centre of mass where it is, which settles the shift that goes with each turn.
		shift := sum.Step(turned(sum, orientation), -1)
		image := func(p mnk.Point) mnk.Point {
			return turned(p, orientation).Step(mnk.Point{X: shift.X / count, Y: shift.Y / count}, 1)
		}
		if !slices.ContainsFunc(points, func(stone mnk.Point) bool {
			side, _ := b.At(stone)
			return !stones.Has(side, image(stone))
		}) {
			images = append(images, image(p))
		}
	}
	return images
}

// Symmetrical reports whether stones on two points would make the same shape with those on the board.
func Symmetrical(b *mnk.Board, p, q mnk.Point) bool { return slices.Contains(Images(b, p), q) }

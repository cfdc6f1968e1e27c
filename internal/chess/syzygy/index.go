package syzygy

import (
	"slices"
	"sync"

	"github.com/plywood-games/plywood/internal/chess"
)

// A position's index is a number in mixed radix, with a digit for each group of pieces. The leading group uses up the
// board's symmetries: with pawns it is one side's pawns, and otherwise three lone pieces or the two kings. Each other
// group is like pieces, and its digit numbers their combination among the squares that are still free.

// layout says how a part of a table numbers its positions.
type layout struct {
	pieces []chess.Piece // in the order of the groups
	groups []group
	size   uint64 // the number of indices
}

type group struct {
	pieces int
	place  uint64 // the value of one in its digit
}

// The placements of a leading group without pawns.
const threePiecePlacements, twoKingPlacements = 31332, 462

// fileGroups is how many parts a table with pawns has for each side: one for each of the files a to d.
const fileGroups = 4

// newLayout takes the places of two digits, counted from the lowest: the leading group's, and the other pawns'.
func newLayout(e ending, pieces []chess.Piece, file, leadingDigit, pawnsDigit int) (l layout) {
	l.pieces = pieces
	leading := 2
	if e.sidesWithPawns() > 0 {
		leading = 1
	} else if e.hasLonePiece() {
		leading = 3
	}
	l.groups = []group{{pieces: leading}}
	for i := leading; i < len(pieces); i++ {
		if pieces[i] != pieces[i-1] {
			l.groups = append(l.groups, group{})
		}
		l.groups[len(l.groups)-1].pieces++
	}

	leading = l.groups[0].pieces
	next, free := 1, 64-leading
	if e.sidesWithPawns() == 2 {
		next, free = 2, free-l.groups[1].pieces
	}
	l.size = 1
	for digit := range l.groups {
		at, radix := 0, uint64(twoKingPlacements)
		switch {
		case digit == leadingDigit && e.sidesWithPawns() > 0:
			radix = numbering().pawnPlacements[leading][file]
		case digit == leadingDigit && leading == 3:
			radix = threePiecePlacements
		case digit == leadingDigit:
		case digit == pawnsDigit:
			at, radix = 1, choose(48-leading, l.groups[1].pieces)
		default:
			at, radix = next, choose(free, l.groups[next].pieces)
			next, free = next+1, free-l.groups[next].pieces
		}
		l.groups[at].place, l.size = l.size, l.size*radix
	}
	return l
}

// choose is the binomial coefficient.
func choose(n, k int) uint64 {
	product := 1
	for i := range k {
		product *= n - i
	}
	return uint64(product / [...]int{1, 1, 2, 6, 24, 120}[k])
}

// numberings holds the format's numbers for squares.
type numberings struct {
	triangle [64]uint8      // the six squares of a1-d1-d4 below the diagonal, and then the four on it
	below    [64]uint8      // the 28 squares below the diagonal
	kings    [10][64]uint16 // by triangle
	// pawns falls from the edge files inward, and up each file. The leading pawn is the one with the highest.
	pawns          [64]uint8
	pawnStart      [mostPieces - 1][64]uint64 // by the number of leading pawns, and the first one's square
	pawnPlacements [mostPieces - 1][fileGroups]uint64
}

// aboveDiagonal is negative below the diagonal a1-h8, and 0 on it.
func aboveDiagonal(s chess.Square) int { return s.Rank() - s.File() }

var numbering = sync.OnceValue(func() *numberings {
	n := new(numberings)
	triangle := []chess.Square{1, 2, 3, 10, 11, 19, 0, 9, 18, 27} // b1 c1 d1 c2 d2 d3, a1 b2 c3 d4
	for i, s := range triangle {
		n.triangle[s] = uint8(i)
	}
	count := 0
	for s := range chess.Square(64) {
		if aboveDiagonal(s) < 0 {
			n.below[s], count = uint8(count), count+1
		}
	}
	count = 0
	for _, bothOnDiagonal := range []bool{false, true} {
		for i, first := range triangle {
			for second := range chess.Square(64) {
				mirrored := aboveDiagonal(first) == 0 && aboveDiagonal(second) > 0
				if first.Distance(second) > 1 && !mirrored && bothOnDiagonal == (aboveDiagonal(first) == 0 && aboveDiagonal(second) == 0) {
					n.kings[i][second], count = uint16(count), count+1
				}
			}
		}
	}
	for file := range fileGroups {
		for rank := 1; rank < 7; rank++ {
			s, number := chess.SquareAt(file, rank), 47-12*file-2*(rank-1)
			n.pawns[s], n.pawns[s^7] = uint8(number), uint8(number-1)
			for pawns := 1; pawns < len(n.pawnStart); pawns++ {
				n.pawnStart[pawns][s] = n.pawnPlacements[pawns][file]
				n.pawnPlacements[pawns][file] += choose(number, pawns-1)
			}
		}
	}
	return n
})

// view shows a position as its table has it, with the colours exchanged if need be.
type view struct {
	*chess.Position
	flip chess.Color
}

func (tb *table) viewOf(p *chess.Position) view {
	// Where both sides have the same pieces, only White's turn is stored.
	if materialOf(p) != tb.material || tb.symmetric() && p.Turn() == chess.Black {
		return view{p, 1}
	}
	return view{p, 0}
}

func (v view) turn() chess.Color { return v.Turn() ^ v.flip }

func (v view) appendSquares(squares []chess.Square, piece chess.Piece) []chess.Square {
	for b := v.Pieces(piece.Color()^v.flip, piece.Kind()); b != 0; b = b.Rest() {
		squares = append(squares, b.First()^56*chess.Square(v.flip))
	}
	return squares
}

// fileGroup returns which of a table's parts has the position.
func (tb *table) fileGroup(v view) int {
	if tb.sidesWithPawns() == 0 {
		return 0
	}
	var buffer [mostPieces]chess.Square
	file := fileGroups
	for _, s := range v.appendSquares(buffer[:0], tb.parts[0][0].pieces[0]) {
		file = min(file, s.File(), 7-s.File())
	}
	return file
}

// index returns a position's place in a part.
func (l *layout) index(v view) uint64 {
	var buffer [mostPieces]chess.Square
	squares := buffer[:0]
	for len(squares) < len(l.pieces) {
		squares = v.appendSquares(squares, l.pieces[len(squares)])
	}
	done := l.groups[0].pieces
	var index uint64
	if l.pieces[0].Kind() == chess.Pawn {
		index = leadingPawnsDigit(squares, done) * l.groups[0].place
	} else {
		index = leadingPiecesDigit(squares, done) * l.groups[0].place
	}
	for _, g := range l.groups[1:] {
		members, firstSquare := squares[done:done+g.pieces], 0
		if l.pieces[done].Kind() == chess.Pawn {
			firstSquare = 8
		}
		slices.Sort(members)
		for i, s := range members {
			index += g.place * choose(int(s)-firstSquare-countBefore(s, squares[:done]), i+1)
		}
		done += g.pieces
	}
	return index
}

func countBefore(s chess.Square, taken []chess.Square) (count int) {
	for _, other := range taken {
		if other < s {
			count++
		}
	}
	return count
}

// mirror reflects all squares: 7 exchanges the files, and 56 the ranks.
func mirror(squares []chess.Square, mask chess.Square) {
	for i := range squares {
		squares[i] ^= mask
	}
}

// leadingPawnsDigit first mirrors the squares, so that the leading pawn is on the queen's side.
func leadingPawnsDigit(squares []chess.Square, count int) uint64 {
	n, pawns := numbering(), squares[:count]
	byNumber := func(a, b chess.Square) int { return int(n.pawns[a]) - int(n.pawns[b]) }
	slices.SortFunc(pawns, byNumber)
	leader, others := &pawns[count-1], pawns[:count-1]
	if leader.File() >= fileGroups {
		mirror(squares, 7)
		slices.SortFunc(others, byNumber)
	}
	digit := n.pawnStart[count][*leader]
	for i, s := range others {
		digit += choose(int(n.pawns[s]), i+1)
	}
	return digit
}

// leadingPiecesDigit first mirrors the squares, so that the first piece is in the triangle a1-d1-d4, and the first that
// is off the diagonal is below it.
func leadingPiecesDigit(squares []chess.Square, count int) uint64 {
	mirror(squares, squares[0]&4>>2*7|squares[0]&32>>5*56)
	onDiagonal := 0
	for onDiagonal < count && aboveDiagonal(squares[onDiagonal]) == 0 {
		onDiagonal++
	}
	if onDiagonal < count && aboveDiagonal(squares[onDiagonal]) > 0 {
		for i, s := range squares {
			squares[i] = chess.SquareAt(s.Rank(), s.File())
		}
	}
	n, a, b := numbering(), squares[0], squares[1]
	if count == 2 {
		return uint64(n.kings[n.triangle[a]][b])
	}
	// The placements with no piece on the diagonal first come first, then those with one, two and three.
	const startOfOne, startOfTwo, startOfThree = 6 * 63 * 62, 6*63*62 + 4*28*62, 6*63*62 + 4*28*62 + 4*7*28
	c := squares[2]
	beforeB, beforeC := countBefore(b, squares[:1]), countBefore(c, squares[:2])
	switch onDiagonal {
	case 0:
		return uint64((int(n.triangle[a])*63+int(b)-beforeB)*62 + int(c) - beforeC)
	case 1:
		return uint64(startOfOne + (a.Rank()*28+int(n.below[b]))*62 + int(c) - beforeC)
	case 2:
		return uint64(startOfTwo + (a.Rank()*7+b.Rank()-beforeB)*28 + int(n.below[c]))
	default:
		return uint64(startOfThree + (a.Rank()*7+b.Rank()-beforeB)*6 + c.Rank() - beforeC)
	}
}

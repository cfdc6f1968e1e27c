package pattern

import (
	"math/bits"
	"math/rand/v2"

	"github.com/plywood-games/plywood/internal/mnk"
)

// Cell numbers the board row by row.
type Cell int16

// NoCell stands for the absence of a cell.
const NoCell Cell = -1

// The number of cells on the largest board, and the power of two above it.
const (
	MaxCells  = mnk.MaxSize * mnk.MaxSize
	CellSlots = 1024
)

// Index returns the cell as an index into an array of CellSlots, with no bounds check. NoCell has its own index.
func (c Cell) Index() int { return int(c) & (CellSlots - 1) }

const (
	// padding is how many edge bits come before a line's first cell. The shape cache serves any reach up to that.
	padding  = 5
	setWords = (MaxCells + 63) / 64
)

type cellSet [setWords]uint64

// cellState holds both sides' shapes at a cell.
type cellState struct {
	codes    [2]uint16 // the four lines' shapes, four bits each
	patterns [2]Pattern
}

// totals holds one side's sums over all cells, which Play updates incrementally.
type totals struct {
	eval    int64 // two packed sums: the low half for when the side is to move, the high half for when it is not
	threats ThreatCounts
}

// linePosition locates a cell on one of its lines: the line's number, and the cell's bit in it.
type linePosition struct{ line, at uint8 }

// cellUndo is an entry of the undo log.
type cellUndo struct {
	cell   Cell
	before cellState
}

// plyState is the state that Play saves and Undo restores.
type plyState struct {
	cell      Cell
	undoStart int // where the next move's entries start in the undo log
	totals    [2]totals
	near      cellSet // candidate moves: the cells close to a stone
}

// Board is a position with its patterns, evaluation and Zobrist key. It allocates nothing after it is made.
type Board struct {
	cells   [CellSlots]cellState
	lines   [4][64][2]uint64 // bitboards by direction, line and side; edges and walls are set for both sides
	taken   cellSet
	turn    mnk.Side
	empty   int
	key     uint64
	state   plyState
	stack   []plyState
	undoLog []cellUndo

	rules       mnk.Rules
	words       int
	reach       int
	strides     [4]int
	positions   [CellSlots][4]linePosition
	neighbours  [MaxCells]cellSet
	zobrist     [CellSlots][2]uint64
	shapeCache  []uint8 // indexed by the stones in reach, filled lazily; nil if the reach is above padding
	byCode      *[1 << 16]Pattern
	values      [2][patternSlots]totals
	info        [2][patternSlots]patternInfo
	classifiers [2]classifier
	stones      mnk.Stones        // kept up to date only in renju, for the full test of forbidden moves
	stopCounts  [CellSlots]uint16 // how many of the targets each cell stops
	targets     [MaxCells]Cell    // where the opponent would make an open four or a five
	scratch     [8 * mnk.MaxSize]Cell
}

// NewBoard returns an empty board for rules that have been checked.
func NewBoard(rules mnk.Rules) *Board {
	size := rules.Width * rules.Height
	b := &Board{rules: rules, words: (size + 63) / 64, byCode: &tables().byCode, stack: make([]plyState, 0, size)}
	for side := range mnk.Side(2) {
		b.classifiers[side].setUp(rules, side)
		for p := Pattern(1); p < NumPatterns; p++ {
			b.info[side][p] = infoOf(p.Shapes(), b.classifiers[side].fouls)
			b.values[side][p].threats = countOfOne(b.info[side][p].threat)
		}
	}
	b.reach = b.classifiers[mnk.Black].reach
	if b.reach <= padding {
		b.shapeCache = make([]uint8, 1<<(4*b.reach+2))
	}
	b.undoLog = make([]cellUndo, 0, size*(8*b.reach+1))
	for d, direction := range mnk.Directions {
		b.strides[d] = direction.Y*rules.Width + direction.X
	}
	random := rand.NewPCG(0x6d6e6b, uint64(size))
	for c := range Cell(size) {
		p := mnk.Point{X: int(c) % rules.Width, Y: int(c) / rules.Width}
		x, y := uint8(p.X), uint8(p.Y)
		b.positions[c] = [4]linePosition{{y, x + padding}, {x, y + padding}, {x + mnk.MaxSize - y, x + padding}, {x + y, x + padding}}
		b.zobrist[c] = [2]uint64{random.Uint64(), random.Uint64()}
		// A cell's neighbours are the 5×5 square around it, and the eight cells three steps away along its lines.
		for i := range 49 {
			dx, dy := i%7-3, i/7-3
			if q := (mnk.Point{X: p.X + dx, Y: p.Y + dy}); rules.Contains(q) && (max(dx*dx, dy*dy) < 9 || dx%3 == 0 && dy%3 == 0) {
				b.neighbours[c][b.Cell(q)/64] |= 1 << (b.Cell(q) % 64)
			}
		}
	}
	b.Load(mnk.Stones{}, mnk.Black)
	return b
}

// SetWeights sets a side's evaluation weights by pattern, for when it is to move and when it is not. They take effect
// at the next Load.
func (b *Board) SetWeights(side mnk.Side, toMove, waiting *[NumPatterns]int16) {
	for p := 1; p < NumPatterns; p++ {
		b.values[side][p].eval = int64(toMove[p]) + int64(waiting[p])<<32
	}
}

// Load sets a position up. A cell that both sides have is a wall: it counts for neither.
func (b *Board) Load(stones mnk.Stones, turn mnk.Side) {
	b.stones, b.turn, b.taken, b.empty, b.key = stones, turn, cellSet{}, 0, 0
	b.state, b.stack, b.undoLog = plyState{cell: NoCell}, b.stack[:0], b.undoLog[:0]
	for d := range b.lines {
		for line := range b.lines[d] {
			b.lines[d][line] = [2]uint64{1<<64 - 1, 1<<64 - 1}
		}
	}
	for c := range b.Size() {
		for side := range mnk.Side(2) {
			if !stones.Has(side, b.Point(c)) {
				b.toggleLines(c, side)
				continue
			}
			b.key ^= b.zobrist[c][side]
			b.taken[c/64] |= 1 << (c % 64)
			b.addNeighbours(c)
		}
	}
	for c := range b.Size() {
		b.cells[c] = cellState{}
		if b.IsEmpty(c) {
			b.empty++
			for d, at := range b.positions[c] {
				b.setShapes(c, d, b.classifyPair(&b.lines[d][at.line], int(at.at)))
			}
		}
	}
	b.undoLog = b.undoLog[:0]
	if b.state.near == (cellSet{}) {
		b.addNeighbours(b.Cell(b.rules.Centre()))
	}
}

func (b *Board) toggleLines(c Cell, side mnk.Side) {
	for d, at := range &b.positions[c.Index()] {
		b.lines[d][at.line&63][side&1] ^= 1 << (at.at & 63)
	}
}

func (b *Board) toggle(c Cell, side mnk.Side) {
	b.toggleLines(c, side)
	b.taken[c>>6] ^= 1 << (c & 63)
	b.key ^= b.zobrist[c.Index()][side&1]
	if b.rules.Variant == mnk.Renju {
		b.stones.Toggle(side, b.Point(c))
	}
}

func (b *Board) addNeighbours(c Cell) {
	for i, word := range b.neighbours[c][:b.words] {
		b.state.near[i] |= word
	}
}

// classifyPair returns Black's shape in the low four bits, and White's in the high ones.
func (b *Board) classifyPair(line *[2]uint64, at int) uint8 {
	return uint8(b.classifiers[0].shapeAt(line[0], line[1], at) | b.classifiers[1].shapeAt(line[1], line[0], at)<<4)
}

// shapePair is classifyPair with a cache.
func (b *Board) shapePair(line *[2]uint64, at int) uint8 {
	if b.shapeCache == nil {
		return b.classifyPair(line, at)
	}
	width, shift := uint(2*b.reach+1)&63, uint(at-b.reach)&63
	mask := uint64(1)<<width - 1
	entry := &b.shapeCache[line[0]>>shift&mask|line[1]>>shift&mask<<width]
	if *entry == 0 {
		*entry = b.classifyPair(line, at)
	}
	return *entry
}

// setShapes replaces both sides' shapes at a cell in one direction.
func (b *Board) setShapes(c Cell, direction int, pair uint8) {
	before, shift := &b.cells[c.Index()], uint(direction)*4&15
	black := before.codes[0]&^(15<<shift) | uint16(pair&15)<<shift
	white := before.codes[1]&^(15<<shift) | uint16(pair>>4)<<shift
	b.set(c, black, white)
}

func (b *Board) set(c Cell, black, white uint16) {
	state := &b.cells[c.Index()]
	b.undoLog = append(b.undoLog, cellUndo{c, *state})
	blackPattern, whitePattern := b.byCode[black], b.byCode[white]
	b.state.totals[0].replace(&b.values[0][state.patterns[0]%patternSlots], &b.values[0][blackPattern%patternSlots])
	b.state.totals[1].replace(&b.values[1][state.patterns[1]%patternSlots], &b.values[1][whitePattern%patternSlots])
	*state = cellState{[2]uint16{black, white}, [2]Pattern{blackPattern, whitePattern}}
}

func (s *totals) replace(old, with *totals) {
	s.eval += with.eval - old.eval
	s.threats += with.threats - old.threats
}

// emptyInReach returns a bitboard of the line's empty cells whose shapes a stone on the given bit can change.
func (b *Board) emptyInReach(line *[2]uint64, at uint8) uint64 {
	return ^(line[0] | line[1]) & (1<<(uint(int(at)+b.reach+1)&63) - 1) &^ (1<<(uint(max(int(at)-b.reach, 0))&63) - 1)
}

// Play puts the mover's stone on an empty cell.
func (b *Board) Play(c Cell) {
	b.state.undoStart = len(b.undoLog)
	b.stack = append(b.stack, b.state)
	b.state.cell = c
	b.toggle(c, b.turn)
	b.addNeighbours(c)
	b.set(c, 0, 0)
	for d, at := range &b.positions[c.Index()] {
		line, stride := &b.lines[d][at.line&63], b.strides[d]
		first := int(c) - int(at.at)*stride
		for open := b.emptyInReach(line, at.at); open != 0; open &= open - 1 {
			i := bits.TrailingZeros64(open)
			b.setShapes(Cell(first+i*stride), d, b.shapePair(line, i))
		}
	}
	b.turn ^= 1
	b.empty--
}

// Undo takes back the last Play.
func (b *Board) Undo() {
	b.turn ^= 1
	b.empty++
	b.toggle(b.state.cell, b.turn)
	b.state, b.stack = b.stack[len(b.stack)-1], b.stack[:len(b.stack)-1]
	for _, undo := range b.undoLog[b.state.undoStart:] { // a move changes no cell twice, so any order will do
		b.cells[undo.cell.Index()] = undo.before
	}
	b.undoLog = b.undoLog[:b.state.undoStart]
}

// Pass makes a null move. Another Pass takes it back.
func (b *Board) Pass() { b.turn ^= 1 }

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
	// padding is how many edge bits come before a line's first cell. The line table serves any reach up to that.
	padding  = 5
	setWords = (MaxCells + 63) / 64
)

type cellSet [setWords]uint64

// cellState holds an empty cell's lines, and both sides' shapes on them. It is 0 on a taken cell. Play changes whole
// words, because a load stalls behind a narrower store.
type cellState struct {
	lines  Lines
	shapes uint32 // a byte for each direction, as in a lineEntry
}

// patterns holds Black's pattern at a cell in the low byte, and White's in the high one.
type patterns uint16

func (p patterns) of(side mnk.Side) pattern { return pattern(p >> (8 * (side & 1))) }

// linePosition locates a cell on one of its lines: the line's number, and the cell's bit in it.
type linePosition struct{ line, at uint8 }

// Change records that a move turned one of a cell's four lines into another. It is an entry of the undo log. The
// network's assembly kernel reads it too, and counts on this layout.
type Change struct {
	Lines    Lines // before the change
	Old, New Line
	shapes   uint32
	patterns patterns
	cell     Cell
}

// plyState is the state that Play saves and Undo restores.
type plyState struct {
	key       uint64
	cell      Cell
	undoStart int // where the next move's entries start in the undo log
	threats   [2]ThreatCounts
	near      cellSet // candidate moves: the cells close to a stone
}

// Board is a position with its lines, patterns and Zobrist key. It allocates nothing after it is made.
type Board struct {
	cells    [CellSlots]cellState
	patterns [CellSlots]patterns // apart from the cells, so that four can be read at once
	lines    [4][64][2]uint64    // bitboards by direction, line and side; edges and walls are set for both sides
	taken    cellSet
	turn     mnk.Side
	empty    int
	state    plyState
	stack    []plyState
	undoLog  []Change

	rules       mnk.Rules
	words       int
	reach       int
	strides     [4]int
	positions   [CellSlots][4]linePosition
	neighbours  [MaxCells]cellSet
	zobrist     [CellSlots][2]uint64
	lineTable   *lineTable
	classifiers *classifiers // only if the reach is too long for the line table
	tables      [2]*patternTable
	fouls       [2]bool
	stones      mnk.Stones        // kept up to date only in renju, for the full test of forbidden moves
	stopCounts  [CellSlots]uint16 // how many of the targets each cell stops
	targets     [MaxCells]Cell    // where the opponent would make an open four or a five
	scratch     [8 * mnk.MaxSize]Cell
}

// NewBoard returns an empty board for rules that have been checked.
func NewBoard(rules mnk.Rules) *Board {
	size := rules.Width * rules.Height
	b := &Board{rules: rules, words: (size + 63) / 64, stack: make([]plyState, 0, size)}
	for side := range mnk.Side(2) {
		b.fouls[side], b.tables[side] = hasFouls(rules, side), plainPatterns()
		if b.fouls[side] {
			b.tables[side] = renjuPatterns()
		}
	}
	b.reach, b.lineTable = reachOf(rules, mnk.Black), lineTableFor(rules)
	if b.reach > padding {
		b.classifiers = newClassifiers(rules)
	}
	b.undoLog = make([]Change, 0, size*(8*b.reach+1))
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

// Load sets a position up. A cell that both sides have is a wall: it counts for neither.
func (b *Board) Load(stones mnk.Stones, turn mnk.Side) {
	b.stones, b.turn, b.taken, b.empty = stones, turn, cellSet{}, 0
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
			b.state.key ^= b.zobrist[c][side]
			b.taken[c/64] |= 1 << (c % 64)
			b.addNeighbours(c)
		}
	}
	for c := range b.Size() {
		b.cells[c], b.patterns[c] = cellState{}, 0
		if b.IsEmpty(c) {
			b.empty++
			b.loadCell(c)
		}
	}
	if b.state.near == (cellSet{}) {
		b.addNeighbours(b.Cell(b.rules.Centre()))
	}
}

func (b *Board) loadCell(c Cell) {
	state := &b.cells[c]
	for d, at := range b.positions[c] {
		entry := b.classify(&b.lines[d][at.line], int(at.at))
		state.lines |= Lines(entry.line()) << (16 * d)
		state.shapes |= entry.shapes() << (8 * d)
	}
	b.patterns[c] = b.patternsOf(state.shapes)
	b.recount(0, b.patterns[c])
}

func (b *Board) patternsOf(shapes uint32) patterns {
	return patterns(b.tables[0].of(shapes)) | patterns(b.tables[1].of(shapes>>4))<<8
}

func (b *Board) recount(before, after patterns) {
	b.state.threats[0] += countOfOne[after&7] - countOfOne[before&7]
	b.state.threats[1] += countOfOne[after>>8&7] - countOfOne[before>>8&7]
}

func (b *Board) toggleLines(c Cell, side mnk.Side) {
	for d, at := range &b.positions[c.Index()] {
		b.lines[d][at.line&63][side&1] ^= 1 << (at.at & 63)
	}
}

func (b *Board) toggle(c Cell, side mnk.Side) {
	b.toggleLines(c, side)
	b.taken[c>>6] ^= 1 << (c & 63)
	if b.rules.Variant == mnk.Renju {
		b.stones.Toggle(side, b.Point(c))
	}
}

func (b *Board) addNeighbours(c Cell) {
	for i, word := range b.neighbours[c][:b.words] {
		b.state.near[i] |= word
	}
}

// classify returns what a bit of a line is to both sides.
func (b *Board) classify(line *[2]uint64, at int) lineEntry {
	if b.classifiers != nil {
		return b.lineTable.byShapes[b.classifiers.shapesAt(line, at)]
	}
	return b.lineTable.lookUp(line, at)
}

// take clears the state of a cell that gets a stone.
func (b *Board) take(c Cell) {
	state, before := &b.cells[c.Index()], b.patterns[c.Index()]
	b.undoLog = append(b.undoLog, Change{state.lines, Line(state.lines), TakenLine, state.shapes, before, c})
	*state, b.patterns[c.Index()] = cellState{}, 0
	b.recount(before, 0)
}

// updateLine classifies anew the cells that a stone on a cell can change in one direction.
func (b *Board) updateLine(c Cell, direction uint) {
	at := b.positions[c.Index()][direction&3]
	line, stride := b.lines[direction&3][at.line&63], b.strides[direction&3]
	first, open := int(c)-int(at.at)*stride, b.emptyInReach(&line, at.at)
	start := len(b.undoLog)
	b.undoLog = b.undoLog[:start+bits.OnesCount64(open)]
	lineShift, shapeShift := direction*16&63, direction*8&31
	for log := b.undoLog[start:]; len(log) > 0; log, open = log[1:], open&(open-1) {
		i := bits.TrailingZeros64(open)
		var entry lineEntry
		if b.classifiers == nil { // as in classify, which is too large to be inlined
			entry = b.lineTable.lookUp(&line, i)
		} else {
			entry = b.classify(&line, i)
		}
		index := Cell(first + i*stride).Index()
		state, change := &b.cells[index], &log[0]
		lines, shapes, before := state.lines, state.shapes, b.patterns[index]
		old := Line(lines >> lineShift)
		change.Lines, change.Old, change.New, change.shapes, change.patterns, change.cell = lines, old, entry.line(), shapes, before, Cell(index)
		shapes = shapes&^(0xff<<shapeShift) | entry.shapes()<<shapeShift
		state.lines, state.shapes = lines^Lines(old^entry.line())<<lineShift, shapes
		after := b.patternsOf(shapes)
		b.patterns[index] = after
		b.recount(before, after)
	}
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
	b.state.key ^= b.zobrist[c.Index()][b.turn&1]
	b.toggle(c, b.turn)
	b.addNeighbours(c)
	b.take(c)
	for direction := range uint(len(mnk.Directions)) {
		b.updateLine(c, direction)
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
	for i, log := 0, b.undoLog[b.state.undoStart:]; i < len(log); i++ { // a move changes no cell twice, so any order will do
		change := &log[i]
		b.cells[change.cell.Index()], b.patterns[change.cell.Index()] = cellState{change.Lines, change.shapes}, change.patterns
	}
	b.undoLog = b.undoLog[:b.state.undoStart]
}

// Pass makes a null move. Another Pass takes it back.
func (b *Board) Pass() { b.turn ^= 1 }

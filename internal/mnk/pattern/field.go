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

// Slot returns the cell as an index that needs no bounds check. NoCell gets a slot of its own.
func (c Cell) Slot() int { return int(c) & (CellSlots - 1) }

const (
	// margin is how many edge bits come before a line's first cell.
	// A reach up to that is served by one table lookup.
	margin   = 5
	setWords = (MaxCells + 63) / 64
)

type cellSet [setWords]uint64

// cellState holds both sides' shapes at a cell.
type cellState struct {
	codes  [2]uint16
	combos [2]Combo
}

// sums is what a side's cells add up to.
type sums struct {
	worth int64 // on its own turn, and 32 bits up, on the opponent's
	tally Tally
}

// place locates a cell on one of its lines.
type place struct{ line, at uint8 }

type change struct {
	cell Cell
	was  cellState
}

// step is what Undo needs to take a move back.
type step struct {
	cell    Cell
	changes int
	sums    [2]sums
	near    cellSet // the cells worth playing on: those close to a stone
}

// Field is a board with its shapes. It allocates nothing after it is made.
type Field struct {
	cells [CellSlots]cellState
	lines [4][64][2]uint64 // by direction and line, each side's stones; edges and buried cells are set for both
	taken cellSet
	turn  mnk.Side
	empty int
	key   uint64
	now   step
	steps []step
	log   []change

	rules       mnk.Rules
	words       int
	reach       int
	strides     [4]int
	places      [CellSlots][4]place
	halos       [MaxCells]cellSet
	keys        [CellSlots][2]uint64
	shapePairs  []uint8 // by the cells in reach, filled as needed; nil if the reach is above margin
	byCode      *[1 << 16]Combo
	values      [2][comboSlots]sums
	traits      [2][comboSlots]traits
	classifiers [2]classifier
	stones      mnk.Stones // for judging fouls
	votes       [CellSlots]uint16
	scratch     [8 * mnk.MaxSize]Cell
}

// NewField returns an empty field for rules that have been checked.
func NewField(rules mnk.Rules) *Field {
	size := rules.Width * rules.Height
	f := &Field{rules: rules, words: (size + 63) / 64, byCode: &combos().byCode, steps: make([]step, 0, size)}
	for side := range mnk.Side(2) {
		f.classifiers[side].setUp(rules, side)
		for combo := Combo(1); combo < Combos; combo++ {
			f.traits[side][combo] = traitsOf(combo.Shapes(), f.classifiers[side].fouls)
			f.values[side][combo].tally = tallyOf(f.traits[side][combo].threat)
		}
	}
	f.reach = f.classifiers[mnk.Black].reach
	if f.reach <= margin {
		f.shapePairs = make([]uint8, 1<<(4*f.reach+2))
	}
	f.log = make([]change, 0, size*(8*f.reach+1))
	for d, direction := range mnk.Directions {
		f.strides[d] = direction.Y*rules.Width + direction.X
	}
	random := rand.NewPCG(0x6d6e6b, uint64(size))
	for c := range Cell(size) {
		p := mnk.Point{X: int(c) % rules.Width, Y: int(c) / rules.Width}
		x, y := uint8(p.X), uint8(p.Y)
		f.places[c] = [4]place{{y, x + margin}, {x, y + margin}, {x + mnk.MaxSize - y, x + margin}, {x + y, x + margin}}
		f.keys[c] = [2]uint64{random.Uint64(), random.Uint64()}
		for i := range 49 {
			dx, dy := i%7-3, i/7-3
			if q := (mnk.Point{X: p.X + dx, Y: p.Y + dy}); rules.Contains(q) && (max(dx*dx, dy*dy) < 9 || dx%3 == 0 && dy%3 == 0) {
				f.halos[c][f.Cell(q)/64] |= 1 << (f.Cell(q) % 64)
			}
		}
	}
	f.Load(mnk.Stones{}, mnk.Black)
	return f
}

// Weigh sets what each combo is worth to a side, on its own turn and on the opponent's. It takes effect at the next Load.
func (f *Field) Weigh(side mnk.Side, toMove, waiting *[Combos]int16) {
	for combo := 1; combo < Combos; combo++ {
		f.values[side][combo].worth = int64(toMove[combo]) + int64(waiting[combo])<<32
	}
}

// Load sets a position up. A cell that both sides have is buried: nobody can use it.
func (f *Field) Load(stones mnk.Stones, turn mnk.Side) {
	f.stones, f.turn, f.taken, f.empty, f.key = stones, turn, cellSet{}, 0, 0
	f.now, f.steps, f.log = step{cell: NoCell}, f.steps[:0], f.log[:0]
	for d := range f.lines {
		for line := range f.lines[d] {
			f.lines[d][line] = [2]uint64{1<<64 - 1, 1<<64 - 1}
		}
	}
	for c := range f.Size() {
		for side := range mnk.Side(2) {
			if !stones.Has(side, f.Point(c)) {
				f.toggleLines(c, side)
				continue
			}
			f.key ^= f.keys[c][side]
			f.taken[c/64] |= 1 << (c % 64)
			f.widen(c)
		}
	}
	for c := range f.Size() {
		f.cells[c] = (cellState{})
		if f.IsEmpty(c) {
			f.empty++
			for d, at := range f.places[c] {
				f.reshape(c, d, f.classifyPair(&f.lines[d][at.line], int(at.at)))
			}
		}
	}
	f.log = f.log[:0]
	if f.now.near == (cellSet{}) {
		f.widen(f.Cell(f.rules.Centre()))
	}
}

func (f *Field) toggleLines(c Cell, side mnk.Side) {
	for d, at := range &f.places[c.Slot()] {
		f.lines[d][at.line&63][side&1] ^= 1 << (at.at & 63)
	}
}

func (f *Field) toggle(c Cell, side mnk.Side) {
	f.toggleLines(c, side)
	f.taken[c>>6] ^= 1 << (c & 63)
	f.key ^= f.keys[c.Slot()][side&1]
	if f.rules.Variant == mnk.Renju {
		f.stones.Toggle(side, f.Point(c))
	}
}

func (f *Field) widen(c Cell) {
	for i, word := range f.halos[c][:f.words] {
		f.now.near[i] |= word
	}
}

// classifyPair returns Black's shape in the low four bits, and White's in the high ones.
func (f *Field) classifyPair(line *[2]uint64, at int) uint8 {
	return uint8(f.classifiers[0].shapeAt(line[0], line[1], at) | f.classifiers[1].shapeAt(line[1], line[0], at)<<4)
}

// shapePair is classifyPair by way of the table.
func (f *Field) shapePair(line *[2]uint64, at int) uint8 {
	if f.shapePairs == nil {
		return f.classifyPair(line, at)
	}
	width, shift := uint(2*f.reach+1)&63, uint(at-f.reach)&63
	mask := uint64(1)<<width - 1
	entry := &f.shapePairs[line[0]>>shift&mask|line[1]>>shift&mask<<width]
	if *entry == 0 {
		*entry = f.classifyPair(line, at)
	}
	return *entry
}

// reshape gives a cell new shapes in one direction.
func (f *Field) reshape(c Cell, direction int, pair uint8) {
	was, shift := &f.cells[c.Slot()], uint(direction)*4&15
	black := was.codes[0]&^(15<<shift) | uint16(pair&15)<<shift
	white := was.codes[1]&^(15<<shift) | uint16(pair>>4)<<shift
	f.set(c, black, white)
}

func (f *Field) set(c Cell, black, white uint16) {
	state := &f.cells[c.Slot()]
	f.log = append(f.log, change{c, *state})
	blackCombo, whiteCombo := f.byCode[black], f.byCode[white]
	f.now.sums[0].replace(&f.values[0][state.combos[0]%comboSlots], &f.values[0][blackCombo%comboSlots])
	f.now.sums[1].replace(&f.values[1][state.combos[1]%comboSlots], &f.values[1][whiteCombo%comboSlots])
	*state = cellState{[2]uint16{black, white}, [2]Combo{blackCombo, whiteCombo}}
}

func (s *sums) replace(old, with *sums) {
	s.worth += with.worth - old.worth
	s.tally += with.tally - old.tally
}

// inReach returns the empty cells of a line, as bits, whose shapes a stone at the given place bears on.
func (f *Field) inReach(line *[2]uint64, at uint8) uint64 {
	return ^(line[0] | line[1]) & (1<<(uint(int(at)+f.reach+1)&63) - 1) &^ (1<<(uint(max(int(at)-f.reach, 0))&63) - 1)
}

// Play puts the mover's stone on an empty cell.
func (f *Field) Play(c Cell) {
	f.now.changes = len(f.log)
	f.steps = append(f.steps, f.now)
	f.now.cell = c
	f.toggle(c, f.turn)
	f.widen(c)
	f.set(c, 0, 0)
	for d, at := range &f.places[c.Slot()] {
		line, stride := &f.lines[d][at.line&63], f.strides[d]
		first := int(c) - int(at.at)*stride
		for open := f.inReach(line, at.at); open != 0; open &= open - 1 {
			i := bits.TrailingZeros64(open)
			f.reshape(Cell(first+i*stride), d, f.shapePair(line, i))
		}
	}
	f.turn ^= 1
	f.empty--
}

// Undo takes back the last Play.
func (f *Field) Undo() {
	f.turn ^= 1
	f.empty++
	f.toggle(f.now.cell, f.turn)
	f.now, f.steps = f.steps[len(f.steps)-1], f.steps[:len(f.steps)-1]
	for _, change := range f.log[f.now.changes:] { // a move changes no cell twice, so any order will do
		f.cells[change.cell.Slot()] = change.was
	}
	f.log = f.log[:f.now.changes]
}

// Pass hands the turn over. Another Pass takes that back.
func (f *Field) Pass() { f.turn ^= 1 }

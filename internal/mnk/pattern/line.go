package pattern

import (
	"math/bits"
	"sync"

	"github.com/plywood-games/plywood/internal/mnk"
)

// Line numbers what lies along one line through an empty cell, for one set of rules. It is the network's input.
type Line uint16

// The lines that have the same number under all rules.
const (
	BareLine  Line = iota // no stone is near enough to matter
	TakenLine             // only in a Change: the move was made on this cell
)

// Lines holds the four lines through a cell, 16 bits each. It is 0 if all are bare.
type Lines uint64

// At returns the line in one of mnk.Directions.
func (l Lines) At(direction int) Line { return Line(l >> (16 * direction)) }

// LineInfo describes a Line, for Black and for White.
type LineInfo struct {
	Shapes [2]Shape
	// Segments number the side's stones and its room within four cells each way, whichever way the line is read. They
	// are 0 unless k is 5.
	Segments [2]uint16
}

// NumSegments counts the unordered pairs of half segments. A half has 0 to 4 cells, each empty or not: 31 in all.
const NumSegments = 31 * 32 / 2

// lineEntry packs a Line above both sides' shapes, with Black's in the low four bits.
type lineEntry uint32

func (e lineEntry) line() Line     { return Line(e >> 8) }
func (e lineEntry) shapes() uint32 { return uint32(e & 0xff) }

// lineTable classifies a cell's line from the stones on either side of the cell. Boards share it, and it never changes.
type lineTable struct {
	// behind and ahead number the halves of a line, by each side's five bits. Halves that look the same to both sides
	// share a number. They are not used if the reach is above padding.
	behind, ahead [1 << (2 * padding)]uint8
	byHalves      [][256]lineEntry
	byShapes      [256]lineEntry // unless k is 5
	infos         []LineInfo
}

// lineTables holds a *lineTable for each k and variant that has been asked for.
var lineTables sync.Map

func lineTableFor(rules mnk.Rules) *lineTable {
	rules.Width, rules.Height = 0, 0
	table, known := lineTables.Load(rules)
	if !known {
		table, _ = lineTables.LoadOrStore(rules, newLineTable(rules))
	}
	return table.(*lineTable)
}

// LineInfos describes every Line of some rules. Callers share the slice, and must not change it.
func LineInfos(rules mnk.Rules) []LineInfo { return lineTableFor(rules).infos }

// half is each side's bits for the cells on one side of a cell, the nearest lowest. An edge is set for both.
type half [2]uint64

// extent returns how many cells a side has before an opposing stone, an edge or the limit, and its stones among them.
func (h half) extent(side mnk.Side, limit int) (length int, stones uint64) {
	length = min(bits.TrailingZeros64(h[side.Other()]), limit)
	return length, h[side] & (1<<length - 1)
}

func mirror(cells uint64) uint64 { return bits.Reverse64(cells) >> (64 - padding) }

func newLineTable(rules mnk.Rules) *lineTable {
	t, classifiers := &lineTable{infos: make([]LineInfo, TakenLine+1)}, newClassifiers(rules)
	numbers := map[LineInfo]Line{}
	entryOf := func(info LineInfo, bare bool) lineEntry {
		if numbers[info] == BareLine && !bare {
			numbers[info], t.infos = Line(len(t.infos)), append(t.infos, info)
		}
		entry := lineEntry(info.Shapes[0] | info.Shapes[1]<<4)
		if !bare {
			entry |= lineEntry(numbers[info]) << 8
		}
		return entry
	}
	if rules.K != 5 {
		for pair := range t.byShapes {
			t.byShapes[pair] = entryOf(LineInfo{Shapes: [2]Shape{Shape(pair & 15), Shape(pair >> 4)}}, false)
		}
	}
	if classifiers[mnk.Black].reach > padding {
		return t
	}
	halves := t.numberHalves(classifiers[mnk.Black].reach, rules.Variant == mnk.Caro)
	t.byHalves = make([][256]lineEntry, len(halves))
	for i, behind := range halves {
		for j, ahead := range halves[:i+1] {
			line := [2]uint64{mirror(behind[0]) | ahead[0]<<(padding+1), mirror(behind[1]) | ahead[1]<<(padding+1)}
			pair := classifiers.shapesAt(&line, padding)
			entry := t.byShapes[pair]
			if rules.K == 5 {
				segments, bare := segmentsOf(behind, ahead)
				entry = entryOf(LineInfo{[2]Shape{Shape(pair & 15), Shape(pair >> 4)}, segments}, bare)
			}
			t.byHalves[i][j], t.byHalves[j][i] = entry, entry
		}
	}
	return t
}

// numberHalves fills behind and ahead, and returns one half of each number.
func (t *lineTable) numberHalves(reach int, caro bool) (halves []half) {
	type view struct {
		length int
		stones uint64
		closed bool
	}
	numbers := map[[2]view]uint8{}
	for cells := range uint64(len(t.ahead)) {
		h := half{cells & (1<<padding - 1), cells >> padding}
		var views [2]view
		for side := range mnk.Side(2) {
			length, stones := h.extent(side, reach)
			views[side] = view{length, stones, caro && length < reach && h[side]>>length&1 == 0}
		}
		if _, known := numbers[views]; !known {
			numbers[views], halves = uint8(len(halves)), append(halves, h)
		}
		t.ahead[cells], t.behind[mirror(h[0])|mirror(h[1])<<padding] = numbers[views], numbers[views]
	}
	return halves
}

// segmentsOf returns LineInfo.Segments, and whether they hold no stone.
func segmentsOf(behind, ahead half) (segments [2]uint16, bare bool) {
	var all uint64
	for side := range mnk.Side(2) {
		var numbers [2]uint64
		for i, h := range [2]half{behind, ahead} {
			length, stones := h.extent(side, 4)
			numbers[i], all = 1<<length-1+stones, all|stones
		}
		low, high := min(numbers[0], numbers[1]), max(numbers[0], numbers[1])
		segments[side] = uint16(high*(high+1)/2 + low)
	}
	return segments, all == 0
}

// lookUp classifies a bit of a line. The reach must be at most padding.
func (t *lineTable) lookUp(line *[2]uint64, at int) lineEntry {
	const cells = 1<<padding - 1
	black, white := line[0]>>(uint(at-padding)&63), line[1]>>(uint(at-padding)&63)
	behind := t.behind[black&cells|white&cells<<padding]
	ahead := t.ahead[black>>(padding+1)&cells|white>>1&(cells<<padding)]
	return t.byHalves[behind][ahead]
}

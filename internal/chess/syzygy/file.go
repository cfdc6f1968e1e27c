package syzygy

import (
	"encoding/binary"

	"github.com/plywood-games/plywood/internal/chess"
)

var magics = [...]uint32{wdlKind: 0x5d23e871, dtzKind: 0xa50c66d7}

// checksumBytes end every file, after a multiple of 64.
const checksumBytes = 16

// part is the positions of a table with one side to move, and with the leading pawn on one file.
type part struct {
	layout
	values
	flags byte
	// distances turns a stored value into a distance, for a win, a loss, a cursed win and a blessed loss.
	distances [4][]byte
}

// A part's flags. All but the last are for DTZ.
const (
	blackToMove = 1 << iota // the only side that is stored
	hasDistances
	winsInPlies // otherwise in moves
	lossesInPlies
	wideDistances // of two bytes each
	oneValue      = 0x80
)

// reader takes a file's bytes in order. It panics at the end, which guarded catches.
type reader struct {
	file []byte
	at   int
}

func (r *reader) bytes(count int) []byte {
	r.at += count
	return r.file[r.at-count : r.at : r.at]
}

func (r *reader) byte() int   { return int(r.bytes(1)[0]) }
func (r *reader) uint16() int { return int(binary.LittleEndian.Uint16(r.bytes(2))) }
func (r *reader) uint32() int { return int(binary.LittleEndian.Uint32(r.bytes(4))) }
func (r *reader) align(to int) {
	r.at += -r.at & (to - 1)
}

// parse finds the parts. A file has each section for all of its parts, before the next section.
func (tb *table) parse(file []byte) error {
	r := &reader{file: file}
	if uint32(r.uint32()) != magics[tb.kind] {
		return errDamaged
	}
	r.byte() // whether there are pawns, and two sides, which the name says too
	parts, err := tb.parseLayouts(r)
	if err != nil {
		return err
	}
	r.align(2)
	for _, p := range parts {
		if err := p.parseCode(r, tb.kind); err != nil {
			return err
		}
	}
	if tb.kind == dtzKind {
		for _, p := range parts {
			p.parseDistances(r)
		}
		r.align(2)
	}
	for _, p := range parts {
		p.landmarks = r.bytes(landmarkBytes * p.landmarkCount)
	}
	for _, p := range parts {
		p.blockCounts = r.bytes(2 * (p.blocks + p.spareBlocks))
	}
	for _, p := range parts {
		r.align(64)
		p.data = file[r.at:]
		r.bytes(p.blocks << p.blockBits)
	}
	r.align(64)
	if len(file)-r.at != checksumBytes {
		return errDamaged
	}
	return nil
}

// parseLayouts reads the order of each part's pieces and digits. Each byte has White's turn in its low half, and
// Black's in its high half.
func (tb *table) parseLayouts(r *reader) (parts []*part, err error) {
	files, sides := 1, 1
	if tb.sidesWithPawns() > 0 {
		files = fileGroups
	}
	if tb.kind == wdlKind && !tb.symmetric() {
		sides = 2
	}
	tb.parts = make([][2]part, files)
	for file := range files {
		leadingDigit, pawnsDigit := r.byte(), 0xff
		if tb.sidesWithPawns() == 2 {
			pawnsDigit = r.byte()
		}
		codes := r.bytes(tb.material.pieces())
		for side := range sides {
			shift, listed := 4*side, material(0)
			pieces := make([]chess.Piece, len(codes))
			for i, code := range codes {
				c, k := chess.Color(code>>shift>>3&1), chess.Kind(code>>shift&7)
				if k == chess.NoKind || k > chess.King {
					return nil, errDamaged
				}
				pieces[i], listed = chess.NewPiece(c, k), listed+unit(c, k)
			}
			if listed != tb.material+unit(chess.White, chess.King)+unit(chess.Black, chess.King) {
				return nil, errDamaged
			}
			p := &tb.parts[file][side]
			p.layout = newLayout(tb.ending, pieces, file, leadingDigit>>shift&15, pawnsDigit>>shift&15)
			parts = append(parts, p)
		}
	}
	return parts, nil
}

// parseCode reads how a part's values are packed.
func (p *part) parseCode(r *reader, k kind) error {
	p.flags = byte(r.byte())
	if p.flags&oneValue != 0 {
		if value := r.byte(); k == wdlKind {
			p.only = value
		}
		return nil
	}
	p.blockBits, p.spanBits, p.spareBlocks, p.blocks = r.byte(), r.byte(), r.byte(), r.uint32()
	longest, shortest := r.byte(), r.byte()
	if p.blockBits > 16 || p.spanBits > 32 || p.blocks == 0 || shortest < 1 || longest > 32 {
		return errDamaged
	}
	p.landmarkCount, p.shortest = int((p.size-1)>>p.spanBits+1), shortest
	p.lengths = make([]codeLength, longest-shortest+1)
	for i := range p.lengths {
		p.lengths[i].firstSymbol = r.uint16()
	}
	p.assignCodes()
	symbols := r.uint16()
	p.pairs = r.bytes(3 * symbols)
	r.bytes(symbols & 1)
	return p.measureSymbols()
}

func (p *part) parseDistances(r *reader) {
	if p.flags&hasDistances == 0 {
		return
	}
	for i := range p.distances {
		if p.flags&wideDistances != 0 {
			r.align(2)
			p.distances[i] = r.bytes(2 * r.uint16())
		} else {
			p.distances[i] = r.bytes(r.byte())
		}
	}
}

// plies turns a DTZ part's value into the distance of a position with that result.
func (p *part) plies(value int, result WDL) int {
	distances := p.distances[[...]int{Win - Loss: 0, 0: 1, CursedWin - Loss: 2, BlessedLoss - Loss: 3}[result-Loss]]
	switch p.flags & (hasDistances | wideDistances) {
	case hasDistances:
		value = int(distances[value])
	case hasDistances | wideDistances:
		value = int(binary.LittleEndian.Uint16(distances[2*value:]))
	}
	if result == Win && p.flags&winsInPlies != 0 || result == Loss && p.flags&lossesInPlies != 0 {
		return value + 1
	}
	return 2*value + 1
}

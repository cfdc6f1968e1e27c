package syzygy

import "encoding/binary"

// values is a compressed list of numbers. Recursive pairing has replaced runs of them with symbols, each a number or a
// pair of symbols. The symbols are then written in a canonical Huffman code, in blocks of one size.
type values struct {
	only int // every value, if there are no blocks

	blocks, spareBlocks int
	blockBits           int    // log₂ of a block's bytes
	data                []byte // from the first block to the file's end
	blockCounts         []byte // for each block, its values less one
	// landmarks has the block and the offset there of the middle value of each span.
	landmarks               []byte
	landmarkCount, spanBits int

	shortest int          // the bits of the shortest code
	lengths  []codeLength // from the shortest on
	pairs    []byte       // two numbers of 12 bits for each symbol
	widths   []uint16     // for each symbol, the values that it stands for
}

const landmarkBytes = 6

// codeLength describes the codes of one length. Longer codes are lower numbers, and have the lower symbols.
type codeLength struct {
	firstCode   uint64 // in the top bits
	firstSymbol int
}

func (v *values) assignCodes() {
	code := 0
	for i := len(v.lengths) - 2; i >= 0; i-- {
		code = (code + v.lengths[i].firstSymbol - v.lengths[i+1].firstSymbol) / 2
		v.lengths[i].firstCode = uint64(code) << (64 - v.shortest - i)
	}
}

// noSymbol, as the second of a pair, says that the first is a value.
const noSymbol = 0xfff

func (v *values) pair(symbol int) (first, second int) {
	b := v.pairs[3*symbol : 3*symbol+3]
	return int(b[0]) | int(b[1]&15)<<8, int(b[1]>>4) | int(b[2])<<4
}

// measureSymbols sets the widths. It fails if a symbol contains itself, or more than the format's 256 values.
func (v *values) measureSymbols() error {
	const widest, tooWide = 256, 257
	v.widths = make([]uint16, len(v.pairs)/3)
	var measure func(symbol int) uint16
	measure = func(symbol int) uint16 {
		if v.widths[symbol] == 0 {
			v.widths[symbol] = tooWide // for as long as it is being measured
			width := uint16(1)
			if first, second := v.pair(symbol); second != noSymbol {
				width = min(measure(first)+measure(second), tooWide)
			}
			v.widths[symbol] = width
		}
		return v.widths[symbol]
	}
	for symbol := range v.widths {
		if measure(symbol) > widest {
			return errDamaged
		}
	}
	return nil
}

// at returns the value with that index.
func (v *values) at(index uint64) int {
	if v.blocks == 0 {
		return v.only
	}
	block, offset := v.locate(index)
	symbol, offset := v.symbolAt(block, offset)
	for {
		first, second := v.pair(symbol)
		if second == noSymbol {
			return first
		}
		symbol = first
		if width := int(v.widths[first]); offset >= width {
			symbol, offset = second, offset-width
		}
	}
}

// locate walks from the nearest landmark to the block that has a value, and returns its offset there.
func (v *values) locate(index uint64) (block, offset int) {
	span, landmark := 1<<v.spanBits, v.landmarks[landmarkBytes*(index>>v.spanBits):]
	count := func(block int) int { return int(binary.LittleEndian.Uint16(v.blockCounts[2*block:])) + 1 }
	block, offset = int(binary.LittleEndian.Uint32(landmark)), int(binary.LittleEndian.Uint16(landmark[4:]))
	for offset += int(index)&(span-1) - span/2; offset < 0; offset += count(block) {
		block--
	}
	for ; offset >= count(block); block++ {
		offset -= count(block)
	}
	return block, offset
}

// symbolAt decodes a block up to the symbol that has a value, and returns the value's offset in that symbol.
func (v *values) symbolAt(block, offset int) (symbol, inSymbol int) {
	data := v.data[block<<v.blockBits:]
	for bit := 0; ; {
		window, i := binary.BigEndian.Uint64(data[bit/8:])<<(bit%8), 0
		for window < v.lengths[i].firstCode {
			i++
		}
		symbol = v.lengths[i].firstSymbol + int((window-v.lengths[i].firstCode)>>(64-v.shortest-i))
		if offset < int(v.widths[symbol]) {
			return symbol, offset
		}
		bit, offset = bit+v.shortest+i, offset-int(v.widths[symbol])
	}
}

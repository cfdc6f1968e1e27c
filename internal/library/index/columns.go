package index

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
)

const (
	slotBits = 10
	// BlockSize is how many numbers a block has. A game's slot is its place among them.
	BlockSize = 1 << slotBits
)

// Card is what is tested or sorted by in a game, apart from its words.
type Card struct {
	Listed               bool  // the slot has a game
	Date, Saved, Ended   int64 // for sorting
	Tie                  uint32
	Day                  int32
	Flags                uint8
	Result, Level, Score uint8
	Opponent             uint16 // its rating, in a rated game
}

const cardSize = 39

func (c *Card) put(data []byte) {
	order := binary.LittleEndian
	order.PutUint64(data, uint64(c.Date))
	order.PutUint64(data[8:], uint64(c.Saved))
	order.PutUint64(data[16:], uint64(c.Ended))
	order.PutUint32(data[24:], c.Tie)
	order.PutUint32(data[28:], uint32(c.Day))
	data[32], data[33], data[34], data[35], data[36] = c.Flags, c.Result, c.Level, c.Score, 1
	order.PutUint16(data[37:], c.Opponent)
}

// Cards are those of one block.
type Cards []byte

// Len returns how many slots are in use or have been.
func (cs Cards) Len() int { return len(cs) / cardSize }

// Read fills in the card in a slot.
func (cs Cards) Read(slot int, c *Card) {
	data, order := cs[slot*cardSize:][:cardSize], binary.LittleEndian
	c.Date, c.Saved, c.Ended = int64(order.Uint64(data)), int64(order.Uint64(data[8:])), int64(order.Uint64(data[16:]))
	c.Tie, c.Day = order.Uint32(data[24:]), int32(order.Uint32(data[28:]))
	c.Flags, c.Result, c.Level, c.Score, c.Listed = data[32], data[33], data[34], data[35], data[36] != 0
	c.Opponent = order.Uint16(data[37:])
}

// Field is one of a game's words.
type Field int

// The fields.
const (
	GameID Field = iota
	Owner
	FirstPlayer
	SecondPlayer
	Opening
	Event
	fields

	cardColumn = int(fields) // the cards are stored as one more column
)

// Words has a line of text for each field.
type Words [fields]string

// Column is one field of one block, dictionary-encoded: two bytes for each slot, and then each different word once, on a line.
type Column []byte

const codesSize = 2 * BlockSize

// Match tests each different word once, and returns the answer for each slot.
func (c Column) Match(test func(word string) bool) (matches [BlockSize]bool) {
	var answers [BlockSize]bool
	code := 0
	for word := range strings.SplitSeq(string(c[codesSize:]), "\n") {
		answers[code%BlockSize] = test(word)
		code++
	}
	for slot := range matches {
		matches[slot] = answers[binary.LittleEndian.Uint16(c[2*slot:])%BlockSize]
	}
	return matches
}

func (c Column) decode() (words [BlockSize]string) {
	if c != nil {
		dictionary := strings.Split(string(c[codesSize:]), "\n")
		for slot := range words {
			words[slot] = dictionary[int(binary.LittleEndian.Uint16(c[2*slot:]))%len(dictionary)]
		}
	}
	return words
}

func encodeColumn(words *[BlockSize]string) Column {
	c, codes := make(Column, codesSize), map[string]int{}
	for slot, word := range words {
		code, known := codes[word]
		if !known {
			code, codes[word] = len(codes), len(codes)
			c = append(append(c, word...), '\n')
		}
		binary.LittleEndian.PutUint16(c[2*slot:], uint16(code))
	}
	return c[:len(c)-1]
}

// columnKey keeps one column's blocks together in the table.
func columnKey(column, block int) int { return column<<24 | block }

// Blocks returns how many there are.
func (d *DB) Blocks() (count int, err error) {
	err = d.get("SELECT coalesce(max(key) - ?1 + 1, 0) FROM columns WHERE key >= ?1", []any{columnKey(cardColumn, 0)}, &count)
	return count, err
}

func (d *DB) column(column, block int) (data []byte, err error) {
	key := columnKey(column, block)
	data, cached := d.columns[key]
	if !cached {
		if data, err = d.blob("SELECT data FROM columns WHERE key = ?", key); err == nil {
			d.columns[key] = data
		}
	}
	return data, err
}

// Cards returns a block's cards, which must not be changed. A block without games has none.
func (d *DB) Cards(block int) (Cards, error) { return d.column(cardColumn, block) }

// Column returns a field of a block that has cards.
func (d *DB) Column(field Field, block int) (Column, error) {
	data, err := d.column(int(field), block)
	if err == nil && len(data) < codesSize {
		err = ErrDamaged
	}
	return data, err
}

// byBlock groups what is known by number, for each block by slot.
func byBlock[T any](byNumber map[int]T) map[int]map[int]T {
	blocks := map[int]map[int]T{}
	for number, value := range byNumber {
		block := number / BlockSize
		if blocks[block] == nil {
			blocks[block] = map[int]T{}
		}
		blocks[block][number%BlockSize] = value
	}
	return blocks
}

// storeColumns empties the slot of a nil game.
func (d *DB) storeColumns(games map[int]*Game) error {
	for block, changed := range byBlock(games) {
		cards, err := d.Cards(block)
		if err != nil {
			return err
		}
		cards = slices.Clone(cards)
		for slot, g := range changed {
			cards = append(cards, make([]byte, max(0, slot+1-cards.Len())*cardSize)...)
			if data := cards[slot*cardSize:][:cardSize]; g == nil {
				clear(data)
			} else {
				g.Card.put(data)
			}
		}
		err = d.storeColumn(cardColumn, block, cards)
		for field := range fields {
			err = errors.Join(err, d.storeWords(field, block, changed))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (d *DB) storeWords(field Field, block int, changed map[int]*Game) error {
	old, err := d.column(int(field), block)
	if err != nil {
		return err
	}
	words := Column(old).decode()
	for slot, g := range changed {
		words[slot] = ""
		if g != nil {
			words[slot] = g.Words[field]
		}
	}
	if column := encodeColumn(&words); !bytes.Equal(column, old) {
		return d.storeColumn(int(field), block, column)
	}
	return nil
}

func (d *DB) storeColumn(column, block int, data []byte) error {
	return d.exec("REPLACE INTO columns VALUES (?, ?)", columnKey(column, block), withChecksum(data))
}

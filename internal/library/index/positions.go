package index

import (
	"encoding/binary"
	"iter"
)

// A posting says that a game reached a position: eight bytes with the position's hash above the game's slot, and then
// the next move, after its length. Each block's postings are spread over buckets by the hash's top bits.
//
// To add one game would rewrite a quarter of its block's buckets. So a game's line first goes whole into
// recent_lines, where it overrules the buckets, and the lines are moved on when there are enough of them.
const (
	bucketBits  = 8
	slotMask    = BlockSize - 1
	mostRecent  = 256
	postingHead = 9
)

// Line is the postings of one game, without a slot.
type Line []byte

// Append adds a position, by a hash that is well mixed, with the move that followed. The last position has none.
func (l Line) Append(hash uint64, move string) Line {
	return append(append(binary.LittleEndian.AppendUint64(l, hash&^slotMask), byte(len(move))), move...)
}

// postings yields each posting's first eight bytes as a number, and all its bytes.
func postings(data []byte) iter.Seq2[uint64, []byte] {
	return func(yield func(uint64, []byte) bool) {
		for len(data) >= postingHead {
			size := min(postingHead+int(data[postingHead-1]), len(data))
			if !yield(binary.LittleEndian.Uint64(data), data[:size]) {
				return
			}
			data = data[size:]
		}
	}
}

func bucketOf(hash uint64) int { return int(hash >> (64 - bucketBits)) }

func (d *DB) bucket(block, bucket int) ([]byte, error) {
	return d.blob("SELECT data FROM buckets WHERE key = ?", block<<bucketBits|bucket)
}

func (d *DB) recentLines() (lines map[int]Line, err error) {
	var number int
	var data []byte
	lines = map[int]Line{}
	err = d.each("SELECT number, data FROM recent_lines", nil, []any{&number, &data}, func() (err error) {
		lines[number], err = checked(data)
		return err
	})
	return lines, err
}

// Reaching passes on each game that reaches a position, once, with the move that it first had there.
func (d *DB) Reaching(hash uint64, use func(number int, move []byte)) error {
	recent, err := d.recentLines()
	if err != nil {
		return err
	}
	hash &^= slotMask
	for number, line := range recent {
		for head, posting := range postings(line) {
			if head == hash {
				use(number, posting[postingHead:])
				break
			}
		}
	}
	blocks, err := d.Blocks()
	for block := 0; block < blocks && err == nil; block++ {
		var data []byte
		data, err = d.bucket(block, bucketOf(hash))
		last := 0 // a game's postings stand together, in the order of its moves
		for head, posting := range postings(data) {
			number := block*BlockSize + int(head&slotMask)
			if head&^slotMask != hash || number == last {
				continue
			}
			last = number
			if _, overruled := recent[number]; !overruled {
				use(number, posting[postingHead:])
			}
		}
	}
	return err
}

// storeLines takes a game with an empty line out.
func (d *DB) storeLines(lines map[int]Line) error {
	var waiting int
	if err := d.get("SELECT count(*) FROM recent_lines", nil, &waiting); err != nil {
		return err
	}
	if waiting+len(lines) <= mostRecent {
		for number, line := range lines {
			if err := d.exec("REPLACE INTO recent_lines VALUES (?, ?)", number, withChecksum(line)); err != nil {
				return err
			}
		}
		return nil
	}
	all, err := d.recentLines()
	if err != nil {
		return err
	}
	for number, line := range lines {
		all[number] = line
	}
	for block, changed := range byBlock(all) {
		if err := d.storeBuckets(block, changed); err != nil {
			return err
		}
	}
	return d.exec("DELETE FROM recent_lines")
}

func (d *DB) storeBuckets(block int, changed map[int]Line) error {
	var buckets [1 << bucketBits][]byte
	var replaced [BlockSize]bool
	for slot, line := range changed {
		replaced[slot] = true
		for head, posting := range postings(line) {
			data := &buckets[bucketOf(head)]
			*data = append(binary.LittleEndian.AppendUint64(*data, head|uint64(slot)), posting[8:]...)
		}
	}
	for bucket, data := range buckets {
		old, err := d.bucket(block, bucket)
		added := len(data)
		for head, posting := range postings(old) {
			if !replaced[head&slotMask] {
				data = append(data, posting...)
			}
		}
		if err == nil && (added > 0 || len(data) != len(old)) {
			err = d.exec("REPLACE INTO buckets VALUES (?, ?)", block<<bucketBits|bucket, withChecksum(data))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

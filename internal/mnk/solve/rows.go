package solve

import "math/bits"

// cells is a set of up to 64 empty cells, a bit each.
type cells uint64

const everywhere = ^cells(0)

func (c cells) count() int { return bits.OnesCount64(uint64(c)) }
func (c cells) first() int { return bits.TrailingZeros64(uint64(c)) & 63 }

// rows holds what each of a side's possible winning rows still lacks. None lacks all that another lacks,
// since such a row could never be the first to be completed.
type rows []cells

// appendAfterTaking appends the rows as they are once their owner has a cell.
func (r rows) appendAfterTaking(out rows, cell cells) rows {
	start := len(out)
	for _, row := range r {
		if row&cell != 0 {
			out = append(out, row&^cell)
		}
	}
	shortened := out[start:]
	for _, row := range r {
		if row&cell == 0 && !shortened.anyWithin(row) {
			out = append(out, row)
		}
	}
	return out
}

// appendAvoiding appends the rows that have none of the cells.
func (r rows) appendAvoiding(out rows, lost cells) rows {
	for _, row := range r {
		if row&lost == 0 {
			out = append(out, row)
		}
	}
	return out
}

func (r rows) anyWithin(set cells) bool {
	for _, row := range r {
		if row&^set == 0 {
			return true
		}
	}
	return false
}

// threats is what a side could do with its next stone.
type threats struct {
	wins   cells
	forces cells // threaten to win
	forks  cells // threaten to win in two ways
}

func (r rows) threats() (t threats) {
	for _, row := range r {
		switch row.count() {
		case 1:
			t.wins |= row
		case 2:
			t.forks, t.forces = t.forks|t.forces&row, t.forces|row
		}
	}
	return t
}

// spoilers returns the cells on which an enemy stone leaves none of the forks.
func (r rows) spoilers(forks cells) cells {
	spoilers := everywhere
	for ; forks != 0; forks &= forks - 1 {
		fork, prongs := forks&-forks, cells(0)
		for _, row := range r {
			if row&fork != 0 && row.count() == 2 {
				prongs |= row
			}
		}
		if prongs.count() > 3 {
			prongs = fork
		}
		spoilers &= prongs
	}
	return spoilers
}

// component returns the cells of the rows that are linked to the first one.
func (r rows) component() cells {
	for linked, before := r[0], cells(0); ; before = linked {
		for _, row := range r {
			if row&linked != 0 {
				linked |= row
			}
		}
		if linked == before {
			return linked
		}
	}
}

// hash returns two independent sums, which do not depend on the order of the rows.
func (r rows) hash(salt uint64) (a, b uint64) {
	for _, row := range r {
		x := (uint64(row) ^ salt) * 0x9e3779b97f4a7c15
		x = (x ^ x>>32) * 0xbf58476d1ce4e5b9
		x ^= x >> 29
		high, low := bits.Mul64(x, x^0x94d049bb133111eb)
		a, b = a+x, b+(high^low)
	}
	return a, b
}

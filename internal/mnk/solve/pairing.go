package solve

import (
	"cmp"
	"math/bits"
)

// setMask has a bit for each of up to 64 winning sets.
type setMask = cellSet

// setWeights holds a weight from 1 to 16 for each set. Each mask has one binary digit of every weight less one.
type setWeights [4]setMask

func (w *setWeights) sum(sets setMask) int {
	return sets.count() + (sets & w[0]).count() + 2*(sets&w[1]).count() + 4*(sets&w[2]).count() + 8*(sets&w[3]).count()
}

// raise adds one to some weights. If one would overflow, all are halved first.
func (w *setWeights) raise(sets setMask) {
	if sets&w[0]&w[1]&w[2]&w[3] != 0 {
		*w = setWeights{w[1], w[2], w[3], 0}
	}
	for i := range w {
		w[i], sets = w[i]^sets, w[i]&sets
	}
}

// pairer looks for a pairing strategy: disjoint pairs of cells such that every set holds a pair. Answering each stone
// with its partner then blocks all sets. A defender who is to move also has a stone, which is a cell paired with itself.
//
// It is a local search with clause weighting, as used for SAT, so it may miss a pairing that exists. It starts from the
// pairs that it had last, because one position is much like the next.
type pairer struct {
	through [64]setMask // for each cell
	covers  [64]setMask // for each cell, the sets that its pair covers
	partner [64]uint8
	leaders cellSet // one cell of each pair
	stone   cellSet
	weights setWeights // a set that stays uncovered grows heavier
	random  uint64
}

// The steps that a search for a pairing may take. Where the defender needs threats of its own, pairings are rare.
const makerBreakerSteps, counterplaySteps = 192, 16

// find returns the cells that a pairing uses, and the place for the stone. It takes all its steps only if it has come
// within one set of a pairing.
func (p *pairer) find(w winningSets, hasStone bool, steps int) (used cellSet, stone int, found bool) {
	if len(w) > 64 {
		return 0, 0, false
	}
	p.load(w, hasStone)
	for step, fewest := 0, len(w); ; step++ {
		var once, twice setMask
		for rest := p.leaders; rest != 0; rest &= rest - 1 {
			once, twice = once|p.covers[rest.first()], twice|once&p.covers[rest.first()]
		}
		uncovered := (setMask(1)<<len(w) - 1) &^ once
		if uncovered == 0 {
			break
		}
		fewest = min(fewest, uncovered.count())
		if step >= steps/24+steps>>(fewest-1) {
			return 0, 0, false
		}
		p.random = p.random*6364136223846793005 + 1442695040888963407
		turn := int(p.random >> 58)
		chosen := (cellSet(bits.RotateLeft64(uint64(uncovered), -turn)).first() + turn) & 63
		p.weights.raise(1 << chosen)
		a, b := p.bestPair(w[chosen], uncovered, once&^twice, hasStone)
		if a == b && p.stone != 0 {
			p.unpair(p.stone.first())
		}
		p.unpair(a)
		p.unpair(b)
		p.pair(a, b)
	}
	for rest := p.leaders; rest != 0; rest &= rest - 1 {
		used |= rest&-rest | 1<<p.partner[rest.first()]
	}
	return used, cmp.Or(p.stone, used).first(), true
}

// load keeps those of the last pairs that still cover a set.
func (p *pairer) load(w winningSets, hasStone bool) {
	last := p.leaders
	p.through, p.covers, p.leaders, p.stone, p.weights = [64]setMask{}, [64]setMask{}, 0, 0, setWeights{}
	for i, set := range w {
		for ; set != 0; set &= set - 1 {
			p.through[set.first()] |= 1 << (i & 63)
		}
	}
	for ; last != 0; last &= last - 1 {
		a, b := last.first(), int(p.partner[last.first()]&63)
		if p.through[a]&p.through[b] != 0 && (a != b || hasStone) {
			p.pair(a, b)
		}
	}
}

// bestPair picks the pair in a set that leaves the least weight uncovered. Chance breaks ties.
func (p *pairer) bestPair(set cellSet, uncovered, coveredOnce setMask, hasStone bool) (a, b int) {
	const offset = 1 << 12 // keeps a score positive
	best, noise, stoneCovers := 0, p.random>>8, setMask(0)
	if p.stone != 0 {
		stoneCovers = p.covers[p.stone.first()]
	}
	for ; set != 0; set &= set - 1 {
		a, others := set.first(), set
		if !hasStone {
			others &= others - 1
		}
		for ; others != 0; others &= others - 1 {
			b, undone := others.first(), p.covers[a]|p.covers[others.first()]
			if a == b {
				undone |= stoneCovers
			}
			gained := p.through[a] & p.through[b]
			score := offset + p.weights.sum(gained&uncovered) - p.weights.sum(undone&coveredOnce&^gained)
			best, noise = max(best, score<<15|int(noise&7)<<12|a<<6|b), noise>>3
		}
	}
	return best >> 6 & 63, best & 63
}

func (p *pairer) pair(a, b int) {
	p.partner[a], p.partner[b] = uint8(b), uint8(a)
	p.covers[a] = p.through[a] & p.through[b]
	p.covers[b], p.leaders = p.covers[a], p.leaders|1<<a
	if a == b {
		p.stone = 1 << a
	}
}

func (p *pairer) unpair(a int) {
	if p.covers[a] != 0 {
		b := int(p.partner[a] & 63)
		p.covers[a], p.covers[b], p.leaders, p.stone = 0, 0, p.leaders&^(1<<a|1<<b), p.stone&^(1<<a)
	}
}

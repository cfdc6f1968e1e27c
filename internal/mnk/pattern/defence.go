package pattern

import (
	"math/bits"

	"github.com/plywood-games/plywood/internal/mnk"
)

// MustBlock reports whether the opponent is about to make five.
func (b *Board) MustBlock() bool { return b.ThreatCounts(b.turn ^ 1).HasAtLeast(MakesFive) }

// MustDefend reports whether the opponent is about to make an open four, or worse.
func (b *Board) MustDefend() bool { return b.ThreatCounts(b.turn ^ 1).HasAtLeast(MakesOpenFour) }

// ForcedBlock returns a cell on which the opponent would make five. There must be one.
func (b *Board) ForcedBlock() Cell {
	// The five nearly always lies in line with the last move, so try the cells that it changed first.
	if len(b.stack) > 0 {
		for _, undo := range b.undoLog[b.stack[len(b.stack)-1].undoStart:] {
			if b.Threat(b.turn^1, undo.cell) == MakesFive {
				return undo.cell
			}
		}
	}
	return b.StrongestThreat(b.turn ^ 1)
}

// MaxBlocks is the most cells that can each stop a five: its own, and in caro the one that closes its other end.
const MaxBlocks = 2

// AppendBlocks appends the cells that stop every five of the opponent's. MustBlock must be true. If StaticResult is 0
// there is at least one, and outside caro exactly one.
func (b *Board) AppendBlocks(cells []Cell) []Cell {
	if b.rules.Variant == mnk.Caro {
		return b.appendCommonStoppers(cells, MakesFive, MakesFive)
	}
	return append(cells, b.ForcedBlock())
}

// canCloseFives reports whether one stone stops all of the opponent's several fives, as only caro allows.
func (b *Board) canCloseFives() bool {
	var blocks [MaxBlocks]Cell
	return b.rules.Variant == mnk.Caro && len(b.AppendBlocks(blocks[:0])) > 0
}

// AppendDefences appends the only moves that do not lose at once to an open three: the mover's own fours, and the
// cells that stop every open four of the opponent's. MustDefend must be true, and MustBlock false.
func (b *Board) AppendDefences(cells []Cell) []Cell {
	return b.AppendThreats(b.appendCommonStoppers(cells, MakesOpenFour, MakesFour), b.turn, MakesFour)
}

// appendCommonStoppers appends the cells that stop a threat of the opponent's wherever it can be made. It leaves out
// those on which the mover's own threat is at least except.
func (b *Board) appendCommonStoppers(cells []Cell, threat, except Threat) []Cell {
	targets := b.AppendThreats(b.targets[:0], b.turn^1, threat)
	stoppers := b.appendStoppers(b.scratch[:0], targets[0], threat)
	for _, c := range stoppers {
		b.stopCounts[c.Index()] = 1
	}
	for _, target := range targets[1:] {
		for _, c := range b.appendStoppers(stoppers[len(stoppers):], target, threat) {
			b.stopCounts[c.Index()]++ // cells outside the first set are reset before they are next read
		}
	}
	for _, c := range stoppers {
		if int(b.stopCounts[c.Index()]) == len(targets) && b.Threat(b.turn, c) < except {
			cells = append(cells, c)
		}
	}
	return cells
}

// appendStoppers appends the cells on which the mover's stone stops the opponent's open four or five on the target.
func (b *Board) appendStoppers(cells []Cell, target Cell, threat Threat) []Cell {
	cells = append(cells, target)
	them := b.turn&1 ^ 1
	for d, at := range &b.positions[target.Index()] {
		if b.Shape(them, target, d) < Four {
			continue
		}
		line, shift := b.lines[d][at.line&63], uint(d)*8
		for open := b.emptyInReach(&line, at.at) &^ (1 << at.at); open != 0; open &= open - 1 {
			tried := line
			tried[them^1] |= open & -open
			shapes := b.cells[target.Index()].shapes&^(0xff<<shift) | b.classify(&tried, int(at.at)).shapes()<<shift
			if b.tables[them].of(shapes>>(4*them)).threat() < threat {
				cells = append(cells, target+Cell((bits.TrailingZeros64(open)-int(at.at))*b.strides[d]))
			}
		}
	}
	return cells
}

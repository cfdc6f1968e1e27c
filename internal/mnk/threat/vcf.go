// Package threat proves wins by continuous fours (VCF) and by continuous threats (VCT). Its proofs are sound, because
// the defender is given every move that could help.
package threat

import (
	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

// VCF searches depth first for a victory by continuous fours. It is quick enough for the leaves of the main search.
type VCF struct {
	Nodes  uint64 // counts the fours played
	board  *pattern.Board
	budget int
	moves  []pattern.Cell // a stack of move lists
}

// maxVCFDepth is the most fours in one sequence.
const maxVCFDepth = 40

// NewVCF returns a VCF search that works on the given board.
func NewVCF(board *pattern.Board) *VCF {
	return &VCF{board: board, moves: make([]pattern.Cell, 0, pattern.MaxCells+maxVCFDepth*8*board.Rules().K)}
}

// Search returns the plies to the mover's five and the first move, or 0 plies if it finds no win within a budget of
// fours to try. StaticResult must be 0, and MustBlock false.
//
// Each four after the first must be in line with the one before. That keeps the tree small, and misses few wins.
func (s *VCF) Search(budget int) (plies int, first pattern.Cell) {
	b := s.board
	if !b.ThreatCounts(b.Turn()).HasAtLeast(pattern.MakesFour) {
		return 0, pattern.NoCell
	}
	s.budget, s.moves = budget, b.AppendThreats(s.moves[:0], b.Turn(), pattern.MakesFour)
	return s.searchMoves(0, maxVCFDepth)
}

// searchMoves tries the fours on the stack from start on, a four-three first, and pops them.
func (s *VCF) searchMoves(start, depth int) (plies int, first pattern.Cell) {
	b, moves := s.board, s.moves[start:]
	for i, c := range moves {
		if b.Threat(b.Turn(), c) == pattern.MakesFourThree {
			moves[0], moves[i] = c, moves[0]
		}
	}
	// Skip fours with no follow-up, except in renju, where Black may be forbidden to block them.
	for _, c := range moves {
		if plies == 0 && (b.HasFollowUp(c) || b.OpponentHasFouls()) {
			plies, first = s.searchMove(c, depth), c
		}
	}
	s.moves = s.moves[:start]
	return plies, first
}

// searchMove plays a four and its forced block, and searches on. It returns the plies to the five, or 0.
func (s *VCF) searchMove(four pattern.Cell, depth int) (plies int) {
	b := s.board
	s.budget--
	if s.budget < 0 || depth == 0 || b.Forbidden(four) {
		return 0
	}
	b.Play(four)
	defer b.Undo()
	s.Nodes++
	if result := b.StaticResult(); result != 0 {
		return max(1-result, 0)
	}
	var buffer [pattern.MaxBlocks]pattern.Cell
	for _, block := range b.AppendBlocks(buffer[:0]) {
		rest := s.searchBlock(block, depth-1)
		if rest == 0 {
			return 0
		}
		plies = max(plies, rest+2)
	}
	return plies
}

// searchBlock plays the defender's block, and returns the plies from there to the five, or 0.
func (s *VCF) searchBlock(block pattern.Cell, depth int) (plies int) {
	b, start := s.board, len(s.moves)
	b.Play(block)
	switch result := b.StaticResult(); {
	case result != 0:
		plies = max(result, 0)
	case b.MustBlock():
		// The block made a four, so the sequence goes on only if blocking that makes a four too.
		var buffer [pattern.MaxBlocks]pattern.Cell
		for _, c := range b.AppendBlocks(buffer[:0]) {
			if plies == 0 && b.Threat(b.Turn(), c) >= pattern.MakesFour {
				plies = s.searchMove(c, depth)
			}
		}
	case b.ThreatCounts(b.Turn()).HasAtLeast(pattern.MakesFour):
		s.moves = b.AppendFoursInLine(s.moves)
		plies, _ = s.searchMoves(start, depth)
	}
	b.Undo()
	return plies
}

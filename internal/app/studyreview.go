package app

import (
	"slices"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
)

// WithReview adds the review of the study's game. If the person is still waiting at the end, the board goes to where it opens.
// The review of moves that have changed since is left out.
func (s Study) WithReview(r *Review) Study {
	if r == nil || !r.HasMovesOf(s.Tree) {
		return s
	}
	s.Review = r
	if s.Panel == ReviewPanel && !s.InSideLine() && s.Ply == r.Plies() {
		return s.GoTo(r.OpensAt())
	}
	return s
}

// Flipped reports whether the board should be seen upside down.
func (s Study) Flipped() bool { return s.Tree.Flipped() || s.Review != nil && s.Review.Flipped() }

// Judgement returns what the review makes of a move of the study's outline.
func (s Study) Judgement(e game.Entry) coach.Judgement {
	if s.Review == nil || e.Level > 0 {
		return coach.OK
	}
	return s.Review.Moves[e.Ply-1].Judgement
}

// Symbols returns a move's NAGs. The review's stands in where the move has none about itself.
func (s Study) Symbols(e game.Entry) []game.NAG {
	nag, faulted := game.ParseNAG(s.Judgement(e).Symbol())
	if !faulted || slices.ContainsFunc(e.NAGs, func(own game.NAG) bool { return slices.Contains(game.MoveNAGs, own) }) {
		return e.NAGs
	}
	return slices.Concat([]game.NAG{nag}, e.NAGs)
}

// Judged returns the index in the review's Moves of the move that the board is about, if there is one.
func (s Study) Judged() (index int, ok bool) {
	if s.ShowsFault {
		return s.Ply, true
	}
	return s.Ply - 1, s.Review != nil && !s.InSideLine() && s.Ply > 0
}

// AtFault reports whether the board is about a move that the review faults.
func (s Study) AtFault() bool {
	index, ok := s.Judged()
	return ok && s.Review.Moves[index].Judgement != coach.OK
}

// ShowFault plays the first move of the line that shows why the move is a fault.
func (s Study) ShowFault() Study {
	if !s.AtFault() {
		return s
	}
	index, _ := s.Judged()
	s = s.GoTo(index).showing(s.Review.FaultLine(index), 1)
	s.ShowsFault = s.InSideLine()
	return s
}

// HasFaults reports whether NextFault has anywhere to go.
func (s Study) HasFaults() bool {
	return s.Review != nil && slices.ContainsFunc(s.Review.Moves, func(m coach.Move) bool { return m.Judgement != coach.OK })
}

// NextFault goes to the next faulty move, or with a negative direction the one before, and round again after the last.
func (s Study) NextFault(direction int) Study {
	if !s.HasFaults() {
		return s
	}
	places, step := s.Tree.Plies()+1, 1
	if direction < 0 {
		step = -1
	}
	for next := s.BackToGame(); ; {
		next = next.GoTo((next.Ply + step + places) % places)
		if next.AtFault() {
			return next
		}
	}
}

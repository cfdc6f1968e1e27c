package app

import (
	"slices"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
)

// WithReview adds the review of the study's game. If the person is still waiting at the end, the board goes to where it opens.
func (s Study) WithReview(r *Review) Study {
	s.Review = r
	if r != nil && s.Panel == ReviewPanel && !s.InSideLine() && s.Ply == r.Plies() {
		return s.GoTo(r.OpensAt())
	}
	return s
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
	s = s.GoTo(index)
	s.SideLine = game.Chain(s.Review.FaultLine(index))
	s.ShowsFault = s.InSideLine()
	return s.GoToDepth(1)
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

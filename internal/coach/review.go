package coach

import (
	"cmp"
	"slices"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/rating"
)

// Review is the judgement of a game's main line.
type Review struct {
	game.Tree
	Moves    []Move
	Chances  []float64  // First's, before each move and after the last
	Accuracy [2]float64 // by colour
	// Estimates are of the rating at which each colour played. One is zero in a short game, or in one without a move model.
	Estimates [2]rating.Estimate
}

// Move is the judgement of one move.
type Move struct {
	Assessment
	Best game.MoveInfo
}

// Assessment is what a review finds about a move, as plain data.
type Assessment struct {
	Color     game.Color       `json:"color"` // that its player holds at the end of the game
	Judgement Judgement        `json:"judgement,omitzero"`
	Drop      float64          `json:"drop,omitzero"` // in the mover's win chance
	Accuracy  float64          `json:"accuracy"`
	Score     game.Score       `json:"score,omitzero"`    // of the line that starts with the move, for its player
	WasLost   bool             `json:"was_lost,omitzero"` // by force, whatever the move
	Hopeless  bool             `json:"hopeless,omitzero"` // a fault's position was as good as lost before it
	Defeat    finding.Finding  `json:"defeat,omitzero"`   // how, if it was lost
	Fault     game.Explanation `json:"fault,omitzero"`    // unless the move is OK
	Peers     Peers            `json:"peers,omitzero"`    // for a fault, in a game with a move model
	Praise    game.Explanation `json:"praise,omitzero"`   // for an only move, or a sound sacrifice
	Seen      []finding.Motif  `json:"seen,omitzero"`     // the chance that a move which is OK takes
}

// TurningPoints returns the indexes in Moves of the move that decided the game and the few others that cost most, in the order of play.
func (r *Review) TurningPoints() (plies []int) {
	const most = 3
	for ply, m := range r.Moves {
		if m.Judgement >= Mistake && m.Drop >= float64(Mistake)*dropPerJudgement {
			plies = append(plies, ply)
		}
	}
	slices.SortStableFunc(plies, func(a, b int) int { return cmp.Compare(r.Moves[b].Drop, r.Moves[a].Drop) })
	if course := r.Course(); course.Shape == Decided {
		plies = slices.Insert(slices.DeleteFunc(plies, func(ply int) bool { return ply == course.Ply }), 0, course.Ply)
	}
	plies = plies[:min(len(plies), most)]
	slices.Sort(plies)
	return plies
}

// Count returns how many of a colour's moves have a judgement.
func (r *Review) Count(color game.Color, judgement Judgement) (count int) {
	for _, m := range r.Moves {
		if m.Color == color && m.Judgement == judgement {
			count++
		}
	}
	return count
}

// FaultLine returns the steps that show the fault of Moves[ply], from the position before it.
func (r *Review) FaultLine(ply int) []game.Step {
	steps, _ := game.ReplayAll(r.Game, r.After(ply), r.Moves[ply].Fault.Line) // a search's line is legal
	return steps
}

package coach

import (
	"slices"

	"github.com/plywood-games/plywood/internal/game"
)

// Shape is the way in which a game went.
type Shape string

// The shapes.
const (
	Decided  Shape = "decided"   // by a fault from which its player never recovered
	Gradual  Shape = "gradual"   // one side slid into a lost position
	OffBoard Shape = "off_board" // the loser resigned or ran out of time in a position that was not lost
	Slipped  Shape = "slipped"   // nobody won, but a fault gave a winning position up
	Level    Shape = "level"
)

// Course is how a game went.
type Course struct {
	Shape Shape
	Ply   int // the index in Moves of the fault, if the game was Decided or Slipped
}

// ChanceOf returns a colour's win chance after some plies.
func (r *Review) ChanceOf(c game.Color, plies int) float64 { return chanceOf(c, r.Chances[plies]) }

func chanceOf(c game.Color, firsts float64) float64 {
	if c == game.First {
		return firsts
	}
	return 100 - firsts
}

// A side stands lost below this win chance.
const lostChance = 30

// Course finds the move that decided the game. In one that is unfinished, the loser is whoever stands lost at the end.
func (r *Review) Course() Course {
	result, end := r.Outcome().Result, len(r.Moves)
	winner, won := result.Winner()
	for _, c := range []game.Color{game.First, game.Second} {
		if result == game.Unfinished && r.ChanceOf(c.Other(), end) < lostChance {
			winner, won = c, true
		}
	}
	if !won {
		return r.courseWithoutWinner()
	}
	loser, lastHope := winner.Other(), end
	for lastHope >= 0 && r.ChanceOf(loser, lastHope) < lostChance {
		lastHope--
	}
	if lastHope == end {
		return Course{Shape: OffBoard}
	}
	// A search may take a move or two to see that the game is gone.
	for ply := lastHope; ply >= max(lastHope-2, 0); ply-- {
		if m := r.Moves[ply]; m.Color == loser && m.Judgement >= Mistake {
			return Course{Decided, ply}
		}
	}
	// A side that was worse all along can still be lost by force at one point.
	for ply, m := range slices.Backward(r.Moves[max(lastHope, 0):]) {
		if m.Color == loser && m.Judgement == Blunder && m.Score.Forced() < 0 {
			return Course{Decided, ply + max(lastHope, 0)}
		}
	}
	// In free gomoku, White's chances may be low from the first stone on.
	for ply, m := range slices.Backward(r.Moves) {
		if lastHope <= 0 && m.Color == loser && m.Judgement == Blunder {
			return Course{Decided, ply}
		}
	}
	return Course{Shape: Gradual}
}

func (r *Review) courseWithoutWinner() Course {
	for ply, m := range slices.Backward(r.Moves) {
		if m.Judgement >= Mistake && r.ChanceOf(m.Color, ply) > 100-lostChance && r.ChanceOf(m.Color, ply+1) <= 100-lostChance {
			return Course{Slipped, ply}
		}
	}
	if slices.Max(r.Chances) > 100-lostChance || slices.Min(r.Chances) < lostChance {
		return Course{Shape: Gradual}
	}
	return Course{Shape: Level}
}

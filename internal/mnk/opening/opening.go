// Package opening holds the opening rules that make gomoku and renju fair, and the names of renju's openings.
//
// Under these rules a player may place stones of both colours, and choosing a colour is a move.
package opening

import (
	"slices"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/refusal"
)

// Rule is an opening rule, by the name that people type.
type Rule string

// The rules.
const (
	Swap2       Rule = "swap2"
	RIF         Rule = "rif"
	Taraguchi10 Rule = "taraguchi10"
)

// RulesFor returns those that a game of five in a row can start with.
func RulesFor(variant mnk.Variant) []Rule {
	if variant == mnk.Renju {
		return []Rule{RIF, Taraguchi10}
	}
	return []Rule{Swap2}
}

// Task is what the player to move has to do.
type Task string

// The tasks.
const (
	Done   Task = ""       // the opening is over, and the colours take turns
	Place  Task = "place"  // a stone, which may be of either colour
	Choose Task = "choose" // one of State.Choices
	Offer  Task = "offer"  // one more point for the fifth stone
	Keep   Task = "keep"   // one of the offered points
)

// Choice is a move that is a word.
type Choice string

// The choices.
const (
	TakeBlack   Choice = "black"
	TakeWhite   Choice = "white"
	AddStones   Choice = "add"   // swap2: place two more stones, and let the opponent choose
	OfferFifths Choice = "offer" // Taraguchi-10: stay Black, and offer ten fifth moves
)

// Choices holds them all.
var Choices = []Choice{TakeBlack, TakeWhite, AddStones, OfferFifths}

// Move is a choice, or without one a point.
type Move struct {
	Choice Choice
	Point  mnk.Point
}

func (m Move) String() string {
	if m.Choice != "" {
		return string(m.Choice)
	}
	return m.Point.String()
}

// State is a board with how far its opening has got. It is a value: Play returns a new one. With only a Board, play is free.
type State struct {
	Board   mnk.Board
	Rule    Rule // empty once the opening is over
	Task    Task
	Offered []mnk.Point
	// Swapped says that the player who placed the first stone now holds White.
	Swapped bool
}

// Start begins an opening on an empty board.
func Start(board mnk.Board, rule Rule) State { return State{Board: board, Rule: rule, Task: Place} }

// Stones returns how many are on the board.
func (s *State) Stones() int { return s.Board.Rules().Width*s.Board.Rules().Height - s.Board.Empty() }

// Mover returns the colour that the player to move holds for now, which need not be that of the next stone.
func (s *State) Mover() mnk.Side {
	switch stones := s.Stones(); {
	case s.Task == Keep || s.Rule == Swap2 && stones == 4:
		return mnk.White
	case s.Rule == Swap2 && stones == 5 || (s.Rule == Swap2 || s.Rule == RIF) && stones < 3:
		return mnk.Black
	default:
		return s.Board.Turn()
	}
}

// MaySwap reports whether a choice of colour is at hand, or still to come.
func (s *State) MaySwap() bool {
	return s.Task == Choose || s.Task == Place && (s.Rule != RIF || s.Stones() < 3)
}

// Square returns the side of the central square in which the next stone has to go, or 0 if it can go anywhere.
func (s *State) Square() int {
	if s.Task != Place || s.Rule == Swap2 || s.Rule == RIF && s.Stones() >= 3 {
		return 0
	}
	return 2*s.Stones() + 1
}

// Offers returns how many fifth moves Black has to offer in all.
func (s *State) Offers() int {
	if s.Rule == Taraguchi10 {
		return 10
	}
	return 2
}

// Choices returns those at hand.
func (s *State) Choices() []Choice {
	switch {
	case s.Task != Choose:
		return nil
	case s.Rule == Swap2 && s.Stones() == 3:
		return []Choice{TakeBlack, TakeWhite, AddStones}
	case s.Rule == Taraguchi10 && s.Stones() == 4:
		return []Choice{TakeBlack, TakeWhite, OfferFifths}
	default:
		return []Choice{TakeBlack, TakeWhite}
	}
}

// Moves returns the legal moves.
func (s *State) Moves() (moves []Move) {
	for _, choice := range s.Choices() {
		moves = append(moves, Move{Choice: choice})
	}
	if s.Task == Choose {
		return moves
	}
	for _, p := range s.Board.Moves() {
		if s.checkPoint(p) == nil {
			moves = append(moves, Move{Point: p})
		}
	}
	return moves
}

// checkPoint makes the opening rule's checks of an empty point.
func (s *State) checkPoint(p mnk.Point) error {
	centre, reach := s.Board.Rules().Centre(), s.Square()/2
	switch {
	case s.Square() > 0 && p.Distance(centre) > reach:
		corner := mnk.Point{X: reach, Y: reach}
		return refusal.OutsideSquare.With(refusal.Facts{
			"Stone": s.Stones() + 1, "Square": s.Square(), "From": centre.Step(corner, -1).String(), "To": centre.Step(corner, 1).String(),
		})
	case s.Task == Keep && !slices.Contains(s.Offered, p):
		return refusal.NotOffered.With(refusal.Facts{"Cell": p.String(), "Offered": names(s.Offered)})
	case s.Task != Offer:
		return nil
	}
	if same := slices.IndexFunc(s.Offered, func(offered mnk.Point) bool { return Symmetrical(&s.Board, offered, p) }); same >= 0 {
		return refusal.SameOffer.With(refusal.Facts{"Cell": p.String(), "Offered": s.Offered[same].String()})
	}
	return nil
}

// Play returns the state after a move, or a *refusal.Error.
func (s *State) Play(m Move) (State, error) {
	switch choices := s.Choices(); {
	case slices.Contains(choices, m.Choice):
		return s.afterChoice(m.Choice), nil
	case choices != nil:
		return State{}, refusal.ChooseFirst.With(refusal.Facts{"Choices": words(choices)})
	case m.Choice != "":
		return State{}, refusal.NoChoiceNow.With(refusal.Facts{"Text": string(m.Choice)})
	}
	board, err := s.Board.Play(m.Point)
	if err == nil {
		err = s.checkPoint(m.Point)
	}
	if err != nil {
		return State{}, err
	}
	return s.afterPoint(m.Point, board), nil
}

func (s *State) afterChoice(choice Choice) State {
	next := *s
	next.Task = Place
	switch {
	case choice == OfferFifths:
		next.Task = Offer
	case choice != AddStones:
		next.Swapped = s.Swapped != ((choice == TakeBlack) != (s.Mover() == mnk.Black))
		if s.Rule == Swap2 || s.Stones() == 5 {
			next.Rule, next.Task = "", Done
		}
	}
	return next
}

// afterPoint is given the board with a stone on the point.
func (s *State) afterPoint(p mnk.Point, board mnk.Board) State {
	next := *s
	if s.Task == Offer {
		next.Offered = append(slices.Clip(s.Offered), p)
		if len(next.Offered) == s.Offers() {
			next.Task = Keep
		}
		return next
	}
	next.Board = board
	switch stones := next.Stones(); {
	case s.Task != Place:
		next.Rule, next.Task, next.Offered = "", Done, nil
	case s.Rule == Taraguchi10 || stones == 3 || stones == 5:
		next.Task = Choose
	case s.Rule == RIF && stones == 4:
		next.Task = Offer
	}
	return next
}

func names(points []mnk.Point) (names []string) {
	for _, p := range points {
		names = append(names, p.String())
	}
	return names
}

func words(choices []Choice) (words []string) {
	for _, choice := range choices {
		words = append(words, string(choice))
	}
	return words
}

package game

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/plywood-games/plywood/internal/usertext"
)

// PlayList plays a typed list of moves, and returns the position after each. Move numbers, commas
// and a result are skipped, and two bare numbers make one move.
func PlayList(p Position, list string) ([]Step, error) {
	var steps []Step
	for i, text := range splitMoves(list) {
		step, err := StepFrom(p, text)
		if err != nil {
			return nil, fmt.Errorf("move %d of the list, %s: %w", i+1, usertext.Quote(text), err)
		}
		steps, p = append(steps, step), step.After
	}
	return steps, nil
}

// Step is a move and the position that it leads to.
type Step struct {
	MoveInfo
	After Position
}

// StepFrom reads a move and plays it.
func StepFrom(p Position, text string) (step Step, err error) {
	if step.MoveInfo, err = p.Parse(text); err == nil {
		step.After, err = p.Play(step.Move)
	}
	return step, err
}

var notMoves = []string{"", "*", "1-0", "0-1", "1/2-1/2", "½-½", "e.p."}

func splitMoves(list string) []string {
	const digits = "0123456789"
	var moves []string
	isNumber := func(word string) bool { return strings.Trim(word, digits) == "" }
	for word := range strings.FieldsFuncSeq(usertext.Plain(list), func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }) {
		if rest := strings.TrimLeft(word, digits); strings.HasPrefix(rest, ".") || strings.HasPrefix(rest, "…") {
			word = strings.TrimLeft(rest, ".…")
		}
		switch last := len(moves) - 1; {
		case slices.Contains(notMoves, word):
		case last >= 0 && isNumber(word) && isNumber(moves[last]):
			moves[last] += " " + word
		default:
			moves = append(moves, word)
		}
	}
	return moves
}

// Follow plays a line as far as the game lasts.
func Follow(p Position, moves []Move) []Step {
	steps := make([]Step, 0, len(moves))
	for _, m := range moves {
		step, err := StepFrom(p, string(m))
		if err != nil {
			break
		}
		steps, p = append(steps, step), step.After
	}
	return steps
}

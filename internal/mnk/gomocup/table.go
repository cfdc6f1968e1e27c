package gomocup

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/usertext"
)

// table is the board as the protocol knows it: stones in playing order, without colours.
type table struct {
	rules  mnk.Rules // zero before START
	stones []stone
}

type stone struct {
	mnk.Point
	ours bool
}

var errNotStarted = errors.New("there is no board yet: send START first")

func readNumbers(text, wanted string, count int) ([]int, error) {
	var numbers []int
	for field := range strings.SplitSeq(text, ",") {
		n, err := strconv.Atoi(strings.TrimSpace(field))
		numbers = append(numbers, n)
		if err != nil || strings.Count(text, ",") != count-1 {
			return nil, fmt.Errorf("%s is not %s", usertext.Quote(text), wanted)
		}
	}
	return numbers, nil
}

func (t table) find(p mnk.Point) int {
	return slices.IndexFunc(t.stones, func(s stone) bool { return s.Point == p })
}

// with returns a copy that has one more stone, or the table itself and an error.
func (t table) with(s stone) (table, error) {
	switch {
	case t.rules.K == 0:
		return t, errNotStarted
	case !t.rules.Contains(s.Point):
		return t, fmt.Errorf("%d,%d is off the board, which runs from 0,0 to %d,%d", s.X, s.Y, t.rules.Width-1, t.rules.Height-1)
	case t.find(s.Point) >= 0:
		return t, fmt.Errorf("%d,%d is already taken", s.X, s.Y)
	default:
		return table{t.rules, append(slices.Clip(t.stones), s)}, nil
	}
}

// withLine adds the stone that a line of BOARD names.
func (t table) withLine(line string) (table, error) {
	n, err := readNumbers(line, "a point and its owner, such as 7,7,1", 3)
	if err != nil {
		return t, err
	}
	if n[2] != 1 && n[2] != 2 {
		return t, fmt.Errorf("a stone's owner must be 1 or 2, not %d", n[2])
	}
	return t.with(stone{mnk.Point{X: n[0], Y: n[1]}, n[2] == 1})
}

func (t *table) remove(p mnk.Point) error {
	at := t.find(p)
	if at < 0 {
		return fmt.Errorf("there is no stone on %d,%d", p.X, p.Y)
	}
	t.stones = slices.Delete(t.stones, at, at+1)
	return nil
}

// arrange returns the position with the brain to move. The first stone is Black's.
func (t table) arrange(variant mnk.Variant) (mnk.Board, error) {
	if t.rules.K == 0 {
		return mnk.Board{}, errNotStarted
	}
	us := mnk.Black
	if len(t.stones) > 0 && !t.stones[0].ours {
		us = mnk.White
	}
	var stones mnk.Stones
	for _, s := range t.stones {
		if s.ours {
			stones.Toggle(us, s.Point)
		} else {
			stones.Toggle(us.Other(), s.Point)
		}
	}
	t.rules.Variant = variant
	board, err := mnk.Arrange(t.rules, stones, us)
	if err == nil && board.Over() {
		err = errors.New("the game is over")
	}
	return board, err
}

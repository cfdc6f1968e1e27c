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

// position is the board as the protocol knows it: stones in playing order, without colours.
type position struct {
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

func (pos position) find(p mnk.Point) int {
	return slices.IndexFunc(pos.stones, func(s stone) bool { return s.Point == p })
}

// with returns a copy that has one more stone, or the position itself and an error.
func (pos position) with(s stone) (position, error) {
	switch {
	case pos.rules.K == 0:
		return pos, errNotStarted
	case !pos.rules.Contains(s.Point):
		return pos, fmt.Errorf("%d,%d is off the board, which runs from 0,0 to %d,%d", s.X, s.Y, pos.rules.Width-1, pos.rules.Height-1)
	case pos.find(s.Point) >= 0:
		return pos, fmt.Errorf("%d,%d is already taken", s.X, s.Y)
	default:
		return position{pos.rules, append(slices.Clip(pos.stones), s)}, nil
	}
}

// withLine adds the stone that a line of BOARD names.
func (pos position) withLine(line string) (position, error) {
	n, err := readNumbers(line, "a point and its owner, such as 7,7,1", 3)
	if err != nil {
		return pos, err
	}
	if n[2] != 1 && n[2] != 2 {
		return pos, fmt.Errorf("a stone's owner must be 1 or 2, not %d", n[2])
	}
	return pos.with(stone{mnk.Point{X: n[0], Y: n[1]}, n[2] == 1})
}

func (pos *position) remove(p mnk.Point) error {
	at := pos.find(p)
	if at < 0 {
		return fmt.Errorf("there is no stone on %d,%d", p.X, p.Y)
	}
	pos.stones = slices.Delete(pos.stones, at, at+1)
	return nil
}

// coloured returns the stones, of which the first is Black's, and the brain's colour.
func (pos position) coloured() (stones mnk.Stones, us mnk.Side) {
	if len(pos.stones) > 0 && !pos.stones[0].ours {
		us = mnk.White
	}
	for _, s := range pos.stones {
		if s.ours {
			stones.Toggle(us, s.Point)
		} else {
			stones.Toggle(us.Other(), s.Point)
		}
	}
	return stones, us
}

var errAllForbidden = errors.New("every empty point is forbidden, and the protocol has no pass")

// toBoard returns the board with the brain to move.
func (pos position) toBoard(variant mnk.Variant) (mnk.Board, error) {
	if pos.rules.K == 0 {
		return mnk.Board{}, errNotStarted
	}
	stones, us := pos.coloured()
	pos.rules.Variant = variant
	board, err := mnk.Arrange(pos.rules, stones, us)
	switch {
	case err != nil || !board.Over():
		return board, err
	case board.WinningRow() == nil && board.Empty() > 0:
		return board, errAllForbidden
	default:
		return board, errors.New("the game is over")
	}
}

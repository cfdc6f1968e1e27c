// Package tactics says in words what a line of play shows in k in a row: a missed block, an open
// three, a double threat, a run of fours. It searches nothing, and checks each claim on the board.
package tactics

import (
	"fmt"
	"slices"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/usertext"
)

// The motifs that a lesson can name.
const (
	MissedWin    = "missed win"
	MissedBlock  = "missed block"
	OpenThree    = "open three"
	OpenFour     = "open four"
	DoubleThreat = "double threat"
	RunOfFours   = "run of fours"
	Forbidden    = "forbidden block"
)

// Line is legal play from a position, with at least one move.
type Line struct {
	Moves  []mnk.Point
	Forced int // 1 if the first mover wins by force, -1 if the other side does
}

// Lesson is a claim, with the moves that show it. The zero Lesson says that no pattern was proven.
type Lesson struct {
	Sentence, Idea string
	Motifs         []string
	Moves          []mnk.Point
}

// row names a row that is some stones short of a win: a "four" is one short in gomoku.
func row(b *mnk.Board, short int) string { return usertext.Number(b.Rules().K - short) }

// hasOpenRows reports whether rows are long enough for talk of open threes and fours.
func hasOpenRows(b *mnk.Board) bool { return b.Rules().K >= 4 }

func list(points []mnk.Point) string {
	var names []string
	for _, p := range points {
		names = append(names, p.String())
	}
	return usertext.List(names, "and")
}

// Fault says why the played line is worse than the best.
func Fault(b *mnk.Board, played, best Line) Lesson {
	us, move := b.Turn(), played.Moves[0]
	next, err := b.Play(move)
	if err != nil || next.WinningRow() != nil {
		return Lesson{}
	}
	if own := wins(b, us); len(own) > 0 {
		return Lesson{fmt.Sprintf("%s misses a win: %s makes %s in a row.", move, own[0], row(b, 0)), "", []string{MissedWin}, own[:1]}
	}
	if theirs := wins(&next, us.Other()); len(theirs) > 0 {
		return Lesson{fmt.Sprintf("%s misses a block: the opponent plays %s and has %s in a row.", move, theirs[0], row(b, 0)), "", []string{MissedBlock}, []mnk.Point{move, theirs[0]}}
	}
	if played.Forced < 0 && best.Forced >= 0 {
		if a := attackIn(&next, played.Moves[1:]); a.motif == OpenFour {
			sentence := fmt.Sprintf("%s does not stop the open %s, which becomes %s.", move, row(b, 2), a.told)
			return Lesson{sentence, "", []string{OpenThree, OpenFour}, played.Moves}
		} else if a.motif != "" {
			return Lesson{fmt.Sprintf("%s allows %s.", move, a.told), "", []string{a.motif}, played.Moves}
		}
	}
	if best.Forced > 0 && played.Forced <= 0 {
		if a := attackIn(b, best.Moves); a.motif != "" {
			return Lesson{fmt.Sprintf("%s misses %s.", move, a.told), "", []string{a.motif}, best.Moves}
		}
	}
	// An open three is the cause only if the better move would have taken its point.
	if len(played.Moves) > 1 && played.Moves[1] == best.Moves[0] && hasOpenRows(b) && threatsOf(&next, us.Other(), played.Moves[1]).threes > 0 && played.Forced == 0 && best.Forced == 0 {
		return Lesson{fmt.Sprintf("%s lets the opponent make an open %s with %s, which has to be answered.", move, row(b, 2), played.Moves[1]), "", []string{OpenThree}, played.Moves[:2]}
	}
	return Lesson{}
}

// Merit says what the best move achieves.
func Merit(b *mnk.Board, best Line) Lesson {
	us, move := b.Turn(), best.Moves[0]
	switch {
	case b.Wins(us, move):
		return Lesson{fmt.Sprintf("%s makes %s in a row.", move, row(b, 0)), "You can win with one move.", []string{MissedWin}, best.Moves[:1]}
	case b.Wins(us.Other(), move):
		return Lesson{fmt.Sprintf("%s blocks the opponent's %s in a row.", move, row(b, 0)), "The opponent is about to win: block it.", []string{MissedBlock}, best.Moves[:1]}
	}
	if a := attackIn(b, best.Moves); best.Forced > 0 && a.motif != "" {
		return Lesson{"There is " + a.told + ".", a.idea, []string{a.motif}, best.Moves}
	}
	if next, err := b.Play(move); err == nil && hasDoubleThreat(b, us.Other()) && !hasDoubleThreat(&next, us.Other()) {
		return Lesson{fmt.Sprintf("%s stops the opponent from threatening to win in two places at once.", move),
			"The opponent is one move from having two ways to win: stop that.", []string{DoubleThreat}, best.Moves[:1]}
	}
	if hasOpenRows(b) && threatsOf(b, us, move).threes > 0 {
		return Lesson{fmt.Sprintf("%s makes an open %s, which has to be answered.", move, row(b, 2)), "Make an open " + row(b, 2) + ".", []string{OpenThree}, best.Moves[:1]}
	}
	return Lesson{}
}

func hasDoubleThreat(b *mnk.Board, side mnk.Side) bool {
	for p := range b.Points() {
		if next, ok := withStone(b, side, p); ok && len(wins(&next, side)) >= 2 {
			return true
		}
	}
	return false
}

// attack is how a winning line wins.
type attack struct {
	motif, idea string
	told        string // a noun and its explanation: "a double threat: ..."
}

// attackIn looks at a line that is known to win for the side to move.
func attackIn(b *mnk.Board, moves []mnk.Point) attack {
	if len(moves) == 0 {
		return attack{}
	}
	const doubleIdea = "One move makes two threats at once."
	side, first := b.Turn(), moves[0]
	t := threatsOf(b, side, first)
	switch {
	case len(t.wins) >= 2 && t.fours == 1 && hasOpenRows(b) && isSolid(b, first, t.wins):
		return attack{OpenFour, "Make an open " + row(b, 1) + ".", fmt.Sprintf("an open %s: after %s it cannot be blocked at both %s", row(b, 1), first, list(t.wins[:2]))}
	case len(t.wins) >= 2:
		return attack{DoubleThreat, doubleIdea, fmt.Sprintf("a double threat: %s threatens to win at both %s, and only one can be blocked", first, list(t.wins[:2]))}
	case len(t.wins) == 1 && side == mnk.White && blockIsForbidden(b, first, t.wins[0]):
		return attack{Forbidden, "Make a four that Black is forbidden to block.", fmt.Sprintf("a four that cannot be blocked: after %s, %s is forbidden to Black", first, t.wins[0])}
	case t.fours == 1 && t.threes > 0 && hasOpenRows(b):
		return attack{DoubleThreat, doubleIdea, fmt.Sprintf("a double threat: %s makes a %s and an open %s at once", first, row(b, 1), row(b, 2))}
	}
	if run := runOfFours(b, moves); len(run) > 1 && hasOpenRows(b) {
		return attack{RunOfFours, "A run of " + row(b, 1) + "s wins: each one forces the reply.",
			fmt.Sprintf("a run of %ss: each of %s must be blocked, and the last cannot be", row(b, 1), list(run))}
	} else if len(run) > 1 {
		return attack{DoubleThreat, "Force a block, and then make two threats at once.",
			fmt.Sprintf("a double threat: the reply to %s is forced, and then %s threatens to win in two places", list(run[:len(run)-1]), run[len(run)-1])}
	}
	switch {
	case t.threes >= 2 && hasOpenRows(b):
		return attack{DoubleThreat, doubleIdea, fmt.Sprintf("a double threat: %s makes two open %ss at once", first, row(b, 2))}
	case t.threes == 1 && hasOpenRows(b):
		return attack{OpenThree, "An open " + row(b, 2) + " starts a winning attack.", fmt.Sprintf("a winning attack, which starts with the open %s that %s makes", row(b, 2), first)}
	default:
		return attack{}
	}
}

// isSolid reports whether two winning points are the two ends of one unbroken row.
func isSolid(b *mnk.Board, stone mnk.Point, ends []mnk.Point) bool {
	return slices.ContainsFunc(mnk.Directions[:], func(d mnk.Point) bool {
		return onLine(stone, d, ends[0]) && (ends[0].Step(d, b.Rules().K) == ends[1] || ends[1].Step(d, b.Rules().K) == ends[0])
	})
}

func blockIsForbidden(b *mnk.Board, move, block mnk.Point) bool {
	next, err := b.Play(move)
	return err == nil && next.Foul(block) != mnk.NoFoul
}

// runOfFours returns the attacker's moves up to the one that cannot be blocked, if each threatens to win at once.
func runOfFours(start *mnk.Board, moves []mnk.Point) (run []mnk.Point) {
	b, side := *start, start.Turn()
	for _, move := range moves {
		next, err := b.Play(move)
		if err != nil {
			return nil
		}
		b = next
		if b.Turn() == side {
			continue
		}
		run = append(run, move)
		if threatened := wins(&b, side); len(threatened) == 0 {
			return nil
		} else if len(threatened) >= 2 || b.Foul(threatened[0]) != mnk.NoFoul {
			return run
		}
	}
	return nil
}

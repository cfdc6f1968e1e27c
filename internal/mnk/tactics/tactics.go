// Package tactics finds what a line of play shows in k in a row: a missed block, an open three, a double
// threat, a win by continuous fours (VCF). It searches nothing, and checks each claim on the board.
package tactics

import (
	"slices"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/mnk"
)

// Line is legal play from a position, with at least one move.
type Line struct {
	Moves  []mnk.Point
	Forced int // 1 if the first mover wins by force, -1 if the other side does
}

// Explanation is a finding, with the moves that show it. It is zero if no pattern was proven.
type Explanation struct {
	finding.Finding
	Line []mnk.Point
}

// pattern starts a finding.
func pattern(kind finding.Kind, motif finding.Motif, points ...mnk.Point) finding.Finding {
	found := finding.Finding{Kind: kind, Motifs: []finding.Motif{motif}}
	for _, p := range points {
		found.Points = append(found.Points, p.String())
	}
	return found
}

// explain completes a finding about a move.
func explain(b *mnk.Board, move mnk.Point, frame finding.Frame, found finding.Finding, line []mnk.Point) Explanation {
	found.Move, found.Frame, found.InARow = move.String(), frame, b.Rules().K
	if len(line) > 1 && line[0] == move {
		found.Marks = []finding.Mark{{Ply: 1, From: line[1].String()}}
	}
	return Explanation{found, line}
}

// hasOpenRows reports whether rows are long enough for talk of open threes and fours.
func hasOpenRows(b *mnk.Board) bool { return b.Rules().K >= 4 }

// Fault finds why the played line is worse than the best.
func Fault(b *mnk.Board, played, best Line) Explanation {
	us, move := b.Turn(), played.Moves[0]
	next, err := b.Play(move)
	if err != nil || next.WinningRow() != nil {
		return Explanation{}
	}
	if own := wins(b, us); len(own) > 0 {
		return explain(b, move, "", pattern(finding.MissesWin, finding.MissedWin, own[0]), own[:1])
	}
	if theirs := wins(&next, us.Other()); len(theirs) > 0 {
		return explain(b, move, "", pattern(finding.MissesBlock, finding.MissedBlock, theirs[0]), []mnk.Point{move, theirs[0]})
	}
	if played.Forced < 0 && best.Forced >= 0 {
		if attack := attackIn(&next, played.Moves[1:]); attack.Kind == finding.StraightFour {
			attack.Motifs = []finding.Motif{finding.OpenThree, finding.OpenFour}
			return explain(b, move, finding.IgnoresThree, attack, played.Moves)
		} else if attack.Kind != "" {
			return explain(b, move, finding.Allows, attack, played.Moves)
		}
	}
	if best.Forced > 0 && played.Forced <= 0 {
		if attack := attackIn(b, best.Moves); attack.Kind != "" {
			return explain(b, move, finding.Misses, attack, best.Moves)
		}
	}
	if played.Forced == 0 && best.Forced == 0 && len(played.Moves) > 1 && hasOpenRows(b) {
		return quietFault(b, &next, played.Moves, best.Moves)
	}
	return Explanation{}
}

// Merit finds what the best move achieves.
func Merit(b *mnk.Board, best Line) Explanation {
	us, move := b.Turn(), best.Moves[0]
	alone := func(kind finding.Kind, motif finding.Motif) Explanation {
		return explain(b, move, "", pattern(kind, motif), best.Moves[:1])
	}
	switch {
	case b.Wins(us, move):
		return alone(finding.MakesRow, finding.MissedWin)
	case b.Wins(us.Other(), move):
		return alone(finding.Blocks, finding.MissedBlock)
	case closesRow(b, move):
		return alone(finding.ClosesRow, finding.MissedBlock)
	}
	for _, block := range wins(b, us.Other()) {
		if foul := b.Foul(block); foul != mnk.NoFoul {
			found := pattern(finding.BlockForbidden, finding.ForbiddenBlock, block)
			found.Foul = foul.String()
			return explain(b, move, "", found, best.Moves[:1])
		}
	}
	if attack := attackIn(b, best.Moves); best.Forced > 0 && attack.Kind != "" {
		return explain(b, move, finding.Available, attack, best.Moves)
	}
	if next, err := b.Play(move); err == nil && hasDoubleThreat(b, us.Other()) && !hasDoubleThreat(&next, us.Other()) {
		return alone(finding.StopsDoubleThreat, finding.DoubleThreat)
	}
	if hasOpenRows(b) && threatsOf(b, us, move).threes > 0 {
		return alone(finding.MakesOpenThree, finding.OpenThree)
	}
	return Explanation{}
}

// Praise finds a four that Black may not block, or an only move that neither wins at once nor blocks a row that is about to be completed.
func Praise(b *mnk.Board, best Line, isOnlyMove func() bool) Explanation {
	us, move := b.Turn(), best.Moves[0]
	if attack := attackIn(b, best.Moves[:1]); attack.Kind == finding.UnblockableFour {
		return explain(b, move, finding.Makes, attack, best.Moves[:1])
	}
	if b.Wins(us, move) || b.Wins(us.Other(), move) || closesRow(b, move) || threatsOf(b, us, move).winsTwice || !isOnlyMove() {
		return Explanation{}
	}
	return explain(b, move, "", finding.Finding{Kind: finding.OnlyMove}, best.Moves[:1])
}

func hasDoubleThreat(b *mnk.Board, side mnk.Side) bool {
	for p := range b.Points() {
		if next, ok := withStone(b, side, p); ok && winsTwice(&next, side, wins(&next, side)) {
			return true
		}
	}
	return false
}

// attackIn finds how a line wins that is known to win for the side to move. The finding's Moves are the attacker's.
func attackIn(b *mnk.Board, moves []mnk.Point) finding.Finding {
	if len(moves) == 0 {
		return finding.Finding{}
	}
	by := func(attack []mnk.Point, found finding.Finding) finding.Finding {
		for _, p := range attack {
			found.Moves = append(found.Moves, p.String())
		}
		return found
	}
	side, first := b.Turn(), moves[0]
	t, fours := threatsOf(b, side, first), runOfFours(b, moves)
	switch {
	case t.winsTwice && t.fours == 1 && hasOpenRows(b) && isSolid(b, first, t.wins):
		return by(moves[:1], pattern(finding.StraightFour, finding.OpenFour, t.wins[:2]...))
	case t.winsTwice:
		return by(moves[:1], pattern(finding.DoubleFour, finding.DoubleThreat, t.wins[:2]...))
	case len(t.wins) == 1 && side == mnk.White && blockIsForbidden(b, first, t.wins[0]):
		return by(moves[:1], pattern(finding.UnblockableFour, finding.ForbiddenBlock, t.wins[0]))
	case t.fours == 1 && t.threes > 0 && hasOpenRows(b):
		return by(moves[:1], pattern(finding.FourThree, finding.DoubleThreat))
	case len(fours) > 1 && hasOpenRows(b):
		return by(fours, pattern(finding.VCF, finding.RunOfFours))
	case len(fours) > 1:
		return by(fours[:len(fours)-1], pattern(finding.ForcedDoubleFour, finding.DoubleThreat, fours[len(fours)-1]))
	case t.threes >= 2 && hasOpenRows(b):
		return by(moves[:1], pattern(finding.DoubleThree, finding.DoubleThreat))
	case t.threes == 1 && hasOpenRows(b):
		return by(moves[:1], pattern(finding.VCT, finding.OpenThree))
	case t.fours == 1 && hasOpenRows(b):
		return by(moves[:1], pattern(finding.VCTByFour, finding.WinningAttack))
	case hasOpenRows(b) && buildsOn(b, side, first) > 0:
		return by(moves[:1], pattern(finding.QuietWin, finding.WinningAttack))
	default:
		return finding.Finding{}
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
		} else if winsTwice(&b, side, threatened) || b.Foul(threatened[0]) != mnk.NoFoul {
			return run
		}
	}
	return nil
}

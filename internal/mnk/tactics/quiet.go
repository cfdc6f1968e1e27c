package tactics

import (
	"slices"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/mnk"
)

// quietFault compares two moves of which neither wins or loses by force. The played line has at least two moves, and next follows its first.
func quietFault(b, next *mnk.Board, played, best []mnk.Point) Explanation {
	const farAway = 3
	us, them, move, reply, better := b.Turn(), b.Turn().Other(), played[0], played[1], best[0]
	made, instead, answer := threatsOf(b, us, move), threatsOf(b, us, better), threatsOf(next, them, reply)
	afterBetter, err := b.Play(better)
	if err != nil {
		return Explanation{}
	}
	about := func(kind finding.Kind, motif finding.Motif, line []mnk.Point, lines int) Explanation {
		found := pattern(kind, motif, reply)
		found.Better, found.Lines = better.String(), lines
		return explain(b, move, "", found, line)
	}
	switch theirLines, ourLines := buildsOn(next, them, reply), buildsOn(b, us, better); {
	case made.fours > 0 && instead.fours == 0:
		return about(finding.WastesFour, finding.WastedThreat, played[:2], 0)
	case hasDoubleThreat(b, them) && !hasDoubleThreat(next, them) && !hasDoubleThreat(&afterBetter, them):
		return about(finding.WrongBlock, finding.WrongBlockMotif, played[:2], 0)
	// An open three is the cause only if the better move would have stopped it.
	case made.threes == 0 && answer.threes > 0 && threatsOf(&afterBetter, them, reply).threes < answer.threes:
		return about(finding.AllowsOpenThree, finding.OpenThree, played[:2], 0)
	case made.threes > 0 && len(instead.rows) == 0:
		return about(finding.WastesThree, finding.WastedThreat, played[:2], 0)
	case len(made.rows) == 0 && len(instead.rows) > 0 && !slices.Contains(played[:min(len(played), 3)], better):
		return about(finding.MissesInitiative, finding.Initiative, best[:min(len(best), 3)], 0)
	case distanceToPlay(b, move) >= farAway && distanceToPlay(b, better) < farAway:
		return about(finding.FarFromPlay, finding.Shape, played[:2], 0)
	case theirLines >= 2 && (reply == better || buildsOn(&afterBetter, them, reply) < theirLines):
		return about(finding.LeavesKeyPoint, finding.Shape, played[:2], theirLines)
	case len(made.rows) == 0 && threatsOf(b, them, better).threes > threatsOf(b, them, move).threes:
		return about(finding.IgnoresOpenTwo, finding.Shape, played[:2], 0)
	case ourLines >= 2 && ourLines > buildsOn(b, us, move) && len(made.rows)+len(instead.rows) == 0:
		return about(finding.MissesKeyPoint, finding.Shape, best[:1], ourLines)
	default:
		return Explanation{}
	}
}

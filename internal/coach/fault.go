package coach

import (
	"math"
	"slices"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
)

// fault always has a finding: where the game's explainer proves no pattern, it goes by the scores.
func (s *session) fault(p game.Position, played, best game.Line) game.Explanation {
	played, best = s.extended(p, played), s.extended(p, best)
	if draw := drawInstead(s.game, p, played, best); draw.Found() {
		return draw
	}
	if proven := s.game.Fault(p, played, best, s.bestLine); proven.Found() {
		return proven
	}
	return faultByScores(s.game, p, played, best)
}

// defeat finds how the opponent wins after a move in a position that was lost by force.
func (s *session) defeat(move game.Step, reply game.Line) finding.Finding {
	if len(reply.Moves) == 0 || reply.Score.Forced() <= 0 {
		return finding.Finding{}
	}
	found := s.game.Merit(move.Position, s.extended(move.Position, reply)).Finding
	if found.Frame != finding.Available {
		return finding.Finding{}
	}
	found.Frame, found.Move = finding.Follows, move.Label
	return found
}

// drawInstead finds a line that the rules end in a draw, where the best move would have kept an advantage.
// The explainer has more to say about a stalemate.
func drawInstead(g game.Game, p game.Position, played, best game.Line) game.Explanation {
	const longestDraw, drawnScore = 9, 10
	steps := game.Follow(g, p, played.Moves)
	outcome := steps[len(steps)-1].Position.Outcome()
	isLevel := played.Score.Forced() == 0 && max(played.Score.Centipawns, -played.Score.Centipawns) <= drawnScore
	if outcome.Result != game.Draw || !isLevel || len(steps) > longestDraw || slices.Contains([]game.Ending{game.Stalemate, game.FullBoard, game.TwoPasses}, outcome.Ending) {
		return game.Explanation{}
	}
	found := finding.Finding{
		Kind: finding.EndsInDraw, Motifs: []finding.Motif{finding.Motif(outcome.Ending)}, Ending: string(outcome.Ending),
		Move: steps[0].Label, Better: game.Follow(g, p, best.Moves[:1])[0].Label,
	}
	for _, step := range steps[1:] {
		found.Moves = append(found.Moves, step.Label)
	}
	return game.Explanation{Finding: found, Line: played.Moves}
}

func faultByScores(g game.Game, p game.Position, played, best game.Line) game.Explanation {
	const shownPlies = 6 // where no pattern marks the line's end
	steps := game.Follow(g, p, played.Moves)
	e := game.Explanation{Finding: finding.Finding{Move: steps[0].Label, Better: game.Follow(g, p, best.Moves[:1])[0].Label}, Line: played.Moves}
	if len(steps) > 1 {
		e.Moves = []string{steps[1].Label}
	}
	switch outcome := steps[0].Position.Outcome(); {
	case outcome.Result == game.Draw:
		e.Kind, e.Ending = finding.EndsInDraw, string(outcome.Ending)
	case played.Score.Forced() < 0 && len(steps) > 1:
		e.Kind = finding.AllowsForcedWin
	case best.Score.Forced() > 0:
		e.Kind, e.Line = finding.MissesForcedWin, best.Moves
	default:
		e.Kind, e.Line = finding.LowersChances, played.Moves[:min(len(played.Moves), shownPlies)]
		percent := func(s game.Score) int { return min(max(int(math.RoundToEven(CurveOf(g).unclampedChance(s))), 1), 99) } // an estimate is never certain
		e.Chance, e.ChanceTo = percent(best.Score), percent(played.Score)
	}
	return e
}

package mnkgame

import (
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/mnk/tactics"
)

func (g *rules) Fault(p game.Position, played, best game.Line, _ game.Prober) game.Explanation {
	if played, best := g.tacticsLine(p, played), g.tacticsLine(p, best); len(played.Moves) > 0 && len(best.Moves) > 0 {
		return explanation(tactics.Fault(&g.own(p).board, played, best))
	}
	return game.Explanation{}
}

func (g *rules) Merit(p game.Position, best game.Line) game.Explanation {
	if best := g.tacticsLine(p, best); len(best.Moves) > 0 {
		return explanation(tactics.Merit(&g.own(p).board, best))
	}
	return game.Explanation{}
}

func (g *rules) Praise(p game.Position, best game.Line, isOnlyMove func() bool) game.Explanation {
	if best := g.tacticsLine(p, best); len(best.Moves) > 0 {
		return explanation(tactics.Praise(&g.own(p).board, best, isOnlyMove))
	}
	return game.Explanation{}
}

func (g *rules) Threats(p game.Position, m game.Move) (threats []game.Threat) {
	for _, point := range g.tacticsLine(p, game.Line{Moves: []game.Move{m}}).Moves {
		for _, row := range tactics.Rows(&g.own(p).board, point) {
			threat := game.Threat{WinsNext: row.IsFour}
			for _, stone := range row.Stones {
				threat.Stones = append(threat.Stones, g.cellOf(stone))
			}
			threats = append(threats, threat)
		}
	}
	return threats
}

func (*rules) Opening(game.Position) string { return "" }

func (g *rules) tacticsLine(p game.Position, line game.Line) tactics.Line {
	result := tactics.Line{Forced: line.Score.Forced()}
	for _, step := range game.Follow(g, p, line.Moves) {
		result.Moves = append(result.Moves, *g.own(step.Position).last)
	}
	return result
}

func explanation(e tactics.Explanation) game.Explanation {
	return game.Explanation{Finding: e.Finding, Line: movesOf(e.Line)}
}

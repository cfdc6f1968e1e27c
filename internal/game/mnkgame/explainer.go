package mnkgame

import (
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/mnk/opening"
	"github.com/plywood-games/plywood/internal/mnk/tactics"
)

func (g *rules) Fault(p game.Position, played, best game.Line, _ game.Prober) game.Explanation {
	if g.own(p).inOpening() {
		return openingFault(g.own(p), played.Moves[0])
	}
	if played, best := g.tacticsLine(p, played), g.tacticsLine(p, best); len(played.Moves) > 0 && len(best.Moves) > 0 {
		return explanation(tactics.Fault(&g.own(p).Board, played, best))
	}
	return game.Explanation{}
}

func (g *rules) Merit(p game.Position, best game.Line) game.Explanation {
	if best := g.tacticsLine(p, best); len(best.Moves) > 0 {
		return explanation(tactics.Merit(&g.own(p).Board, best))
	}
	return game.Explanation{}
}

func (g *rules) Praise(p game.Position, best game.Line, isOnlyMove func() bool) game.Explanation {
	if best := g.tacticsLine(p, best); len(best.Moves) > 0 {
		return explanation(tactics.Praise(&g.own(p).Board, best, isOnlyMove))
	}
	return game.Explanation{}
}

func (g *rules) Threats(p game.Position, m game.Move) (threats []game.Threat) {
	for _, point := range g.tacticsLine(p, game.Line{Moves: []game.Move{m}}).Moves {
		for _, row := range tactics.Rows(&g.own(p).Board, point) {
			threat := game.Threat{WinsNext: row.IsFour}
			for _, stone := range row.Stones {
				threat.Stones = append(threat.Stones, g.cellOf(stone))
			}
			threats = append(threats, threat)
		}
	}
	return threats
}

func (g *rules) Opening(p game.Position) string { return opening.Name(&g.own(p).Board) }

// openingFault goes by the task alone, since each can go wrong in only one way.
func openingFault(p *position, m game.Move) game.Explanation {
	kind := map[opening.Task]finding.Kind{
		opening.Place: finding.UnevenOpening, opening.Choose: finding.WorseChoice, opening.Offer: finding.WeakOffer, opening.Keep: finding.KeepsStrongFifth,
	}[p.State.Task]
	if kind == finding.UnevenOpening && p.Rule != opening.Swap2 && p.Stones() == 3 {
		kind = finding.WeakFourth
	}
	return game.Explanation{Finding: finding.Finding{Kind: kind, Move: string(m)}, Line: []game.Move{m}}
}

// tacticsLine returns a line as far as the colours take turns to put down a stone.
func (g *rules) tacticsLine(p game.Position, line game.Line) tactics.Line {
	result := tactics.Line{Forced: line.Score.Forced()}
	for _, step := range game.Follow(g, p, line.Moves) {
		if g.own(p).inOpening() || step.Move == game.PassMove {
			break
		}
		result.Moves = append(result.Moves, *g.own(step.Position).last)
	}
	return result
}

func explanation(e tactics.Explanation) game.Explanation {
	return game.Explanation{Finding: e.Finding, Line: movesOf(e.Line)}
}

package chessgame

import (
	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/tactics"
	"github.com/plywood-games/plywood/internal/game"
)

func (g rules) Fault(at game.Position, played, best game.Line, probe game.Prober) game.Explanation {
	p := own(at)
	if played, best := g.tacticsLine(p, played), g.tacticsLine(p, best); len(played.Moves) > 0 && len(best.Moves) > 0 {
		return p.explanation(tactics.Fault(p.board(), p.recent[0], played, best, func(board *chess.Position, nodes uint64) tactics.Line {
			changed := &position{game: chess.NewGame(*board)}
			return g.tacticsLine(changed, probe(changed, nodes))
		}))
	}
	return game.Explanation{}
}

func (g rules) Merit(at game.Position, best game.Line) game.Explanation {
	p := own(at)
	if best := g.tacticsLine(p, best); len(best.Moves) > 0 {
		return p.explanation(tactics.Merit(p.board(), p.recent[0], best))
	}
	return game.Explanation{}
}

func (g rules) Praise(at game.Position, best game.Line, isOnlyMove func() bool) game.Explanation {
	p := own(at)
	if best := g.tacticsLine(p, best); len(best.Moves) > 0 {
		return p.explanation(tactics.Praise(p.board(), p.recent[0], best, isOnlyMove))
	}
	return game.Explanation{}
}

func (rules) Threats(game.Position, game.Move) []game.Threat { return nil }

func (g rules) tacticsLine(p *position, line game.Line) tactics.Line {
	result := tactics.Line{MateIn: line.Score.MateIn, Centipawns: line.Score.Centipawns}
	for _, step := range game.Follow(g, p, line.Moves) {
		result.Moves = append(result.Moves, own(step.Position).recent[0])
	}
	return result
}

func (p *position) explanation(e tactics.Explanation) game.Explanation {
	return game.Explanation{Finding: e.Finding, Line: p.canonicalLine(e.Line)}
}

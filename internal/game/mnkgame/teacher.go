package mnkgame

import (
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/mnk/tactics"
)

func (g *rules) Fault(at game.Position, played, best game.Line) game.Lesson {
	p, err := g.own(at)
	if err != nil {
		return game.Lesson{}
	}
	if played, best := p.tacticsLine(played), p.tacticsLine(best); len(played.Moves) > 0 && len(best.Moves) > 0 {
		return lessonOf(tactics.Fault(&p.board, played, best))
	}
	return game.Lesson{}
}

func (g *rules) Merit(at game.Position, best game.Line) game.Lesson {
	p, err := g.own(at)
	if err != nil {
		return game.Lesson{}
	}
	if best := p.tacticsLine(best); len(best.Moves) > 0 {
		return lessonOf(tactics.Merit(&p.board, best))
	}
	return game.Lesson{}
}

func (p *position) tacticsLine(line game.Line) tactics.Line {
	result := tactics.Line{Forced: line.Score.Forced()}
	for _, step := range game.Follow(p, line.Moves) {
		result.Moves = append(result.Moves, *step.After.(*position).last)
	}
	return result
}

func lessonOf(l tactics.Lesson) game.Lesson {
	return game.Lesson{Sentence: l.Sentence, Idea: l.Idea, Motifs: l.Motifs, Line: movesOf(l.Moves)}
}

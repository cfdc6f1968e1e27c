package chessgame

import (
	"github.com/plywood-games/plywood/internal/chess/tactics"
	"github.com/plywood-games/plywood/internal/game"
)

func (rules) Fault(at game.Position, played, best game.Line) game.Lesson {
	p, own := at.(*position)
	if !own {
		return game.Lesson{}
	}
	if played, best := p.tacticsLine(played), p.tacticsLine(best); len(played.Moves) > 0 && len(best.Moves) > 0 {
		return p.lesson(tactics.Fault(p.board(), played, best))
	}
	return game.Lesson{}
}

func (rules) Merit(at game.Position, best game.Line) game.Lesson {
	p, own := at.(*position)
	if !own {
		return game.Lesson{}
	}
	if best := p.tacticsLine(best); len(best.Moves) > 0 {
		return p.lesson(tactics.Merit(p.board(), p.last, best))
	}
	return game.Lesson{}
}

func (p *position) tacticsLine(line game.Line) tactics.Line {
	result := tactics.Line{MateIn: line.Score.WinIn, Points: line.Score.Points}
	for _, step := range game.Follow(p, line.Moves) {
		result.Moves = append(result.Moves, step.After.(*position).last)
	}
	return result
}

func (p *position) lesson(l tactics.Lesson) game.Lesson {
	lesson := game.Lesson{Sentence: l.Sentence, Idea: l.Idea, Motifs: l.Motifs}
	for _, m := range l.Moves {
		lesson.Line = append(lesson.Line, p.canonical(m))
	}
	return lesson
}

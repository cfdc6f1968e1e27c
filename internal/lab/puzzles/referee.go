package puzzles

import (
	"fmt"
	"strconv"

	"github.com/plywood-games/plywood/internal/chess/uciclient"
	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/puzzle"
)

// Flaw asks a UCI engine, which must be set to two lines, about each move of a chess puzzle's solution. It returns "" if every one mates,
// or is the engine's own move and a review would call its second best a blunder.
func Flaw(g game.Game, referee *uciclient.Engine, nodes int, p *puzzle.Puzzle) (string, error) {
	const blunder = 15
	steps, err := p.Steps(g)
	for ply := 1; ply < len(steps) && err == nil && !steps[ply].Position.Outcome().Over(); ply += 2 {
		var a uciclient.Analysis
		if a, err = referee.Analyse("fen "+g.Setup(steps[ply-1].Position), "nodes "+strconv.Itoa(nodes)); err != nil || len(a.Lines) < 2 {
			continue
		}
		chance := func(l uciclient.Line) float64 { return coach.ChessCurve.WinChance(game.Score{Centipawns: l.Score}) }
		if a.Move != string(steps[ply].Move) {
			return fmt.Sprintf("it plays %s for %s", a.Move, steps[ply].Move), nil
		} else if chance(a.Lines[0])-chance(a.Lines[1]) < blunder {
			return fmt.Sprintf("%s scores %d, and the second best %d", a.Move, a.Lines[0].Score, a.Lines[1].Score), nil
		}
	}
	return "", err
}

package mnkgame

import (
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/mnk"
)

func (g *rules) Setup(p game.Position) string { return g.own(p).board.Diagram() }

// MoveNumber counts on from the setup, whose stones may be uneven.
func (g *rules) MoveNumber(p game.Position) int { return g.own(p).ply/2 + 1 }

func (g *rules) moveInfo(point mnk.Point) game.MoveInfo {
	name := point.String()
	return game.MoveInfo{Move: game.Move(name), Label: name, Cells: []game.Cell{g.cellOf(point)}}
}

func (g *rules) LegalMoves(p game.Position) (moves []game.MoveInfo) {
	for _, point := range g.own(p).board.Moves() {
		moves = append(moves, g.moveInfo(point))
	}
	return moves
}

func (g *rules) Parse(p game.Position, text string) (game.MoveInfo, error) {
	step, err := g.Replay(p, text)
	return step.MoveInfo, err
}

func (g *rules) Replay(p game.Position, text string) (game.Step, error) {
	next, err := g.own(p).after(text)
	if err != nil {
		return game.Step{}, err
	}
	return game.Step{MoveInfo: g.moveInfo(*next.last), Position: next}, nil
}

func (g *rules) Describe(_ game.Position, m game.Move) game.Description {
	if g.style != game.Boxes {
		return game.Description{Form: game.ByName, To: string(m)}
	}
	point, _ := mnk.ParsePoint(string(m)) // a canonical move is a cell
	return game.Description{Form: game.ByRowAndColumn, Row: point.Y + 1, Column: point.X + 1}
}

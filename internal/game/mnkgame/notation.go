package mnkgame

import (
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/opening"
)

// MoveNumber counts on from the setup, whose stones may be uneven.
func (g *rules) MoveNumber(p game.Position) int { return g.own(p).ply/2 + 1 }

var passInfo = game.MoveInfo{Move: game.PassMove, Label: string(game.PassMove)}

func (g *rules) moveInfo(m opening.Move) game.MoveInfo {
	name := m.String()
	info := game.MoveInfo{Move: game.Move(name), Label: name}
	if m.Choice == "" {
		info.Cells = []game.Cell{g.cellOf(m.Point)}
	}
	return info
}

func (g *rules) LegalMoves(at game.Position) (moves []game.MoveInfo) {
	p := g.own(at)
	if p.Outcome().Over() {
		return nil
	}
	for _, m := range p.State.Moves() {
		moves = append(moves, g.moveInfo(m))
	}
	if p.mayPass() {
		moves = append(moves, passInfo)
	}
	return moves
}

func (g *rules) Parse(p game.Position, text string) (game.MoveInfo, error) {
	step, err := g.Replay(p, text)
	return step.MoveInfo, err
}

func (g *rules) Replay(p game.Position, text string) (game.Step, error) { return g.own(p).step(text) }

var taskForms = map[opening.Task]game.Form{
	opening.Done: game.ByName, opening.Place: game.ByName, opening.Choose: game.Chooses, opening.Offer: game.OffersCell, opening.Keep: game.KeepsCell,
}

func (g *rules) Describe(p game.Position, m game.Move) game.Description {
	switch {
	case m == game.PassMove:
		return game.Description{Form: game.Passes}
	case g.style != game.Boxes:
		return game.Description{Form: taskForms[g.own(p).State.Task], To: string(m)}
	}
	point, _ := mnk.ParsePoint(string(m)) // a canonical move is a cell
	return game.Description{Form: game.ByRowAndColumn, Row: point.Y + 1, Column: point.X + 1}
}

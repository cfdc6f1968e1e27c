package mnkgame

import (
	"fmt"
	"strconv"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/usertext"
)

type position struct {
	rules *rules
	board mnk.Board
	last  *mnk.Point
	ply   int
}

// own refuses a position of another game, or of another board.
func (g *rules) own(at game.Position) (*position, error) {
	p, err := game.Own[*position](at)
	if err == nil && p.rules.Rules != g.Rules {
		err = fmt.Errorf("the engine for %s was given a position of %s", g.id, p.rules.id)
	}
	return p, err
}

func (p *position) Turn() game.Side { return game.Side(p.board.Turn()) }

func (p *position) Setup() string { return p.board.Diagram() }

// cellOf puts row 1 at the top in boxes, and at the bottom on a gomoku board.
func (g *rules) cellOf(point mnk.Point) game.Cell {
	if g.style == game.Crossings {
		return game.Cell{Row: g.Height - 1 - point.Y, Column: point.X}
	}
	return game.Cell{Row: point.Y, Column: point.X}
}

func (p *position) describe(point mnk.Point) game.MoveInfo {
	name := point.String()
	return game.MoveInfo{Move: game.Move(name), Label: name, Cells: []game.Cell{p.rules.cellOf(point)}}
}

func (p *position) Moves() []game.MoveInfo {
	var moves []game.MoveInfo
	for _, point := range p.board.Moves() {
		moves = append(moves, p.describe(point))
	}
	return moves
}

func (p *position) after(text string) (*position, error) {
	if outcome := p.Outcome(); outcome.Over() {
		return nil, game.ErrOver(outcome)
	}
	point, ok := mnk.ParsePoint(text)
	if !ok {
		return nil, &game.MoveError{Refusal: game.Malformed, Reason: usertext.Quote(text) + " is not a cell", Help: p.rules.About().MoveHelp}
	}
	board, err := p.board.Play(point)
	if err != nil {
		return nil, &game.MoveError{Refusal: game.Illegal, Reason: err.Error()}
	}
	return &position{p.rules, board, &point, p.ply + 1}, nil
}

func (p *position) Parse(text string) (game.MoveInfo, error) {
	next, err := p.after(text)
	if err != nil {
		return game.MoveInfo{}, err
	}
	return p.describe(*next.last), nil
}

func (p *position) Play(m game.Move) (game.Position, error) {
	next, err := p.after(string(m))
	if err != nil {
		return nil, err
	}
	return next, nil
}

func (p *position) Replay(text string) (game.Step, error) { return game.StepFrom(p, text) }

func (p *position) Words(m game.Move) string {
	if point, _ := mnk.ParsePoint(string(m)); p.rules.style == game.Boxes {
		return fmt.Sprintf("row %d, column %d", point.Y+1, point.X+1)
	}
	return string(m)
}

func (p *position) CanWin(side game.Side) bool { return p.board.CanWin(mnk.Side(side)) }

// MoveNumber counts on from the setup, whose stones may be uneven.
func (p *position) MoveNumber() int { return p.ply/2 + 1 }

func (p *position) Opening() string { return "" }

func (p *position) Outcome() game.Outcome {
	switch {
	case p.board.WinningRow() != nil:
		return game.Outcome{Result: game.WinFor(p.Turn().Other()), Reason: inARow(p.rules.K)}
	case p.board.Empty() == 0:
		return game.Outcome{Result: game.Draw, Reason: "full board"}
	case p.board.Over():
		return game.Outcome{Result: game.SecondWon, Reason: "no legal move", Detail: "every empty point is forbidden to Black"}
	default:
		return game.Outcome{}
	}
}

func (p *position) View() game.View {
	g := p.rules
	view := game.View{Style: g.style, Columns: make([]string, g.Width), Rows: make([]string, g.Height), Pieces: make([][]game.Piece, g.Height)}
	mark := func(point mnk.Point, kind game.MarkKind) {
		view.Marks = append(view.Marks, game.Mark{Cell: g.cellOf(point), Kind: kind})
	}
	for point := range p.board.Points() {
		cell, piece := g.cellOf(point), game.Piece{}
		if side, taken := p.board.At(point); taken {
			piece = game.Piece{Name: "stone", Side: game.Side(side)}
		} else if p.board.WinningRow() == nil && p.board.Foul(point) != mnk.NoFoul {
			mark(point, game.Forbidden)
		}
		view.Columns[cell.Column], view.Rows[cell.Row] = string(rune('a'+point.X)), strconv.Itoa(point.Y+1)
		view.Pieces[cell.Row] = append(view.Pieces[cell.Row], piece)
	}
	if p.last != nil {
		mark(*p.last, game.LastMove)
	}
	for _, point := range p.board.WinningRow() {
		mark(point, game.WinningLine)
	}
	return view
}

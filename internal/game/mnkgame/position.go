package mnkgame

import (
	"errors"
	"hash/fnv"
	"io"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/refusal"
)

type position struct {
	rules *rules
	board mnk.Board
	last  *mnk.Point
	ply   int
}

// own panics on a position of another game or another board, which is a bug in the caller.
func (g *rules) own(at game.Position) *position {
	p := at.(*position)
	if p.rules.Rules != g.Rules {
		panic(g.id + " was given a position of " + p.rules.id)
	}
	return p
}

func (p *position) Turn() game.Turn { return game.TurnOf(game.Color(p.board.Turn())) }

func (p *position) Key() uint64 {
	hash := fnv.New64a()
	_, _ = io.WriteString(hash, p.board.Diagram()) // a hash takes any write
	return hash.Sum64()
}

func (p *position) Moves() []game.Move { return movesOf(p.board.Moves()) }

func movesOf(points []mnk.Point) (moves []game.Move) {
	for _, point := range points {
		moves = append(moves, game.Move(point.String()))
	}
	return moves
}

// after reads a cell as a person types it, and plays there.
func (p *position) after(text string) (*position, error) {
	if outcome := p.Outcome(); outcome.Over() {
		return nil, game.ErrOver(outcome)
	}
	point, ok := mnk.ParsePoint(text)
	if !ok {
		return nil, &game.MoveError{Refusal: refusal.NotACell.With(refusal.Facts{"Text": text}), Game: p.rules.About()}
	}
	board, err := p.board.Play(point)
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		return nil, &game.MoveError{Refusal: refused}
	}
	return &position{p.rules, board, &point, p.ply + 1}, err
}

func (p *position) Play(m game.Move) (game.Position, error) {
	next, err := p.after(string(m))
	if err != nil {
		return nil, err
	}
	return next, nil
}

func (p *position) Outcome() game.Outcome {
	switch {
	case p.board.WinningRow() != nil:
		return game.Outcome{Result: game.WinFor(p.Turn().Color.Other()), Ending: game.WinningRow, InARow: p.rules.K}
	case p.board.Empty() == 0:
		return game.Outcome{Result: game.Draw, Ending: game.FullBoard}
	case p.board.Over():
		return game.Outcome{Result: game.SecondWon, Ending: game.AllForbidden}
	default:
		return game.Outcome{}
	}
}

func (g *rules) CanWin(p game.Position, c game.Color) bool { return g.own(p).board.CanWin(mnk.Side(c)) }

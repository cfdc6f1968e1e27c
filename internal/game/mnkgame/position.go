package mnkgame

import (
	"errors"
	"hash/fnv"
	"io"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/opening"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// drawingPasses is how many passes in a row draw a game of renju.
const drawingPasses = 2

type position struct {
	rules *rules
	opening.State
	last   *mnk.Point // the latest stone, unless a pass has followed it
	ply    int        // counts the stones and the passes
	passes int        // in a row
}

// own panics on a position of another game or another board, which is a bug in the caller.
func (g *rules) own(at game.Position) *position {
	p := at.(*position)
	if p.rules.Rules != g.Rules {
		panic(g.id + " was given a position of " + p.rules.id)
	}
	return p
}

func (p *position) Turn() game.Turn {
	turn := game.Turn{Color: game.Color(p.Board.Turn()), Swapped: p.Swapped}
	turn.Player = turn.PlayerOf(game.Color(p.Mover()))
	return turn
}

func (p *position) inOpening() bool { return p.State.Task != opening.Done }

func (p *position) Task() game.Task {
	if !p.inOpening() {
		return game.Task{}
	}
	return game.Task{Rule: string(p.Rule), Kind: game.TaskKind(p.State.Task), Square: p.Square(), Offered: len(p.Offered), Offers: p.Offers(), MaySwap: p.MaySwap()}
}

func (p *position) Ordinal() int {
	if p.rules.style != game.Crossings {
		return 0
	}
	return p.ply + 1
}

func (p *position) Key() uint64 {
	hash := fnv.New64a()
	_, _ = io.WriteString(hash, p.rules.Setup(p)) // a hash takes any write
	return hash.Sum64()
}

func (p *position) Moves() (moves []game.Move) {
	for _, m := range p.rules.LegalMoves(p) {
		moves = append(moves, m.Move)
	}
	return moves
}

func movesOf[Move interface{ String() string }](line []Move) (moves []game.Move) {
	for _, m := range line {
		moves = append(moves, game.Move(m.String()))
	}
	return moves
}

func (p *position) mayPass() bool { return p.rules.Variant == mnk.Renju && !p.inOpening() }

// mustPass reports whether every empty point of an unfinished game is forbidden.
func (p *position) mustPass() bool { return p.Board.Over() }

func (p *position) afterPass() *position {
	return &position{p.rules, opening.State{Board: p.Board.Pass(), Swapped: p.Swapped}, nil, p.ply + 1, p.passes + 1}
}

// step reads a move as a person types it, and plays it.
func (p *position) step(text string) (game.Step, error) {
	if outcome := p.Outcome(); outcome.Over() {
		return game.Step{}, game.ErrOver(outcome)
	}
	var m opening.Move
	var isPoint bool
	if m.Point, isPoint = mnk.ParsePoint(text); !isPoint {
		switch word := strings.ToLower(strings.Trim(usertext.Plain(text), "() .")); {
		case word == string(game.PassMove) && p.mayPass():
			return game.Step{MoveInfo: passInfo, Position: p.afterPass()}, nil
		case word == string(game.PassMove):
			return game.Step{}, &game.MoveError{Refusal: refusal.NoPassing.With(refusal.Facts{"InOpening": p.rules.Variant == mnk.Renju})}
		case p.State.Task == opening.Choose || p.inOpening() && slices.Contains(opening.Choices, opening.Choice(word)):
			m.Choice = opening.Choice(word)
		default:
			return game.Step{}, &game.MoveError{Refusal: refusal.NotACell.With(refusal.Facts{"Text": text}), Game: p.rules.About()}
		}
	}
	state, err := p.State.Play(m)
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		return game.Step{}, &game.MoveError{Refusal: refused}
	}
	next := &position{rules: p.rules, State: state, last: p.last, ply: p.ply}
	if next.Stones() > p.Stones() {
		next.last, next.ply = &m.Point, p.ply+1
	}
	return game.Step{MoveInfo: p.rules.moveInfo(m), Position: next}, err
}

func (p *position) Play(m game.Move) (game.Position, error) {
	step, err := p.step(string(m))
	return step.Position, err
}

func (p *position) Outcome() game.Outcome {
	switch {
	case p.Board.WinningRow() != nil:
		return game.Outcome{Result: game.WinFor(p.Turn().Color.Other()), Ending: game.WinningRow, InARow: p.rules.K}
	case p.Board.Empty() == 0:
		return game.Outcome{Result: game.Draw, Ending: game.FullBoard}
	case p.passes == drawingPasses:
		return game.Outcome{Result: game.Draw, Ending: game.TwoPasses}
	default:
		return game.Outcome{}
	}
}

func (g *rules) CanWin(p game.Position, c game.Color) bool { return g.own(p).Board.CanWin(mnk.Side(c)) }

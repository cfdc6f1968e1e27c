package chessgame

import (
	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/human"
	"github.com/plywood-games/plywood/internal/game"
)

type position struct {
	game   chess.Game
	recent human.Recent
}

// own panics on a position of another game, which is a bug in the caller.
func own(p game.Position) *position { return p.(*position) }

func (p *position) board() *chess.Position { return &p.game.Position }

func (p *position) canonical(m chess.Move) game.Move { return game.Move(m.UCI(p.board().Variant())) }

func (p *position) canonicalLine(line []chess.Move) (moves []game.Move) {
	for _, m := range line {
		moves = append(moves, p.canonical(m))
	}
	return moves
}

func (p *position) Turn() game.Turn { return game.TurnOf(game.Color(p.board().Turn())) }

func (p *position) Key() uint64 { return p.board().Key() }

func (p *position) Moves() []game.Move {
	if p.Outcome().Over() {
		return nil
	}
	return p.canonicalLine(p.board().LegalMoves())
}

func (p *position) Play(move game.Move) (game.Position, error) {
	if outcome := p.Outcome(); outcome.Over() {
		return nil, game.ErrOver(outcome)
	}
	m, err := p.board().ParseUCI(string(move))
	if err != nil {
		return nil, err
	}
	next, err := p.game.Play(m)
	if err != nil {
		return nil, err
	}
	return &position{next, p.recent.After(m)}, nil
}

var draws = [...]game.Ending{
	chess.Stalemate: game.Stalemate, chess.InsufficientMaterial: game.InsufficientMaterial, chess.FiftyMoves: game.FiftyMoves, chess.Repetition: game.Repetition,
}

func (p *position) Outcome() game.Outcome {
	switch ending := p.game.Ending(); ending {
	case chess.NotOver:
		return game.Outcome{}
	case chess.Checkmate:
		return game.Outcome{Result: game.WinFor(p.Turn().Color.Other()), Ending: game.Checkmate}
	default:
		return game.Outcome{Result: game.Draw, Ending: draws[ending]}
	}
}

func (rules) CanWin(p game.Position, c game.Color) bool {
	return own(p).board().CanMate(chess.Color(c))
}

package chessgame

import (
	"errors"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/game"
)

func (rules) Setup(p game.Position) string { return own(p).board().FEN() }

func (rules) MoveNumber(p game.Position) int { return own(p).board().MoveNumber() }

func (p *position) moveInfo(m chess.Move) game.MoveInfo {
	board := p.board()
	info := game.MoveInfo{Move: p.canonical(m), Label: board.SAN(m), Cells: p.cells(m)}
	if m.IsCapture() {
		info.Captures = pieceOf(chess.NewPiece(board.Turn().Other(), board.Victim(m)))
	}
	if m.IsPromotion() {
		info.Becomes = pieceOf(chess.NewPiece(board.Turn(), m.Promotion()))
	}
	return info
}

func (rules) LegalMoves(at game.Position) (moves []game.MoveInfo) {
	p := own(at)
	if p.Outcome().Over() {
		return nil
	}
	for _, m := range p.board().LegalMoves() {
		moves = append(moves, p.moveInfo(m))
	}
	slices.SortFunc(moves, func(a, b game.MoveInfo) int { return strings.Compare(a.Label, b.Label) })
	return moves
}

func (g rules) Parse(at game.Position, text string) (game.MoveInfo, error) {
	p := own(at)
	if outcome := p.Outcome(); outcome.Over() {
		return game.MoveInfo{}, game.ErrOver(outcome)
	}
	m, err := p.board().ParseMove(text)
	if refused, ok := errors.AsType[*chess.MoveError](err); ok {
		return game.MoveInfo{}, &game.MoveError{Refusal: refused.Refusal, Choices: p.choices(refused.Choices), Game: g.About()}
	}
	return p.moveInfo(m), err
}

// choices sets each move apart by its piece and its origin, where no other move shares them.
func (p *position) choices(moves []chess.Move) (choices []game.Choice) {
	pieceOfMove := func(m chess.Move) chess.Piece {
		if m.IsPromotion() {
			return chess.NewPiece(p.board().Turn(), m.Promotion())
		}
		return p.board().At(m.From())
	}
	for _, m := range moves {
		choice := game.Choice{MoveInfo: p.moveInfo(m)}
		if !slices.ContainsFunc(moves, func(other chess.Move) bool { return other != m && pieceOfMove(other) == pieceOfMove(m) }) {
			choice.Piece = pieceOf(pieceOfMove(m))
		}
		if !slices.ContainsFunc(moves, func(other chess.Move) bool { return other != m && other.From() == m.From() }) {
			choice.Origin = m.From().String()
		}
		choices = append(choices, choice)
	}
	return choices
}

func (rules) Replay(at game.Position, text string) (game.Step, error) {
	p := own(at)
	if text == "--" || text == "Z0" || text == "z0" || text == string(game.NullMove) {
		next, err := p.game.Pass()
		return game.Step{MoveInfo: game.MoveInfo{Move: game.NullMove, Label: "--"}, Position: &position{game: next}}, err
	}
	m, err := p.board().ParseMove(text)
	if err != nil {
		if p.board().CountMoves() == 0 {
			err = game.ErrOver(p.Outcome())
		}
		return game.Step{}, err
	}
	next := &position{recent: p.recent.After(m)}
	next.game, err = p.game.Play(m)
	return game.Step{MoveInfo: p.moveInfo(m), Position: next}, err
}

func (rules) Describe(at game.Position, move game.Move) game.Description {
	board := own(at).board()
	m, err := board.ParseUCI(string(move))
	if err != nil {
		return game.Description{Form: game.Null}
	}
	var next chess.Position
	board.PlayUnchecked(m, &next)
	d := game.Description{
		Form: game.PieceMove, Piece: board.At(m.From()).Kind().String(), From: m.From().String(), To: m.To().String(),
		EnPassant: m.IsEnPassant(), Check: next.InCheck() && next.CountMoves() > 0,
	}
	switch {
	case m.IsCastle() && m.To() > m.From():
		d.Form = game.CastleKingside
	case m.IsCastle():
		d.Form = game.CastleQueenside
	case m.IsCapture():
		d.Captures = board.Victim(m).String()
	}
	if m.IsPromotion() {
		d.Becomes = m.Promotion().String()
	}
	return d
}

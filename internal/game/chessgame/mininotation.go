package chessgame

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

func (mini) MoveNumber(at game.Position) int { return at.(*miniPosition).number }

// moveInfo labels a move in long algebraic notation, which a beginner can read: "Ra1-a5".
func (p *miniPosition) moveInfo(m miniMove) game.MoveInfo {
	info, joint := game.MoveInfo{Move: m.canonical(), Cells: []game.Cell{cellOf(m.from), cellOf(m.to)}}, "-"
	if p.board[m.to] != chess.NoPiece {
		info.Captures, joint = pieceOf(p.board[m.to]), "x"
	}
	info.Label = strings.TrimPrefix(p.board[m.from].Kind().Letter(), "P") + m.from.String() + joint + m.to.String()
	return info
}

func (mini) LegalMoves(at game.Position) (moves []game.MoveInfo) {
	if p := at.(*miniPosition); !p.won.Over() {
		for _, m := range p.moves() {
			moves = append(moves, p.moveInfo(m))
		}
	}
	return moves
}

func (g mini) Parse(at game.Position, text string) (game.MoveInfo, error) {
	step, err := g.Replay(at, text)
	return step.MoveInfo, err
}

// Replay reads a square, after any of the piece's letter, file or square.
func (g mini) Replay(at game.Position, text string) (game.Step, error) {
	p := at.(*miniPosition)
	if outcome := p.Outcome(); outcome.Over() {
		return game.Step{}, game.ErrOver(outcome)
	}
	bare := strings.NewReplacer(" ", "", "-", "", "x", "", "to", "").Replace(strings.ToLower(usertext.Plain(text)))
	origin := bare[:max(len(bare)-2, 0)]
	to, isSquare := squareNamed(bare[len(origin):])
	var movers []chess.Square
	for own := p.side(p.turn); own != 0; own = own.Rest() {
		kind, name := p.board[own.First()].Kind(), own.First().String()
		if letter := strings.ToLower(kind.Letter()); slices.Contains([]string{"", letter, kind.String(), name[:1], name, letter + name}, origin) {
			movers = append(movers, own.First())
		}
	}
	moves := slices.DeleteFunc(p.moves(), func(m miniMove) bool { return m.to != to || !slices.Contains(movers, m.from) })
	switch {
	case !isSquare || movers == nil:
		return game.Step{}, &game.MoveError{Refusal: refusal.NotAChessMove.With(refusal.Facts{"Text": text}), Game: g.About()}
	case len(moves) == 0:
		return game.Step{}, &game.MoveError{Refusal: p.whyNot(movers, to)}
	case len(moves) == 1:
		return game.Step{MoveInfo: p.moveInfo(moves[0]), Position: p.after(moves[0])}, nil
	}
	refused, labels := &game.MoveError{}, []string{}
	for _, m := range moves {
		refused.Choices, labels = append(refused.Choices, game.Choice{MoveInfo: p.moveInfo(m), Origin: m.from.String()}), append(labels, p.moveInfo(m).Label)
	}
	refused.Refusal = refusal.SeveralMoves.With(refusal.Facts{"Square": to.String(), "Moves": labels})
	return game.Step{}, refused
}

func (p *miniPosition) whyNot(movers []chess.Square, to chess.Square) *refusal.Error {
	placed := func(s chess.Square) finding.Piece {
		return finding.Piece{Kind: p.board[s].Kind().String(), Square: s.String()}
	}
	from := movers[0]
	blockers := chess.Between(from, to) & (p.side(chess.White) | p.side(chess.Black))
	switch {
	case p.side(p.turn).Has(to):
		return refusal.OwnPiece.With(refusal.Facts{"Piece": placed(to)})
	case len(movers) == 1 && blockers != 0 && chess.Attacks(p.board[from], from, 0).Has(to):
		return refusal.Blocked.With(refusal.Facts{"Blocker": placed(blockers.First()), "Piece": placed(from)})
	default:
		return refusal.OutOfReach.With(refusal.Facts{"Piece": placed(from), "Several": len(movers) > 1, "Square": to.String(), "Capture": "", "MayCastle": false})
	}
}

func (g mini) Describe(at game.Position, move game.Move) game.Description {
	step, err := g.Replay(at, string(move))
	if err != nil {
		return game.Description{Form: game.Null}
	}
	m := step.Position.(*miniPosition).last
	return game.Description{Form: game.PieceMove, Piece: at.(*miniPosition).board[m.from].Kind().String(), From: m.from.String(), To: m.to.String(), Captures: step.Captures.Kind}
}

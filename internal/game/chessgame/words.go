package chessgame

import (
	"fmt"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/game"
)

func (p *position) Words(move game.Move) string {
	board := p.board()
	m, err := board.ParseUCI(string(move))
	if err != nil {
		return "a pass"
	}
	text := fmt.Sprintf("%s from %s to %s", board.At(m.From()).Kind(), m.From(), m.To())
	switch {
	case m.IsCastle() && m.To() > m.From():
		text = "castles kingside"
	case m.IsCastle():
		text = "castles queenside"
	case m.IsEnPassant():
		text += ", taking a pawn en passant"
	case m.IsCapture():
		text += ", taking a " + board.Victim(m).String()
	}
	if m.IsPromotion() {
		text += ", becoming a " + m.Promotion().String()
	}
	var next chess.Position
	board.PlayUnchecked(m, &next)
	if next.InCheck() && next.CountMoves() > 0 {
		text += ", check"
	}
	return text
}

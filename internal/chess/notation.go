package chess

import (
	"strings"

	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// ShownTarget is To as players know it: castling is e1g1 in standard chess, and king takes rook in Chess960.
func (m Move) ShownTarget(variant Variant) Square {
	if m.IsCastle() && variant == Standard {
		king, _ := m.CastleTargets()
		return king
	}
	return m.To()
}

// UCI writes a move in coordinates.
func (m Move) UCI(variant Variant) string {
	return string(m.AppendUCI(make([]byte, 0, len("e7e8q")), variant))
}

// AppendUCI is UCI without allocating.
func (m Move) AppendUCI(text []byte, variant Variant) []byte {
	text = append(append(text, m.From().String()...), m.ShownTarget(variant).String()...)
	if m.IsPromotion() {
		text = append(text, NewPiece(Black, m.Promotion()).Letter()...)
	}
	return text
}

// ParseUCI reads a legal move in strict coordinates. King takes rook is understood in either variant.
func (p *Position) ParseUCI(text string) (Move, error) {
	if len(text) == 4 || len(text) == 5 && strings.ContainsAny(text[4:], "nbrqNBRQ") {
		from, to, promotion := parseSquare(text[:2]), parseSquare(text[2:4]), NoKind
		if len(text) == 5 {
			promotion = kindOfLetter(rune(text[4]))
		}
		if from != NoSquare && to != NoSquare {
			if m := p.MoveBetween(from, p.castleRookFor(from, to), promotion); p.IsLegal(m) {
				return m, nil
			}
		}
	}
	return NoMove, refusal.NotLegal.With(refusal.Facts{"Move": usertext.Quote(text), "FEN": p.FEN()})
}

// castleRookFor turns the target of a king's leap to the c- or g-file into the square of the
// rook that it would castle with. Any other target comes back unchanged.
func (p *Position) castleRookFor(from, to Square) Square {
	if from == p.King(p.turn) && from.Distance(to) > 1 {
		for b := p.castleRooks & p.Side(p.turn); b != 0; b = b.Rest() {
			if kingTo, _ := newMove(from, b.First(), flagCastle).CastleTargets(); kingTo == to {
				return b.First()
			}
		}
	}
	return to
}

// SAN writes a legal move in standard algebraic notation.
func (p *Position) SAN(m Move) string {
	var next Position
	text := p.appendBareSAN(make([]byte, 0, len("Qa1xb2#")), m)
	p.PlayUnchecked(m, &next)
	if next.InCheck() && next.CountMoves() == 0 {
		text = append(text, '#')
	} else if next.InCheck() {
		text = append(text, '+')
	}
	return string(text)
}

// bareSAN is SAN without the mark for check or mate.
func (p *Position) bareSAN(m Move) string { return string(p.appendBareSAN(nil, m)) }

func (p *Position) appendBareSAN(text []byte, m Move) []byte {
	switch kind := p.At(m.From()).Kind(); {
	case m.IsCastle() && m.To() > m.From():
		return append(text, "O-O"...)
	case m.IsCastle():
		return append(text, "O-O-O"...)
	case kind != Pawn:
		text = append(append(text, kind.Letter()...), p.disambiguation(m)...)
	case m.IsCapture():
		text = append(text, m.From().String()[0])
	}
	if m.IsCapture() {
		text = append(text, 'x')
	}
	text = append(text, m.To().String()...)
	if m.IsPromotion() {
		text = append(append(text, '='), m.Promotion().Letter()...)
	}
	return text
}

// disambiguation returns as much of the origin as sets the move apart from its rivals.
func (p *Position) disambiguation(m Move) string {
	from, rivals := m.From(), Bitboard(0)
	for b := p.Pieces(p.turn, p.At(from).Kind()) ^ from.Bit(); b != 0; b = b.Rest() {
		if p.IsLegal(p.MoveBetween(b.First(), m.To(), NoKind)) {
			rivals |= b.First().Bit()
		}
	}
	name := from.String()
	switch {
	case rivals == 0:
		return ""
	case rivals&fileSquares(from.File()) == 0:
		return name[:1]
	case rivals&rankSquares(from.Rank()) == 0:
		return name[1:]
	default:
		return name
	}
}

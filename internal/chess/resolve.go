package chess

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// MoveError says why a written move was refused.
type MoveError struct {
	Refusal *refusal.Error
	Choices []Move // what an ambiguous move could mean
}

func (e *MoveError) Error() string { return e.Refusal.Error() }

// Unwrap returns the refusal.
func (e *MoveError) Unwrap() error { return e.Refusal }

// ParseMove reads a legal move in SAN or coordinates, as people type them. Its error is a *MoveError.
func (p *Position) ParseMove(text string) (Move, error) {
	if m := p.parseStrict(text); m != NoMove {
		return m, nil
	}
	return p.parseLoose(text)
}

func (p *Position) parseLoose(text string) (Move, error) {
	possible := readings(text)
	if len(possible) == 0 {
		return NoMove, &MoveError{Refusal: refusal.NotAChessMove.With(refusal.Facts{"Text": text})}
	}
	var fits []Move
	for _, m := range p.LegalMoves() {
		if slices.ContainsFunc(possible, func(r reading) bool { return p.fits(r, m) }) {
			fits = append(fits, m)
		}
	}
	// Correct SAN is never ambiguous: bxc3 is the pawn's move even where a bishop could take.
	if len(possible) > 1 && strings.HasPrefix(usertext.Plain(text), "bx") && slices.ContainsFunc(fits, p.isPawnMove) {
		fits = slices.DeleteFunc(fits, func(m Move) bool { return !p.isPawnMove(m) })
	}
	switch len(fits) {
	case 0:
		return NoMove, &MoveError{Refusal: p.whyNot(p.likeliest(possible))}
	case 1:
		return fits[0], nil
	default:
		return NoMove, &MoveError{p.whyAmbiguous(fits), fits}
	}
}

func (p *Position) isPawnMove(m Move) bool { return p.At(m.From()).Kind() == Pawn }

// movers returns the pieces that a reading could be about.
func (p *Position) movers(r reading) Bitboard {
	movers := r.from & p.Side(p.turn)
	if r.kind != NoKind {
		movers &= p.OfKind(r.kind)
	}
	if r.kind == Pawn && r.from == allSquares {
		// With no file given, "e4" is a step forward and "xe4" a capture.
		file := fileSquares(r.to.First().File())
		if r.capture {
			movers &^= file
		} else {
			movers &= file
		}
	}
	return movers
}

// castles returns the castling that a reading asks for, whether by name or by the king's squares.
func (p *Position) castles(r reading) (kingside, ok bool) {
	if r.castle {
		return r.kingside, true
	}
	king, to := p.King(p.turn), r.to.First()
	if r.from != king.Bit() || p.movers(r) == 0 || r.promotion != NoKind || !homeRank(p.turn).Has(king) || to.Rank() != king.Rank() {
		return false, false
	}
	if p.Pieces(p.turn, Rook).Has(to) && (p.castleRooks.Has(to) || king.Distance(to) > 1) {
		return to > king, true
	}
	return to.File() == 6, king.Distance(to) > 1 && (to.File() == 6 || to.File() == 2)
}

func (p *Position) fits(r reading, m Move) bool {
	if kingside, castles := p.castles(r); castles || m.IsCastle() {
		return castles && m.IsCastle() && kingside == (m.To() > m.From())
	}
	return p.movers(r).Has(m.From()) && r.to.Has(m.To()) && (r.promotion == NoKind || r.promotion == m.Promotion())
}

// likeliest picks the reading whose failure is worth explaining: the pawn's only if a pawn aims at the square.
func (p *Position) likeliest(possible []reading) reading {
	if first := possible[0]; PawnAttacks(p.turn.Other(), first.to.First())&p.movers(first) != 0 && p.Side(p.turn.Other())&first.to != 0 {
		return first
	}
	return possible[len(possible)-1]
}

func (p *Position) whyAmbiguous(moves []Move) *refusal.Error {
	var names []string
	var origins, targets Bitboard
	for _, m := range moves {
		names = append(names, p.bareSAN(m))
		origins, targets = origins|m.From().Bit(), targets|m.To().Bit()
	}
	kind := p.At(origins.First()).Kind()
	facts := refusal.Facts{"Moves": names, "Square": targets.First().String(), "Kind": kind.String(), "Number": origins.Count()}
	switch {
	case targets.MoreThanOne():
		return refusal.SeveralCaptures.With(facts)
	case !origins.MoreThanOne():
		return refusal.SeveralPromotions.With(facts)
	case origins&^p.OfKind(kind) != 0:
		return refusal.PawnOrBishop.With(facts)
	default:
		return refusal.SeveralPieces.With(facts)
	}
}

package chess

import (
	"math/rand/v2"

	"github.com/plywood-games/plywood/internal/refusal"
)

// Position is a legal position. It is a small value without pointers: a move copies it, and nothing is unmade.
type Position struct {
	byKind        [8]Bitboard // byKind[NoKind] is unused
	byColor       [2]Bitboard
	board         [64]Piece
	key           uint64
	checkers      Bitboard // the pieces that give check
	pinned        Bitboard // the mover's pieces that alone shield its king
	castleRooks   Bitboard // the rooks that may still castle
	halfmoveClock int32
	moveNumber    int32
	enPassant     Square // set only where the capture is legal
	turn          Color
	variant       Variant
}

// Variant says where kings and rooks may stand to castle, and how castling is written.
type Variant uint8

// The variants.
const (
	Standard Variant = iota
	Chess960
)

var zobrist struct {
	piece     [16][64]uint64
	castle    [64]uint64
	enPassant [64]uint64
	turn      uint64
}

// The fixed seed makes searches repeat on every machine.
func init() {
	random := rand.NewPCG(0x706c79, 0x776f6f64)
	for s := range 64 {
		for piece := NewPiece(White, Pawn); piece <= NewPiece(Black, King); piece++ {
			zobrist.piece[piece][s] = random.Uint64()
		}
		zobrist.castle[s], zobrist.enPassant[s] = random.Uint64(), random.Uint64()
	}
	zobrist.turn = random.Uint64()
}

// Turn returns the side to move.
func (p *Position) Turn() Color { return p.turn }

// Variant returns the variant that the position was set up for.
func (p *Position) Variant() Variant { return p.variant }

// At returns the piece on a square, or NoPiece.
func (p *Position) At(s Square) Piece { return p.board[s&63] & 15 }

// Occupied returns the squares of all pieces.
func (p *Position) Occupied() Bitboard { return p.byColor[White] | p.byColor[Black] }

// Side returns the squares of one side's pieces.
func (p *Position) Side(c Color) Bitboard { return p.byColor[c&1] }

// OfKind returns the squares of both sides' pieces of a kind.
func (p *Position) OfKind(k Kind) Bitboard { return p.byKind[k&7] }

// Pieces returns the squares of one side's pieces of a kind.
func (p *Position) Pieces(c Color, k Kind) Bitboard { return p.byColor[c&1] & p.byKind[k&7] }

// DiagonalSliders returns the squares of all bishops and queens.
func (p *Position) DiagonalSliders() Bitboard { return p.byKind[Bishop] | p.byKind[Queen] }

// StraightSliders returns the squares of all rooks and queens.
func (p *Position) StraightSliders() Bitboard { return p.byKind[Rook] | p.byKind[Queen] }

// King returns the square of a side's king.
func (p *Position) King(c Color) Square { return p.Pieces(c, King).First() }

// InCheck reports whether the side to move is in check.
func (p *Position) InCheck() bool { return p.checkers != 0 }

// Key returns a hash of all that makes two positions the same under the repetition rule.
func (p *Position) Key() uint64 { return p.key }

// CastlingRooks returns the rooks that may still castle.
func (p *Position) CastlingRooks() Bitboard { return p.castleRooks }

// EnPassant returns the square on which a pawn can legally take en passant, or NoSquare.
func (p *Position) EnPassant() Square { return p.enPassant }

// HalfmoveClock counts the plies since the last capture or pawn move.
func (p *Position) HalfmoveClock() int { return int(p.halfmoveClock) }

// MoveNumber returns the number of the move about to be played, from 1.
func (p *Position) MoveNumber() int { return int(p.moveNumber) }

// Victim returns the kind of piece that a move takes, or NoKind.
func (p *Position) Victim(m Move) Kind {
	if !m.IsCapture() {
		return NoKind
	}
	return p.At(m.VictimSquare()).Kind()
}

// Play returns the position after a move, or an error if the move is not legal.
func (p *Position) Play(m Move) (Position, error) {
	var next Position
	if !p.IsLegal(m) {
		return next, refusal.NotLegal.With(refusal.Facts{"Move": m.From().String() + m.To().String(), "FEN": p.FEN()})
	}
	p.PlayUnchecked(m, &next)
	return next, nil
}

// PlayUnchecked writes the position after a move, which must be legal, to next.
func (p *Position) PlayUnchecked(m Move, next *Position) {
	*next = *p
	from, to, piece := m.From(), m.To(), p.At(m.From())
	next.passTurn()
	next.remove(piece, from)
	switch {
	case m&flagMask == flagQuiet:
		next.put(piece, to)
	case m.IsCastle():
		kingTo, rookTo := m.CastleTargets()
		rook := next.At(to)
		next.remove(rook, to)
		next.put(piece, kingTo)
		next.put(rook, rookTo)
	default:
		next.halfmoveClock = 0
		if m.IsCapture() {
			next.remove(next.At(m.VictimSquare()), m.VictimSquare())
		}
		if m.IsPromotion() {
			next.put(NewPiece(piece.Color(), m.Promotion()), to)
		} else {
			next.put(piece, to)
		}
	}

	touched := from.Bit() | to.Bit()
	if piece.Kind() == King {
		touched |= homeRank(piece.Color())
	}
	for lost := next.castleRooks & touched; lost != 0; lost = lost.Rest() {
		next.toggleCastleRight(lost.First())
	}
	if piece.Kind() == Pawn {
		next.halfmoveClock = 0
		if from^to == 16 && PawnAttacks(piece.Color(), to^8)&next.Pieces(next.turn, Pawn) != 0 {
			next.offerEnPassant(to ^ 8)
		}
	}
	next.findChecksAndPins()
}

// PlayNullMove writes the position after a null move to next. The side to move must not be in check.
func (p *Position) PlayNullMove(next *Position) {
	*next = *p
	next.passTurn()
	next.findChecksAndPins()
}

// KeyAfter guesses the key after a move, for prefetching.
// It overlooks castling rights, promotions and en passant.
func (p *Position) KeyAfter(m Move) uint64 {
	mover := &zobrist.piece[p.At(m.From())]
	return p.key ^ zobrist.turn ^ mover[m.From()] ^ mover[m.To()] ^ zobrist.piece[p.At(m.To())][m.To()]
}

func (p *Position) passTurn() {
	if p.enPassant != NoSquare {
		p.key ^= zobrist.enPassant[p.enPassant&63]
		p.enPassant = NoSquare
	}
	p.moveNumber += int32(p.turn)
	p.halfmoveClock++
	p.turn ^= 1
	p.key ^= zobrist.turn
}

func (p *Position) put(piece Piece, s Square) {
	p.board[s&63] = piece
	p.toggle(piece, s)
}

func (p *Position) remove(piece Piece, s Square) {
	p.board[s&63] = NoPiece
	p.toggle(piece, s)
}

func (p *Position) toggle(piece Piece, s Square) {
	bit := s.Bit()
	p.byKind[piece>>1&7] ^= bit
	p.byColor[piece&1] ^= bit
	p.key ^= zobrist.piece[piece&15][s&63]
}

func (p *Position) toggleCastleRight(rook Square) {
	p.castleRooks ^= rook.Bit()
	p.key ^= zobrist.castle[rook&63]
}

// offerEnPassant records the square that a pawn has just skipped, if it can legally be taken there.
func (p *Position) offerEnPassant(skipped Square) {
	if p.enPassantTakers(skipped) != 0 {
		p.enPassant = skipped
		p.key ^= zobrist.enPassant[skipped&63]
	}
}

func (p *Position) findChecksAndPins() {
	king, ours, theirs := p.King(p.turn)&63, p.Side(p.turn), p.Side(p.turn.Other())
	checkers := (PawnAttacks(p.turn, king)&p.byKind[Pawn] | KnightAttacks(king)&p.byKind[Knight]) & theirs
	pinned := Bitboard(0)
	aimed := (bishopRays[king]&p.DiagonalSliders() | rookRays[king]&p.StraightSliders()) & theirs
	for ; aimed != 0; aimed = aimed.Rest() {
		shields := Between(king, aimed.First()) & (ours | theirs)
		if shields == 0 {
			checkers |= aimed & -aimed
		} else if !shields.MoreThanOne() {
			pinned |= shields & ours
		}
	}
	p.checkers, p.pinned = checkers, pinned
}

// Differences returns the squares on which two positions do not have the same piece.
func (p *Position) Differences(other *Position) Bitboard {
	squares := p.Side(White) ^ other.Side(White)
	for kind := Pawn; kind <= King; kind++ {
		squares |= p.OfKind(kind) ^ other.OfKind(kind)
	}
	return squares
}

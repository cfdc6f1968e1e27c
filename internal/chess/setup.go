package chess

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/refusal"
)

// maxPieces bounds a side's pieces, and with that MaxMoves and the network's inputs.
const maxPieces = 16

// Setup is a position as somebody wrote it down. It may be impossible; Position checks it.
type Setup struct {
	Board         [64]Piece
	Turn          Color
	Castling      string // FEN's letters: KQkq, or the rooks' files
	EnPassant     Square // NoSquare for none
	HalfmoveClock int
	MoveNumber    int
}

// Position checks the setup. Castling rights and an en-passant square that cannot hold are dropped.
// Rights given by file that only Chess960 has make the position a Chess960 one.
func (s *Setup) Position(variant Variant) (Position, error) {
	p := Position{
		turn: s.Turn, variant: variant, enPassant: NoSquare,
		halfmoveClock: int32(s.HalfmoveClock), moveNumber: int32(max(1, s.MoveNumber)),
	}
	for square, piece := range s.Board {
		if piece != NoPiece {
			p.put(piece, Square(square))
		}
	}
	if p.turn == Black {
		p.key ^= zobrist.turn
	}
	if err := p.checkPieces(); err != nil {
		return Position{}, err
	}
	for _, letter := range s.Castling {
		p.grantCastling(letter, variant)
	}
	if skipped := s.EnPassant; skipped != NoSquare && skipped.Relative(p.turn).Rank() == 5 {
		origin := Square(int(skipped) + forward(p.turn))
		if p.Pieces(p.turn.Other(), Pawn).Has(skipped^8) && p.Occupied()&(skipped.Bit()|origin.Bit()) == 0 {
			p.offerEnPassant(skipped)
		}
	}
	p.findChecksAndPins()
	return p, nil
}

func (p *Position) checkPieces() error {
	for c := range Color(2) {
		switch kings, pieces := p.Pieces(c, King).Count(), p.Side(c).Count(); {
		case kings == 0:
			return refusal.NoKing.With(refusal.Facts{"Color": c.Name()})
		case kings > 1:
			return refusal.SeveralKings.With(refusal.Facts{"Color": c.Name(), "Number": kings})
		case pieces > maxPieces:
			return refusal.TooManyPieces.With(refusal.Facts{"Color": c.Name(), "Number": pieces, "Most": maxPieces})
		}
	}
	if stranded := p.byKind[Pawn] & backRanks; stranded != 0 {
		return refusal.PawnOnBackRank.With(refusal.Facts{"Square": stranded.First().String()})
	}
	waiting := p.turn.Other()
	if attackers := p.AttackersOf(p.King(waiting), p.Occupied()) & p.Side(p.turn); attackers != 0 {
		return refusal.OpponentInCheck.With(refusal.Facts{"Color": waiting.Name(), "Pieces": p.allPlaced(attackers), "Mover": p.turn.Name()})
	}
	return nil
}

// grantCastling gives the right that one letter of a FEN names, if king and rook stand where they should.
func (p *Position) grantCastling(letter rune, variant Variant) {
	c := White
	if letter >= 'a' {
		c, letter = Black, letter+'A'-'a'
	}
	king, rooks := p.King(c), p.Pieces(c, Rook)&homeRank(c)
	byFile := letter >= 'A' && letter <= 'H'
	var rook Square
	switch {
	case !homeRank(c).Has(king) || rooks == 0:
		return
	case byFile && rooks&fileSquares(int(letter-'A')) != 0:
		rook = SquareAt(int(letter-'A'), king.Rank())
	case letter == 'K' && rooks.Last() > king:
		rook = rooks.Last()
	case letter == 'Q' && rooks.First() < king:
		rook = rooks.First()
	default:
		return
	}
	if king.File() != 4 || !(fileA | fileH).Has(rook) {
		if variant == Standard && !byFile {
			return
		}
		p.variant = Chess960
	}
	if p.castleRooks&wing(king, rook > king) == 0 {
		p.toggleCastleRight(rook)
	}
}

// wing returns the squares of the king's rank on one side of it.
func wing(king Square, kingside bool) Bitboard {
	queenside := rankSquares(king.Rank()) & (king.Bit() - 1)
	if kingside {
		return rankSquares(king.Rank()) ^ queenside ^ king.Bit()
	}
	return queenside
}

// Chess960Starts is the number of starting positions in Chess960.
const Chess960Starts = 960

// Start returns the starting position of standard chess.
func Start() Position { return startWith("rnbqkbnr", Standard) }

// Chess960Start returns a starting position by Scharnagl's numbering, in which 518 is the standard one.
func Chess960Start(number uint) Position {
	number %= Chess960Starts
	rank := []byte("........")
	rank[number%4*2+1], rank[number/4%4*2] = 'b', 'b'
	place := func(piece byte, skip uint) {
		file := slices.Index(rank, '.')
		for range skip {
			file += 1 + slices.Index(rank[file+1:], '.')
		}
		rank[file] = piece
	}
	place('q', number/16%6)
	knights := [10][2]uint{{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}[number/96]
	place('n', knights[1])
	place('n', knights[0])
	for _, piece := range []byte("rkr") {
		place(piece, 0)
	}
	return startWith(string(rank), Chess960)
}

func startWith(backRank string, variant Variant) Position {
	p, err := ParseFEN(backRank+"/pppppppp/8/8/8/8/PPPPPPPP/"+strings.ToUpper(backRank)+" w KQkq - 0 1", variant)
	if err != nil {
		panic(err) // every arrangement of the eight pieces is legal
	}
	return p
}

// WithManMoved returns the position with one man put on an empty square, out of turn. It fails if that position is impossible.
func (p *Position) WithManMoved(from, to Square) (changed Position, ok bool) {
	s := Setup{Board: p.board, Turn: p.turn, Castling: p.castlingField(), EnPassant: NoSquare, MoveNumber: p.MoveNumber()}
	s.Board[to], s.Board[from] = p.At(from), NoPiece
	changed, err := s.Position(p.variant)
	return changed, err == nil && p.At(to) == NoPiece && changed.InCheck() == p.InCheck()
}

// MayCastle reports whether a side still has a castling right.
func (p *Position) MayCastle(c Color) bool { return p.castleRooks&p.Side(c) != 0 }

package chess

// Move packs the origin (6 bits), the target (6) and what kind of move it is (4).
// Castling is the king taking its own rook, which also serves Chess960.
type Move uint16

// NoMove stands for the absence of a move.
const NoMove Move = 0

const (
	flagMask      Move = 15 << 12
	flagQuiet     Move = 0
	flagCastle    Move = 1 << 12
	flagCapture   Move = 4 << 12
	flagEnPassant      = flagCapture | 1<<12
	flagPromotion Move = 8 << 12 // the two bits below flagCapture then hold the new piece
)

func newMove(from, to Square, flags Move) Move { return Move(from) | Move(to)<<6 | flags }

func promotionFlags(k Kind) Move { return flagPromotion | Move(k-Knight)<<12 }

// From returns the square that the piece leaves.
func (m Move) From() Square { return Square(m & 63) }

// To returns the square that the piece moves to; for castling, the rook's square.
func (m Move) To() Square { return Square(m >> 6 & 63) }

// FromTo returns a number below 4,096 for the pair of squares.
func (m Move) FromTo() int { return int(m & 4095) }

// IsCapture reports whether the move takes a piece, en passant included.
func (m Move) IsCapture() bool { return m&flagCapture != 0 }

// IsPromotion reports whether a pawn becomes a piece.
func (m Move) IsPromotion() bool { return m&flagPromotion != 0 }

// IsNoisy reports whether the move changes the material: a capture or a promotion.
func (m Move) IsNoisy() bool { return m&(flagCapture|flagPromotion) != 0 }

// IsCastle reports whether the move is castling.
func (m Move) IsCastle() bool { return m&flagMask == flagCastle }

// IsEnPassant reports whether the move is a capture en passant.
func (m Move) IsEnPassant() bool { return m&flagMask == flagEnPassant }

// Promotion returns what the pawn becomes, or NoKind.
func (m Move) Promotion() Kind {
	if !m.IsPromotion() {
		return NoKind
	}
	return Knight + Kind(m>>12&3)
}

// VictimSquare returns where the piece taken by a capture stands.
func (m Move) VictimSquare() Square {
	if m.IsEnPassant() {
		return m.To() ^ 8
	}
	return m.To()
}

// CastleTargets returns where castling puts the king and the rook.
func (m Move) CastleTargets() (king, rook Square) {
	corner := m.From() &^ 7
	if m.To() > m.From() {
		return corner + 6, corner + 5
	}
	return corner + 2, corner + 3
}

// MaxMoves is a power of two above the moves of any 16 pieces, even of 15 queens and a king.
const MaxMoves = 512

// MoveList collects moves without allocating.
type MoveList struct {
	count int
	moves [MaxMoves]Move
}

// Moves returns the collected moves. The slice shares the list's memory.
func (l *MoveList) Moves() []Move { return l.moves[:l.count] }

// Clear empties the list.
func (l *MoveList) Clear() { l.count = 0 }

func (l *MoveList) add(m Move) {
	l.moves[l.count&(MaxMoves-1)] = m
	l.count++
}

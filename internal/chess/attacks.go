package chess

var (
	rookRays, bishopRays    [64]Bitboard
	knightTable, kingTable  [64]Bitboard
	pawnTable               [2][64]Bitboard
	betweenTable, lineTable [64][64]Bitboard
)

// The tables are filled at start-up, because a check for "filled yet?" would sit in the hottest code.
func init() {
	fillSliderTables()
	for s := range Square(64) {
		rookRays[s], bishopRays[s] = RookAttacks(s, 0), BishopAttacks(s, 0)
		for t := range Square(64) {
			straight := s.File() == t.File() || s.Rank() == t.Rank()
			if s.Distance(t) == 1 {
				kingTable[s] |= t.Bit()
			} else if s.Distance(t) == 2 && !straight && !bishopRays[s].Has(t) {
				knightTable[s] |= t.Bit()
			}
		}
		pawnTable[White][s] = kingTable[s] & bishopRays[s] &^ (s.Bit() - 1)
		pawnTable[Black][s] = kingTable[s] & bishopRays[s] & (s.Bit() - 1)
	}
	fillLines(RookAttacks)
	fillLines(BishopAttacks)
}

func fillLines(attacks func(Square, Bitboard) Bitboard) {
	for s := range Square(64) {
		for ray := attacks(s, 0); ray != 0; ray = ray.Rest() {
			t := ray.First()
			betweenTable[s][t] = attacks(s, t.Bit()) & attacks(t, s.Bit())
			lineTable[s][t] = attacks(s, 0)&attacks(t, 0) | s.Bit() | t.Bit()
		}
	}
}

// KnightAttacks returns the squares that a knight attacks.
func KnightAttacks(s Square) Bitboard { return knightTable[s&63] }

// KingAttacks returns the squares that a king attacks.
func KingAttacks(s Square) Bitboard { return kingTable[s&63] }

// PawnAttacks returns the squares that a pawn of that colour attacks.
func PawnAttacks(c Color, s Square) Bitboard { return pawnTable[c&1][s&63] }

// Attacks returns the squares that a piece attacks from s.
func Attacks(p Piece, s Square, occupied Bitboard) Bitboard {
	switch p.Kind() {
	case Pawn:
		return PawnAttacks(p.Color(), s)
	case Knight:
		return KnightAttacks(s)
	case Bishop:
		return BishopAttacks(s, occupied)
	case Rook:
		return RookAttacks(s, occupied)
	case Queen:
		return BishopAttacks(s, occupied) | RookAttacks(s, occupied)
	case King:
		return KingAttacks(s)
	default:
		return 0
	}
}

// Between returns the squares strictly between two that share a line, and none otherwise.
func Between(s, t Square) Bitboard { return betweenTable[s&63][t&63] }

// line returns the whole rank, file or diagonal through two squares, if there is one.
func line(s, t Square) Bitboard { return lineTable[s&63][t&63] }

// AttackersOf returns the pieces of both sides that attack s, given which squares are occupied.
func (p *Position) AttackersOf(s Square, occupied Bitboard) Bitboard {
	return PawnAttacks(White, s)&p.Pieces(Black, Pawn) |
		PawnAttacks(Black, s)&p.Pieces(White, Pawn) |
		KnightAttacks(s)&p.byKind[Knight] |
		KingAttacks(s)&p.byKind[King] |
		BishopAttacks(s, occupied)&p.DiagonalSliders() |
		RookAttacks(s, occupied)&p.StraightSliders()
}

// attacked reports whether the waiting side attacks s. A piece missing from occupied does not attack.
func (p *Position) attacked(s Square, occupied Bitboard) bool {
	theirs := p.Side(p.turn.Other()) & occupied
	if (PawnAttacks(p.turn, s)&p.byKind[Pawn]|KnightAttacks(s)&p.byKind[Knight]|KingAttacks(s)&p.byKind[King])&theirs != 0 {
		return true
	}
	for aimed := (bishopRays[s&63]&p.DiagonalSliders() | rookRays[s&63]&p.StraightSliders()) & theirs; aimed != 0; aimed = aimed.Rest() {
		if Between(s, aimed.First())&occupied == 0 {
			return true
		}
	}
	return false
}

// Threats holds the squares that the waiting side attacks. Each set includes those before it.
type Threats struct {
	ByPawn, ByMinor, ByRook, ByAny Bitboard
}

// Threats works out what the waiting side attacks.
func (p *Position) Threats() Threats {
	them, occupied := p.turn.Other(), p.Occupied()
	pawns := p.Pieces(them, Pawn)
	seen := (pawns &^ fileA).shifted(forward(them)-1) | (pawns &^ fileH).shifted(forward(them)+1)
	t := Threats{ByPawn: seen}
	for b := p.Pieces(them, Knight); b != 0; b = b.Rest() {
		seen |= KnightAttacks(b.First())
	}
	for b := p.Pieces(them, Bishop); b != 0; b = b.Rest() {
		seen |= BishopAttacks(b.First(), occupied)
	}
	t.ByMinor = seen
	for b := p.Pieces(them, Rook); b != 0; b = b.Rest() {
		seen |= RookAttacks(b.First(), occupied)
	}
	t.ByRook = seen
	for b := p.Pieces(them, Queen); b != 0; b = b.Rest() {
		seen |= RookAttacks(b.First(), occupied) | BishopAttacks(b.First(), occupied)
	}
	t.ByAny = seen | KingAttacks(p.King(them))
	return t
}

package chess

import "github.com/plywood-games/plywood/internal/chess/rays"

//go:generate go run ./rays/findmagics magics.go

// magic finds a slider's attacks with one multiplication.
type magic struct {
	blockers Bitboard
	factor   uint64
	offset   uint32
	shift    uint32
	_        uint64 // rounds the size up to a power of two
}

// sliderTableSize is the power of two above the 107,648 entries in use.
const sliderTableSize = 1 << 17

var (
	sliderTable              [sliderTableSize]Bitboard
	rookMagics, bishopMagics [64]magic
	rookRays, bishopRays     [64]Bitboard
	knightTable, kingTable   [64]Bitboard
	pawnTable                [2][64]Bitboard
	betweenTable, lineTable  [64][64]Bitboard
)

// The tables are filled at start-up, because a check for "filled yet?" would sit in the hottest code.
func init() {
	offset := uint32(0)
	for s := range Square(64) {
		offset = rookMagics[s].fill(s, rays.Rook, rookFactors[s], offset)
		offset = bishopMagics[s].fill(s, rays.Bishop, bishopFactors[s], offset)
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

// fill sets the magic up, writes its attacks from offset on, and returns the next free offset.
func (m *magic) fill(s Square, slider *rays.Slider, factor uint64, offset uint32) uint32 {
	blockers := Bitboard(slider.Blockers(int(s)))
	*m = magic{blockers: blockers, factor: factor, offset: offset, shift: uint32(64 - blockers.Count())}
	for occupied, attacks := range slider.Cases(int(s)) {
		*m.entry(Bitboard(occupied)) = Bitboard(attacks)
	}
	return offset + 1<<blockers.Count()
}

func (m *magic) entry(occupied Bitboard) *Bitboard {
	return &sliderTable[(m.offset+uint32(uint64(occupied&m.blockers)*m.factor>>(m.shift&63)))%sliderTableSize]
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

// RookAttacks returns the squares that a rook sees, the first piece on each ray included.
func RookAttacks(s Square, occupied Bitboard) Bitboard { return *rookMagics[s&63].entry(occupied) }

// BishopAttacks returns the squares that a bishop sees, the first piece on each ray included.
func BishopAttacks(s Square, occupied Bitboard) Bitboard { return *bishopMagics[s&63].entry(occupied) }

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
	steppers := PawnAttacks(p.turn, s)&p.byKind[Pawn] | KnightAttacks(s)&p.byKind[Knight] | KingAttacks(s)&p.byKind[King]
	sliders := BishopAttacks(s, occupied)&p.DiagonalSliders() | RookAttacks(s, occupied)&p.StraightSliders()
	return (steppers|sliders)&theirs != 0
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

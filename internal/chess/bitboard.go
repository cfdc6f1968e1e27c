package chess

import "math/bits"

// Square numbers the board from a1 = 0 and b1 = 1 to h8 = 63.
//
// Hot code indexes tables with s&63, and with c&1 or k&7 for colours and kinds.
// The masks change no value; they let the compiler drop its bounds checks.
type Square uint8

// NoSquare stands for the absence of a square.
const NoSquare Square = 64

// SquareAt returns the square on a file and a rank, both counted from 0.
func SquareAt(file, rank int) Square { return Square(rank<<3 | file) }

// File returns 0 for the a-file up to 7 for the h-file.
func (s Square) File() int { return int(s & 7) }

// Rank returns 0 for the first rank up to 7 for the eighth.
func (s Square) Rank() int { return int(s >> 3) }

// Relative flips the board for Black, so that each side starts on ranks 0 and 1.
func (s Square) Relative(c Color) Square { return s ^ Square(c)*56 }

// Bit returns the set that holds only this square.
func (s Square) Bit() Bitboard { return 1 << (s & 63) }

// Distance counts the king moves from s to t on an empty board.
func (s Square) Distance(t Square) int {
	files, ranks := s.File()-t.File(), s.Rank()-t.Rank()
	return max(files, -files, ranks, -ranks)
}

func (s Square) String() string {
	if s >= NoSquare {
		return "-"
	}
	const names = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4" +
		"a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8"
	return names[2*s : 2*s+2]
}

// Bitboard is a set of squares, one bit each.
type Bitboard uint64

// DarkSquares holds the squares of a1's colour.
const DarkSquares Bitboard = 0xaa55aa55aa55aa55

const (
	allSquares Bitboard = 1<<64 - 1
	fileA      Bitboard = 0x0101010101010101
	fileH               = fileA << 7
	rank1      Bitboard = 0xff
	rank8               = rank1 << 56
	backRanks           = rank1 | rank8
)

func fileSquares(file int) Bitboard { return fileA << file }
func rankSquares(rank int) Bitboard { return rank1 << (8 * rank) }
func homeRank(c Color) Bitboard     { return rankSquares(7 * int(c)) }

// Has reports whether the square is in the set.
func (b Bitboard) Has(s Square) bool { return b&s.Bit() != 0 }

// Count returns the number of squares in the set.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// MoreThanOne reports whether the set holds more than one square.
func (b Bitboard) MoreThanOne() bool { return b&(b-1) != 0 }

// First returns the lowest square of a set that is not empty.
func (b Bitboard) First() Square { return Square(bits.TrailingZeros64(uint64(b))) }

// Last returns the highest square of a set that is not empty.
func (b Bitboard) Last() Square { return Square(bits.Len64(uint64(b)) - 1) }

// Rest returns the set without its first square.
func (b Bitboard) Rest() Bitboard { return b & (b - 1) }

// forward is the step of a pawn of that colour.
func forward(c Color) int { return 8 - 16*int(c) }

// shifted moves every square by step. No square may leave the board.
func (b Bitboard) shifted(step int) Bitboard { return Bitboard(bits.RotateLeft64(uint64(b), step)) }

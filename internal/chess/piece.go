// Package chess holds the rules of chess and Chess960: positions, legal moves,
// endings, and the notations in which people and programs write them.
package chess

// Color is a side.
type Color uint8

// The two sides.
const (
	White Color = iota
	Black
)

// Other returns the opposing side.
func (c Color) Other() Color { return c ^ 1 }

func (c Color) String() string { return [2]string{"White", "Black"}[c&1] }

// Kind is a piece without its colour.
type Kind uint8

// The kinds of piece. NoKind is the kind of an empty square.
const (
	NoKind Kind = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

const kindLetters = ".PNBRQK"

// Letter returns the capital letter that stands for the kind.
func (k Kind) Letter() string { return kindLetters[k : k+1] }

func (k Kind) String() string {
	return [...]string{"nothing", "pawn", "knight", "bishop", "rook", "queen", "king"}[k]
}

// kindOfLetter reads a piece letter in either case, and returns NoKind for any other.
func kindOfLetter(letter rune) Kind {
	for k := Pawn; k <= King; k++ {
		if capital := rune(kindLetters[k]); letter == capital || letter == capital+'a'-'A' {
			return k
		}
	}
	return NoKind
}

// Worth is a kind's value in pawns, as players count it. The king has none.
func (k Kind) Worth() int {
	return [...]int{Pawn: 1, Knight: 3, Bishop: 3, Rook: 5, Queen: 9, King: 0}[k]
}

// Piece is a kind with a colour. Every value is below 16.
type Piece uint8

// NoPiece is the content of an empty square.
const NoPiece Piece = 0

// NewPiece returns the piece of that colour and kind.
func NewPiece(c Color, k Kind) Piece { return Piece(k)<<1 | Piece(c) }

// Color returns the piece's side.
func (p Piece) Color() Color { return Color(p & 1) }

// Kind returns the piece without its colour.
func (p Piece) Kind() Kind { return Kind(p>>1) & 7 }

// Letter returns the piece as FEN writes it: a capital for White.
func (p Piece) Letter() string {
	if p.Color() == Black {
		return ".pnbrqk"[p.Kind() : p.Kind()+1]
	}
	return p.Kind().Letter()
}

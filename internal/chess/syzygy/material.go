package syzygy

import (
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
)

// mostPieces is the size of the largest tables that exist.
const mostPieces = 7

// material counts each side's pieces but the king, in four bits for each kind. White has the low half.
type material uint64

func unit(c chess.Color, k chess.Kind) material { return 1 << (32*int(c) + 4*int(k-chess.Pawn)) }

func materialOf(p *chess.Position) (m material) {
	for k := chess.Pawn; k < chess.King; k++ {
		m += unit(chess.White, k)*material(p.Pieces(chess.White, k).Count()) + unit(chess.Black, k)*material(p.Pieces(chess.Black, k).Count())
	}
	return m
}

func (m material) count(c chess.Color, k chess.Kind) int { return int(m / unit(c, k) & 15) }

func (m material) flipped() material { return m>>32 | m<<32 }

// pieces counts the kings too.
func (m material) pieces() int {
	count := 2
	for ; m != 0; m >>= 4 {
		count += int(m & 15)
	}
	return count
}

// ending is the material of a table, which calls the side that its name has first White.
type ending struct{ material material }

// allEndings lists every table that can exist. A name has the side with more pieces first, or else the side with the
// higher ones.
func allEndings() (endings []ending) {
	sides := []material{0}
	for k := chess.Pawn; k < chess.King; k++ {
		for i := 0; i < len(sides); i++ {
			if sides[i].pieces() < mostPieces {
				sides = append(sides, sides[i]+unit(chess.White, k))
			}
		}
	}
	for _, white := range sides[1:] {
		for _, black := range sides {
			both := white | black.flipped()
			if both.pieces() <= mostPieces && (white.pieces() > black.pieces() || white.pieces() == black.pieces() && white >= black) {
				endings = append(endings, ending{both})
			}
		}
	}
	return endings
}

// name is that of the files, such as KRvKP.
func (e ending) name() string {
	var sides [2]string
	for c := range chess.Color(2) {
		sides[c] = "K"
		for k := chess.Queen; k >= chess.Pawn; k-- {
			sides[c] += strings.Repeat(k.Letter(), e.material.count(c, k))
		}
	}
	return sides[chess.White] + "v" + sides[chess.Black]
}

func (e ending) symmetric() bool { return e.material == e.material.flipped() }

func (e ending) sidesWithPawns() int {
	return min(e.material.count(chess.White, chess.Pawn), 1) + min(e.material.count(chess.Black, chess.Pawn), 1)
}

// hasLonePiece reports whether a side has just one piece of some kind, besides its king.
func (e ending) hasLonePiece() bool {
	for m := e.material; m != 0; m >>= 4 {
		if m&15 == 1 {
			return true
		}
	}
	return false
}

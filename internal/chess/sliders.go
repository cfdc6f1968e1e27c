package chess

// A slider's attacks come from kindergarten bitboards: the six inner squares of a line are gathered
// into an index, one line at a time. That takes more arithmetic than magic bitboards do, but 9 KB of
// tables in place of 850, and the search is short of cache.
var (
	// fillUpAttacks holds a slider's attacks along a rank, by its file and the index, copied to all eight ranks.
	fillUpAttacks [8][64]Bitboard
	// aFileAttacks holds a slider's attacks along the a-file, by its rank and the index.
	aFileAttacks [8][64]Bitboard

	risingDiagonal, fallingDiagonal [64]Bitboard
)

// fileIndex serves a line with one square on each file. The product stacks all the ranks on the last.
func fileIndex(blockers Bitboard) Bitboard { return blockers * (fileA << 1) >> 58 }

// rankIndex serves the a-file, which the diagonal from c2 to h7 turns onto the last rank.
func rankIndex(blockers Bitboard) Bitboard { return blockers & fileA * 0x0080402010080400 >> 58 }

// RookAttacks returns the squares that a rook sees, the first piece on each ray included.
func RookAttacks(s Square, occupied Bitboard) Bitboard {
	file, corner := s&7, s&56
	return fillUpAttacks[file][occupied>>corner>>1&63]&rank1<<corner | aFileAttacks[s>>3&7][rankIndex(occupied>>file)]<<file
}

// BishopAttacks returns the squares that a bishop sees, the first piece on each ray included.
func BishopAttacks(s Square, occupied Bitboard) Bitboard {
	reached, rising, falling := &fillUpAttacks[s&7], risingDiagonal[s&63], fallingDiagonal[s&63]
	return reached[fileIndex(occupied&rising)]&rising | reached[fileIndex(occupied&falling)]&falling
}

func fillSliderTables() {
	for s := range Square(64) {
		risingDiagonal[s], fallingDiagonal[s] = slide(s, 1, 1, 0), slide(s, 1, -1, 0)
	}
	for at := range 8 {
		for inner := range Bitboard(64) {
			onRank, onFile := inner<<1, Bitboard(0)
			for b := onRank; b != 0; b = b.Rest() {
				onFile |= SquareAt(0, b.First().File()).Bit()
			}
			fillUpAttacks[at][fileIndex(onRank)] = slide(SquareAt(at, 0), 1, 0, onRank) * fileA
			aFileAttacks[at][rankIndex(onFile)] = slide(SquareAt(0, at), 0, 1, onFile)
		}
	}
}

// slide walks both ways along a line, as far as the first piece.
func slide(from Square, fileStep, rankStep int, occupied Bitboard) (seen Bitboard) {
	for _, way := range [...]int{1, -1} {
		for distance := way; ; distance += way {
			file, rank := from.File()+distance*fileStep, from.Rank()+distance*rankStep
			if min(file, rank) < 0 || max(file, rank) > 7 {
				break
			}
			seen |= SquareAt(file, rank).Bit()
			if occupied.Has(SquareAt(file, rank)) {
				break
			}
		}
	}
	return seen
}

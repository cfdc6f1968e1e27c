package chess

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/plywood-games/plywood/internal/usertext"
)

// reading is one way to understand a written move, before it meets a position.
type reading struct {
	castle    bool
	kingside  bool
	kind      Kind     // NoKind when a whole origin square is given instead
	from      Bitboard // the origins that the text allows
	to        Bitboard // one square, or a file as in "ed" for exd5
	capture   bool
	promotion Kind
}

// maxMoveText is above the longest way to write a move, such as "Pe5 x d6 e.p. ++ !!".
const maxMoveText = 40

var (
	decorations = strings.NewReplacer(
		"♔", "K", "♚", "K", "♕", "Q", "♛", "Q", "♖", "R", "♜", "R", "♗", "B", "♝", "B", "♘", "N", "♞", "N", "♙", "P", "♟", "P",
		"×", "x", ":", "x", "e.p.", "", "e.p", "", " ep", "", "3ep", "3", "6ep", "6",
		" ", "", "\t", "", "-", "", "=", "", "/", "", "(", "", ")", "")
	// The groups are piece, origin file, origin rank, capture, target file, target rank and promotion.
	// The origin is lazy, so that h8b is a promotion.
	movePattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^([pnbrqk])?([a-h])??([1-8])??(x)?([a-h])(?:([1-8])([pnbrqk])?)?$`)
	})
)

// spoken holds the words of a move as it is said, and as Plywood reads it out: "knight from g1 to f3".
var spoken = map[string]string{
	"king": "K", "queen": "Q", "rook": "R", "bishop": "B", "knight": "N", "pawn": "P", "from": "", "to": "", "takes": "x",
	"castle": "", "castles": "", "kingside": "O-O", "queenside": "O-O-O",
}

func abbreviated(text string) string {
	words := strings.Split(text, " ")
	for i, word := range words {
		if letters, known := spoken[strings.ToLower(word)]; known {
			words[i] = letters
		}
	}
	return strings.Join(words, " ")
}

// readings returns what a move could mean as people type it: none if it is no move, and two when a
// leading b could be the bishop or the file.
func readings(text string) []reading {
	if len(text) > maxMoveText {
		return nil
	}
	// Nearly every game has one of these, so they skip the work below.
	if text == "O-O" || text == "O-O-O" {
		return []reading{{castle: true, kingside: text == "O-O"}}
	}
	text = strings.TrimRight(decorations.Replace(abbreviated(usertext.Plain(text))), "+#!?.")
	lower := strings.ToLower(text)
	if ohs := strings.ReplaceAll(lower, "0", "o"); ohs == "oo" || ohs == "ooo" {
		return []reading{{castle: true, kingside: ohs == "oo"}}
	}
	var found []reading
	// A capital B before small letters is SAN's bishop. In BXC3 the capital says nothing.
	couldBeFile := !strings.HasPrefix(text, "B") || !strings.ContainsFunc(text, unicode.IsLower)
	if strings.HasPrefix(lower, "b") && couldBeFile {
		if asFile, ok := read("p" + lower); ok {
			if !asFile.from.MoreThanOne() {
				asFile.kind = NoKind
				return []reading{asFile}
			}
			if asFile.from&asFile.to == 0 || asFile.from == allSquares {
				found = append(found, asFile)
			}
		}
	}
	if r, ok := read(lower); ok && (found == nil || r.kind == Bishop) {
		found = append(found, r)
	}
	return found
}

func read(text string) (r reading, ok bool) {
	groups := movePattern().FindStringSubmatch(text)
	if groups == nil {
		return r, false
	}
	letter := func(group string) Kind { return kindOfLetter(rune((group + " ")[0])) }
	r = reading{
		kind: letter(groups[1]), from: squaresNamed(groups[2], groups[3]), capture: groups[4] != "",
		to: squaresNamed(groups[5], groups[6]), promotion: letter(groups[7]),
	}
	if r.kind == NoKind && r.from.MoreThanOne() {
		r.kind = Pawn
	}
	if r.to.MoreThanOne() {
		// Only a pawn's capture can do without the rank.
		return r, r.kind == Pawn && groups[2] != "" && groups[3] == "" && r.from.First().Distance(r.to.First()) == 1
	}
	return r, r.kind != Pawn || groups[2] != "" || groups[3] == ""
}

// squaresNamed returns the squares that have the file and the rank, either of which may be left empty.
func squaresNamed(file, rank string) Bitboard {
	squares := allSquares
	if file != "" {
		squares &= fileSquares(int(file[0] - 'a'))
	}
	if rank != "" {
		squares &= rankSquares(int(rank[0] - '1'))
	}
	return squares
}

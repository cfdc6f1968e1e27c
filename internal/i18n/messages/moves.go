package messages

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

const englishLetters = "KQRBN"

// pieceLetters are the language's for the king, queen, rook, bishop and knight.
func (c *Catalogue) pieceLetters() []rune { return []rune(c.Text("language.pieces", nil)) }

// PieceLetter turns one of the English letters, in either case, into the language's. Any other text stays.
func (c *Catalogue) PieceLetter(letter string) string {
	at := strings.Index(englishLetters, strings.ToUpper(letter))
	if len(letter) != 1 || at < 0 || c.isEnglish() {
		return letter
	}
	own := string(c.letters()[at])
	if letter != strings.ToUpper(letter) {
		return strings.ToLower(own)
	}
	return own
}

var shownPiece = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[KQRBN][a-h1-8x]|=[QRBN]`) })

// Move writes a move of English algebraic notation with the language's piece letters. A move of another game stays.
// It must be applied just once, since R is the king in some languages.
func (c *Catalogue) Move(label string) string {
	if c.isEnglish() {
		return label
	}
	return shownPiece().ReplaceAllStringFunc(label, func(found string) string {
		if found[0] == '=' {
			return "=" + c.PieceLetter(found[1:])
		}
		return c.PieceLetter(found[:1]) + found[1:]
	})
}

// The groups are the piece, the squares, the promotion and the rest. Within the squares come the origin's file and rank, and the target's file.
var typedMove = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\pL??)((?i:([a-h]?)([1-8]?)[-x:×]*([a-h])[1-8])[=/(]?)(\pL?)([)+#!?.]*)$`)
})

// englishLetter returns the capital for one of the language's piece letters in either case, and "" for any other text.
func (c *Catalogue) englishLetter(letter string) string {
	at := slices.IndexFunc(c.letters(), func(own rune) bool { return string(own) == strings.ToUpper(letter) })
	if at < 0 {
		return ""
	}
	return englishLetters[at : at+1]
}

// EnglishReadings returns what a chess move that is typed in the language could be in English letters, the likeliest
// first. There are two if a small letter could be a piece or a file. Text with none of the language's letters stays.
func (c *Catalogue) EnglishReadings(text string) []string {
	parts := typedMove().FindStringSubmatch(strings.Join(strings.Fields(text), ""))
	if c.isEnglish() || parts == nil {
		return []string{text}
	}
	letter, squares, file, rank, target, promotion, rest := parts[1], parts[2], parts[3], parts[4], parts[5], parts[6], parts[7]
	// A program's e7e8r is a rook in any language.
	if promoted := c.englishLetter(promotion); promoted != "" && (promotion != "r" || rank == "") {
		promotion, text = promoted, letter+squares+promoted+rest
	}
	// The squares become small, because BXC3 could be a pawn's move.
	small := strings.ToLower(squares)
	if piece := c.englishLetter(letter); piece != "" {
		return []string{piece + small + promotion + rest}
	}
	piece := c.englishLetter(file)
	if piece == "" || letter != "" || promotion != "" {
		return []string{text}
	}
	// The first letter is now a piece or a file, as b is in English, and the same rules decide.
	asPiece, filesApart := piece+small[1:]+rest, int(small[0])-int(strings.ToLower(target)[0])
	switch {
	case file != small[:1] && strings.ContainsFunc(squares, unicode.IsLower):
		return []string{asPiece}
	case rank != "":
		return []string{text}
	case filesApart == 1 || filesApart == -1:
		return []string{text, asPiece}
	default:
		return []string{asPiece}
	}
}

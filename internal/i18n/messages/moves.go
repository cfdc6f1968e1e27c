package messages

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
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

// The groups are the piece, the squares, the promotion and the rest.
var typedMove = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\pL??)((?i:[a-h]?[1-8]?[-x:×]?[a-h][1-8]) ?[=/(]?)(\pL?)([)+#!?]*)$`)
})

// EnglishReadings returns what a chess move that is typed in the language could be in English letters, the likeliest
// first. There are two if a small letter could be a piece or a file. Text with none of the language's letters stays.
func (c *Catalogue) EnglishReadings(text string) []string {
	parts := typedMove().FindStringSubmatch(strings.TrimSpace(text))
	if c.isEnglish() || parts == nil {
		return []string{text}
	}
	english := func(letter string) (string, bool) {
		first, _ := utf8.DecodeRuneInString(letter)
		if at := slices.Index(c.letters(), unicode.ToUpper(first)); at >= 0 {
			return englishLetters[at : at+1], true
		}
		return letter, false
	}
	promotion, _ := english(parts[3])
	// A program's e7e8r is a rook in any language.
	if parts[1] == "" && len(parts[2]) == 4 && unicode.IsDigit(rune(parts[2][1])) && parts[3] == "r" {
		promotion = parts[3]
	}
	if parts[1] != "" {
		piece, _ := english(parts[1])
		return []string{piece + parts[2] + promotion + parts[4]}
	}
	asFile := parts[2] + promotion + parts[4]
	piece, isPiece := english(parts[2])
	switch asPiece := piece + asFile[1:]; {
	case !isPiece || promotion != "" || len(strings.TrimRight(parts[2], " =/(")) == 2:
		return []string{asFile}
	case unicode.IsUpper(rune(asFile[0])) && strings.ContainsFunc(asFile, unicode.IsLower):
		return []string{asPiece}
	default:
		return []string{asFile, asPiece}
	}
}

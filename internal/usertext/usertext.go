// Package usertext handles text that comes from people: reading it within bounds, smoothing out what
// editors and keyboards do to it, and quoting it safely in a message.
package usertext

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// maxQuoted is how many characters of a person's text a message repeats.
const maxQuoted = 60

// Quote shortens text and escapes it, so that it cannot steer a terminal.
func Quote(text string) string {
	count := 0
	for i := range text {
		count++
		if count > maxQuoted {
			return strconv.Quote(text[:i] + "...")
		}
	}
	return strconv.Quote(text)
}

// Plain turns typographic dashes, quotes and spaces and full-width characters into ASCII,
// drops invisible marks, and trims the ends.
func Plain(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r < unicode.MaxASCII:
			return r
		case unicode.Is(unicode.Pd, r) || r == '−':
			return '-'
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Pi, unicode.Pf):
			return '"'
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		case r >= '！' && r <= '～':
			return r - '！' + '!'
		default:
			return r
		}
	}, text))
}

// Printable replaces control characters other than line ends and tabs, for text that others have put together.
// It drops those which reorder the text around them, such as a right-to-left override.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r) && r != '\n' && r != '\t':
			return unicode.ReplacementChar
		case r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r):
			return -1
		default:
			return r
		}
	}, text)
}

// OneLine is Printable for text that must not break a line or a column.
func OneLine(text string) string { return Printable(strings.Join(strings.Fields(text), " ")) }

// Fold returns a name in the form in which it is compared: any letter case, spacing and spelling of an accent give the same.
func Fold(name string) string { return cases.Fold().String(norm.NFC.String(OneLine(name))) }

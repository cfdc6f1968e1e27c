package canvas

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"github.com/plywood-games/plywood/internal/usertext"
)

// Width returns the cells that a text takes.
func Width(text string) int { return ansi.StringWidth(text) }

// PadRight adds spaces after a text that is narrower than a width.
func PadRight(text string, width int) string { return text + padding(text, width) }

// PadLeft adds them before it.
func PadLeft(text string, width int) string { return padding(text, width) + text }

func padding(text string, width int) string { return strings.Repeat(" ", max(width-Width(text), 0)) }

// Wrap breaks a text into lines of at most that width.
func Wrap(text string, width int) []string {
	if text == "" {
		return nil
	}
	text, width = usertext.Printable(text), max(width, 1)
	if !strings.ContainsFunc(text, isUnspaced) {
		return strings.Split(ansi.Wrap(text, width, ""), "\n")
	}
	paragraphs := strings.Split(text, "\n")
	for i, paragraph := range paragraphs {
		paragraphs[i] = strings.Join(Flow(paragraph, width), "\n")
	}
	return strings.Split(ansi.Hardwrap(strings.Join(paragraphs, "\n"), width, true), "\n")
}

// Flow fills lines of a width with a paragraph. It never breaks a word or a move, so a long one overflows.
func Flow(text string, width int) (lines []string) {
	for word := range strings.FieldsFuncSeq(text, isBreakingSpace) {
		gap := " "
		for _, part := range unbreakable(word) {
			if last := len(lines) - 1; last >= 0 && Width(lines[last]+gap+part) <= width {
				lines[last] += gap + part
			} else {
				lines = append(lines, part)
			}
			gap = ""
		}
	}
	return lines
}

// French has spaces that hold a colon or a question mark to its word.
func isBreakingSpace(r rune) bool { return unicode.IsSpace(r) && r != '\u00a0' && r != '\u202f' }

// No line starts with a closing mark, or ends with an opening one.
const wideClosing, wideOpening = "，。、；：！？）》」』】", "（《「『【"

// These start a move, as in 马f3.
const chinesePieces = "王后车象马"

// isUnspaced reports whether a character is of a script that has no spaces between its words.
func isUnspaced(r rune) bool {
	return r > unicode.MaxLatin1 && (unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) || strings.ContainsRune(wideClosing+wideOpening, r))
}

// unbreakable cuts a text without spaces wherever a line may end.
func unbreakable(text string) (parts []string) {
	start, before := 0, rune(0)
	for i, r := range text {
		held := strings.ContainsRune(wideClosing+"”’…,.;:!?)]}%", r) || strings.ContainsRune(wideOpening+"“‘([{", before) || unicode.IsMark(r)
		held = held || strings.ContainsRune(chinesePieces, before) && strings.ContainsRune("abcdefghx12345678", r)
		if i > 0 && !held && (isUnspaced(before) || isUnspaced(r)) {
			parts, start = append(parts, text[start:i]), i
		}
		before = r
	}
	return append(parts, text[start:])
}

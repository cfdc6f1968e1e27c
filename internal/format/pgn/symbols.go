package pgn

import "strings"

// The results, as they are written.
const (
	firstWon   = "1-0"
	secondWon  = "0-1"
	draw       = "1/2-1/2"
	unfinished = "*"
	bothLost   = "0-0"
	firstHalf  = "1/2-0"
	secondHalf = "0-1/2"
)

// resultOf returns the standard form of a result, or "" if the word is none. It leaves out 0-0, which is also castling.
func resultOf(word string) string {
	switch word {
	case firstWon, "1:0", "+:-":
		return firstWon
	case secondWon, "0:1", "-:+":
		return secondWon
	case draw, "½-½", "½:½", "1/2:1/2", "1/2", "½", "0.5-0.5", "=-=":
		return draw
	case firstHalf, "½-0", "½:0", "1/2:0", "0.5-0":
		return firstHalf
	case secondHalf, "0-½", "0:½", "0:1/2", "0-0.5":
		return secondHalf
	case "0:0", "-:-":
		return bothLost
	case unfinished:
		return unfinished
	default:
		return ""
	}
}

// nags gives the symbols of chess books their Numeric Annotation Glyphs.
var nags = map[string]string{
	"!": "$1", "?": "$2", "!!": "$3", "‼": "$3", "??": "$4", "⁇": "$4", "!?": "$5", "⁉": "$5", "?!": "$6", "⁈": "$6", "□": "$7",
	"=": "$10", "∞": "$13", "~": "$13", "+=": "$14", "+/=": "$14", "⩲": "$14", "=+": "$15", "=/+": "$15", "⩱": "$15",
	"+/-": "$16", "±": "$16", "-/+": "$17", "∓": "$17", "+-": "$18", "-+": "$19", "+--": "$20", "--+": "$21",
	"⨀": "$22", "⟳": "$32", "↑": "$36", "→": "$40", "=/∞": "$44", "=∞": "$44", "⯹": "$44", "⇆": "$132", "⨁": "$138",
	"∆": "$140", "Δ": "$140", "⌓": "$142", "N": "$146", "TN": "$146",
}

// prefixSymbols stand before a move, often with no space.
const prefixSymbols = "⌓∆"

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isNAG(word string) bool {
	return len(word) > 1 && word[0] == '$' && strings.Trim(word[1:], "0123456789") == ""
}

// isFiller reports whether a word only repeats what the move before it says.
func isFiller(word string) bool {
	switch word {
	case "e.p.", "e.p", "ep", "e.p.+", "e.p.#", "+", "++", "#", "ch", "mate":
		return true
	default:
		return false
	}
}

// cutNumber takes a move number off the front of a word: "12.", "12...e5", "12", "...". It is 0 if only dots stand there.
func cutNumber(word string) (number int, rest string) {
	n := 0
	for ; n < len(word) && n < 9 && isDigit(word[n]); n++ {
		number = number*10 + int(word[n]-'0')
	}
	if n < len(word) && word[n] != '.' {
		return 0, word
	}
	return number, strings.TrimLeft(word[n:], ".")
}

// cutSymbols parts a move from the symbols that stick to its end, as in "Nf3!?" or "Qh5+±".
func cutSymbols(word string) (move string, symbols []string) {
	if last := word[len(word)-1]; isDigit(last) || len(word) > 1 && last == '+' && isDigit(word[len(word)-2]) {
		return word, nil
	}
	for start := range word {
		if nag, known := nags[word[start:]]; known && (start == 0 || !strings.HasSuffix(word, "N")) {
			if start > 0 {
				move, symbols = cutSymbols(word[:start])
			}
			return move, append(symbols, nag)
		}
	}
	return word, nil
}

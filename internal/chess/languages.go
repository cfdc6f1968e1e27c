package chess

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// Language is a set of piece letters for algebraic notation.
type Language struct {
	Name     string
	letters  [5]string // for K, Q, R, B and N
	cyrillic bool
}

const englishLetters = "KQRBN"

// Languages are those besides English. No letter means two pieces among them, so any two that fit a game read it alike.
var Languages = []Language{
	{Name: "German", letters: [5]string{"K", "D", "T", "L", "S"}},
	{Name: "Dutch", letters: [5]string{"K", "D", "T", "L", "P"}},
	{Name: "Spanish or Italian", letters: [5]string{"R", "D", "T", "A", "C"}},
	{Name: "French", letters: [5]string{"R", "D", "T", "F", "C"}},
	{Name: "Hungarian", letters: [5]string{"K", "V", "B", "F", "H"}},
	{Name: "Russian", letters: [5]string{"Kp", "Ф", "Л", "C", "K"}, cyrillic: true},
}

var (
	// Russian texts mix the Cyrillic and Latin letters that look alike.
	lookalikes = strings.NewReplacer("К", "K", "р", "p", "С", "C", "а", "a", "с", "c", "е", "e", "х", "x", "О", "O")
	// The groups are the piece, the squares, the promotion and the rest.
	letteredMove = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(\p{Lu}p?)?([-a-h1-8x:×]*[a-h][1-8][=/]?)(\p{Lu})?(.*)$`)
	})
)

// MayBeForeign reports whether a move starts with a piece letter of another language that ParseMove takes for a pawn or a pawn's file.
func MayBeForeign(move string) bool {
	return len(move) > 2 && strings.IndexByte("ACDFHPp", move[0]) >= 0 && letteredMove().MatchString(withCapitalP(move))
}

// withCapitalP spells PF3 and pf3 as Pf3. ParseMove takes them all, and P is no file, so its case says nothing.
func withCapitalP(move string) string {
	if move != "" && (move[0] == 'P' || move[0] == 'p') {
		return "P" + strings.ToLower(move[1:])
	}
	return move
}

// ToEnglish rewrites the moves of a game. It fails if they have a letter that the language lacks.
func (l Language) ToEnglish(moves []string) (english []string, ok bool) {
	if l.cyrillic && !slices.ContainsFunc(moves, hasCyrillic) {
		return nil, false
	}
	english = make([]string, len(moves))
	for i, move := range moves {
		if l.cyrillic {
			move = lookalikes.Replace(move)
		}
		english[i] = move
		parts := letteredMove().FindStringSubmatch(withCapitalP(move))
		if parts == nil {
			continue
		}
		piece, knownPiece := l.englishLetter(parts[1])
		promotion, knownPromotion := l.englishLetter(parts[3])
		if !knownPiece || !knownPromotion {
			return nil, false
		}
		english[i] = piece + parts[2] + promotion + parts[4]
	}
	return english, true
}

func (l Language) englishLetter(letter string) (english string, known bool) {
	at := slices.Index(l.letters[:], letter)
	if at < 0 {
		return "", letter == ""
	}
	return englishLetters[at : at+1], true
}

func hasCyrillic(move string) bool {
	return strings.ContainsFunc(move, func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) })
}

// LooksEnglish reports whether every capital in some moves is one that English notation has.
func LooksEnglish(moves []string) bool {
	return !strings.ContainsFunc(strings.Join(moves, ""), func(r rune) bool {
		return unicode.IsUpper(r) && !strings.ContainsRune(englishLetters+"O", r)
	})
}

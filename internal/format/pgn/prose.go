package pgn

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/plywood-games/plywood/internal/format/epd"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// This file reads what books, forums and typists put among the moves, and PGN does not have.

const (
	englishMove = `(?i:([kqrbnp♔-♟]?[a-h]?[1-8]?[x:-]?[a-h][1-8]|[a-z]\d\d?)(=?[qrbn])?|[o0]-[o0](-[o0])?|--)`
	otherMove   = `(\p{Lu}[pр]?|[♔-♟] )?[a-hасе]?[1-8]?[x:×х-]?[a-hасе][1-8](=?\p{Lu})?`
	movePattern = `(` + englishMove + `|` + otherMove + `)([\s+#†‡!?,;{(\[\]]|$)`
)

func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

var (
	// startsMoves tells the first line of a game without tags from a title. It starts with a move, or runs from a
	// move 1 to a result. A longer game whose first line is taken for a title gives itself away by its move numbers.
	startsMoves  = pattern(`^(1[.…]*$|(\d+[.… ]+)?` + movePattern + `)|(?i:\b1\.\s*\S*[a-z]\d.*\s(\*|1-0|0-1|1/2-1/2)$)`)
	numberedMove = pattern(`(\d+)\s*[.…]+\s*` + movePattern)
	leadingMove  = pattern(`^((\d+)\s*[.…]+\s*|[.…]+\s*)?` + movePattern)
	openingMoves = pattern(`\b1\.\s*` + movePattern + `.*\b2\.\s*` + movePattern)
	spacedResult = pattern(`^ +[-–—:] +([01])\b`)
	gameMark     = pattern(`\[(?i:pgn)\]`)
	// A forum's marks around a game, and a book's mark for a diagram.
	mark = pattern(`^(?:\[(?i:/?(?:pgn\d?|code|quote|fen|url|img|color|size|b|d|i|u)(?:=[^\]]*|(?:\s+\w+=[^\]\s]*)*))\]|[(\[](?:D|(?i:diagram))[)\]])`)
)

func (p *parser) plainLine() string { return usertext.Plain(usertext.Text(p.peekLine())) }

// atTitle reports whether a line is a title, or a remark after the last game's result or below a position.
func (p *parser) atTitle() bool {
	switch {
	case p.inMoves || len(p.text.Tags) > 0:
		return false
	case p.rest[0] == '#':
		return true
	case p.position != nil && p.position.number == p.line && len(strings.Fields(p.position.FEN)) < fenFields:
		return false // it may be a field that was mistyped
	}
	line := p.plainLine()
	if p.position != nil && (numberedMove().MatchString(line) || leadingMove().MatchString(line) || resultOf(line) != "") {
		return false
	}
	return !startsMoves().MatchString(line)
}

// skipTitle takes the line, or the part of it before a forum's mark for a game or before a position.
func (p *parser) skipTitle() {
	line := p.peekLine()
	switch mark, position := gameMark().FindIndex(line), epd.Index(line); {
	case line[0] == '#':
		p.restOfLine()
	case mark != nil:
		p.skip(mark[1])
	case position > 0:
		p.skip(position)
	case position == 0:
		// It could not be read. As it stands it is refused, with the reason.
		p.beginPosition(epd.Line{FEN: p.plainLine(), Words: len(line)})
	default:
		if title := p.plainLine(); openingMoves().MatchString(title) {
			first, _, _ := strings.Cut(title, " ")
			p.text.Warn(p.line, first, refusal.Reason("pgn.title"))
		}
		p.restOfLine()
	}
}

// skipMark takes a mark such as [pgn] or (D), if one starts here.
func (p *parser) skipMark() bool {
	const longest = 200
	ahead := p.peek(longest)
	ahead = ahead[:min(len(ahead), longest)]
	// Tags and variations are common, so they are told apart without the pattern.
	if end := bytes.IndexAny(ahead, `])"`); end < 0 || ahead[end] == '"' && ahead[end-1] != '=' || isDigit(ahead[1]) {
		return false
	}
	found := mark().Find(ahead)
	if found == nil {
		return false
	}
	p.ended = p.inMoves && bytes.EqualFold(found, []byte("[/pgn]"))
	p.skip(len(found))
	return true
}

// atBracketedVariation tells a variation in square brackets from a tag.
func (p *parser) atBracketedVariation() bool {
	if !p.inMoves {
		return false
	}
	inside := strings.TrimSpace(strings.TrimPrefix(p.plainLine(), "["))
	first, _, _ := strings.Cut(inside, "]")
	// A tag without quotes is believed only where a game could start.
	afterBlank := !p.midLine && p.blankLine == p.line-1
	return strings.HasPrefix(inside, "{") || !strings.ContainsAny(first, `"'`) && (!afterBlank || leadingMove().MatchString(inside))
}

// restOfResult takes what follows the first figure of a result such as "1 - 0", and returns it without the spaces.
func (p *parser) restOfResult() string {
	found := spacedResult().FindSubmatch(p.peekLine())
	if found == nil {
		return ""
	}
	p.skip(len(found[0]))
	return ":" + string(found[1])
}

func isFigurine(word string) bool {
	r, size := utf8.DecodeRuneInString(word)
	return size == len(word) && r >= '♔' && r <= '♟'
}

// wordAfterGap returns the rest of a move whose figurine stands apart.
func (p *parser) wordAfterGap() string {
	if first, more := p.next(); !more || first < utf8.RuneSelf && endsWord[first] {
		return ""
	}
	word, _ := p.word() // one that is too long is no move either
	return word
}

// goesOn reports whether a comment starts with what would be the game's next move.
func (p *parser) goesOn(comment string) bool {
	found := leadingMove().FindStringSubmatch(usertext.Plain(comment))
	if found == nil || p.depth > 0 {
		return false
	}
	if found[2] == "" {
		// After a lone move, words make it a remark about that move.
		_, rest, _ := strings.Cut(comment, " ")
		return rest == "" || leadingMove().MatchString(strings.TrimSpace(rest))
	}
	number, _ := strconv.Atoi(found[2])
	return number == max(p.number, 1)+(p.firstPly+p.plies)/2-(p.firstPly+p.numberedAt)/2
}

// resignation is words such as "Black resigns" after the moves.
type resignation struct {
	color string // empty for the side to move
	words string
	line  int
}

func isResigns(word string) bool {
	if len(word) < len("resigns") {
		return false
	}
	word = strings.ToLower(strings.TrimRight(word, ".!"))
	return word == "resigns" || word == "resigned"
}

// readResignation takes back the words that led up to this one, which were taken for moves, and ends the game.
func (p *parser) readResignation(word string) {
	resigned := resignation{words: word, line: p.line}
	if color := p.takeBack("white", "black"); color != "" {
		resigned.color, resigned.words = strings.ToLower(color), color+" "+word
		p.takeBack("and")
	}
	if p.depth > 0 {
		p.add(Comment, p.line, resigned.words)
		return
	}
	p.text.resignation, p.text.Closed, p.ended = &resigned, true, true
	if _, more := p.next(); more {
		next, _, _ := strings.Cut(p.plainLine(), " ")
		if result := resultOf(strings.Trim(next, "().")); result != "" {
			p.text.Result = result
			p.skip(len(p.peekLine()) - len(bytes.TrimLeft(p.peekLine(), "(")))
			p.word()
		}
	}
}

// takeBack removes the last item if it is one of some words, and returns it.
func (p *parser) takeBack(words ...string) string {
	last := len(p.text.Items) - 1
	if last < 0 || p.text.Items[last].Kind != Move || !slices.Contains(words, strings.ToLower(p.text.Items[last].Text)) {
		return ""
	}
	word := p.text.Items[last].Text
	p.text.Items = p.text.Items[:last]
	return word
}

// mainMove is the last move of the main line so far.
type mainMove struct {
	item, line int
	numbered   bool
}

func (p *parser) noteMainMove(move string) {
	isBare := p.number == 0 && len(p.text.Tags) == 0
	if isBare && p.plies > 2 && !p.sawBlank && p.blankLine > p.lastMove.line {
		p.text.Warn(p.line, move, refusal.Reason("pgn.blank_line"))
	}
	p.sawBlank = p.sawBlank || p.plies > 0 && p.blankLine > p.lastMove.line
	p.plies++
	p.lastMove, p.numbered = mainMove{len(p.text.Items) - 1, p.line, p.numbered}, false
}

// takeDoubleForfeit decides whether a last 0-0 is the result or castling. The Result tag settles that. Without one it
// is the result where a move would have had a number, or where the game spells castling with letters.
func (p *parser) takeDoubleForfeit(tagged string) {
	text, last := p.text, p.lastMove
	if text.Closed || p.fault != nil || p.plies == 0 || last.numbered || text.Items[last.item].Text != bothLost {
		return
	}
	if tagged != bothLost {
		lacksNumber := p.number > 0 && (p.firstPly+p.plies)%2 == 1 && p.plies-p.numberedAt == 3
		if tagged != "" || !lacksNumber && !slices.Contains(movesOf(text.Items), "O-O") {
			return
		}
		text.Warn(last.line, bothLost, refusal.Reason("pgn.both_lose"))
	}
	text.Items = slices.Delete(text.Items, last.item, last.item+1)
	text.Result, text.Closed = bothLost, true
}

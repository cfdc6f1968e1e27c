package pgn

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Reader reads the games of a file, one at a time.
type Reader struct {
	scanner
	games    int
	lastSize int // in items, to size the next game
	// nextNumbered says that the last game was ended by the first move number of the next, and holds the rest of that word.
	nextNumbered *string
}

// NewReader returns a reader for text in UTF-8, UTF-16, UTF-32 or Windows-1252.
func NewReader(in io.Reader) *Reader {
	return &Reader{scanner: scanner{in: usertext.Narrow(in), buffer: make([]byte, bufferSize), line: 1}}
}

// Read yields the games of a file. It ends after an error that is no *game.ReadError.
func Read(in io.Reader) iter.Seq2[*Text, error] {
	return func(yield func(*Text, error) bool) {
		for reader := NewReader(in); ; {
			text, err := reader.Next()
			_, inOneGame := errors.AsType[*game.ReadError](err)
			if errors.Is(err, io.EOF) || !yield(text, err) || err != nil && !inOneGame {
				return
			}
		}
	}
}

// Next returns the next game, or io.EOF. After an *game.ReadError, reading can go on.
func (r *Reader) Next() (*Text, error) {
	p := parser{Reader: r, text: &Text{Number: r.games + 1, Line: r.line, Items: make([]Item, 0, min(r.lastSize+16, 512))}}
	if rest := r.nextNumbered; rest != nil {
		r.nextNumbered, p.inMoves, p.number, p.numbered = nil, true, 1, true
		p.addWord(*rest)
	}
	p.run()
	switch {
	case r.err != nil && !errors.Is(r.err, io.EOF):
		return nil, r.err
	case !p.begun() && p.fault == nil && r.games == 0 && len(p.text.Warnings) > 0:
		return nil, p.text.Warnings[0] // it tells why the file has no game
	case !p.begun() && p.fault == nil:
		return nil, io.EOF
	}
	r.games, r.lastSize = r.games+1, len(p.text.Items)
	p.finish()
	p.readUndone()
	if p.fault != nil {
		// What was taken in a doubtful way is often the cause.
		for _, warning := range p.text.Warnings {
			p.fault.Cause = refusal.Reason("pgn.with_warning").Because(p.fault.Cause, refusal.Facts{"Line": warning.Line, "Warning": warning.Cause})
		}
		p.fault.Players = p.text.Players()
		return nil, p.fault
	}
	return p.text, nil
}

// parser reads one game. After a fault it keeps nothing, and only looks for the game's end.
type parser struct {
	*Reader
	text     *Text
	fault    *game.ReadError
	start    int64
	fragment bool // the movetext starts in the middle of a game
	inMoves  bool
	ended    bool
	opened   []int // the lines of the open variations
	depth    int
	moves    int
	// The main line's plies, its highest move number, and the plies before that.
	plies, number, numberedAt int
	firstPly                  int // 1 if the second side starts
	notes                     int
	numbered                  bool // a move number waits for its move
	lastMove                  mainMove
	sawBlank                  bool          // between two moves of the main line
	position                  *positionLine // one that is not yet among the tags
}

func (p *parser) begun() bool { return p.inMoves || len(p.text.Tags) > 0 || p.position != nil }

func (p *parser) fail(line int, token string, cause error) {
	if p.fault == nil {
		p.fault = p.text.fault(line, token, cause)
	}
}

// longRun is more NAGs than anybody gives one move.
const longRun = 16

// repeatsRun reports whether a NAG only repeats one of a long run, which would cost memory and say nothing.
func repeatsRun(items []Item, nag string) bool {
	run := items[max(0, len(items)-longRun):]
	return len(run) == longRun && !slices.ContainsFunc(run, func(item Item) bool { return item.Kind != NAG }) &&
		slices.ContainsFunc(run, func(item Item) bool { return item.Text == nag })
}

func (p *parser) add(kind Kind, line int, text string) {
	if kind == NAG && repeatsRun(p.text.Items, text) {
		return
	}
	if kind == NAG || kind == Comment {
		p.notes += notesIn(text)
		if p.notes > MaxNotes && p.fault == nil {
			p.fail(line, text, errManyNotes)
		}
	}
	if p.fault == nil {
		p.text.Items = append(p.text.Items, Item{Kind: kind, Line: line, Text: text})
	}
}

func (p *parser) run() {
	for p.start = p.offset(); !p.ended; {
		first, more := p.next()
		if !more {
			return
		}
		if !p.begun() {
			p.text.Line = p.line
			if len(p.text.Items) == 0 {
				p.start = p.offset()
			}
		}
		switch {
		case (first == '[' || first == '(') && p.skipMark():
		case first == '[' && !p.inMoves && p.readPosition():
		case first == '[' && !p.atBracketedVariation():
			p.readTag()
		case first == ';' && p.inSquareBrackets && p.depth > 0: // books part their variations so
			p.skip(1)
			p.closeVariation()
			p.add(Open, p.line, "(")
		case first == '{' || first == ';':
			p.readComment()
		case (!p.midLine || !p.inMoves) && p.readPosition():
		case p.atTitle():
			p.skipTitle()
		case first == '(' || first == ')' || first == '[' || first == ']':
			p.readBracket(first)
		default:
			p.readWord()
		}
		if p.fault == nil && p.offset()-p.start > MaxSize {
			p.fail(p.line, string(first), ErrLarge)
		}
	}
	// Comments on the result's own line still belong to this game. In a file of Plywood's so do later ones: somebody has added a note.
	_, ours := p.text.Find(tagFormat)
	for line := p.line; p.text.Closed; p.readComment() {
		if first, _ := p.next(); p.line != line && !ours || first != '{' && first != ';' || p.offset()-p.start > MaxSize {
			return
		}
	}
}

func (p *parser) readTag() {
	tag, size, err := p.peekTag()
	first, again := p.text.Find(tag.Name)
	// A tag that comes again starts the next game if it is the usual first one: this game had no moves.
	if p.inMoves && (err == nil || !p.midLine) || again && first == p.text.Tags[0] && first.Line != p.line-1 {
		p.ended = true
		return
	}
	p.skip(size)
	switch {
	case err != nil:
		p.fail(tag.Line, tag.Value, err)
	case again && first.Value != tag.Value && (strings.EqualFold(tag.Name, "FEN") || strings.EqualFold(tag.Name, "Position")):
		p.fail(tag.Line, tag.Value, refusal.Reason("pgn.two_tags").With(refusal.Facts{"Tag": tag.Name}))
	case len(p.text.Tags) == MaxTags:
		p.fail(tag.Line, tag.Name, refusal.Reason("pgn.many_tags").AtMost(MaxTags))
	default:
		p.text.Tags = append(p.text.Tags, tag)
	}
}

func (p *parser) readComment() {
	line, toLineEnd := p.line, p.rest[0] == ';'
	text, err := p.comment()
	if toLineEnd && p.inMoves && !p.ended && p.goesOn(text) {
		p.text.Warn(line, ";", refusal.Reason("pgn.semicolon"))
	}
	if err != nil {
		p.fail(line, "{", err)
		p.ended = p.ended || errors.Is(err, errOpenComment)
	}
	p.add(Comment, line, text)
}

func (p *parser) readBracket(bracket byte) {
	p.skip(1)
	p.startMoves(0)
	p.inSquareBrackets = bracket == '[' || p.inSquareBrackets && p.depth > 0
	switch closes := bracket == ')' || bracket == ']'; {
	case closes && p.depth == 0:
		p.fail(p.line, string(bracket), refusal.Reason("pgn.no_variation"))
	case closes:
		p.depth--
		p.opened = p.opened[:min(len(p.opened), p.depth)]
		p.closeVariation()
	case p.depth >= MaxNesting:
		p.depth++
		p.fail(p.line, "(", errDeep)
	default:
		p.depth++
		p.opened = append(p.opened, p.line)
		p.add(Open, p.line, "(")
	}
}

// closeVariation drops the brackets of one without a move, which other programs refuse.
func (p *parser) closeVariation() {
	items := p.text.Items
	at := len(items) - 1
	for at >= 0 && (items[at].Kind == Comment || items[at].Kind == NAG) {
		at--
	}
	if at >= 0 && items[at].Kind == Open {
		p.text.Items = slices.Delete(items, at, at+1)
	} else {
		p.add(Close, p.line, ")")
	}
}

func (p *parser) readWord() {
	word, tooLong := p.word()
	if isFigurine(word) {
		word += p.wordAfterGap()
	} else if word == "1" || word == "0" {
		word += p.restOfResult()
	}
	number, rest := cutNumber(word)
	if number > 0 && isFigurine(rest) {
		rest += p.wordAfterGap()
	}
	p.startMoves(number)
	if tooLong {
		p.fail(p.line, word, refusal.Reason("pgn.long_word").AtMost(MaxWord))
		return
	}
	if result := resultOf(word); result != "" {
		// Inside a variation it is only a remark.
		if p.depth == 0 {
			p.text.Result, p.text.Closed, p.ended = result, true, true
		}
		return
	}
	if number == 1 && p.depth == 0 && p.plies >= 2 && !p.fragment && !p.isInFirstMove(word) {
		p.nextNumbered, p.ended = &rest, true
		return
	}
	if number > 0 && p.depth == 0 && !p.fragment {
		p.checkNumber(word, number)
		p.numbered = true
	}
	p.addWord(rest)
}

// isInFirstMove reports whether a word is Second's number under an opening rule, where a choice may have come before it.
func (p *parser) isInFirstMove(word string) bool {
	return strings.Contains(word, "..") && p.text.Value(TagOpeningRule) != ""
}

// checkNumber refuses a move number that shows moves to be missing. One that is only too low is a harmless slip.
func (p *parser) checkNumber(word string, number int) {
	if p.number == 0 {
		setup, given := p.text.Setup()
		if fields := strings.Fields(strings.ToLower(setup.Value)); len(fields) > 1 && (fields[1] == "b" || fields[1] == "o") {
			p.firstPly = 1
		}
		if p.plies == 0 && (number > 1 && !given || p.firstPly == 0 && strings.Contains(word, "..")) {
			p.fail(p.line, word, refusal.Reason("pgn.no_start"))
		}
	} else if number-p.number > (p.firstPly+p.plies)/2-(p.firstPly+p.numberedAt)/2 {
		p.fail(p.line, word, refusal.Reason("pgn.gap").With(refusal.Facts{"From": p.number, "To": number}))
	}
	if number > p.number {
		p.number, p.numberedAt = number, p.plies
	}
}

func (p *parser) addWord(word string) {
	if word == "" || isFiller(word) {
		return
	}
	if isResigns(word) {
		p.readResignation(word)
		return
	}
	if isNAG(word) {
		p.add(NAG, p.line, word)
		return
	}
	move, symbols := cutSymbols(word)
	if move != "" && !isFiller(move) {
		p.moves++
		if p.moves == MaxMoves+1 {
			p.fail(p.line, word, errManyMoves)
		}
		p.add(Move, p.line, move)
		if p.depth == 0 {
			p.noteMainMove(move)
		}
	}
	for _, nag := range symbols {
		p.add(NAG, p.line, nag)
	}
}

// readUndone parses the lines that the scanner has set aside during this game.
func (p *parser) readUndone() {
	lines, first := p.undone, p.undoneLine
	p.undone = nil
	if lines == nil || p.fault != nil || p.text.Value(tagFormat) == "" {
		return
	}
	inner := parser{Reader: NewReader(bytes.NewReader(lines)), text: &Text{Number: p.text.Number}, fragment: true, inMoves: true}
	inner.line = first
	inner.run()
	inner.finish()
	if _, more := inner.next(); more {
		inner.fail(inner.line, strings.TrimSpace(undonePrefix), refusal.Reason("pgn.only_moves"))
	}
	p.text.Undone, p.fault = inner.text.Items, inner.fault
}

// finish checks what only the whole game can show.
func (p *parser) finish() {
	if len(p.opened) > 0 {
		p.fail(p.opened[len(p.opened)-1], "(", refusal.Reason("pgn.open_variation"))
	}
	p.usePosition(0)
	g := p.text
	tag, _ := g.Find("Result")
	tagged := strings.ReplaceAll(usertext.Plain(tag.Value), " ", "")
	if tagged != bothLost {
		tagged = resultOf(tagged)
	}
	p.takeDoubleForfeit(tagged)
	switch {
	case tagged == "" || tagged == unfinished:
	case g.Result == "" || g.Result == unfinished || resultNamed(tagged).IsPenalty():
		g.Result = tagged
	case g.Result != tagged:
		p.fail(tag.Line, tag.Value, refusal.Reason("pgn.result_tag").With(refusal.Facts{"Result": g.Result}))
	}
	if g.Result == "" {
		g.Result = unfinished
	}
}

package pgn

import (
	"bytes"
	"strings"

	"github.com/plywood-games/plywood/internal/format/epd"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

const fenFields = 6

// positionLine is a FEN or an EPD record on a line of its own. It starts a game, which may have no moves.
type positionLine struct {
	epd.Line
	number int
}

// readPosition takes a position, if one starts here.
func (p *parser) readPosition() bool {
	text := p.peekLine()
	if p.fragment || bytes.Count(text, []byte("/")) < epd.MinSlashes {
		return false
	}
	line, ok := epd.Parse(usertext.Plain(usertext.Text(text)))
	if ok {
		p.beginPosition(line)
	}
	return ok
}

// beginPosition leaves a position that follows moves or another position to the next game.
func (p *parser) beginPosition(line epd.Line) {
	if p.inMoves || p.position != nil {
		p.ended = true
		return
	}
	p.position = &positionLine{line, p.line}
	if line.Operations != "" {
		p.add(Comment, p.line, line.Operations)
		p.restOfLine()
		return
	}
	for range line.Words {
		if _, more := p.next(); more && p.line == p.position.number {
			p.word()
		}
	}
}

// startMoves marks the start of the movetext. The number is that of its first move, or 0.
func (p *parser) startMoves(number int) {
	if !p.inMoves {
		p.inMoves = true
		p.usePosition(number)
	}
}

// usePosition makes a position line the game's FEN tag.
func (p *parser) usePosition(firstNumber int) {
	position := p.position
	if position == nil {
		return
	}
	p.position = nil
	fields, tags := strings.Fields(position.FEN), p.text.Tags
	if tag, found := p.text.Setup(); found {
		if !strings.HasPrefix(tag.Value, fields[0]) {
			p.text.Warn(position.number, position.FEN, refusal.Reason("pgn.position_and_tag").With(refusal.Facts{"Tag": tag.Name}))
		}
		return
	}
	// A late position above the tags of a game from move 1 is a diagram, or the end of the game before.
	if len(tags) > 0 && tags[0].Line > position.number && firstNumber == 1 && len(fields) == fenFields && fields[fenFields-1] != "1" {
		p.text.Warn(position.number, position.FEN, refusal.Reason("pgn.position_and_start"))
		return
	}
	p.text.AddTag("Event", position.ID)
	p.text.Tags = append(p.text.Tags, Tag{"FEN", position.FEN, position.number})
}

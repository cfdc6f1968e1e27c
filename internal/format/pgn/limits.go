package pgn

import (
	"strings"

	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// ErrLarge refuses a game, in any format, that is over MaxSize.
var ErrLarge = refusal.Reason("pgn.large").AtMost(MaxSize)

var (
	errManyMoves = refusal.Reason("pgn.many_moves").AtMost(MaxMoves)
	errManyNotes = refusal.Reason("pgn.many_notes").AtMost(MaxNotes)
	errDeep      = refusal.Reason("pgn.deep").AtMost(MaxNesting)
	errLongTag   = refusal.Reason("pgn.long_tag").AtMost(MaxTag)
)

// notesIn counts a comment or a NAG, and each further shape in a comment's commands.
func notesIn(text string) int {
	if _, isClock := onlyClock(text); isClock || !strings.Contains(text, "[%c") {
		return 1
	}
	return strings.Count(text, "[%c") + strings.Count(text, ",")
}

// AddTag adds a tag for the reader of another format, unless the value is blank.
func (t *Text) AddTag(name, value string) {
	if value = usertext.OneLine(value); value != "" {
		t.Tags = append(t.Tags, Tag{name, value, t.Line})
	}
}

// Add adds an item for the reader of another format. Once there are sure to be too many, it keeps no more.
func (t *Text) Add(kind Kind, line int, text string) {
	if t.added[Move] <= MaxMoves && t.added[Comment]+t.added[NAG] <= MaxNotes {
		t.Items = append(t.Items, Item{Kind: kind, Line: line, Text: text})
		t.added[kind]++
	}
}

// CheckLimits holds the text of another format to the limits that Reader keeps. A fault is a *game.ReadError.
func (t *Text) CheckLimits() error {
	for _, tag := range t.Tags {
		if len(tag.Value) > MaxTag/growth && len(tag.format()) > MaxTag {
			return t.fault(tag.Line, tag.Value, errLongTag)
		}
	}
	var count [Close + 1]int
	for _, item := range t.Items {
		if item.Kind == Comment {
			count[Comment] += notesIn(item.Text)
		} else {
			count[item.Kind]++
		}
		switch {
		case count[Move] > MaxMoves:
			return t.fault(item.Line, item.Text, errManyMoves)
		case count[Comment]+count[NAG] > MaxNotes:
			return t.fault(item.Line, item.Text, errManyNotes)
		case count[Open]-count[Close] > MaxNesting:
			return t.fault(item.Line, item.Text, errDeep)
		case len(item.Text) > MaxComment/growth && len(writable(item.Text)) > MaxComment:
			return t.fault(item.Line, item.Text, errLongComment)
		}
	}
	return nil
}

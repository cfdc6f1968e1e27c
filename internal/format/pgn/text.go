// Package pgn reads and writes game trees in Portable Game Notation. The games that PGN does not cover
// are stored in its syntax too.
//
// Reader cuts a stream into each game's Text, and takes files as people really have them. What it cannot
// read it reports, and then goes on with the next game. Decode replays a Text, and Encode writes a tree.
package pgn

import (
	"iter"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
)

// The limits of one game.
const (
	MaxNesting = 100
	MaxWord    = 100     // bytes in a move or a symbol
	MaxTag     = 4096    // bytes in a tag
	MaxTags    = 256     // tags
	MaxComment = 1 << 18 // bytes in a comment
	MaxMoves   = 20_000  // with those of the variations
	MaxNotes   = 100_000 // comments, NAGs and shapes
	MaxSize    = 4 << 20 // bytes in all
)

// Text is one game as it was written, before any rule has checked it. The readers of other formats make these too.
type Text struct {
	Number int // in its file, from 1
	Line   int
	Tags   []Tag
	Items  []Item
	Undone []Item // the movetext on the lines that start with undonePrefix
	Result string // as game.Result.Notation writes it; from the Result tag if the moves end without one
	Closed bool   // the moves ended with a result

	Game            game.Game // set by a format that names its game otherwise than by tags
	MovesHaveColors bool      // each move's Color must be that of the turn
	// Warnings tell of what was read in one way, and may have been meant in another.
	Warnings []*game.ReadError

	resignation *resignation
	added       [Close + 1]int // by Add, of each kind
}

// Tag is a name with its value.
type Tag struct {
	Name, Value string
	Line        int
}

// undonePrefix starts the lines that hold moves which were taken back. PGN has other programs skip a line that starts with %.
const undonePrefix = "%undone "

// Item is one element of the movetext.
type Item struct {
	Kind Kind
	Line int
	Text string

	// These number a move that is to be written. A choice or an offer has no number.
	Number int
	Color  game.Color
}

// Kind is what an Item is.
type Kind uint8

// The kinds of item. A variation, from Open to Close, stands in for the move before it.
const (
	Move Kind = iota
	Comment
	NAG // its text is like $14
	Open
	Close
)

// Clone returns a copy that Decode can be tried on.
func (t *Text) Clone() *Text {
	clone := *t
	clone.Items, clone.Warnings = slices.Clone(t.Items), nil
	return &clone
}

// Find returns the first tag with a name, in any letter case.
func (t *Text) Find(name string) (tag Tag, found bool) {
	for _, tag := range t.Tags {
		if len(tag.Name) == len(name) && strings.EqualFold(tag.Name, name) {
			return tag, true
		}
	}
	return tag, false
}

// Value returns a tag's value, or "" if there is no such tag.
func (t *Text) Value(name string) string {
	tag, _ := t.Find(name)
	return tag.Value
}

// MainLine yields the places in Items of the moves outside the variations.
func (t *Text) MainLine() iter.Seq[int] {
	return func(yield func(int) bool) {
		depth := 0
		for at, item := range t.Items {
			switch {
			case item.Kind == Open:
				depth++
			case item.Kind == Close:
				depth--
			case item.Kind == Move && depth == 0 && !yield(at):
				return
			}
		}
	}
}

// Setup returns the tag with the first position, which is FEN in chess.
func (t *Text) Setup() (tag Tag, found bool) {
	if tag, found = t.Find("FEN"); found {
		return tag, true
	}
	return t.Find("Position")
}

// Players returns the names of First and Second.
func (t *Text) Players() [2]string { return t.plainTags().Players() }

func (t *Text) plainTags() game.Tags {
	tags := make(game.Tags, len(t.Tags))
	for i, tag := range t.Tags {
		tags[i] = game.Tag{Name: tag.Name, Value: tag.Value}
	}
	return tags
}

func (t *Text) setTags(tags game.Tags) {
	t.Tags = make([]Tag, len(tags))
	for i, tag := range tags {
		t.Tags[i] = Tag{Name: tag.Name, Value: tag.Value}
	}
}

// maxWarnings is enough to show what is amiss in one game.
const maxWarnings = 3

// Warn adds a warning.
func (t *Text) Warn(line int, token string, warning error) {
	if len(t.Warnings) < maxWarnings {
		t.Warnings = append(t.Warnings, t.fault(line, token, warning))
	}
}

func (t *Text) fault(line int, token string, cause error) *game.ReadError {
	return &game.ReadError{Game: t.Number, Line: line, Token: token, Cause: cause}
}

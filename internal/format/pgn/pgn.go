// Package pgn reads and writes the syntax of Portable Game Notation: tags, moves, comments and
// variations. It knows no rules, so the k-in-a-row games are stored in it too.
//
// The reader streams, and takes files as people really have them. What it cannot read it reports,
// and then goes on with the next game.
package pgn

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/usertext"
)

// The limits of one game.
const (
	MaxNesting = 100
	MaxWord    = 100     // bytes in a move or a symbol
	MaxTag     = 4096    // bytes in a tag
	MaxTags    = 256     // tags
	MaxComment = 1 << 18 // bytes in a comment
	MaxMoves   = 20_000  // with those of the variations
	MaxSize    = 4 << 20 // bytes in all
)

// Game is one game as it was written.
type Game struct {
	Number int // in its file, from 1
	Line   int
	Tags   []Tag
	Items  []Item
	Result string // 1-0, 0-1, 1/2-1/2 or *; from the Result tag if the moves end without one
	Closed bool   // the moves ended with a result
}

// Tag is a name with its value.
type Tag struct {
	Name, Value string
	Line        int
}

// Item is one element of the movetext. Move numbers are not kept.
type Item struct {
	Kind Kind
	Line int
	Text string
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

// Find returns the first tag with a name, in any letter case.
func (g *Game) Find(name string) (tag Tag, found bool) {
	for _, tag := range g.Tags {
		if len(tag.Name) == len(name) && strings.EqualFold(tag.Name, name) {
			return tag, true
		}
	}
	return tag, false
}

// Value returns a tag's value, or "" if there is no such tag.
func (g *Game) Value(name string) string {
	tag, _ := g.Find(name)
	return tag.Value
}

// MainLine yields the places in Items of the moves outside the variations.
func (g *Game) MainLine() iter.Seq[int] {
	return func(yield func(int) bool) {
		depth := 0
		for at, item := range g.Items {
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
func (g *Game) Setup() (tag Tag, found bool) {
	if tag, found = g.Find("FEN"); found {
		return tag, true
	}
	return g.Find("Position")
}

// Set gives a tag one value, in place of any that it had.
func (g *Game) Set(name, value string) {
	named := func(tag Tag) bool { return strings.EqualFold(tag.Name, name) }
	at := slices.IndexFunc(g.Tags, named)
	if at < 0 {
		at = len(g.Tags)
	}
	g.Tags = slices.Insert(slices.DeleteFunc(g.Tags, named), at, Tag{Name: name, Value: value})
}

// Error is a fault in one game of a file.
type Error struct {
	Game, Line int
	Token      string
	Reason     string
}

func (e *Error) Error() string {
	return fmt.Sprintf("game %d, line %d, at %s: %s", e.Game, e.Line, usertext.Quote(e.Token), e.Reason)
}

// Fault places a reason in a game.
func (g *Game) Fault(line int, token, reason string) *Error {
	return &Error{Game: g.Number, Line: line, Token: token, Reason: reason}
}

package game

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/usertext"
)

// command is something in a comment that is meant for programs, such as [%eval 0.25].
var command = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[ \t]*\[%[^\]]*\]`) })

// In PGN a brace ends a comment, "[%" starts a command, and tags on a line of their own start the next game.
// PGN has no escapes, so a person's own are stored as the full-width characters, which other programs can show.
var (
	escapeComment   = strings.NewReplacer("}", "｝", "[%", "[％", "\n[", "\n［")
	unescapeComment = strings.NewReplacer("｝", "}", "[％", "[%", "\n［", "\n[")
)

func (n *Node) comments() []string { return slices.Concat(n.StartingComments, n.Comments) }

// Comment returns what the node's comments say to a person, safe to print.
func (n *Node) Comment() string {
	var parts []string
	for _, comment := range n.comments() {
		if prose := strings.TrimSpace(command().ReplaceAllString(comment, "")); prose != "" {
			parts = append(parts, prose)
		}
	}
	return unescapeComment.Replace(usertext.Printable(strings.Join(parts, "\n")))
}

// Note is Comment on one line.
func (n *Node) Note() string { return usertext.OneLine(n.Comment()) }

// SetComment replaces what Comment returns, and keeps the commands. The node must be a copy, as Annotate gives it.
func (n *Node) SetComment(text string) {
	var commands []string
	for _, comment := range n.comments() {
		for _, found := range command().FindAllString(comment, -1) {
			commands = append(commands, strings.TrimSpace(found))
		}
	}
	text = strings.TrimSpace(usertext.Printable(strings.ReplaceAll(text, "\r\n", "\n")))
	n.StartingComments = nil
	n.Comments = slices.DeleteFunc([]string{escapeComment.Replace(text), strings.Join(commands, " ")}, func(comment string) bool { return comment == "" })
}

// ToggleShape draws a shape on a copy of a node, or takes it away if it is there in that colour.
func (n *Node) ToggleShape(shape Shape) {
	drawn := slices.Contains(n.Shapes, shape)
	n.Shapes = slices.DeleteFunc(n.Shapes, func(other Shape) bool { return other.From == shape.From && other.To == shape.To })
	if !drawn {
		n.Shapes = append(n.Shapes, shape)
	}
}

func (n *Node) saysTheSame(other *Node) bool {
	return n.Comment() == other.Comment() && slices.Equal(n.NAGs, other.NAGs) && slices.Equal(n.Shapes, other.Shapes)
}

func (n *Node) takeNotes(from *Node) {
	n.Comments, n.StartingComments, n.NAGs, n.Shapes = from.Comments, from.StartingComments, from.NAGs, from.Shapes
}

// SharedMoves returns for how many plies two games' main lines are the same, or -1 if they start differently.
func (t Tree) SharedMoves(other Tree) (plies int) {
	if t.Game.About().ID != other.Game.About().ID || t.After(0).Key() != other.After(0).Key() {
		return -1
	}
	for plies < min(t.Plies(), other.Plies()) && t.Node(plies+1).Move == other.Node(plies+1).Move {
		plies++
	}
	return plies
}

// HasMovesOf reports whether two games have the same main line.
func (t Tree) HasMovesOf(other Tree) bool {
	return t.Plies() == other.Plies() && t.SharedMoves(other) == t.Plies()
}

// WithNotesOf returns the game with the notes and variations of another copy of it, as far as their main lines agree.
func (t Tree) WithNotesOf(other Tree) Tree {
	shared := t.SharedMoves(other)
	if shared == t.Plies() && shared < other.Plies() && len(t.undone) > 0 && t.undone[0].Move == other.Node(shared+1).Move {
		t.undone = other.Undo(shared).undone
	}
	return t.Edit(func(ply int, n *Node) {
		if ply <= shared {
			n.takeNotes(other.Node(ply))
		}
		if ply < shared {
			n.Children = slices.Concat(n.Children[:1], other.Node(ply).Variations())
		}
	})
}

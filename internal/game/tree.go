package game

import (
	"slices"
	"time"
)

// Tree is one game, whether it is being played, imported, reviewed or annotated. It is a value: an edit
// returns a new tree, so whoever holds the old one can go on reading it.
type Tree struct {
	Game Game
	// Tags are those of the game's file. A game played here has only the ones that a person added or changed.
	Tags Tags
	// OffBoard is an ending that the board does not show, such as a resignation.
	OffBoard Outcome
	Settings

	line   []*Node // the main line, from the root
	undone []*Node // the children that the last node had before its moves were taken back
}

// NewTree returns the game that starts at a root. Undone holds the moves, if any, that Redo can play at its end.
func NewTree(g Game, root *Node, undone ...*Node) Tree {
	return Tree{Game: g, line: root.MainLine(), undone: undone}
}

// TreeOf returns a game without notes.
func TreeOf(g Game, start Position, steps []Step) Tree {
	return NewTree(g, Chain(slices.Concat([]Step{{Position: start}}, steps))[0])
}

// Plies returns the length of the main line.
func (t Tree) Plies() int { return len(t.line) - 1 }

// Node returns the main line's node after some plies. That after none is the root.
func (t Tree) Node(ply int) *Node { return t.line[ply] }

// MainLine returns the nodes of the main line's moves. The caller must not change the slice.
func (t Tree) MainLine() []*Node { return t.line[1:] }

// After returns the position after some plies.
func (t Tree) After(ply int) Position { return t.line[ply].Position }

// Position returns the last position of the main line.
func (t Tree) Position() Position { return t.After(t.Plies()) }

// Outcome is how the game stands.
func (t Tree) Outcome() Outcome {
	if t.OffBoard.Over() {
		return t.OffBoard
	}
	return t.Position().Outcome()
}

// Edit returns the tree after a change to copies of the main line's nodes, which come from the last to the root.
func (t Tree) Edit(change func(ply int, n *Node)) Tree {
	var next *Node
	for ply, old := range slices.Backward(t.line) {
		n := old.clone()
		if next != nil {
			n.Children[0] = next
		}
		change(ply, n)
		next = n
	}
	t.line = next.MainLine()
	return t
}

// editAt is Edit for one node.
func (t Tree) editAt(at int, change func(n *Node)) Tree {
	return t.Edit(func(ply int, n *Node) {
		if ply == at {
			change(n)
		}
	})
}

// Play adds a move to the end of the main line. Undone moves can no longer be played again, but those
// that somebody has annotated stay as variations.
func (t Tree) Play(step Step, clock *time.Duration) Tree {
	variations := t.undone
	if len(variations) > 0 && !variations[0].isAnnotated() {
		variations = variations[1:]
	}
	t.undone = nil
	return t.editAt(t.Plies(), func(n *Node) { n.Children = slices.Concat([]*Node{{Step: step, Clock: clock}}, variations) })
}

// Undone returns what has been taken back at the end of the main line: the next move, and then its variations.
func (t Tree) Undone() []*Node { return t.undone }

// WithoutUndone forgets the moves and the result that have been taken back, and the origin, which only a rematch needs.
func (t Tree) WithoutUndone() Tree {
	t.undone, t.Origin = nil, Origin{}
	t.Scored.Result, t.Scored.At = Unknown, time.Time{}
	return t
}

// Undo ends the main line after some plies, and keeps the rest for Redo.
func (t Tree) Undo(toPly int) Tree {
	whole := t.editAt(t.Plies(), func(n *Node) { n.Children = t.undone })
	whole.undone = whole.Node(toPly).Children
	return whole.editAt(toPly, func(n *Node) { n.Children = nil })
}

// Redo plays the next undone move again. There must be one.
func (t Tree) Redo() Tree { return t.Undo(t.Plies() + 1) }

// TimeLeft returns what a player had on the clock after their last move with a reading.
func (t Tree) TimeLeft(player Player) time.Duration {
	for ply := t.Plies(); ply > 0; ply-- {
		if clock := t.Node(ply).Clock; clock != nil && t.After(ply-1).Turn().Player == player {
			return *clock
		}
	}
	return t.TimeControl.Base
}

// IsSetUp reports whether somebody chose the first position. One that a random start can give counts as drawn by lot.
func (t Tree) IsSetUp() bool {
	if shuffled, can := t.Game.(Shuffled); can && shuffled.IsRandomStart(t.After(0)) {
		return false
	}
	usual, _ := t.Game.Start(t.OpeningRule()) // the usual start is always legal
	return t.Game.Setup(usual) != t.Game.Setup(t.After(0))
}

// Captures returns the pieces that a colour has taken in some plies, the most valuable first.
func (t Tree) Captures(by Color, plies int) (taken []Piece) {
	for _, n := range t.MainLine()[:plies] {
		if n.Captures.Kind != "" && n.Captures.Color != by {
			taken = append(taken, n.Captures)
		}
	}
	slices.SortStableFunc(taken, func(a, b Piece) int { return b.Worth - a.Worth })
	return taken
}

// longestOpening is beyond the last named position, in plies.
const longestOpening = 40

// Opening returns the name of the last position that had one.
func (t Tree) Opening() string {
	name, _ := t.LastNamed()
	return name
}

// LastNamed is Opening, with the plies to that position.
func (t Tree) LastNamed() (name string, plies int) {
	for ply := min(t.Plies(), longestOpening); ply > 0; ply-- {
		if name := t.Game.Opening(t.After(ply)); name != "" {
			return name, ply
		}
	}
	return "", 0
}

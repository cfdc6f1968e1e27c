package game

import (
	"slices"
	"strconv"
	"strings"
)

// Path names a node by the keys of the moves from the root. Unlike a place among the children, it holds while variations come and go.
//
// A key is the canonical move. A variation may repeat its sibling's move, as one that goes on past a game's end has to.
// Such twins count on from "e2e4~2".
type Path []string

// MoveOf returns the move of a path's key.
func MoveOf(key string) Move {
	move, _, _ := strings.Cut(key, "~")
	return Move(move)
}

// With returns a longer path, and leaves this one alone.
func (p Path) With(keys ...string) Path { return slices.Concat(p, keys) }

// Parent returns the path without its last move. There must be one.
func (p Path) Parent() Path { return p[:len(p)-1] }

// key returns that of a child.
func (n *Node) key(index int) string {
	move, count := n.Children[index].Move, 1
	for _, earlier := range n.Children[:index] {
		if earlier.Move == move {
			count++
		}
	}
	if count == 1 {
		return string(move)
	}
	return string(move) + "~" + strconv.Itoa(count)
}

// PathAlong returns the path of a line of nodes, each a child of the one before. The first has no key.
func PathAlong(line []*Node) Path {
	path := make(Path, len(line)-1)
	for i, n := range line[1:] {
		path[i] = line[i].key(slices.Index(line[i].Children, n))
	}
	return path
}

// Follow returns the root, and a path's nodes as far as the tree has them.
func (t Tree) Follow(path Path) []*Node {
	line := []*Node{t.Node(0)}
	for _, key := range path {
		parent := line[len(line)-1]
		for i, child := range parent.Children {
			if child.Move == MoveOf(key) && parent.key(i) == key {
				line = append(line, child)
				break
			}
		}
		if line[len(line)-1] == parent {
			break
		}
	}
	return line
}

// SharedPlies returns how far a line from the root keeps to the main line.
func (t Tree) SharedPlies(line []*Node) (plies int) {
	for plies < min(len(line)-1, t.Plies()) && line[plies+1] == t.Node(plies+1) {
		plies++
	}
	return plies
}

// Continuation is a move that the tree has in a position. Its parent is the position's node, or a twin of that.
type Continuation struct {
	*Node
	Parent *Node
}

// Continuations returns the moves that follow a line from the root, the main one first.
func Continuations(line []*Node) (moves []Continuation) {
	last := line[len(line)-1]
	parents := []*Node{last}
	if len(line) > 1 {
		for _, twin := range line[len(line)-2].Children {
			if twin != last && twin.Move == last.Move {
				parents = append(parents, twin)
			}
		}
	}
	for _, parent := range parents {
		for _, child := range parent.Children {
			moves = append(moves, Continuation{child, parent})
		}
	}
	return moves
}

// After returns the line that leads to the continuation, given the one that it continues.
func (c Continuation) After(line []*Node) []*Node {
	return slices.Concat(line[:len(line)-1], []*Node{c.Parent, c.Node})
}

// Entry is a move in an Outline.
type Entry struct {
	*Node
	Before Position
	Key    string
	Parent int // the index of the move before, or -1
	Ply    int // from 1
	Level  int // how deep its variation is nested; 0 on the main line
	// Opens says that a variation starts with the move.
	Opens bool
}

// Outline lists a tree's moves as PGN does: each move, then its alternatives with all that follows them, then the next move.
type Outline []Entry

// Outline lists every move.
func (t Tree) Outline() (o Outline) {
	var line func(parent *Node, index, parentEntry, level int)
	line = func(parent *Node, index, parentEntry, level int) {
		for ; index < len(parent.Children); index = 0 {
			at, ply := len(o), 1
			if parentEntry >= 0 {
				ply = o[parentEntry].Ply + 1
			}
			o = append(o, Entry{parent.Children[index], parent.Position, parent.key(index), parentEntry, ply, level, index > 0})
			for other := 1; index == 0 && other < len(parent.Children); other++ {
				line(parent, other, parentEntry, level+1)
			}
			parent, parentEntry = parent.Children[index], at
		}
	}
	line(t.Node(0), 0, -1, 0)
	return o
}

// Path returns that of an entry.
func (o Outline) Path(index int) (path Path) {
	for ; index >= 0; index = o[index].Parent {
		path = append(path, o[index].Key)
	}
	slices.Reverse(path)
	return path
}

// Index returns the place of a node, or -1.
func (o Outline) Index(n *Node) int {
	return slices.IndexFunc(o, func(e Entry) bool { return e.Node == n })
}

package game

import (
	"slices"

	"github.com/plywood-games/plywood/internal/refusal"
)

// Change is one edit of a tree. It finds its place by a Path, so it still fits after somebody else has edited another part.
type Change func(Tree) (Changed, error)

// Changed is what a Change has made.
type Changed struct {
	Tree Tree
	At   Path // where to look
	// Undo takes the change back. It refuses if that would lose a later edit, and is nil if nothing has changed.
	Undo Change
}

// Sequence makes one change of several. Those that are nil are left out.
func Sequence(changes ...Change) Change {
	return func(t Tree) (result Changed, err error) {
		var undos []Change
		result.Tree = t
		for _, change := range changes {
			if change == nil {
				continue
			}
			if result, err = change(result.Tree); err != nil {
				return result, err
			}
			if result.Undo != nil {
				undos = slices.Insert(undos, 0, result.Undo)
			}
		}
		if undos != nil {
			result.Undo = Sequence(undos...)
		}
		return result, nil
	}
}

// at makes a change of an edit, which gets the nodes from the root to the end of a path.
func at(path Path, edit func(t Tree, line []*Node) (Changed, error)) Change {
	return func(t Tree) (Changed, error) {
		line := t.Follow(path)
		if len(line) <= len(path) {
			return Changed{}, refusal.ChangedElsewhere
		}
		return edit(t, line)
	}
}

// rebuilt returns the tree after a change to a copy of a line's last node, and the line as it is in that tree.
func (t Tree) rebuilt(line []*Node, change func(n *Node)) (Tree, []*Node) {
	copies := make([]*Node, len(line))
	for i, n := range line {
		copies[i] = n.clone()
		if i > 0 {
			copies[i-1].Children[slices.Index(line[i-1].Children, n)] = copies[i]
		}
	}
	change(copies[len(copies)-1])
	t.line = copies[0].MainLine()
	return t, copies
}

// AddLine plays moves after a node. Those that the tree has already are followed.
// With a fixed main line, moves past its end go into a variation that repeats the last move, which is how PGN can hold them.
func AddLine(from Path, steps []Step, fixedMainLine bool) Change {
	return at(from, func(t Tree, line []*Node) (Changed, error) {
		line, rest := FollowSteps(line, steps)
		if len(rest) == 0 {
			return Changed{Tree: t, At: PathAlong(line)}, nil
		}
		if last := len(line) - 1; fixedMainLine && last > 0 && line[last] == t.Node(t.Plies()) {
			siblings := line[last-1].Variations()
			if twin := slices.IndexFunc(siblings, func(n *Node) bool { return n.Move == line[last].Move }); twin >= 0 {
				line[last] = siblings[twin]
			} else {
				line, rest = line[:last], slices.Concat([]Step{line[last].Step}, rest)
			}
		}
		added := Chain(rest)
		result, err := insert(PathAlong(line), len(line[len(line)-1].Children), added[0])(t)
		result.At = result.At.With(PathAlong(added)...)
		return result, err
	})
}

// FollowSteps extends a line from the root by the moves that the tree has, and returns the others.
func FollowSteps(line []*Node, steps []Step) (longer []*Node, rest []Step) {
	line = slices.Clone(line)
	for ; len(steps) > 0; steps = steps[1:] {
		known := Continuations(line)
		index := slices.IndexFunc(known, func(c Continuation) bool { return c.Move == steps[0].Move })
		if index < 0 {
			break
		}
		line = append(line[:len(line)-1], known[index].Parent, known[index].Node)
	}
	return line, steps
}

func insert(parent Path, index int, child *Node) Change {
	return at(parent, func(t Tree, line []*Node) (Changed, error) {
		t, line = t.rebuilt(line, func(n *Node) { n.Children = slices.Insert(n.Children, min(index, len(n.Children)), child) })
		path := PathAlong(append(line, child))
		return Changed{t, path, remove(path, child.weight())}, nil
	})
}

// weight counts the moves and the notes from a node on.
func (n *Node) weight() int {
	weight := 1 + len(n.NAGs) + len(n.Shapes) + len(n.Comment())
	for _, child := range n.Children {
		weight += child.weight()
	}
	return weight
}

// remove refuses a line that has grown beyond the weight that it had.
func remove(path Path, weight int) Change {
	return at(path, func(t Tree, line []*Node) (Changed, error) {
		gone := line[len(path)]
		if gone.weight() > weight {
			return Changed{}, refusal.ChangedElsewhere
		}
		index := slices.Index(line[len(path)-1].Children, gone)
		t, _ = t.rebuilt(line[:len(path)], func(n *Node) {
			n.Children = slices.Delete(n.Children, index, index+1)
			if index == 0 && len(n.Children) > 0 {
				n.Children[0] = n.Children[0].asMainMove()
			}
		})
		return Changed{t, path.Parent(), insert(path.Parent(), index, gone)}, nil
	})
}

// asMainMove puts a variation's starting comments after its move. Before a main move, a file would give them to the move before.
func (n *Node) asMainMove() *Node {
	if len(n.StartingComments) > 0 {
		n = n.clone()
		n.Comments, n.StartingComments = n.comments(), nil
	}
	return n
}

// Delete removes a move and all that follows it. A twin that only led to the move goes with it.
func Delete(path Path) Change {
	return at(path, func(t Tree, line []*Node) (Changed, error) {
		last := len(path)
		if last == 0 {
			return Changed{}, refusal.NoMoveHere
		}
		if last > 1 && string(line[last-1].Move) != path[last-2] && line[last-1].weight() == line[last].weight()+1 {
			result, err := remove(path.Parent(), line[last-1].weight())(t)
			result.At = result.At.With(string(line[last-1].Move))
			return result, err
		}
		return remove(path, line[last].weight())(t)
	})
}

// reorder gives the move at a depth of a path another place among its siblings.
func reorder(path Path, depth, to int) Change {
	return at(path, func(t Tree, line []*Node) (Changed, error) {
		from := slices.Index(line[depth-1].Children, line[depth])
		if to == 0 {
			line[depth] = line[depth].asMainMove()
		}
		t, above := t.rebuilt(line[:depth], func(n *Node) {
			n.Children = slices.Delete(n.Children, from, from+1)
			n.Children = slices.Insert(n.Children, min(to, len(n.Children)), line[depth])
		})
		path := PathAlong(slices.Concat(above, line[depth:]))
		return Changed{t, path, reorder(path, depth, from)}, nil
	})
}

// Promote makes the variation that a move is in the first of its siblings. Beside a fixed main line, it first becomes the second.
func Promote(path Path, fixedMainLine bool) Change {
	return at(path, func(t Tree, line []*Node) (Changed, error) {
		for depth := len(path); depth > 0; depth-- {
			switch index := slices.Index(line[depth-1].Children, line[depth]); {
			case index > 1 && fixedMainLine && t.SharedPlies(line) == depth-1:
				return reorder(path, depth, 1)(t)
			case index > 0:
				return reorder(path, depth, 0)(t)
			}
		}
		return Changed{}, refusal.MainLineAlready
	})
}

// MakeMainLine promotes a move until it is on the main line.
func MakeMainLine(path Path) Change {
	return func(t Tree) (Changed, error) {
		result, err := Promote(path, false)(t)
		if err != nil || result.Tree.SharedPlies(result.Tree.Follow(result.At)) == len(path) {
			return result, err
		}
		rest, err := MakeMainLine(result.At)(result.Tree)
		rest.Undo = Sequence(rest.Undo, result.Undo)
		return rest, err
	}
}

// Annotate changes a copy of a node's comments, NAGs and shapes.
func Annotate(path Path, edit func(n *Node) error) Change {
	return at(path, func(t Tree, line []*Node) (_ Changed, err error) {
		before := line[len(path)]
		edited, line := t.rebuilt(line, func(n *Node) { err = edit(n) })
		after := line[len(path)].clone()
		if err != nil || after.saysTheSame(before) {
			return Changed{Tree: t, At: path}, err
		}
		after.Children, before = nil, before.clone() // an undo must not keep whole trees alive
		before.Children = nil
		return Changed{edited, path, Annotate(path, func(n *Node) error {
			if !n.saysTheSame(after) {
				return refusal.ChangedElsewhere
			}
			n.takeNotes(before)
			return nil
		})}, nil
	})
}

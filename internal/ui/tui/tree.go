package tui

import "github.com/plywood-games/plywood/internal/coach"

// tree is a decision as an outline that unfolds. Its first row is the position itself.
type tree struct {
	list
	branches []coach.Branch
	unfolded map[*coach.Branch]bool
}

type treeRow struct {
	*coach.Branch
	depth  int
	onPath bool
}

// newTree unfolds the chosen path.
func newTree(branches []coach.Branch) tree {
	t := tree{branches: branches, unfolded: map[*coach.Branch]bool{}}
	for ; len(branches) > 0; branches = branches[0].Replies {
		t.unfolded[&branches[0]] = true
	}
	return t
}

func (t *tree) rows() []treeRow {
	if t.branches == nil {
		return nil
	}
	rows := []treeRow{{}}
	var add func(branches []coach.Branch, depth int, onPath bool)
	add = func(branches []coach.Branch, depth int, onPath bool) {
		for i := range branches {
			rows = append(rows, treeRow{&branches[i], depth, onPath && i == 0})
			if t.unfolded[&branches[i]] {
				add(branches[i].Replies, depth+1, onPath && i == 0)
			}
		}
	}
	add(t.branches, 0, true)
	return rows
}

func (t *tree) chosen() *coach.Branch {
	if rows := t.rows(); t.at < len(rows) {
		return rows[t.at].Branch
	}
	return nil
}

// key reports whether it was one for the tree.
func (t *tree) key(name string) bool {
	b := t.chosen()
	if unfold, folds := map[string]bool{"left": false, "right": true, "enter": !t.unfolded[b]}[name]; folds && b != nil {
		t.unfolded[b] = unfold
		return true
	}
	return t.list.key(name, len(t.rows()))
}

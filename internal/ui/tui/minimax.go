package tui

import (
	"slices"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
)

// minimaxTree shows the tree as rows that unfold. Its first row is the position itself, and has no branch.
type minimaxTree struct {
	list
	branches []coach.Branch
	unfolded map[*coach.Branch]bool
}

type minimaxRow struct {
	*coach.Branch
	path   []game.Move // from the root, with the branch's own
	onPath bool        // that both players pick
}

// newMinimaxTree unfolds the chosen path.
func newMinimaxTree(branches []coach.Branch) minimaxTree {
	o := minimaxTree{branches: branches, unfolded: map[*coach.Branch]bool{}}
	for ; len(branches) > 0; branches = branches[0].Replies {
		o.unfolded[&branches[0]] = true
	}
	return o
}

func (o *minimaxTree) rows() []minimaxRow {
	if o.branches == nil {
		return nil
	}
	var rows []minimaxRow
	var add func(row minimaxRow, below []coach.Branch)
	add = func(row minimaxRow, below []coach.Branch) {
		rows = append(rows, row)
		if row.Branch != nil && !o.unfolded[row.Branch] {
			return
		}
		for i := range below {
			add(minimaxRow{&below[i], append(slices.Clip(row.path), below[i].Move), row.onPath && i == 0}, below[i].Replies)
		}
	}
	add(minimaxRow{onPath: true}, o.branches)
	return rows
}

func (o *minimaxTree) chosen() minimaxRow {
	if rows := o.rows(); o.at < len(rows) {
		return rows[o.at]
	}
	return minimaxRow{}
}

// key reports whether it was one for the tree.
func (o *minimaxTree) key(name string) bool {
	switch b := o.chosen().Branch; {
	case b != nil && (name == "left" || name == "right"):
		o.unfolded[b] = name == "right"
	case b != nil && name == "enter":
		o.unfolded[b] = !o.unfolded[b]
	default:
		return o.list.key(name, len(o.rows()))
	}
	return true
}

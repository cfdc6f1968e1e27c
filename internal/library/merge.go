package library

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
)

// canMerge reports whether a stored game has another's main line, perhaps as a variation, or is unfinished and leads into it.
func canMerge(stored, other game.Tree) bool {
	if stored.Game.About().ID != other.Game.About().ID || stored.After(0).Key() != other.After(0).Key() {
		return false
	}
	at := stored.Node(0)
	for ply, n := range other.MainLine() {
		next := childWith(at, n.Move)
		if next == nil {
			return ply == stored.Plies() && at == stored.Node(ply) && canGrow(stored)
		}
		at = next
	}
	return true
}

// canGrow reports whether a game may take further moves and a result from a copy. One that is played here may not.
func canGrow(tree game.Tree) bool { return !tree.Own && !tree.Outcome().Over() }

func childWith(n *game.Node, move game.Move) *game.Node {
	if n != nil {
		for _, child := range n.Children {
			if child.Move == move {
				return child
			}
		}
	}
	return nil
}

// merge adds to a stored game the notes, clocks, variations, tags and result that only another copy has. Nothing is replaced.
// Shown is the stored game as it is exported: what that has is no news either.
func merge(stored, other, shown game.Tree) (merged game.Tree, changed bool) {
	merged = stored
	if root := mergeNodes(stored.Node(0), other.Node(0), shown.Node(0)); root != stored.Node(0) {
		plies := stored.Plies()
		if canGrow(stored) {
			plies = max(plies, other.Plies())
		}
		merged, changed = game.NewTree(stored.Game, endingAfter(root, plies), stored.Undone()...), true
		merged.Tags, merged.OffBoard, merged.Settings = stored.Tags, stored.OffBoard, stored.Settings
	}
	if canGrow(merged) && other.OffBoard.Over() && merged.Plies() == other.Plies() && merged.Position().Key() == other.Position().Key() {
		merged.OffBoard, changed = other.OffBoard, true
		if termination := other.Tags.Value(pgn.TagTermination); termination != "" {
			merged.Tags = merged.Tags.With(pgn.TagTermination, termination)
		}
	}
	known := pgn.TagsOf(shown)
	for _, tag := range other.Tags {
		if isNewTag(tag, known) && other.Tags.Value(tag.Name) == tag.Value {
			merged.Tags, changed = merged.Tags.With(tag.Name, tag.Value), true
		}
	}
	return merged, changed
}

// endingAfter keeps a main line from growing: the moves past its end become a variation on its last move.
func endingAfter(root *game.Node, plies int) *game.Node {
	line := root.MainLine()
	if len(line) <= plies+1 {
		return root
	}
	last := *line[plies]
	last.Children = nil
	next := &last
	for ply := plies - 1; ply >= 0; ply-- {
		n := *line[ply]
		n.Children = slices.Concat([]*game.Node{next}, n.Children[1:])
		if ply == plies-1 {
			n.Children = append(n.Children, &game.Node{Step: last.Step, Children: line[plies].Children})
		}
		next = &n
	}
	return next
}

func isNewTag(tag game.Tag, known game.Tags) bool {
	if pgn.IsStructural(tag.Name) || tagText(game.Tags{tag}, tag.Name) == "" {
		return false
	}
	old := tagText(known, tag.Name)
	oldDate, _ := readDate(old)
	date, _ := readDate(tag.Value)
	return old == "" || strings.HasSuffix(tag.Name, "Date") && date.Precision > oldDate.Precision
}

// mergeNodes returns the stored node itself if the other adds nothing to it or below it. Shown may be nil.
func mergeNodes(stored, other, shown *game.Node) *game.Node {
	merged, changed := mergeNotes(stored, other, shown)
	for _, child := range other.Children {
		// A move may stand twice, as the game's last and as a variation that goes on.
		known, shownChild := bestChild(&merged, child), bestChild(shown, child)
		at := slices.Index(merged.Children, known)
		if known == nil {
			known = &game.Node{Step: child.Step}
		}
		switch next := mergeNodes(known, child, shownChild); {
		case next == known && (at >= 0 || shownChild != nil):
		case at >= 0:
			merged.Children, changed = slices.Replace(slices.Clone(merged.Children), at, at+1, next), true
		default:
			merged.Children, changed = append(slices.Clip(merged.Children), next), true
		}
	}
	if !changed {
		return stored
	}
	return &merged
}

// bestChild returns the child with another's move. Of several, it takes the first that goes on as the other does.
func bestChild(n, other *game.Node) (best *game.Node) {
	if n == nil {
		return nil
	}
	longest := -1
	for _, child := range n.Children {
		if child.Move != other.Move {
			continue
		} else if best == nil {
			best = child
			continue
		}
		longest = max(longest, sharedMoves(best, other))
		if shared := sharedMoves(child, other); shared > longest {
			best, longest = child, shared
		}
	}
	return best
}

// sharedMoves counts how far another's main line can be followed from a node.
func sharedMoves(n, other *game.Node) (count int) {
	for ; n != nil && len(other.Children) > 0; other = other.Children[0] {
		if n = childWith(n, other.Children[0].Move); n != nil {
			count++
		}
	}
	return count
}

func mergeNotes(stored, other, shown *game.Node) (merged game.Node, changed bool) {
	merged = *stored
	if shown == nil {
		shown = stored
	}
	if merged.Clock == nil && other.Clock != nil {
		merged.Clock, changed = other.Clock, true
	}
	merged.NAGs = union(stored.NAGs, other.NAGs, shown.NAGs)
	merged.Shapes = union(stored.Shapes, other.Shapes, shown.Shapes)
	if len(other.Comments)+len(other.StartingComments) > 0 {
		known := readNotes(stored.StartingComments, stored.Comments, shown.StartingComments, shown.Comments)
		merged.StartingComments = known.appendNew(stored.StartingComments, other.StartingComments)
		merged.Comments = known.appendNew(stored.Comments, other.Comments)
	}
	size := func(n *game.Node) int { return len(n.NAGs) + len(n.Shapes) + len(n.StartingComments) + len(n.Comments) }
	return merged, changed || size(&merged) > size(stored)
}

func union[T comparable](stored, others, shown []T) []T {
	for _, item := range others {
		if !slices.Contains(stored, item) && !slices.Contains(shown, item) {
			stored = append(slices.Clip(stored), item)
		}
	}
	return stored
}

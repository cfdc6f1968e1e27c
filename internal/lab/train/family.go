package train

import (
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/nnue"
	"github.com/plywood-games/plywood/internal/lab/shard"
)

// family is the labelled positions that branch from one position of a game, the best line's first.
// They share most of their pieces, so each side's accumulators form a tree of incremental updates.
type family struct {
	trees  [2]tree // by colour
	labels []label
	result shard.Result
}

type label struct {
	expected float32 // the teacher's score as an expected result for White
	turn     chess.Color
	bucket   uint8
}

// tree has a node for the family's parent, and then one for each label.
type tree struct {
	nodes    []node
	features []uint16 // of all the nodes in turn: the added ones, and then the removed ones
}

// node is one accumulator. The assembly kernels read its fields.
type node struct {
	from           uint16 // one more than the index of the node that it is updated from; 0 to start from zeros
	output         uint16 // the row of its output weights
	added, removed uint8
}

// kingBucket returns the king bucket of the family's parent, in which most of the tree's rows lie.
func (t *tree) kingBucket() int { return int(t.features[1]) / nnue.KingBucketInputs }

// compiler turns games into families. Those of a block share a few long slices.
type compiler struct {
	trees  [2]tree
	labels []label
}

func newCompiler(b block) *compiler {
	c := &compiler{labels: make([]label, 0, b.positions)}
	for side := range c.trees {
		c.trees[side] = tree{make([]node, 0, b.positions+b.families), make([]uint16, 0, 4*b.positions+32*b.families)}
	}
	return c
}

func (c *compiler) appendFamilies(families []family, game *shard.Game) []family {
	p := game.Start
	for _, ply := range game.Plies {
		if len(ply.Lines) > 0 {
			families = append(families, c.family(&p, ply.Lines, game.Result))
		}
		p = after(&p, ply.Move)
	}
	return families
}

func (c *compiler) family(parent *chess.Position, lines []shard.Line, result shard.Result) family {
	c.add(parent, parent, 0)
	last, end := []chess.Move(nil), *parent
	for i, line := range lines {
		base, from := end, i+1
		if len(line.Moves) < len(last) || !slices.Equal(line.Moves[:len(last)], last) {
			base, from, last = *parent, 1, nil
		}
		end, last = after(&base, line.Moves[len(last):]...), line.Moves
		c.add(&end, &base, from)
		expected := sigmoid(float32(line.Score) * forWhite(end.Turn()) / nnue.CentipawnsPerLogit)
		c.labels = append(c.labels, label{expected, end.Turn(), uint8(nnue.OutputBucket(end.Occupied().Count()))})
	}
	f := family{c.trees, c.labels, result}
	c.labels = c.labels[len(c.labels):]
	for side, t := range c.trees {
		c.trees[side] = tree{t.nodes[len(t.nodes):], t.features[len(t.features):]}
	}
	return f
}

// add gives each tree a node for p: an update of the node for base, or a refresh if the perspective has changed.
func (c *compiler) add(p, base *chess.Position, from int) {
	changed := p.Differences(base)
	for side := range chess.Color(2) {
		t, perspective := &c.trees[side], nnue.PerspectiveOf(side, p.King(side))
		added, removed := changed&p.Occupied(), changed&base.Occupied()
		n := node{uint16(from), outputRow(nnue.OutputBucket(p.Occupied().Count()), int(side^p.Turn())), uint8(added.Count()), uint8(removed.Count())}
		if from == 0 || perspective != nnue.PerspectiveOf(side, base.King(side)) {
			added, removed = p.Occupied(), 0
			n.from, n.added, n.removed, t.features = 0, uint8(1+added.Count()), 0, append(t.features, biasRow)
		}
		for ; added != 0; added = added.Rest() {
			t.features = append(t.features, perspective.FeatureIndex(p.At(added.First()), added.First()))
		}
		for ; removed != 0; removed = removed.Rest() {
			t.features = append(t.features, perspective.FeatureIndex(base.At(removed.First()), removed.First()))
		}
		t.nodes = append(t.nodes, n)
	}
}

// forWhite is the factor that turns the mover's score into White's.
func forWhite(turn chess.Color) float32 { return float32(1 - 2*int(turn)) }

// after plays moves that the shard's reader has checked.
func after(p *chess.Position, moves ...chess.Move) chess.Position {
	end := *p
	for _, m := range moves {
		before := end
		before.PlayUnchecked(m, &end)
	}
	return end
}

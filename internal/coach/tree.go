package coach

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/plywood-games/plywood/internal/game"
)

// Branch is a move in the tree of a decision.
type Branch struct {
	game.Step
	Side game.Side
	// Score is for the side to move at the root. With replies, it is that of the first of them.
	Score game.Score
	// Replies come best first for the side that makes them, which is the one chosen.
	Replies []Branch
}

// TreeShape says how many moves are looked at on each ply.
var TreeShape = []int{3, 2, 2}

// fewMoves is the number of legal moves up to which the root shows them all, as in tic-tac-toe.
const fewMoves = 9

// TreeSearches is about how many searches a tree takes.
const TreeSearches = 22

// Searcher runs one search of a tree, for that many lines.
type Searcher func(p game.Position, lines int) (game.Info, error)

// Grow builds a small minimax tree. Searches pick the candidates and score the leaves, and every
// other score is passed up from below.
func Grow(p game.Position, search Searcher) ([]Branch, error) {
	shape := slices.Clone(TreeShape)
	if legal := len(p.Moves()); legal <= fewMoves {
		shape[0] = legal
	}
	branches, _, err := grow(p, shape, p.Turn(), search)
	return branches, err
}

// Tree is Grow with short searches from the coach's own engines.
func (c *Coach) Tree(ctx context.Context, g game.Game, p game.Position) ([]Branch, error) {
	const nodes = 120_000
	return Grow(p, func(p game.Position, lines int) (game.Info, error) {
		return c.engines.Quick.Search(ctx, g, p, game.Limits{Nodes: nodes, MultiPV: lines}, nil)
	})
}

// grow also returns the position's score for its own mover, with forced wins counted from there.
func grow(p game.Position, shape []int, root game.Side, search Searcher) (branches []Branch, w worth, err error) {
	if p.Outcome().Over() {
		return nil, worth{Score: finalScore(p)}, nil
	}
	width := append(slices.Clip(shape), 1)[0]
	info, err := search(p, width)
	if err != nil || len(shape) == 0 {
		return nil, append(info.Lines, worth{})[0], err
	}
	lines := map[game.Move]game.Line{}
	for _, m := range candidates(p, info, width) {
		branch := Branch{Step: game.Follow(p, []game.Move{m})[0], Side: p.Turn()}
		if branch.Replies, w, err = grow(branch.After, shape[1:], root, search); err != nil {
			return nil, w, err
		}
		lines[m] = through(m, w)
		branch.Score = lines[m].Score
		if p.Turn() != root {
			branch.Score = branch.Score.Reversed()
		}
		branches = append(branches, branch)
	}
	slices.SortStableFunc(branches, func(a, b Branch) int { return cmp.Compare(rank(lines[b.Move].Score), rank(lines[a.Move].Score)) })
	return branches, lines[branches[0].Move], nil
}

// candidates are the search's moves, and all the others too if there is room for them.
func candidates(p game.Position, info game.Info, width int) (moves []game.Move) {
	for _, line := range info.Lines {
		moves = append(moves, line.Moves[0])
	}
	if legal := p.Moves(); len(legal) <= width {
		for _, m := range legal {
			if !slices.Contains(moves, m.Move) {
				moves = append(moves, m.Move)
			}
		}
	}
	return moves
}

// rank orders scores: a quicker win is better, and so is a slower loss.
func rank(s game.Score) int {
	const unknownLength = 1000
	if s.Forced() == 0 {
		return s.Points
	}
	return s.Forced() * (math.MaxInt32 - cmp.Or(s.Forced()*s.WinIn, unknownLength))
}

// Path returns the chosen line below a branch, with its score.
func (b *Branch) Path() game.Line {
	line := game.Line{Moves: []game.Move{b.Move}, Score: b.Score}
	for at := b; len(at.Replies) > 0; at = &at.Replies[0] {
		line.Moves = append(line.Moves, at.Replies[0].Move)
	}
	return line
}

package coach

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/plywood-games/plywood/internal/game"
)

// Branch is a move in the minimax tree of a decision.
type Branch struct {
	game.Step
	Turn game.Turn // before the move
	// Score is for the player to move at the root. With replies, it is that of the first of them,
	// so the moves to a forced win are counted from the root on every level.
	Score game.Score
	// Replies come best first for the player who makes them, which is the one chosen.
	Replies []Branch
}

// treeWidths says how many moves are looked at on each ply.
var treeWidths = []int{3, 2, 2}

// fewMoves is the number of legal moves up to which the root shows them all, as in tic-tac-toe.
const fewMoves = 9

// TreeSearches is about how many searches a tree takes.
const TreeSearches = 22

// Searcher runs one search of a tree, for that many lines.
type Searcher func(p game.Position, lines int) (game.Info, error)

// Minimax builds a small minimax tree. Searches pick the candidates and score the leaves, and every
// other score is backed up from below.
func Minimax(g game.Game, p game.Position, search Searcher) ([]Branch, error) {
	widths := slices.Clone(treeWidths)
	if legal := len(p.Moves()); legal <= fewMoves {
		widths[0] = legal
	}
	branches, _, err := minimax{g, p.Turn().Player, search}.expand(p, widths)
	countFromRoot(branches, map[int]int{}, p.Turn().Player)
	return branches, err
}

// countFromRoot adds to each forced win the moves that its winner has made above it, which are kept by the sign of the score.
func countFromRoot(branches []Branch, made map[int]int, root game.Player) {
	for i := range branches {
		b, sign := &branches[i], -1
		if b.Score.MateIn != 0 {
			b.Score.MateIn += b.Score.Forced() * made[b.Score.Forced()]
		}
		if b.Turn.Player == root {
			sign = 1
		}
		made[sign]++
		countFromRoot(b.Replies, made, root)
		made[sign]--
	}
}

// Minimax builds the tree with short searches from the coach's own engines.
func (c *Coach) Minimax(ctx context.Context, g game.Game, p game.Position) (branches []Branch, err error) {
	const nodes = 120_000
	err = c.inSession(ctx, g, func(s *session) {
		branches, s.err = Minimax(g, p, func(p game.Position, count int) (game.Info, error) {
			lines := s.bestLines(p, nodes, count)
			return game.Info{Lines: lines}, s.err
		})
	})
	return branches, err
}

type minimax struct {
	game   game.Game
	root   game.Player
	search Searcher
}

// expand also returns the position's best line, scored for its own mover.
func (m minimax) expand(p game.Position, widths []int) (branches []Branch, best game.Line, err error) {
	if p.Outcome().Over() {
		return nil, game.Line{Score: finalScore(p)}, nil
	}
	width := 1
	if len(widths) > 0 {
		width = widths[0]
	}
	info, err := m.search(p, width)
	if err != nil {
		return nil, best, err
	} else if len(widths) == 0 {
		return nil, info.Lines[0], nil
	}
	lines := map[game.Move]game.Line{}
	for _, move := range candidates(p, info, width) {
		step := game.Follow(m.game, p, []game.Move{move})[0]
		replies, after, err := m.expand(step.Position, widths[1:])
		if err != nil {
			return nil, best, err
		}
		lines[move] = prepend(p, step, after)
		branches = append(branches, Branch{step, p.Turn(), lines[move].Score.For(m.root, p.Turn()), replies})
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
			if !slices.Contains(moves, m) {
				moves = append(moves, m)
			}
		}
	}
	return moves
}

// rank orders scores: a quicker win is better, and so is a slower loss.
func rank(s game.Score) int {
	const unknownLength = 1000
	if s.Forced() == 0 {
		return s.Centipawns
	}
	return s.Forced() * (math.MaxInt32 - cmp.Or(s.Forced()*s.MateIn, unknownLength))
}

// Path returns the chosen line below a branch, with its score.
func (b *Branch) Path() game.Line {
	line := game.Line{Moves: []game.Move{b.Move}, Score: b.Score}
	for at := b; len(at.Replies) > 0; at = &at.Replies[0] {
		line.Moves = append(line.Moves, at.Replies[0].Move)
	}
	return line
}

package app

import (
	"slices"

	"github.com/plywood-games/plywood/internal/game"
)

// Panel is what a study shows beside its board.
type Panel string

// The panels.
const (
	ReviewPanel Panel = "review"
	LinesPanel  Panel = "lines" // the engine's best lines
	TreePanel   Panel = "tree"  // the minimax tree
)

// Panels holds them in the order in which they are offered.
var Panels = []Panel{ReviewPanel, LinesPanel, TreePanel}

// Study is the analysis board: a place in a game, or in a side line off it. It is a value, and each action returns the next.
// The front end runs the search that the panel needs, on AnalysisRoot, and starts it again when that changes.
type Study struct {
	Tree   game.Tree
	Review *Review // nil until there is one
	Panel  Panel
	Ply    int // of the main line

	// SideLine leaves the main line after Ply. Its first Depth moves are on the board.
	SideLine []*game.Node
	Depth    int
	// ShowsFault says that the side line is the review's, for the game's move after Ply.
	ShowsFault bool
	// BranchDepth is how many of the last moves on the board were picked in the minimax tree.
	BranchDepth int
}

// NewStudy opens a game at its end.
func NewStudy(tree game.Tree, panel Panel) Study {
	return Study{Tree: tree, Panel: panel, Ply: tree.Plies()}
}

func (s Study) nodeAt(depth int) *game.Node {
	if depth > 0 {
		return s.SideLine[depth-1]
	}
	return s.Tree.Node(s.Ply)
}

// Node returns the one that is on the board.
func (s Study) Node() *game.Node { return s.nodeAt(s.Depth) }

// Position returns the one that is on the board.
func (s Study) Position() game.Position { return s.Node().Position }

// AnalysisRoot returns the position that the panel is about. It stays while the board shows a branch of its minimax tree.
func (s Study) AnalysisRoot() game.Position { return s.nodeAt(s.Depth - s.BranchDepth).Position }

// AnalysisRootMoves returns the moves from the game's start to AnalysisRoot.
func (s Study) AnalysisRootMoves() []game.Move {
	return movesOf(slices.Concat(s.Tree.MainLine()[:s.Ply], s.SideLine[:s.Depth-s.BranchDepth]))
}

func movesOf(line []*game.Node) []game.Move {
	moves := make([]game.Move, len(line))
	for i, n := range line {
		moves[i] = n.Move
	}
	return moves
}

// InSideLine reports whether the board has left the game.
func (s Study) InSideLine() bool { return len(s.SideLine) > 0 }

// GoTo returns to the main line, after some plies.
func (s Study) GoTo(ply int) Study {
	return Study{Tree: s.Tree, Review: s.Review, Panel: s.Panel, Ply: min(max(ply, 0), s.Tree.Plies())}
}

// GoToDepth puts some of the side line's moves on the board.
func (s Study) GoToDepth(depth int) Study {
	s.Depth, s.BranchDepth = min(max(depth, 0), len(s.SideLine)), 0
	return s
}

// Step goes forward or back. Going back past the start of a side line leaves it.
func (s Study) Step(by int) Study {
	if !s.InSideLine() || s.Depth+by < 0 {
		return s.GoTo(s.Ply + by)
	}
	return s.GoToDepth(s.Depth + by)
}

// BackToGame leaves the side line. From a fault's line it returns to the faulty move.
func (s Study) BackToGame() Study {
	if s.ShowsFault {
		return s.GoTo(s.Ply + 1)
	}
	return s.GoTo(s.Ply)
}

// ShowPanel changes the panel.
func (s Study) ShowPanel(panel Panel) Study {
	if slices.Contains(Panels, panel) {
		s.Panel, s.BranchDepth = panel, 0
	}
	return s
}

// Try plays a typed move. One that the side line, the game or a variation of it has next follows that.
// Any other starts a side line of the person's own, which the engine's lines then judge.
func (s Study) Try(text string) (Study, error) {
	step, err := game.PlayText(s.Tree.Game, s.Position(), text)
	if err != nil {
		return s, err
	}
	switch child := slices.IndexFunc(s.Node().Children, func(n *game.Node) bool { return n.Move == step.Move }); {
	case s.Depth < len(s.SideLine) && s.SideLine[s.Depth].Move == step.Move:
		return s.Step(1), nil
	case child == 0 && s.Depth == 0:
		return s.GoTo(s.Ply + 1), nil
	case child >= 0:
		return s.branchAt(s.Depth, s.Node().Children[child].MainLine()).Step(1), nil
	case s.Panel == ReviewPanel:
		s.Panel = LinesPanel
	}
	return s.branchAt(s.Depth, []*game.Node{{Step: step}}).Step(1), nil
}

// branchAt replaces the side line from a depth on, and puts the board there.
func (s Study) branchAt(depth int, line []*game.Node) Study {
	s.SideLine, s.ShowsFault = slices.Concat(s.SideLine[:depth], line), false
	return s.GoToDepth(depth)
}

// Variations returns the game's own alternatives to the move that comes next.
func (s Study) Variations() []*game.Node { return s.Node().Variations() }

// EnterVariation plays the first move of one of Variations.
func (s Study) EnterVariation(index int) Study {
	if index < 0 || index >= len(s.Variations()) {
		return s
	}
	return s.branchAt(s.Depth, s.Variations()[index].MainLine()).Step(1)
}

// PickBranch puts a path of the minimax tree on the board. An empty one returns to its root.
func (s Study) PickBranch(path []game.Move) Study {
	root, steps := s.Depth-s.BranchDepth, game.Follow(s.Tree.Game, s.AnalysisRoot(), path)
	s = s.branchAt(root, game.Chain(steps)).GoToDepth(root + len(steps))
	s.BranchDepth = len(steps)
	return s
}

// Cursor is a study's place as plain data, for a front end that cannot hold the study itself.
type Cursor struct {
	Panel       Panel       `json:"panel"`
	Ply         int         `json:"ply"`
	SideLine    []game.Move `json:"sideLine"`
	Depth       int         `json:"depth"`
	ShowsFault  bool        `json:"showsFault"`
	BranchDepth int         `json:"branchDepth"`
}

// Cursor returns the study's place.
func (s Study) Cursor() Cursor {
	return Cursor{s.Panel, s.Ply, movesOf(s.SideLine), s.Depth, s.ShowsFault, s.BranchDepth}
}

// At returns the study at a cursor. What does not fit the game, which may have changed since, is left out.
func (s Study) At(c Cursor) Study {
	s = s.ShowPanel(c.Panel).GoTo(c.Ply)
	steps, err := game.ReplayAll(s.Tree.Game, s.Position(), c.SideLine)
	if err != nil || s.Ply != c.Ply {
		return s
	}
	s.ShowsFault = c.ShowsFault && len(steps) > 0 && s.Review != nil && s.Ply < len(s.Review.Moves)
	s.SideLine = game.Chain(steps)
	if !s.ShowsFault {
		s.findNotes()
	}
	s = s.GoToDepth(c.Depth)
	s.BranchDepth = min(max(c.BranchDepth, 0), s.Depth)
	return s
}

// findNotes replaces the side line's nodes by the game's own, as far as it follows a variation.
func (s Study) findNotes() {
	known := s.Tree.Node(s.Ply).Variations()
	for i, n := range s.SideLine {
		at := slices.IndexFunc(known, func(own *game.Node) bool { return own.Move == n.Move })
		if at < 0 {
			return
		}
		s.SideLine[i], known = known[at], known[at].Children
	}
}

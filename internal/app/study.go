package app

import (
	"slices"

	"github.com/plywood-games/plywood/internal/game"
)

// Panel is what a study shows beside its board.
type Panel string

// The panels.
const (
	ReviewPanel   Panel = "review"
	LinesPanel    Panel = "lines"    // the engine's best lines
	TreePanel     Panel = "tree"     // the minimax tree
	ExplorerPanel Panel = "explorer" // what the library's games played here
)

// Panels holds them in the order in which they are offered.
var Panels = []Panel{ReviewPanel, LinesPanel, TreePanel, ExplorerPanel}

// Study is the analysis board: a place in a game tree, whose edits are saved as they are made. It is a value, and each action returns the next.
// The front end runs the search that the panel needs, on AnalysisRoot, and starts it again when that changes.
type Study struct {
	ID     string // of the saved game; empty while there is none
	Tree   game.Tree
	Review *Review // nil until there is one
	Panel  Panel
	Lines  int    // how many the engine shows; with none it rests
	Scope  string // of the explorer: one of ExplorerScopes
	Values bool   // the solver colours every cell
	Ply    int    // of the main line

	// SideLine leaves the main line after Ply. Its first Depth moves are on the board.
	// The tree has its first Kept moves. The others are only shown, and go when the board leaves them.
	SideLine    []*game.Node
	Depth, Kept int
	// ShowsFault says that the side line is the review's, for the game's move after Ply.
	ShowsFault bool
	// BranchDepth is how many of the last moves on the board were picked in the minimax tree.
	BranchDepth int

	// Found is set by FindAttack, until the next step or action.
	Found FoundAttack
	// SaveErr is why the latest edits are only in memory.
	SaveErr error

	app                 *App // nil where there is no library
	undo, redo, pending []game.Change
}

// NewStudy opens a tree at its end. Its edits stay in memory.
func NewStudy(tree game.Tree, panel Panel) Study {
	return Study{Tree: tree, Panel: LinesPanel, Lines: usualLines, Scope: AllGames, Ply: tree.Plies()}.ShowPanel(panel)
}

// nodesTo returns the nodes from the root to a depth of the side line.
func (s Study) nodesTo(depth int) []*game.Node {
	return slices.Concat([]*game.Node{s.Tree.Node(0)}, s.Tree.MainLine()[:s.Ply], s.SideLine[:depth])
}

// Nodes returns those from the root to the one on the board.
func (s Study) Nodes() []*game.Node { return s.nodesTo(s.Depth) }

// keptNodes is Nodes, as far as they are the tree's.
func (s Study) keptNodes() []*game.Node { return s.nodesTo(min(s.Depth, s.Kept)) }

// Path names the last node on the board that the tree has.
func (s Study) Path() game.Path { return game.PathAlong(s.keptNodes()) }

// Shown returns the moves of the side line that the tree does not have.
func (s Study) Shown() []*game.Node { return s.SideLine[s.Kept:] }

func (s Study) nodeAt(depth int) *game.Node {
	if depth > 0 {
		return s.SideLine[depth-1]
	}
	return s.Tree.Node(s.Ply)
}

// Node returns the one that is on the board.
func (s Study) Node() *game.Node { return s.nodeAt(s.Depth) }

// KeptNode returns the last node on the board that the tree has.
func (s Study) KeptNode() *game.Node { return s.nodeAt(min(s.Depth, s.Kept)) }

// Position returns the one that is on the board.
func (s Study) Position() game.Position { return s.Node().Position }

// AnalysisRoot returns the position that the panel is about. It stays while the board shows a branch of its minimax tree.
func (s Study) AnalysisRoot() game.Position { return s.nodeAt(s.Depth - s.BranchDepth).Position }

// AnalysisRootMoves returns the moves from the game's start to AnalysisRoot.
func (s Study) AnalysisRootMoves() []game.Move {
	return movesOf(s.nodesTo(s.Depth - s.BranchDepth)[1:])
}

func movesOf(line []*game.Node) []game.Move { return game.MovesOf(game.Steps(line)) }

// InSideLine reports whether the board has left the main line.
func (s Study) InSideLine() bool { return len(s.SideLine) > 0 }

// GoTo returns to the main line, after some plies.
func (s Study) GoTo(ply int) Study {
	s.Ply = min(max(ply, 0), s.Tree.Plies())
	s.SideLine, s.Depth, s.Kept, s.ShowsFault, s.BranchDepth = nil, 0, 0, false, 0
	s.Found = FoundAttack{}
	return s
}

// goToEndOf goes to the last of some nodes of the tree, which run from its root.
func (s Study) goToEndOf(line []*game.Node) Study {
	s = s.GoTo(s.Tree.SharedPlies(line))
	if s.Depth = len(line) - 1 - s.Ply; s.Depth > 0 {
		s.SideLine = slices.Concat(line[s.Ply+1:], line[len(line)-1].MainLine()[1:])
		s.Kept = len(s.SideLine)
	}
	return s
}

// GoToPath goes to a node. If another window has deleted it, the missing moves are shown, so that they can be kept again.
func (s Study) GoToPath(path game.Path) Study {
	line := s.Tree.Follow(path)
	var missing []game.Move
	for _, key := range path[len(line)-1:] {
		missing = append(missing, game.MoveOf(key))
	}
	steps, _ := game.ReplayAll(s.Tree.Game, line[len(line)-1].Position, missing) // the legal ones will do
	line, steps = game.FollowSteps(line, steps)
	return s.goToEndOf(line).showing(steps, len(steps))
}

// showing continues the moves on the board by a line that is only shown, and plays some of it.
func (s Study) showing(steps []game.Step, played int) Study {
	if len(steps) > 0 {
		s.SideLine, s.Kept = slices.Concat(s.SideLine[:s.Depth], game.Chain(steps)), min(s.Kept, s.Depth)
		s.Depth += min(max(played, 0), len(steps))
	}
	return s
}

// GoToDepth puts some of the side line's moves on the board.
func (s Study) GoToDepth(depth int) Study {
	s.Depth, s.BranchDepth, s.Found = min(max(depth, 0), len(s.SideLine)), 0, FoundAttack{}
	if s.Depth < s.Kept || len(s.Shown()) == 0 {
		return s.goToEndOf(s.Nodes())
	}
	return s
}

// Step goes forward or back. Going back past the start of a side line leaves it.
func (s Study) Step(by int) Study {
	if !s.InSideLine() || s.Depth+by < 0 {
		return s.GoTo(s.Ply + s.Depth + by)
	}
	return s.GoToDepth(s.Depth + by)
}

// repeatsTheGame reports whether the side line starts with the game's own move, as one that goes on past its end does.
func (s Study) repeatsTheGame() bool {
	return s.Kept > 0 && s.SideLine[0].Move == s.Tree.Node(s.Ply+1).Move
}

// BackToGame leaves the side line. From a fault's line it returns to the faulty move, and from moves past the game's end to that end.
func (s Study) BackToGame() Study {
	if s.ShowsFault || s.repeatsTheGame() {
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

// Variations returns the tree's moves from the position on the board, but for the one that a step forward plays.
func (s Study) Variations() []game.Continuation {
	if s.Depth > s.Kept {
		return nil
	}
	return game.Continuations(s.Nodes())[min(1, len(s.Node().Children)):]
}

// EnterVariation plays the first move of one of Variations.
func (s Study) EnterVariation(index int) Study {
	if variations := s.Variations(); index >= 0 && index < len(variations) {
		return s.goToEndOf(variations[index].After(s.Nodes()))
	}
	return s
}

// NextAlternative replaces the last move on the board by its next sibling, or with a negative direction by the one before.
func (s Study) NextAlternative(direction int) Study {
	line := s.Nodes()
	last := len(line) - 1
	if last == 0 || s.Depth > s.Kept {
		return s
	}
	siblings, step := line[last-1].Children, 1
	if direction < 0 {
		step = len(siblings) - 1
	}
	line[last] = siblings[(slices.Index(siblings, line[last])+step)%len(siblings)]
	return s.goToEndOf(line)
}

// PickBranch puts a path of the minimax tree on the board. An empty one returns to its root.
func (s Study) PickBranch(path []game.Move) Study {
	steps := game.Follow(s.Tree.Game, s.AnalysisRoot(), path)
	s.Depth -= s.BranchDepth
	s.SideLine, s.Kept, s.ShowsFault = s.SideLine[:s.Depth], min(s.Kept, s.Depth), false
	s = s.GoToDepth(s.Depth).showing(steps, len(steps))
	s.BranchDepth = len(steps)
	return s
}

// Cursor is a study's place as plain data, for a front end that cannot hold the study itself.
type Cursor struct {
	Panel       Panel       `json:"panel"`
	Scope       string      `json:"scope"`
	Paused      bool        `json:"paused"` // the engine rests
	Values      bool        `json:"values"`
	Path        game.Path   `json:"path"`
	Shown       []game.Move `json:"shown"` // after the path
	Played      int         `json:"played"`
	ShowsFault  bool        `json:"showsFault"`
	BranchDepth int         `json:"branchDepth"`
}

// Cursor returns the study's place.
func (s Study) Cursor() Cursor {
	return Cursor{s.Panel, s.Scope, s.Lines == 0, s.Values, s.Path(), movesOf(s.Shown()), max(s.Depth-s.Kept, 0), s.ShowsFault, s.BranchDepth}
}

// At returns the study at a cursor. What does not fit the game, which may have changed since, is left out.
func (s Study) At(c Cursor) Study {
	s = s.ShowPanel(c.Panel).GoToPath(c.Path)
	if slices.Contains(ExplorerScopes, c.Scope) {
		s.Scope = c.Scope
	}
	s.Values = c.Values
	if c.Paused {
		s.Lines = 0
	}
	steps, err := game.ReplayAll(s.Tree.Game, s.Position(), c.Shown)
	if err != nil || len(steps) == 0 || s.Ply+s.Depth != len(c.Path) {
		return s
	}
	s.ShowsFault = c.ShowsFault && !s.InSideLine() && s.Review != nil && s.Ply < len(s.Review.Moves)
	s = s.showing(steps, c.Played)
	s.BranchDepth = min(max(c.BranchDepth, 0), s.Depth-s.Kept)
	return s
}

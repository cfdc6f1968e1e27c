package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/ui/line"
	"github.com/plywood-games/plywood/internal/ui/words"
)

// analysis is what the analyse command has found.
type analysis struct {
	words.Scene
	game.Info
	merit game.Lesson
	tree  []coach.Branch
}

// grow shares the time among a tree's searches. The lines are the tree's own, so that the two agree.
func (a *analysis) grow(ctx context.Context, engine game.Engine, limits game.Limits) (err error) {
	if limits.Time > 0 {
		limits.Time = max(limits.Time/coach.TreeSearches, 1)
	}
	shown := limits.MultiPV
	a.tree, err = coach.Grow(a.Position, func(p game.Position, lines int) (game.Info, error) {
		limits.MultiPV = lines
		info, err := engine.Search(ctx, p, limits, nil)
		a.Depth, a.Nodes = max(a.Depth, info.Depth), a.Nodes+info.Nodes
		return info, err
	})
	for _, branch := range a.tree[:min(len(a.tree), shown)] {
		a.Lines = append(a.Lines, branch.Path())
	}
	return err
}

func describeLine(scene words.Scene, l game.Line) string {
	return scene.Verdict(l.Score) + ": " + words.Line(scene.Position, game.Follow(scene.Position, l.Moves))
}

func (a *analysis) asText() string {
	if len(a.Lines) == 0 {
		return "The game is over. " + a.Status(a.Position.Outcome()) + "\n"
	}
	var text strings.Builder
	fmt.Fprintf(&text, "Best move: %s\n", game.Follow(a.Position, a.Lines[0].Moves)[0].Label)
	if a.merit.Sentence != "" {
		text.WriteString(a.merit.Sentence + "\n")
	}
	for _, l := range a.Lines {
		fmt.Fprintf(&text, "  %s\n", describeLine(a.Scene, l))
	}
	fmt.Fprintf(&text, "Depth %d, %d nodes.\n", a.Depth, a.Nodes)
	if a.tree != nil {
		text.WriteString("\n" + line.Tree(a.Scene, a.tree))
	}
	return text.String()
}

type analysisJSON struct {
	Best  *game.Move   `json:"best"`
	Score *scoreJSON   `json:"score"`
	Lines []lineJSON   `json:"lines"`
	Depth int          `json:"depth"`
	Nodes uint64       `json:"nodes"`
	Why   string       `json:"why,omitempty"`
	Tree  []branchJSON `json:"tree,omitempty"`
}

type lineJSON struct {
	Moves []game.Move `json:"moves"`
	Score *scoreJSON  `json:"score"`
}

// scoreJSON has either cp or mate.
type scoreJSON struct {
	Points *int   `json:"cp,omitempty"`
	WinIn  int    `json:"mate,omitempty"`
	Proven string `json:"proven,omitempty"`
}

type branchJSON struct {
	Move    game.Move    `json:"move"`
	Score   *scoreJSON   `json:"score"`
	Replies []branchJSON `json:"replies"`
}

func (a *analysis) asJSON() analysisJSON {
	described := analysisJSON{Lines: []lineJSON{}, Depth: a.Depth, Nodes: a.Nodes, Why: a.merit.Sentence, Tree: describeBranches(a.tree)}
	for _, l := range a.Lines {
		described.Lines = append(described.Lines, lineJSON{l.Moves, describeScore(l.Score)})
	}
	if len(a.Lines) > 0 {
		described.Best, described.Score = &a.Lines[0].Moves[0], described.Lines[0].Score
	}
	return described
}

func describeBranches(branches []coach.Branch) []branchJSON {
	described := []branchJSON{}
	for _, b := range branches {
		described = append(described, branchJSON{b.Move, describeScore(b.Score), describeBranches(b.Replies)})
	}
	return described
}

func describeScore(score game.Score) *scoreJSON {
	described := &scoreJSON{WinIn: score.WinIn}
	if score.Proven != game.Unknown {
		described.Proven = score.Proven.String()
	}
	if score.WinIn == 0 {
		described.Points = &score.Points
	}
	return described
}

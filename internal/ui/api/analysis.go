package api

import (
	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
)

// Place names a position by the way to it.
type Place struct {
	Game     string      `json:"game"`
	Position string      `json:"position,omitempty"`
	Moves    []game.Move `json:"moves,omitempty"`
	Move     string      `json:"move,omitempty"` // one more, as typed
}

// Position is one that moves can be tried in.
type Position struct {
	Picture
	Task
	Legal  []Move `json:"legal"`
	Status string `json:"status"`
}

// Position describes the position after a step.
func (w Writer) Position(g game.Game, last game.Step) Position {
	p := last.Position
	return Position{w.picture(g, last), taskOf(w.At(g, p)), w.legalMoves(g, p, g.LegalMoves(p)), w.At(g, p).Status(p.Outcome())}
}

// AnalysisRequest starts a live search.
type AnalysisRequest struct {
	Place
	Lines int `json:"lines,omitempty"`
	// Endless searches until the stream is closed.
	Endless bool `json:"endless,omitempty"`
}

// Analysis is the state of a live search.
type Analysis struct {
	Depth int    `json:"depth"`
	Lines []Line `json:"lines"`
	Done  bool   `json:"done"`
	// Status words the depth, with the name of an outside engine.
	Status string `json:"status"`
}

// Line is one of a live search's best lines.
type Line struct {
	Verdict string `json:"verdict"`
	Text    string `json:"text"`
	First   Move   `json:"first"`
	// Score and Chance are the first side's.
	Score  string  `json:"score"`
	Chance float64 `json:"chance"`
	// Label is the mover's score, short enough for the first move's cell on a board of stones.
	Label string `json:"label,omitempty"`
}

// Analysis describes a search.
func (w Writer) Analysis(g game.Game, p game.Position, info game.Info, done bool) Analysis {
	const shownPlies = 12
	at := w.At(g, p)
	labels := at.Candidates(info.Lines)
	return Analysis{info.Depth, each(info.Lines, func(line game.Line) Line {
		steps := game.Follow(g, p, atMost(line.Moves, shownPlies))
		described := Line{at.Verdict(line.Score), at.Line(steps), w.moveOf(g, steps[0].MoveInfo), at.Evaluation(line.Score), app.Chance(g, p, line.Score), ""}
		if cells := steps[0].Cells; len(cells) == 1 {
			described.Label = labels[cells[0]]
		}
		return described
	}), done, w.Depth(info)}
}

// Minimax is the tree of a decision.
type Minimax struct {
	Lesson   string   `json:"lesson"`
	Branches []Branch `json:"branches"`
}

// Branch is a move in that tree.
type Branch struct {
	Frame   Frame    `json:"frame"`
	Side    string   `json:"side"`
	Score   string   `json:"score"`
	Reason  string   `json:"reason"`
	Replies []Branch `json:"replies"`
}

// Minimax describes a position's tree.
func (w Writer) Minimax(g game.Game, p game.Position, branches []coach.Branch) Minimax {
	at := w.At(g, p)
	return Minimax{at.MinimaxLesson(), w.branchesOf(at, branches)}
}

func (w Writer) branchesOf(at i18n.PositionPrinter, branches []coach.Branch) []Branch {
	return each(branches, func(b coach.Branch) Branch {
		return Branch{w.frameOf(at.Game, b.Step), at.NameOf(b.Turn.Player), at.Score(b.Score), at.BranchReason(&b), w.branchesOf(at, b.Replies)}
	})
}

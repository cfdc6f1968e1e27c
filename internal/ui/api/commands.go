package api

import (
	"math"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/rating"
)

// These are what --json prints: facts for a script, where the routes give a board to draw.

// ShowOutput is a game's last position.
type ShowOutput struct {
	Game      int         `json:"game"`
	Position  string      `json:"position"`
	Turn      string      `json:"turn"`
	Legal     []game.Move `json:"legal"`
	Forbidden []string    `json:"forbidden"`
	Result    string      `json:"result"`
	Reason    string      `json:"reason"`
	Opening   string      `json:"opening,omitempty"`
	// These are about an opening rule. Player is who is to move: 1 for the one who started, or 2.
	Task    game.TaskKind `json:"task,omitempty"`
	Offered []string      `json:"offered,omitempty"`
	Player  int           `json:"player,omitempty"`
	Swapped bool          `json:"swapped,omitempty"`
}

// ShowOutput describes the game with a number in its file.
func (Writer) ShowOutput(number int, tree game.Tree) ShowOutput {
	g, p, outcome := tree.Game, tree.Position(), tree.Outcome()
	view, legal := g.View(p), each(g.LegalMoves(p), func(m game.MoveInfo) game.Move { return m.Move })
	output := ShowOutput{
		Game: number, Position: g.Setup(p), Turn: p.Turn().Color.String(), Legal: legal, Forbidden: each(view.Marked(game.Forbidden), view.Name),
		Result: outcome.Result.String(), Reason: i18n.English.Reason(outcome),
		Task: game.TaskAt(p).Kind, Offered: each(view.Marked(game.Offered), view.Name), Swapped: p.Turn().Swapped,
	}
	if g.About().CountsSingly { // the names of chess are slow to load
		output.Opening = tree.Opening()
	}
	if tree.OpeningRule() != "" {
		output.Player = int(p.Turn().Player) + 1
	}
	return output
}

// ListOutput is a saved game.
type ListOutput struct {
	ID     string    `json:"id"`
	Game   string    `json:"game"`
	Plies  int       `json:"plies"`
	Result string    `json:"result"`
	First  string    `json:"first"`
	Second string    `json:"second"`
	Saved  time.Time `json:"saved"`

	Date     *string            `json:"date"` // a day, a month or a year; null if it is not known
	Opening  string             `json:"opening"`
	ECO      string             `json:"eco,omitempty"`
	Source   library.Source     `json:"source"`
	Accuracy map[string]float64 `json:"accuracy,omitempty"`
}

// ListOutput describes a saved game.
func (Writer) ListOutput(g library.Summary) ListOutput {
	output := ListOutput{
		ID: g.ID, Game: g.Game.About().ID, Plies: g.Plies, Result: g.Result.String(), First: g.Players[game.First], Second: g.Players[game.Second],
		Saved: g.Saved.Truncate(time.Second), Opening: g.Opening, ECO: g.ECO, Source: g.Source,
	}
	if g.Date.Known() {
		output.Date = new(g.Date.String())
	}
	if g.Reviewed {
		output.Accuracy = accuracyOutput(g.Accuracy)
	}
	return output
}

func tenths(percent float64) float64 { return math.Round(10*percent) / 10 }

func accuracyOutput(byColor [2]float64) map[string]float64 {
	return map[string]float64{game.First.String(): tenths(byColor[game.First]), game.Second.String(): tenths(byColor[game.Second])}
}

// ExploreOutput is what was played from a position.
type ExploreOutput struct {
	Position string           `json:"position"`
	Opening  string           `json:"opening,omitempty"`
	Moves    []ExploredOutput `json:"moves"`
	Book     []BookOutput     `json:"book,omitempty"`
}

// BookOutput is a move of the opening book, with its share of the weights.
type BookOutput struct {
	Move  game.Move `json:"move"`
	Share float64   `json:"share"`
}

// ExploredOutput is a move with the results of its games.
type ExploredOutput struct {
	Move   game.Move `json:"move"`
	Games  int       `json:"games"`
	First  int       `json:"first"`
	Draws  int       `json:"draws"`
	Second int       `json:"second"`
}

// ExploreOutput describes the library's moves from a position.
func (Writer) ExploreOutput(g game.Game, p game.Position, moves []library.ExploredMove, book []game.BookMove) ExploreOutput {
	return ExploreOutput{
		g.Setup(p), g.Opening(p), each(moves, func(m library.ExploredMove) ExploredOutput { return ExploredOutput(m) }),
		each(book, func(m game.BookMove) BookOutput { return BookOutput{m.Move, m.Share} }),
	}
}

// ReviewOutput is a review.
type ReviewOutput struct {
	Game          int                        `json:"game"`
	Accuracy      map[string]float64         `json:"accuracy"`
	Moves         []JudgedOutput             `json:"moves"`
	TurningPoints []int                      `json:"turning_points"`
	Ratings       map[string]rating.Estimate `json:"ratings,omitempty"`
}

// JudgedOutput is a reviewed move.
type JudgedOutput struct {
	Ply       int             `json:"ply"`
	Move      game.Move       `json:"move"`
	Best      game.Move       `json:"best"`
	Judgement string          `json:"judgement"`
	Chance    float64         `json:"chance"`
	Drop      float64         `json:"drop"`
	Why       string          `json:"why,omitempty"`
	Line      []game.Move     `json:"line,omitempty"`
	Motifs    []finding.Motif `json:"motifs,omitempty"`
	Peers     coach.Peers     `json:"peers,omitzero"`
}

// ReviewOutput describes the review of the game with a number in its file.
func (w Writer) ReviewOutput(number int, r *app.Review) ReviewOutput {
	output := ReviewOutput{number, accuracyOutput(r.Accuracy), []JudgedOutput{}, plyNumbers(r.TurningPoints()), map[string]rating.Estimate{}}
	for c, estimate := range r.Estimates {
		if estimate.Rating != 0 {
			output.Ratings[game.Color(c).String()] = estimate
		}
	}
	for i, m := range r.Moves {
		output.Moves = append(output.Moves, JudgedOutput{
			i + 1, r.Node(i + 1).Move, m.Best.Move, m.Judgement.String(), tenths(r.Chances[i+1]), tenths(m.Drop), w.Finding(m.Fault.Finding), m.Fault.Line, m.Fault.Motifs,
			coach.Peers{Rating: m.Peers.Rating, Played: math.Round(1000*m.Peers.Played) / 1000, Best: math.Round(1000*m.Peers.Best) / 1000},
		})
	}
	return output
}

// AnalyseOutput is a search's result.
type AnalyseOutput struct {
	Best  *game.Move     `json:"best"`
	Score *Score         `json:"score"`
	Lines []LineOutput   `json:"lines"`
	Depth int            `json:"depth"`
	Nodes uint64         `json:"nodes"`
	Why   string         `json:"why,omitempty"`
	Tree  []BranchOutput `json:"tree,omitempty"`
	// Attack is "found", "none" or "unknown", after a search for fours or threats alone.
	Attack string `json:"attack,omitempty"`
}

// LineOutput is one of the best lines.
type LineOutput struct {
	Moves []game.Move `json:"moves"`
	Score Score       `json:"score"`
}

// BranchOutput is a move in a minimax tree.
type BranchOutput struct {
	Move    game.Move      `json:"move"`
	Score   Score          `json:"score"`
	Replies []BranchOutput `json:"replies"`
}

// Score has either cp or mate.
type Score struct {
	Centipawns *int   `json:"cp,omitempty"`
	MateIn     int    `json:"mate,omitempty"`
	Proven     string `json:"proven,omitempty"`
}

// AnalyseOutput describes a search. The tree may be nil.
func (w Writer) AnalyseOutput(info game.Info, merit game.Explanation, tree []coach.Branch) AnalyseOutput {
	output := AnalyseOutput{
		Lines: each(info.Lines, func(l game.Line) LineOutput { return LineOutput{l.Moves, scoreOf(l.Score)} }),
		Depth: info.Depth, Nodes: info.Nodes, Why: w.Finding(merit.Finding), Tree: each(tree, branchOutput),
	}
	if len(output.Lines) > 0 {
		output.Best, output.Score = &output.Lines[0].Moves[0], &output.Lines[0].Score
	}
	return output
}

// AttackOutput describes a search for fours or threats.
func (w Writer) AttackOutput(found game.FoundAttack) AnalyseOutput {
	info, attack := game.Info{Nodes: found.Nodes}, "none"
	if len(found.Moves) > 0 {
		info.Lines, attack = []game.Line{{Moves: found.Moves, Score: game.Score{Proven: game.Won}}}, "found"
	} else if found.Stopped {
		attack = "unknown"
	}
	output := w.AnalyseOutput(info, game.Explanation{}, nil)
	output.Attack = attack
	return output
}

func branchOutput(b coach.Branch) BranchOutput {
	return BranchOutput{b.Move, scoreOf(b.Score), each(b.Replies, branchOutput)}
}

func scoreOf(s game.Score) Score {
	score := Score{MateIn: s.MateIn}
	if s.Proven != game.Unknown {
		score.Proven = s.Proven.String()
	}
	if s.MateIn == 0 {
		score.Centipawns = &s.Centipawns
	}
	return score
}

// SolveOutput is a proof's result.
type SolveOutput struct {
	Value string     `json:"value"`
	Best  *game.Move `json:"best"`
	Nodes uint64     `json:"nodes"`
}

// SolveOutput describes a solution.
func (Writer) SolveOutput(s game.Solution) SolveOutput {
	output := SolveOutput{Value: s.Value.String(), Nodes: s.Nodes}
	if s.Best != "" {
		output.Best = &s.Best
	}
	return output
}

// SpeedOutput is what perft and bench count.
type SpeedOutput struct {
	Nodes uint64 `json:"nodes"`
	NPS   uint64 `json:"nps"`
}

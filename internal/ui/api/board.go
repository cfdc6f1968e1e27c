package api

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
)

// About is what holds for every position of a game. A sign is a piece's character in a frame's board.
type About struct {
	ID           string            `json:"id"`
	Title        string            `json:"title"`
	Goal         string            `json:"goal"`
	MoveHelp     string            `json:"moveHelp"`
	Sides        [2]string         `json:"sides"`
	Style        string            `json:"style" oneof:"boxes chequered crossings"`
	Columns      []string          `json:"columns"`
	Rows         []string          `json:"rows"`
	Pieces       map[string]string `json:"pieces"`                 // spoken names, by sign
	Ranking      []string          `json:"ranking"`                // the signs, the most valuable first
	Emblems      [2]string         `json:"emblems"`                // the sign that stands for each side
	CountsSingly bool              `json:"countsSingly,omitempty"` // each stone is a move with its own number
	OpeningRules []OpeningRule     `json:"openingRules,omitempty"`
}

// OpeningRule is one that a game can start with.
type OpeningRule struct {
	Choice
	Help string `json:"help"`
}

// About describes a game.
func (w Writer) About(g game.Game) About {
	start, _ := g.Start("") // the usual start is always legal
	at, view, facts := w.At(g, start), g.View(start), g.About()
	about := About{
		ID: facts.ID, Title: w.Title(facts), Goal: w.Goal(facts), MoveHelp: w.MoveHelp(facts), Sides: [2]string{at.Name(game.First), at.Name(game.Second)},
		Style: view.Style.String(), Columns: view.Columns, Rows: view.Rows, Pieces: map[string]string{},
		CountsSingly: facts.CountsSingly,
		OpeningRules: each(facts.OpeningRules, func(rule string) OpeningRule {
			return OpeningRule{Choice{rule, w.OpeningRule(rule)}, w.OpeningHelp(rule)}
		}),
	}
	for _, piece := range slices.Concat(g.Pieces(), []game.Piece{game.Stone(game.First), game.Stone(game.Second)}) {
		if sign := app.Sign(piece); about.Pieces[sign] == "" {
			about.Pieces[sign], about.Ranking = at.Piece(piece), append(about.Ranking, sign)
			about.Emblems[piece.Color] = cmp.Or(about.Emblems[piece.Color], sign)
		}
	}
	return about
}

// Frame is one position, ready to be drawn. Cells are numbered row by row from the top left.
type Frame struct {
	Board    string           `json:"board"`
	Turn     game.Color       `json:"turn"`
	Number   int              `json:"number"`
	Position string           `json:"position"`
	Marks    map[string][]int `json:"marks"`
	Lead     int              `json:"lead"`
	Move     *Move            `json:"move,omitempty"` // that led here
	// WinningLines holds the cells of each, in order.
	WinningLines [][]int `json:"winningLines,omitempty"`
	// Ordinal is the next move's number where moves count singly: "5", or "5b" for an offer. A choice has none.
	Ordinal string `json:"ordinal,omitempty"`
	// Unsettled says that an opening rule may still give the players other colours.
	Unsettled bool `json:"unsettled,omitempty"`
}

// Move is a move, ready to be drawn.
type Move struct {
	Move     game.Move `json:"move"`
	Label    string    `json:"label"` // to show, with the language's piece letters
	Cells    []int     `json:"cells"`
	Captures string    `json:"captures,omitempty"`
	Becomes  string    `json:"becomes,omitempty"`

	// A legal move has one of these, so that a page can show it at once: the board after it, or the sign that it places.
	Board  string `json:"board,omitempty"`
	Places string `json:"places,omitempty"`
	// Also holds other cells that make a legal move.
	Also []int `json:"also,omitempty"`
}

// Gesture is what a person picks on the board to make a move.
type Gesture struct {
	Cells   []int  `json:"cells"`
	Becomes string `json:"becomes,omitempty"`
}

// Shape is an arrow between two cells, or a circle round one.
type Shape struct {
	Cells []int  `json:"cells"`
	Brush string `json:"brush" oneof:"green red yellow blue best faint win draw loss"`
	Label string `json:"label,omitempty"` // to write in a circle
}

// Picture is a board to look at.
type Picture struct {
	About About `json:"about"`
	Frame Frame `json:"frame"`
}

func boardOf(view game.View) string {
	var board strings.Builder
	for _, row := range view.Pieces {
		for _, piece := range row {
			board.WriteString(app.Sign(piece))
		}
	}
	return board.String()
}

func cellNumbers(g game.Game, cells []game.Cell) []int {
	width := g.About().Width
	return each(cells, func(cell game.Cell) int { return cell.Row*width + cell.Column })
}

func (w Writer) moveOf(g game.Game, m game.MoveInfo) Move {
	return Move{Move: m.Move, Label: w.Move(m.Label), Cells: cellNumbers(g, m.Cells), Captures: m.Captures.Letter, Becomes: m.Becomes.Letter}
}

func shapesOf(g game.Game, p game.Position, shapes []game.Shape) []Shape {
	view := g.View(p)
	return each(shapes, func(s game.Shape) Shape { return Shape{Cells: cellNumbers(g, view.Cells(s)), Brush: s.Brush.Name()} })
}

// frameOf takes a step without a move for a position that stands alone.
func (w Writer) frameOf(g game.Game, step game.Step) Frame {
	p := step.Position
	view := g.View(p)
	frame := Frame{boardOf(view), p.Turn().Color, g.MoveNumber(p), g.Setup(p), map[string][]int{}, view.Lead(game.First), nil, nil, i18n.Ordinal(p), game.TaskAt(p).MaySwap}
	for _, line := range view.WinningLines {
		frame.WinningLines = append(frame.WinningLines, cellNumbers(g, line))
	}
	for kind, name := range [...]string{game.LastMove: "last", game.Check: "check", game.WinningLine: "winning", game.Forbidden: "forbidden", game.Star: "star", game.Allowed: "allowed", game.Offered: "offered"} {
		if cells := view.Marked(game.MarkKind(kind)); cells != nil {
			frame.Marks[name] = cellNumbers(g, cells)
		}
	}
	if step.Move != "" {
		frame.Move = new(w.moveOf(g, step.MoveInfo))
	}
	return frame
}

func (w Writer) picture(g game.Game, step game.Step) Picture {
	return Picture{w.About(g), w.frameOf(g, step)}
}

// Task is what the rules ask of a person who is to move, beyond an ordinary move.
type Task struct {
	Task string `json:"task,omitempty"`
	// Choices are the moves without a cell of which one has to be made. Pass is one that may be.
	Choices []Choice `json:"choices,omitempty"`
	Pass    *Choice  `json:"pass,omitempty"`
}

func taskOf(at i18n.PositionPrinter) Task {
	choice := func(m game.MoveInfo) Choice { return Choice{string(m.Move), at.Choice(m.Move)} }
	task := Task{Task: at.Task(), Choices: each(at.Choices(), choice)}
	if at.CanPass() {
		task.Pass = new(choice(game.MoveInfo{Move: game.PassMove}))
	}
	return task
}

func (w Writer) legalMoves(g game.Game, p game.Position, legal []game.MoveInfo) []Move {
	others := g.OtherGestures(p)
	return each(legal, func(m game.MoveInfo) Move {
		move := w.moveOf(g, m)
		if at := slices.IndexFunc(others, func(other game.Gesture) bool { return other.Move == m.Move }); at >= 0 {
			move.Also = cellNumbers(g, others[at].Cells)
		}
		if len(m.Cells) == 1 && !game.TaskAt(p).PlacesNothing() {
			move.Places = app.Sign(game.Stone(p.Turn().Color))
		} else {
			next, _ := p.Play(m.Move) // it is legal
			move.Board = boardOf(g.View(next))
		}
		return move
	})
}

// FrameCache keeps the frames of a game from one state to the next. It is safe for concurrent use.
// They are in English, since pages in several languages may share a game.
type FrameCache struct {
	mutex  sync.Mutex
	tree   game.Tree
	frames []Frame
}

// of returns a slice that the caller must not change.
func (c *FrameCache) of(tree game.Tree) []Frame {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	shared := 0
	for shared < len(c.frames) && shared <= tree.Plies() && c.tree.After(shared) == tree.After(shared) {
		shared++
	}
	frames := slices.Clip(c.frames[:shared]) // so that an append copies it
	for ply := shared; ply <= tree.Plies(); ply++ {
		frames = append(frames, Writer{i18n.English}.frameOf(tree.Game, tree.Node(ply).Step))
	}
	c.tree, c.frames = tree, frames
	return frames
}

// relabelled returns English frames with the language's piece letters, and leaves those as they are.
func (w Writer) relabelled(frames []Frame) []Frame {
	if w.Catalogue == i18n.English.Catalogue {
		return frames
	}
	return each(frames, func(frame Frame) Frame {
		if frame.Move != nil {
			frame.Move = new(*frame.Move)
			frame.Move.Label = w.Move(frame.Move.Label)
		}
		return frame
	})
}

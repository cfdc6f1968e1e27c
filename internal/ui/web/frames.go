package web

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/record"
	"github.com/plywood-games/plywood/internal/ui/words"
	"github.com/plywood-games/plywood/internal/usertext"
)

// aboutJSON is what holds for every position of a game.
type aboutJSON struct {
	ID       string            `json:"id"`
	Title    string            `json:"title"`
	Goal     string            `json:"goal"`
	MoveHelp string            `json:"moveHelp"`
	Sides    [2]string         `json:"sides"`
	Style    string            `json:"style"`
	Columns  []string          `json:"columns"`
	Rows     []string          `json:"rows"`
	Pieces   map[string]string `json:"pieces"` // spoken names, by sign
}

// signOf is a piece's character in a board: its letter, or else x for First and o for Second.
func signOf(piece game.Piece) string {
	if piece.Name == "" {
		return "."
	}
	return cmp.Or(piece.Letter, [...]string{"x", "o"}[piece.Side])
}

func sceneAt(g game.Game, p game.Position) words.Scene {
	return words.Scene{About: g.About(), Position: p}.Drawn()
}

func describeGame(g game.Game) aboutJSON {
	start, _ := g.Start("") // the usual start is always legal
	scene, view := sceneAt(g, start), start.View()
	about := aboutJSON{
		scene.About.ID, scene.About.Title, scene.About.Goal, usertext.Capitalised(scene.About.MoveHelp), scene.About.SideNames,
		[...]string{game.Boxes: "boxes", game.Chequered: "chequered", game.Crossings: "crossings"}[view.Style], view.Columns, view.Rows, map[string]string{},
	}
	for _, piece := range append(slices.Concat(view.Pieces...), game.Piece{Name: "stone"}, game.Piece{Name: "stone", Side: game.Second}) {
		if piece.Name != "" {
			about.Pieces[signOf(piece)] = scene.Piece(view.Style, piece)
		}
	}
	return about
}

// frameJSON is one position, ready to be drawn. Cells are numbered row by row from the top left.
type frameJSON struct {
	Board    string           `json:"board"`
	Turn     game.Side        `json:"turn"`
	Number   int              `json:"number"`
	Position string           `json:"position"`
	Marks    map[string][]int `json:"marks"`
	Lead     int              `json:"lead"`
	Move     *moveJSON        `json:"move,omitempty"` // that led here
}

type moveJSON struct {
	Move     game.Move `json:"move"`
	Label    string    `json:"label"`
	Cells    []int     `json:"cells"`
	Captures string    `json:"captures,omitempty"`
	Becomes  string    `json:"becomes,omitempty"`
	// Board is the one after a legal move that does more than place a piece, so that a page can show it at once.
	Board string `json:"board,omitempty"`
}

func boardOf(view *game.View) string {
	var board strings.Builder
	for _, row := range view.Pieces {
		for _, piece := range row {
			board.WriteString(signOf(piece))
		}
	}
	return board.String()
}

func cellNumbers(view *game.View, cells []game.Cell) []int {
	numbers := []int{}
	for _, cell := range cells {
		numbers = append(numbers, cell.Row*len(view.Columns)+cell.Column)
	}
	return numbers
}

func describeMove(view *game.View, m game.MoveInfo) *moveJSON {
	return &moveJSON{Move: m.Move, Label: m.Label, Cells: cellNumbers(view, m.Cells), Captures: m.Captures.Letter, Becomes: m.Becomes.Letter}
}

// frameOf takes a step without a move for a position that stands alone.
func frameOf(step game.Step) *frameJSON {
	p, view := step.After, step.After.View()
	frame := &frameJSON{boardOf(&view), p.Turn(), p.MoveNumber(), p.Setup(), map[string][]int{}, view.Lead(game.First), nil}
	for kind, name := range [...]string{game.LastMove: "last", game.Check: "check", game.WinningLine: "winning", game.Forbidden: "forbidden"} {
		if cells := view.Marked(game.MarkKind(kind)); cells != nil {
			frame.Marks[name] = cellNumbers(&view, cells)
		}
	}
	if step.Move != "" {
		frame.Move = describeMove(&view, step.MoveInfo)
	}
	return frame
}

func framesOf(steps []game.Step) []*frameJSON {
	frames := []*frameJSON{}
	for _, step := range steps {
		frames = append(frames, frameOf(step))
	}
	return frames
}

func legalMoves(p game.Position) []*moveJSON {
	view, moves := p.View(), []*moveJSON{}
	for _, m := range p.Moves() {
		described := describeMove(&view, m)
		if len(m.Cells) > 1 {
			next, _ := p.Play(m.Move) // it is legal
			described.Board = boardOf(new(next.View()))
		}
		moves = append(moves, described)
	}
	return moves
}

// frameCache keeps the frames of a game from one state to the next.
type frameCache struct {
	mutex sync.Mutex
	known map[game.Position]*frameJSON
}

func (c *frameCache) of(r *record.Record) (frames []*frameJSON) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	kept := make(map[game.Position]*frameJSON, len(r.Turns)+1)
	for _, step := range slices.Concat([]game.Step{{After: r.Start}}, r.Steps()) {
		kept[step.After] = c.known[step.After]
		if kept[step.After] == nil {
			kept[step.After] = frameOf(step)
		}
		frames = append(frames, kept[step.After])
	}
	c.known = kept
	return frames
}

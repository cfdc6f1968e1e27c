package tui

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// A cell of the board is a square of pixels: as many columns wide, and half as many rows high.
const (
	leastPitch  = 2
	labelWidth  = 3
	leastPanel  = 30
	widestPanel = 46
	// The rows that the board leaves: its column labels, a status of two, the input and the help.
	otherRows = 5
)

// grid places a board's cells on the frame.
type grid struct {
	x, y          int // in pixels
	pitch         int
	rows, columns int
	// textual boards have a character in the middle of each cell.
	textual bool
}

// layout is the parts of a screen with a board. The panel is empty in a narrow window.
type layout struct {
	grid
	panel, status, input canvas.Box
}

// lay gives the board the most room that the window has, or says that it has too little.
func (f *frame) lay(view *game.View) (l layout, fits bool) {
	l.rows, l.columns = len(view.Rows), len(view.Columns)
	if !f.requireSize(max(labelWidth+leastPitch*l.columns+1, leastWidth), max(l.rows+otherRows, leastHeight)) {
		return l, false
	}
	panel := leastPanel
	if f.W < widthWithPanel(view) {
		panel = -2
	}
	for pitch := leastPitch; labelWidth+pitch*l.columns+panel+3 <= f.W; pitch += 2 {
		next := grid{pitch: pitch, rows: l.rows, columns: l.columns, textual: f.isTextual(view.Style, pitch)}
		// Half a row lower, a cell's middle is the middle of a row.
		if next.textual && !f.colourless && pitch%4 == 0 && view.Style != game.Boxes {
			next.y = 1
		}
		if next.height()+otherRows <= f.H {
			l.grid = next
		}
	}
	width := labelWidth + l.pitch*l.columns
	if panel > 0 {
		panel = min(f.W-width-3, widestPanel)
	}
	const leastStage = 19 // rows for the panel beside a small board
	block := f.Inset(0, 0, 1, 1).Centred(max(width+2+panel, leastWidth), max(l.height()+1, leastStage)+3)
	stage := block.Inset(0, 0, 0, 3)
	l.x, l.y = stage.X+labelWidth, l.y+2*stage.Centred(width, l.height()+1).Y
	if panel > 0 {
		l.panel = stage.Inset(width+2, 0, 0, 0)
	}
	l.status, l.input = block.Inset(1, block.H-3, 0, 1), block.Inset(1, 0, 0, 0).Row(-1)
	return l, true
}

func widthWithPanel(view *game.View) int {
	return labelWidth + leastPitch*len(view.Columns) + leastPanel + 3
}

func (f *frame) isTextual(style game.Style, pitch int) bool {
	return f.colourless || style == game.Crossings || style == game.Boxes && pitch < 8 || style == game.Chequered && (pitch < 8 || f.letters)
}

// height is in rows.
func (g *grid) height() int { return g.rows*g.pitch/2 + g.y%2 }

// corner returns the top left pixel of a place on the screen.
func (g *grid) corner(at game.Cell) (x, y int) { return g.x + at.Column*g.pitch, g.y + at.Row*g.pitch }

// middle returns the character cell in the middle of a place.
func (g *grid) middle(at game.Cell) canvas.Box {
	x, y := g.corner(at)
	return canvas.Box{X: x + (g.pitch-1)/2, Y: (y + g.pitch/2 - 1) / 2, W: 1, H: 1}
}

// whole returns the character cells that lie wholly in a place.
func (g *grid) whole(at game.Cell) canvas.Box {
	x, y := g.corner(at)
	return canvas.Box{X: x, Y: (y + 1) / 2, W: g.pitch, H: g.pitch/2 - y%2}
}

// draw shows the board with its labels, and returns the layout for the rest.
func (b *board) draw(f *frame) (l layout, fits bool) {
	l, fits = f.lay(&b.view)
	if !fits {
		return l, false
	}
	for r := range l.rows {
		for c := range l.columns {
			at := game.Cell{Row: r, Column: c}
			cell, middle := b.turned(at), l.middle(at)
			f.paint(&l.grid, at, b.lookOf(cell))
			b.listen(f, &l.grid, at)
			if c == 0 {
				f.right(canvas.Box{X: l.x - labelWidth, Y: middle.Y, W: labelWidth - 1, H: 1}, b.view.Rows[cell.Row], f.dim)
			}
			middle.Y = l.y/2 + l.height()
			if r == 0 {
				f.Text(middle, b.view.Columns[cell.Column], f.dim)
			}
		}
	}
	return l, true
}

// drawBelow shows the status, and the typed line unless there is no prompt. A long status gets any rows that are spare.
func (b *board) drawBelow(f *frame, l *layout, status string, style canvas.Style, prompt string) {
	wanted, spare := len(canvas.Wrap(status, l.status.W))-l.status.H, f.H-2-l.input.Y
	if prompt == "" {
		spare++
	}
	extra := max(min(wanted, spare), 0)
	l.status.H += extra
	f.Paragraph(l.status, status, style)
	if prompt != "" {
		l.input.Y += extra
		rest := b.typed.draw(f, f.Text(l.input, "> ", f.key), f.text)
		if b.typed.isEmpty() {
			f.Text(rest, " "+b.prompt(prompt), f.dim)
		}
	}
}

// listen makes a place take clicks. A row that two places share goes to the one where a click means something.
func (b *board) listen(f *frame, g *grid, at game.Cell) {
	cell := b.turned(at)
	boxes := []canvas.Box{g.whole(at)}
	isLive := func(at game.Cell) bool {
		cell := b.turned(at)
		return at.Row >= 0 && at.Row < g.rows && (b.isTarget(cell) || b.movesStartingWith(cell) != nil)
	}
	for step, y := range map[int]int{-1: boxes[0].Y - 1, 1: boxes[0].Y + boxes[0].H} {
		if g.y%2 == 1 && isLive(at) && !isLive(game.Cell{Row: at.Row + step, Column: at.Column}) {
			boxes = append(boxes, canvas.Box{X: boxes[0].X, Y: y, W: g.pitch, H: 1})
		}
	}
	for _, box := range boxes {
		f.onClick(box, func() {
			b.showCursor = false
			b.touch(cell)
		})
		if b.isTarget(cell) {
			f.drops = append(f.drops, hitBox{box, func() { b.touch(cell) }})
		}
	}
}

func (b *board) lookOf(cell game.Cell) look {
	l := look{style: b.view.Style, piece: b.view.Pieces[cell.Row][cell.Column], dark: (cell.Row + cell.Column) % 2, target: b.isTarget(cell), forbidden: b.view.Has(game.Forbidden, cell)}
	l.star = b.view.Has(game.Star, cell)
	l.allowed, l.score = b.view.Has(game.Allowed, cell), strings.TrimSuffix(b.scores[cell], "%") // a cell has room for two characters
	if at := slices.Index(b.view.Marked(game.Offered), cell); at >= 0 {
		l.offer = string(rune('a' + at))
	}
	l.number = slices.Index(b.numbered, cell) + 1
	shape := slices.IndexFunc(b.shapes, func(shape game.Shape) bool { return slices.Contains(b.view.Cells(shape), cell) })
	switch {
	case b.showCursor && b.cursor == cell:
		l.highlight = underCursor
	case slices.Contains(b.from, cell) || b.from == nil && slices.Contains(b.pointed, cell):
		l.highlight = pickedUp
	case shape >= 0:
		l.highlight, l.brush = drawnOn, b.shapes[shape].Brush
	case b.view.Has(game.Check, cell):
		l.highlight = inCheck
	case b.view.Has(game.WinningLine, cell):
		l.highlight = inWinningLine
	case b.view.Has(game.LastMove, cell):
		l.highlight = lastMoved
	}
	return l
}

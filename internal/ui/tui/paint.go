package tui

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// highlight is the reason why a cell stands out.
type highlight uint8

const (
	noHighlight highlight = iota
	lastMoved
	inWinningLine
	inCheck
	pickedUp
	underCursor
	drawnOn
)

// look is all that shows in one cell.
type look struct {
	style             game.Style
	piece             game.Piece
	dark              int // 1 on a dark square
	number            int // of a stone in a line, from 1
	highlight         highlight
	brush             game.Brush // of the shape that is drawn on it
	target, forbidden bool
	star, allowed     bool
	offer, score      string // the letter of an offered fifth move, and the engine's score for a move here
}

// isValued reports whether the solver has coloured the cell.
func (l look) isValued() bool { return l.brush != 0 && !slices.Contains(game.Brushes, l.brush) }

func (f *frame) solverLetter(brush game.Brush) string {
	return f.words.Text("solver_letter."+brush.Name(), nil)
}

// The solid pawn is left out, because many terminals draw it as an emoji.
var figurines = map[string]string{"king": "♚", "queen": "♛", "rook": "♜", "bishop": "♝", "knight": "♞", "pawn": "♙"}

func (f *frame) figurine(piece game.Piece) string {
	if f.letters || f.colourless {
		return f.words.BoardLetter(piece.Letter)
	}
	return figurines[piece.Kind]
}

// shape colours the pixels of a place for which inside holds. It is given each pixel's offset from the middle, in pitches.
func (f *frame) shape(g *grid, at game.Cell, colour color.Color, inside func(dx, dy float64) bool) {
	x, y := g.corner(at)
	offset := func(i int) float64 { return (float64(i)+0.5)/float64(g.pitch) - 0.5 }
	for i := range g.pitch * g.pitch {
		if inside(offset(i%g.pitch), offset(i/g.pitch)) {
			f.Pixel(x+i%g.pitch, y+i/g.pitch, colour)
		}
	}
}

func everywhere(_, _ float64) bool { return true }

func disc(radius float64) func(dx, dy float64) bool {
	return func(dx, dy float64) bool { return math.Hypot(dx, dy) < radius }
}

func (f *frame) ground(l look) color.Color {
	plain := [...]color.Color{game.Boxes: f.text.Paper, game.Chequered: f.squares[l.dark], game.Crossings: f.wood}[l.style]
	if l.allowed {
		plain = f.allowed
	}
	moved := [...]color.Color{game.Boxes: f.slate, game.Chequered: f.lastMove[l.dark], game.Crossings: f.lastMove[1]}[l.style]
	drawn := map[game.Brush]color.Color{
		game.Green: f.selected, game.Red: f.danger, game.Yellow: f.chosen.Paper, game.Blue: f.cursor,
		game.WinBrush: f.selected, game.DrawBrush: f.slate, game.LossBrush: f.danger,
	}[l.brush]
	return [...]color.Color{plain, moved, f.winning, f.danger, f.selected, f.cursor, drawn}[l.highlight]
}

func (f *frame) paint(g *grid, at game.Cell, l look) {
	if f.colourless {
		f.paintPlain(g, at, l)
		return
	}
	if l.target && l.piece.Kind != "" && l.highlight != underCursor {
		l.highlight = pickedUp
	}
	f.shape(g, at, f.ground(l), everywhere)
	switch l.style {
	case game.Boxes:
		f.paintBox(g, at, l)
	case game.Chequered:
		f.paintSquare(g, at, l)
	case game.Crossings:
		f.paintCrossing(g, at, l)
	}
	if l.isValued() {
		f.Text(g.middle(at), f.solverLetter(l.brush), canvas.Style{Ink: f.pieces[0], Paper: f.ground(l), Bold: true})
	}
}

func (f *frame) paintSquare(g *grid, at game.Cell, l look) {
	ink := f.pieces[l.piece.Color]
	switch {
	case l.piece.Kind != "" && g.textual:
		f.Text(g.middle(at), f.figurine(l.piece), canvas.Style{Ink: ink, Bold: true})
	case l.piece.Kind != "":
		x, y := g.corner(at)
		for dx, dy := range sprite(l.piece.Kind, g.pitch) {
			f.Pixel(x+dx, y+dy, ink)
		}
	case l.star && g.textual:
		f.Text(g.middle(at), "★", canvas.Style{Ink: f.star, Bold: true})
	case l.star:
		f.shape(g, at, f.star, func(dx, dy float64) bool { return math.Sqrt(math.Abs(dx))+math.Sqrt(math.Abs(dy)) < 0.86 })
	case l.target && g.textual:
		f.Text(g.middle(at), "●", canvas.Style{Ink: f.target})
	case l.target:
		f.shape(g, at, f.target, disc(0.17))
	}
}

func (f *frame) paintBox(g *grid, at game.Cell, l look) {
	if g.textual {
		f.rule(g, at, canvas.Style{Ink: f.chalk})
		if l.piece.Kind != "" {
			f.Text(g.middle(at), i18n.CrossAndNought[l.piece.Color], canvas.Style{Ink: f.marks[l.piece.Color], Bold: true})
		}
		return
	}
	// The last pixel of each place is the ruled line, so the mark sits half a pixel from the middle.
	pixel := 1 / float64(g.pitch)
	f.shape(g, at, f.chalk, func(dx, dy float64) bool {
		return dx > 0.5-pixel && at.Column < g.columns-1 || dy > 0.5-pixel && at.Row < g.rows-1
	})
	f.shape(g, at, f.marks[l.piece.Color], func(dx, dy float64) bool {
		dx, dy = math.Abs(dx+pixel/2), math.Abs(dy+pixel/2)
		if l.piece.Color == game.Second {
			return math.Abs(math.Hypot(dx, dy)-0.26) < max(0.55*pixel, 0.045)
		}
		return l.piece.Kind != "" && max(dx, dy) < 0.27 && math.Abs(dx-dy) < max(pixel/2, 0.08)
	})
}

// rule marks out a box in text: lines where there is room, and else a dot.
func (f *frame) rule(g *grid, at game.Cell, style canvas.Style) {
	if g.pitch == leastPitch {
		f.Text(g.middle(at), "·", style)
		return
	}
	x, y := g.corner(at)
	right, bottom := x+g.pitch-1, (y+g.pitch-1)/2
	if at.Column < g.columns-1 {
		f.Fill(canvas.Box{X: right, Y: (y + 1) / 2, W: 1, H: g.whole(at).H}, "│", style)
	}
	style.Paper = f.text.Paper
	if at.Row < g.rows-1 {
		f.Fill(canvas.Box{X: x, Y: bottom, W: g.pitch, H: 1}, "─", style)
		if at.Column < g.columns-1 {
			f.Fill(canvas.Box{X: right, Y: bottom, W: 1, H: 1}, "┼", style)
		}
	}
}

func edge(i, count int) int { return min(i, 1) + i/(count-1) }

func (f *frame) paintCrossing(g *grid, at game.Cell, l look) {
	line, middle, whole := canvas.Style{Ink: f.grid}, g.middle(at), g.whole(at)
	ink := f.pieces[l.piece.Color.Other()] // Black moves first
	if l.piece.Kind == "" || g.pitch == leastPitch {
		row, column := edge(at.Row, g.rows), edge(at.Column, g.columns)
		for y := whole.Y - g.y%2; y < whole.Y+whole.H; y++ {
			if (y > middle.Y || row > 0) && (y < middle.Y || row < 2) {
				f.Line(middle.X, y, "│", line)
			}
		}
		for x := whole.X; x < whole.X+whole.W; x++ {
			if (x > middle.X || column > 0) && (x < middle.X || column < 2) {
				f.Line(x, middle.Y, "─", line)
			}
		}
		f.Text(middle, strings.Fields("┌ ┬ ┐ ├ ┼ ┤ └ ┴ ┘")[3*row+column], line)
	}
	switch {
	case l.score != "":
		f.Text(middle.Inset(0, 0, -1, 0), l.score, canvas.Style{Ink: f.pieces[0], Paper: f.cursor, Bold: true})
	case l.offer != "":
		f.Text(middle, l.offer, canvas.Style{Ink: f.pieces[0], Paper: f.winning, Bold: true})
	case l.forbidden:
		f.Text(middle, "×", canvas.Style{Ink: f.pieces[0], Paper: f.danger, Bold: true})
	case l.number > 0:
		style := canvas.Style{Ink: f.pieces[l.piece.Color], Paper: ink, Bold: true, Underline: l.highlight == pickedUp}
		if g.pitch > leastPitch {
			f.shape(g, at, ink, disc(0.41))
		}
		f.Text(middle.Inset(0, 0, -1, 0), stoneNumber(l), style)
	case l.piece.Kind != "" && g.pitch == leastPitch:
		f.Text(middle, "●", canvas.Style{Ink: ink})
	case l.piece.Kind != "":
		f.shape(g, at, ink, disc(0.41))
		if l.highlight != noHighlight { // the stone hides most of its ground
			f.Text(middle, "●", canvas.Style{Ink: f.ground(l), Paper: ink})
		}
	}
}

// stoneNumber has at most two digits, which is all that a cell has room for.
func stoneNumber(l look) string { return strconv.Itoa(l.number % 100) }

// brackets stand in for colours.
var brackets = [...]string{noHighlight: "  ", lastMoved: "()", inWinningLine: "==", inCheck: "!!", pickedUp: "<>", underCursor: "[]", drawnOn: "{}"}

func (f *frame) paintPlain(g *grid, at game.Cell, l look) {
	sign, middle := " ", g.middle(at)
	switch {
	case l.style == game.Crossings || g.pitch == leastPitch:
		sign = "·"
	case l.style == game.Boxes:
		f.rule(g, at, f.text)
	default:
		f.Fill(g.whole(at), [...]string{" ", "░"}[l.dark], f.text)
	}
	switch {
	case l.piece.Letter != "":
		sign = f.words.BoardLetter(l.piece.Letter)
	case l.number > 0:
		sign = stoneNumber(l)
	case l.score != "" || l.offer != "":
		sign = cmp.Or(l.score, l.offer)
	case l.piece.Kind != "":
		sign = i18n.CrossAndNought[l.piece.Color]
	case l.isValued():
		sign = f.solverLetter(l.brush)
	case l.star || l.allowed:
		sign = "+"
	case l.target:
		sign = "*"
	case l.forbidden:
		sign = "!"
	}
	pair := brackets[l.highlight]
	if l.target && l.piece.Kind != "" && l.highlight != underCursor {
		pair = "**"
	}
	if g.pitch == leastPitch {
		f.Text(middle.Inset(0, 0, 1-canvas.Width(sign), 0), sign, canvas.Style{Bold: l.piece.Kind != "", Underline: l.highlight == lastMoved, Reverse: pair != "  " && pair != "()"})
	} else if sign != " " || l.highlight != noHighlight {
		f.Text(middle.Inset(-1, 0, -canvas.Width(sign), 0), pair[:1]+sign+pair[1:], canvas.Style{Bold: true})
	}
}

// Package canvas is a grid of terminal cells that takes text, and square pixels of half a cell each.
// Whatever falls outside it is dropped, so drawing cannot fail at any size.
package canvas

import (
	"image/color"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/plywood-games/plywood/internal/usertext"
)

// Style is the look of text. A nil colour leaves what is there.
type Style struct {
	Ink, Paper               color.Color
	Bold, Underline, Reverse bool
}

// Box is a rectangle of cells.
type Box struct{ X, Y, W, H int }

// Contains reports whether a cell is inside.
func (b Box) Contains(x, y int) bool { return x >= b.X && x < b.X+b.W && y >= b.Y && y < b.Y+b.H }

// Centred returns a box of that size in the middle of this one, and no larger than it.
func (b Box) Centred(w, h int) Box {
	w, h = min(w, b.W), min(h, b.H)
	return Box{b.X + (b.W-w)/2, b.Y + (b.H-h)/2, w, h}
}

// Row returns one row of the box, counted from 0, or from -1 at the bottom.
func (b Box) Row(y int) Box {
	if y < 0 {
		y += b.H
	}
	return Box{b.X, b.Y + y, b.W, 1}
}

// Inset returns the box less a margin on each side.
func (b Box) Inset(left, top, right, bottom int) Box {
	return Box{b.X + left, b.Y + top, max(b.W-left-right, 0), max(b.H-top-bottom, 0)}
}

type cell struct {
	text string // empty behind a wide character
	Style
}

// upperHalf shows two pixels: its ink above its paper.
const upperHalf = "▀"

// Canvas is one frame.
type Canvas struct {
	Box
	cells []cell
}

// New returns a blank canvas.
func New(width, height int, style Style) *Canvas {
	c := &Canvas{Box{W: max(width, 0), H: max(height, 0)}, make([]cell, max(width, 0)*max(height, 0))}
	c.Fill(c.Box, " ", style)
	if style.Paper != nil {
		// Trailing spaces would be sent as an erasure, which not every terminal colours.
		c.Fill(c.Inset(c.W-1, 0, 0, 0), "\u00a0", style)
	}
	return c
}

func (c *Canvas) set(x, y int, text string, style Style) {
	if !c.Contains(x, y) {
		return
	}
	at := y*c.W + x
	old := c.cells[at]
	if style.Ink == nil {
		style.Ink = old.Ink
	}
	if style.Paper == nil {
		style.Paper = old.Paper
	}
	// Half of a wide character cannot stay.
	if old.text == "" && text != "" && x > 0 && ansi.StringWidth(c.cells[at-1].text) > 1 {
		c.cells[at-1].text = " "
	}
	if x+1 < c.W && c.cells[at+1].text == "" {
		c.cells[at+1].text = " "
	}
	c.cells[at] = cell{text, style}
}

// Fill repeats one narrow character.
func (c *Canvas) Fill(b Box, text string, style Style) {
	for y := b.Y; y < b.Y+b.H; y++ {
		for x := b.X; x < b.X+b.W; x++ {
			c.set(x, y, text, style)
		}
	}
}

// Line is Fill for one cell, which it leaves alone if that shows two pixels.
func (c *Canvas) Line(x, y int, text string, style Style) {
	if c.Contains(x, y) && c.cells[y*c.W+x].text != upperHalf {
		c.set(x, y, text, style)
	}
}

// Text writes on the first row of a box, shortened to fit, and returns the rest of that row.
func (c *Canvas) Text(b Box, text string, style Style) (rest Box) {
	x := b.X
	for text = ansi.Truncate(usertext.Printable(text), min(b.W, c.W-b.X), "…"); text != "" && b.H > 0; {
		cluster, width := ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
		text = text[len(cluster):]
		for range width {
			c.set(x, b.Y, cluster, style)
			x, cluster = x+1, ""
		}
	}
	return b.Row(0).Inset(x-b.X, 0, 0, 0)
}

// Paragraph writes wrapped text from the top of a box, and returns the part below it.
func (c *Canvas) Paragraph(b Box, text string, style Style) (below Box) {
	for lines := Wrap(text, b.W); len(lines) > 0 && b.H > 0; lines = lines[1:] {
		if b.H == 1 {
			lines[0] = strings.Join(lines, " ")
		}
		c.Text(b, lines[0], style)
		b = b.Inset(0, 1, 0, 0)
	}
	return b
}

// Pixel colours half a cell; y counts half rows.
func (c *Canvas) Pixel(x, y int, colour color.Color) {
	if y < 0 || !c.Contains(x, y/2) {
		return
	}
	old := c.cells[y/2*c.W+x]
	halves := [2]color.Color{old.Paper, old.Paper}
	if old.text == upperHalf {
		halves[0] = old.Ink
	}
	halves[y%2] = colour
	if halves[0] == halves[1] {
		c.set(x, y/2, " ", Style{Paper: colour})
	} else {
		c.set(x, y/2, upperHalf, Style{Ink: halves[0], Paper: halves[1]})
	}
}

// String returns the rows, with the escape codes of their styles.
func (c *Canvas) String() string {
	var text strings.Builder
	for y := range c.H {
		if y > 0 {
			text.WriteByte('\n')
		}
		var current Style
		for _, cell := range c.cells[y*c.W : (y+1)*c.W] {
			if cell.Style != current {
				current = cell.Style
				text.WriteString(current.code())
			}
			text.WriteString(cell.text)
		}
		text.WriteString(ansi.ResetStyle)
	}
	return text.String()
}

func (s Style) code() string {
	code := ansi.Style{}.Reset()
	if s.Ink != nil {
		code = code.ForegroundColor(s.Ink)
	}
	if s.Paper != nil {
		code = code.BackgroundColor(s.Paper)
	}
	if s.Bold {
		code = code.Bold()
	}
	if s.Underline {
		code = code.Underline(true)
	}
	if s.Reverse {
		code = code.Reverse(true)
	}
	return code.String()
}

package tui

import (
	"slices"

	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// frame is a canvas, with what the mouse does on it.
type frame struct {
	*canvas.Canvas
	*theme
	words         i18n.Printer
	letters       bool
	clicks, drops hitBoxes
	moving        bool // something on it changes with time
}

type hitBox struct {
	canvas.Box
	act func()
}

type hitBoxes []hitBox

func (s hitBoxes) hit(x, y int) {
	for _, hitBox := range slices.Backward(s) {
		if hitBox.Contains(x, y) {
			hitBox.act()
			return
		}
	}
}

func (f *frame) onClick(b canvas.Box, act func()) { f.clicks = append(f.clicks, hitBox{b, act}) }

func (f *frame) centre(row canvas.Box, text string, style canvas.Style) {
	f.Text(row.Centred(canvas.Width(text), 1), text, style)
}

func (f *frame) right(row canvas.Box, text string, style canvas.Style) {
	f.Text(row.Inset(max(row.W-canvas.Width(text), 0), 0, 0, 0), text, style)
}

// requireSize reports whether the frame is large enough. If not, it draws a message that says so.
func (f *frame) requireSize(width, height int) bool {
	if f.W >= width && f.H >= height {
		return true
	}
	text := f.words.Text("screen.too_small", args{"Width": max(width, f.W), "Height": max(height, f.H)})
	f.Paragraph(f.Centred(canvas.Width(text), len(canvas.Wrap(text, f.W))), text, f.text)
	return false
}

// dialog clears a framed box in the middle. A click outside it dismisses it.
func (f *frame) dialog(title string, width, height int, dismiss func()) (inside canvas.Box) {
	box := f.Centred(max(width, canvas.Width(title))+4, height+2)
	f.clicks, f.drops = hitBoxes{{f.Box, dismiss}, {box, func() {}}}, nil
	f.Fill(box, " ", f.text)
	f.Fill(box.Inset(0, 1, 0, 1), "│", f.key)
	f.Fill(box.Inset(1, 1, 1, 1), " ", f.text)
	for y, corners := range map[int][2]string{0: {"╭", "╮"}, -1: {"╰", "╯"}} {
		f.Fill(box.Row(y), "─", f.key)
		f.Text(box.Row(y), corners[0], f.key)
		f.right(box.Row(y), corners[1], f.key)
	}
	f.centre(box.Row(0), " "+title+" ", f.title)
	return box.Inset(2, 1, 2, 1)
}

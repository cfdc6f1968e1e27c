package tui

import (
	"fmt"
	"slices"

	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// frame is a canvas, with what the mouse does on it.
type frame struct {
	*canvas.Canvas
	*theme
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
	text := fmt.Sprintf("Too small: enlarge the window to %d×%d, or use --plain. Ctrl-C quits.", max(width, f.W), max(height, f.H))
	f.Paragraph(f.Centred(canvas.Width(text), len(canvas.Wrap(text, f.W))), text, f.text)
	return false
}

// action is something that a key, a click or a typed word does.
type action struct {
	key   string // as Bubble Tea names it; may be empty
	label string // its first word can be typed
	act   func()
}

func keyLabel(name string) string {
	if len(name) == len("ctrl+x") && name[:5] == "ctrl+" {
		return "^" + string(name[5]-'a'+'A')
	} else if label, named := map[string]string{"esc": "Esc", "enter": "Enter", "tab": "Tab"}[name]; named {
		return label
	}
	return name
}

// help writes as many actions as fit on the bottom row. The last one, which leads out, always does.
func (f *frame) help(actions ...action) {
	width := func() (total int) {
		for _, a := range actions {
			total += canvas.Width(keyLabel(a.key)+a.label) + 3
		}
		return total - 2
	}
	for actions = slices.Clone(actions); width() > f.W && len(actions) > 1; {
		actions = slices.Delete(actions, len(actions)-2, len(actions)-1)
	}
	row := f.Row(-1).Centred(width(), 1)
	for _, a := range actions {
		rest := f.Text(f.Text(row, keyLabel(a.key), f.key), " "+a.label, f.dim).Inset(2, 0, 0, 0)
		if a.act != nil {
			f.onClick(row.Inset(0, 0, rest.W, 0), a.act)
		}
		row = rest
	}
}

// pressed runs the action for a key, and reports whether there is one.
func pressed(actions []action, name string) bool {
	at := slices.IndexFunc(actions, func(a action) bool { return a.key == name && a.act != nil })
	if at >= 0 {
		actions[at].act()
	}
	return at >= 0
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

package tui

import (
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// list is the chosen row of a list that may be longer than its box.
type list struct{ at, first, page int }

// key reports whether it was one for moving.
func (l *list) key(name string, count int) bool {
	step, moves := map[string]int{
		"up": -1, "wheelup": -1, "down": 1, "wheeldown": 1, "pgup": -l.page, "pgdown": l.page, "home": -count, "end": count,
	}[name]
	l.at = max(min(l.at+step, count-1), 0)
	return moves
}

// draw keeps the chosen row in view. A click chooses a row and picks it.
func (l *list) draw(f *frame, box canvas.Box, count int, row func(i int, box canvas.Box, chosen bool), pick func()) {
	l.at, l.page = max(min(l.at, count-1), 0), box.H
	l.first = max(min(max(l.first, l.at-box.H+1), l.at, count-box.H), 0)
	for i := l.first; i < min(count, l.first+box.H); i++ {
		l.drawRow(f, box.Row(i-l.first), i, row, pick)
	}
}

func (l *list) drawRow(f *frame, line canvas.Box, i int, row func(i int, box canvas.Box, chosen bool), pick func()) {
	if i == l.at {
		f.Fill(line, " ", f.chosen)
	}
	row(i, line, i == l.at)
	f.onClick(line, func() { l.at = i; pick() })
}

// or returns the style for text in a row that may be the chosen one.
func (f *frame) or(chosen bool, style canvas.Style) canvas.Style {
	if chosen {
		return f.chosen
	}
	return style
}

// bracketed makes a label look like a button.
func bracketed(label string) string { return "[ " + label + " ]" }

// choices is a list of actions to pick from.
type choices struct {
	list
	actions []action
}

func (c *choices) key(name string) {
	if name == "enter" || name == "space" {
		c.pick()
	} else if !pressed(c.actions, name) {
		c.list.key(name, len(c.actions))
	}
}

// indent is the room for the keys.
func (c *choices) indent(f *frame) int {
	widest := 3
	for _, a := range c.actions {
		widest = max(widest, canvas.Width(f.keyLabel(a.key)))
	}
	return widest + 2
}

// width is what it takes to show every label whole.
func (c *choices) width(f *frame) int {
	widest := 0
	for _, a := range c.actions {
		widest = max(widest, canvas.Width(a.label))
	}
	return c.indent(f) + widest + 1
}

func (c *choices) draw(f *frame, box canvas.Box) {
	c.list.draw(f, box, len(c.actions), c.label(f), c.pick)
}

// drawColumns shows those before a split in one box and the rest in another. Each box must have room for all of its own.
func (c *choices) drawColumns(f *frame, left, right canvas.Box, split int) {
	c.at, c.page = min(c.at, len(c.actions)-1), split
	for i := range c.actions {
		row := left.Row(i)
		if i >= split {
			row = right.Row(i - split)
		}
		c.drawRow(f, row, i, c.label(f), c.pick)
	}
}

func (c *choices) pick() { c.actions[c.at].act() }

// label returns what draws a row's key and label.
func (c *choices) label(f *frame) func(i int, row canvas.Box, chosen bool) {
	indent := c.indent(f)
	return func(i int, row canvas.Box, chosen bool) {
		f.Text(row.Inset(1, 0, 0, 0), f.keyLabel(c.actions[i].key), f.or(chosen, f.key))
		f.Text(row.Inset(indent, 0, 0, 0), c.actions[i].label, f.or(chosen, f.text))
	}
}

// question is choices in a dialog, which closes when one is picked or on Esc.
type question struct {
	title string
	text  string // above the choices
	choices
}

func (q *question) isOpen() bool { return q.actions != nil }

func (q *question) close() { q.actions = nil }

func (q *question) open(words i18n.Printer, title string, actions ...action) {
	*q = question{title: title}
	for _, a := range append(actions, action{"esc", words.Text("screen.cancel", nil), func() {}}) {
		q.actions = append(q.actions, action{a.key, a.label, func() { q.close(); a.act() }})
	}
}

func (q *question) draw(f *frame) {
	if !q.isOpen() {
		return
	}
	width, rows := q.width(f), 0
	if q.text != "" {
		width = min(f.W-6, 50)
		rows = len(canvas.Wrap(q.text, width)) + 1
	}
	box := f.dialog(q.title, width, rows+len(q.actions), q.close)
	f.Paragraph(box, q.text, f.text)
	q.choices.draw(f, box.Inset(0, rows, 0, 0))
}

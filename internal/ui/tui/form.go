package tui

import (
	"cmp"
	"slices"

	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// form is rows of settings, with a button below them.
type form struct {
	list
	notice string
}

// setting is one row of a form: it has either a value to step through or a field. The value stands in for an empty field.
type setting struct {
	label, value, help string
	step               func(by int)
	field              *field
}

func stepThrough[T comparable](values []T, value *T, by int) {
	*value = values[(max(slices.Index(values, *value), 0)+by+len(values))%len(values)]
}

// key reports whether the form has taken it.
func (m *form) key(k key, rows []setting, actions []action) bool {
	m.notice = ""
	switch name, row := k.name, rows[m.at]; {
	case row.field != nil && (name == "home" || name == "end"):
		row.field.key(k)
	case pressed(actions, name) || m.list.key(name, len(rows)):
	case name == "tab":
		m.at = (m.at + 1) % len(rows)
	case row.field != nil:
		row.field.key(k)
	case name == "left":
		row.step(-1)
	case name == "right" || name == "space":
		row.step(1)
	default:
		return false
	}
	return true
}

// draw takes the first action for the button's.
func (m *form) draw(f *frame, title string, rows []setting, button string, actions []action) {
	if !f.requireSize(leastWidth, leastHeight) {
		return
	}
	const valueWidth = 37
	indent := 11
	for _, row := range rows {
		indent = max(indent, canvas.Width(row.label)+3)
	}
	box := f.Inset(0, 0, 0, 1).Centred(indent+valueWidth, len(rows)+10)
	height := min(len(rows), box.H-6)
	f.centre(box.Row(0), title, f.title)
	var steppers hitBoxes
	m.list.draw(f, box.Inset(0, 2, 0, box.H-height-2), len(rows), func(i int, line canvas.Box, chosen bool) {
		row, style := rows[i], f.or(chosen, f.text)
		f.Text(line, " "+row.label, f.or(chosen, f.dim))
		line = line.Inset(indent, 0, 1, 0)
		switch {
		case row.field == nil:
			f.Text(line, "‹ "+row.value, style)
			f.right(line, "›", style)
			steppers = append(steppers, hitBox{line.Inset(2, 0, -1, 0), func() { m.at = i; row.step(1) }}, hitBox{line.Inset(-1, 0, line.W-2, 0), func() { m.at = i; row.step(-1) }})
		case chosen:
			row.field.draw(f, line.Inset(2, 0, 0, 0), style)
		default:
			f.Text(line, "  "+cmp.Or(row.field.Value(), row.value), style)
		}
	}, func() {})
	button = bracketed(button)
	place := box.Row(height+3).Centred(canvas.Width(button), 1)
	f.Text(place, button, f.title)
	f.clicks = append(append(f.clicks, steppers...), hitBox{place, actions[0].act})
	below := box.Inset(1, height+5, 0, 0)
	below.H = f.H - 1 - below.Y
	if m.notice != "" {
		f.Paragraph(below, m.notice, f.alert)
	} else {
		f.Paragraph(below, rows[m.at].help, f.dim)
	}
	f.help(actions...)
}

package tui

import (
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// field is a line of text that a person edits. The editing is bubbles', and the drawing the canvas's.
type field struct{ textinput.Model }

// maxField is above any position or list of moves that a person would paste, in bytes.
const maxField = 4000

// tooLong stands in for text that does not fit, so that nothing is dropped unseen.
const tooLong = "[too long]" // Not translated until it is drawn.

func newField(text string) field {
	input := textinput.New()
	input.SetVirtualCursor(false)
	input.KeyMap.Paste.SetEnabled(false) // the terminal pastes by itself
	input.Focus()
	input.SetValue(text)
	return field{input}
}

func (e *field) isEmpty() bool { return e.Value() == "" }

func (e *field) key(k key) {
	switch {
	case k.text == "" || len(e.Value())+len(k.text) <= maxField:
		e.Model, _ = e.Update(k.message) // only the virtual cursor and the clipboard have commands
	case !strings.Contains(e.Value(), tooLong):
		e.Model, _ = e.Update(tea.PasteMsg{Content: tooLong})
	}
}

// draw shows the text around the cursor.
func (e *field) draw(f *frame, box canvas.Box, style canvas.Style) (rest canvas.Box) {
	text := []rune(e.Value())
	shown := strings.NewReplacer(tooLong, f.words.Text("screen.too_long", nil))
	before, after := shown.Replace(string(text[:e.Position()])), []rune(shown.Replace(string(text[e.Position():])))
	if excess := canvas.Width(before) - (box.W - 1); excess > 0 {
		before = ansi.TruncateLeft(before, excess+2, "…")
	}
	box = f.Text(box, before, style)
	if len(after) == 0 {
		return f.Text(box, "_", style)
	}
	cursor := style
	cursor.Reverse = !style.Reverse
	return f.Text(f.Text(box, string(after[:1]), cursor), string(after[1:]), style)
}

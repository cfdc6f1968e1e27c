package tui

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/i18n/messages"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

type args = messages.Args

// action is something that a key or a click does.
type action struct {
	key   string // as Bubble Tea names it; may be empty
	label string
	act   func() // nil if the label only explains a key
}

// shortcut is an action whose label is a message.
func (t *Terminal) shortcut(key, id string, act func()) action {
	return action{key, t.words.Text(id, nil), act}
}

// pressed runs the action for a key, and reports whether there is one.
func pressed(actions []action, name string) bool {
	at := slices.IndexFunc(actions, func(a action) bool { return a.key == name && a.act != nil })
	if at >= 0 {
		actions[at].act()
	}
	return at >= 0
}

// command is an action that can also be typed, by the same word in every language.
type command struct {
	word string
	action
}

// typedOnly is a command that no list shows.
func typedOnly(word string, act func()) command { return command{word, action{act: act}} }

func actionsOf(commands []command) (actions []action) {
	for _, c := range commands {
		actions = append(actions, c.action)
	}
	return actions
}

// withWords is actionsOf for a list that teaches the words. Unless the labels start with them, they get a column.
func withWords(commands []command) []action {
	actions, width, apart := actionsOf(commands), 0, false
	for _, c := range commands {
		width, apart = max(width, len(c.word)), apart || !strings.HasPrefix(c.label, c.word)
	}
	if apart {
		for i, c := range commands {
			actions[i].label = canvas.PadRight(c.word, width+2) + c.label
		}
	}
	return actions
}

func (f *frame) keyLabel(name string) string {
	switch {
	case len(name) == len("ctrl+x") && name[:5] == "ctrl+":
		return "^" + string(name[5]-'a'+'A')
	case slices.Contains([]string{"esc", "enter", "tab", "pgup"}, name):
		return f.words.Text("key_name."+name, nil)
	default:
		return name
	}
}

// help writes as many actions as fit on the bottom row. Those that only explain a key give way first.
// The last one, which leads out, always stays.
func (f *frame) help(actions ...action) {
	width := func() (total int) {
		for _, a := range actions {
			total += canvas.Width(f.keyLabel(a.key)+a.label) + 3
		}
		return total - 2
	}
	for actions = slices.Clone(actions); width() > f.W && len(actions) > 1; {
		dropped := len(actions) - 2
		for i, a := range actions[:len(actions)-1] {
			if a.act == nil {
				dropped = i
			}
		}
		actions = slices.Delete(actions, dropped, dropped+1)
	}
	row := f.Row(-1).Centred(width(), 1)
	for _, a := range actions {
		rest := f.Text(f.Text(row, f.keyLabel(a.key), f.key), " "+a.label, f.dim).Inset(2, 0, 0, 0)
		if a.act != nil {
			f.onClick(row.Inset(0, 0, rest.W, 0), a.act)
		}
		row = rest
	}
}

package tui

import (
	"strconv"

	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// task says what an opening rule or a pass asks of a person who may move now, or is "".
func (b *board) task() string {
	if b.moves == nil {
		return ""
	}
	return b.words.At(b.game, b.position).Task()
}

// choiceActions returns the moves that cannot be made on a cell, if the person has to make one of them.
func (b *board) choiceActions() (actions []action) {
	if b.moves == nil {
		return nil
	}
	for i, m := range b.words.At(b.game, b.position).Choices() {
		actions = append(actions, action{strconv.Itoa(i + 1), b.words.Choice(m.Move), func() { b.send(string(m.Move)) }})
	}
	return actions
}

// drawTask shows the task with a button for each choice, and returns the room below.
func (b *board) drawTask(f *frame, box canvas.Box) canvas.Box {
	task := b.task()
	if task == "" {
		return box
	}
	choices := b.choiceActions()
	text := box.Inset(0, 0, 0, len(choices))
	box = box.Inset(0, text.H-f.Paragraph(text, task, f.text).H, 0, 0)
	for _, choice := range choices {
		row := box.Row(0)
		rest := f.Text(row, bracketed(choice.label), f.title)
		f.onClick(row.Inset(0, 0, rest.W, 0), choice.act)
		box = box.Inset(0, 1, 0, 0)
	}
	return box.Inset(0, 1, 0, 0)
}

// prompt replaces the usual one while a choice is due.
func (b *board) prompt(usual string) string {
	if b.choiceActions() != nil {
		return b.words.Text("screen.choice_prompt", nil)
	}
	return usual
}

// toggleNumbers numbers the stones, or stops that.
func (t *Terminal) toggleNumbers(b *board) {
	err := t.app.SetNumbers(b.game, !t.numbered)
	t.numbered = t.numbered != (err == nil)
	b.showError(err)
}

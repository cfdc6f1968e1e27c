package tui

import (
	"cmp"
	"context"
	"fmt"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/ui/words"
	"github.com/plywood-games/plywood/internal/usertext"
)

// drill is the screen that asks a person's own mistakes again.
type drill struct {
	*Terminal
	board        board
	agenda       play.Agenda
	at           int
	verdict      string
	busy, solved bool
	alive        context.Context
	stop         context.CancelFunc
}

func newDrill(t *Terminal) *drill {
	d := &drill{Terminal: t, agenda: t.lobby.Agenda()}
	d.alive, d.stop = context.WithCancel(t.ctx)
	d.pose()
	if len(d.agenda.Problems) > 0 {
		d.board.notice = usertext.Sentence(d.agenda.Problems[0])
	}
	return d
}

func (d *drill) leave() { d.stop() }

func (d *drill) exercise() *play.Exercise { return d.agenda.Due[d.at] }

func (d *drill) scene() words.Scene {
	return words.Scene{About: d.exercise().Game.About(), Position: d.exercise().Position}.Drawn()
}

func (d *drill) pose() {
	if d.at == len(d.agenda.Due) {
		d.agenda, d.at = d.lobby.Agenda(), 0
	}
	d.board, d.verdict, d.solved = board{submit: d.answer}, "", false
	if len(d.agenda.Due) > 0 {
		p := d.exercise().Position
		d.board.show(p, true)
		d.board.face(game.SeatsFor(p.Turn().String()))
	}
}

func (d *drill) next() {
	if !d.busy {
		d.at++
		d.pose()
	}
}

// consult runs one question to the coach at a time.
func (d *drill) consult(work func(e *play.Exercise) (then func(), err error)) {
	if d.busy {
		return
	}
	e := d.exercise()
	d.busy, d.verdict = true, "Thinking…"
	d.inBackground(d.alive, func() func() {
		then, err := work(e)
		return func() {
			d.busy, d.verdict = false, ""
			if err != nil {
				d.board.notice = usertext.Sentence(err)
			} else if then(); e.Unsaved != nil {
				d.board.notice = words.Unscheduled(e.Unsaved)
			}
		}
	})
}

func (d *drill) answer(text string) error {
	step, err := game.StepFrom(d.exercise().Position, text)
	if d.solved || err != nil {
		return err
	}
	d.consult(func(e *play.Exercise) (func(), error) {
		mark, err := d.lobby.Answer(d.alive, e, step.Move)
		return func() {
			d.verdict, d.solved = words.Marked(step.MoveInfo, mark), mark.Right
			if d.solved {
				d.board.show(step.After, false)
			}
		}, err
	})
	return nil
}

func (d *drill) reveal(answer bool) {
	d.consult(func(e *play.Exercise) (func(), error) {
		solution, err := d.lobby.Solution(d.alive, e, answer)
		return func() {
			d.verdict, d.solved = "Hint: "+solution.Idea, answer
			if answer {
				d.board.show(e.Position, false)
				d.verdict, d.board.pointed = d.scene().Answer(solution), solution.Move.Cells
			}
		}, err
	})
}

func (d *drill) actions() []action {
	switch leave := (action{"esc", "leave", d.back}); {
	case len(d.agenda.Due) == 0:
		return []action{leave}
	case d.solved:
		return []action{{"enter", "next", d.next}, leave}
	default:
		return []action{{"ctrl+t", "hint", func() { d.reveal(false) }}, {"ctrl+a", "answer", func() { d.reveal(true) }}, {"tab", "skip", d.next}, leave}
	}
}

func (d *drill) key(name, text string) {
	if !d.board.intercept(name) && !pressed(d.actions(), name) && len(d.agenda.Due) > 0 && !d.solved {
		d.board.key(name, text, d.actions())
	}
}

func (d *drill) draw(f *frame) {
	if len(d.agenda.Due) == 0 {
		if f.fits(leastWidth, leastHeight) {
			f.Paragraph(f.Paragraph(f.Centred(50, 8), words.NothingDue(d.agenda), f.text), d.board.notice, f.alert)
			f.help(d.actions()...)
		}
		return
	}
	l, fits := d.board.draw(f, map[bool]string{false: "Click, use the arrows, or type a move"}[d.solved])
	if !fits {
		return
	}
	task := d.scene().Task(d.exercise())
	box := f.Paragraph(l.panel, fmt.Sprintf("Practice: %d of %d", d.at+1, len(d.agenda.Due)), f.title).Inset(0, 1, 0, 0)
	f.Paragraph(f.Paragraph(box, task, f.text).Inset(0, 1, 0, 0), d.verdict, f.key)
	if d.board.notice != "" {
		f.Paragraph(l.status, d.board.notice, f.alert)
	} else if l.panel.W == 0 {
		f.Paragraph(l.status, cmp.Or(d.verdict, task), f.text)
	}
	f.help(d.actions()...)
	d.board.question.draw(f)
}

package tui

import (
	"cmp"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/ui/canvas"
	"github.com/plywood-games/plywood/internal/ui/words"
	"github.com/plywood-games/plywood/internal/usertext"
)

func (g *table) status() (text string, alarming bool) {
	s, scene := g.state, words.SceneOf(&g.state.Record, len(g.state.Turns)).Drawn()
	switch {
	case g.board.notice != "":
		return g.board.notice, true
	case s.Failure != nil:
		return usertext.Sentence(s.Failure), true
	case s.Unsaved != nil && !g.warned:
		return words.Unsaved(s.Unsaved), true
	case g.plies < len(s.Turns):
		return "You are looking back. End returns to the latest move.", false
	case s.Busy:
		return "Thinking…", false
	case g.standing != nil && s.Outcome().Over():
		return scene.Ending(s.Outcome()) + "\n" + words.Advice(*g.standing, s.Level), false
	case len(s.Turns) == 0 || s.Outcome().Over():
		return cmp.Or(scene.Aside(s.Aside), scene.Status(s.Outcome())+map[bool]string{true: " " + scene.About.Goal}[!s.Outcome().Over()]), false
	default:
		last := words.SceneOf(&s.Record, len(s.Turns)-1).Drawn().Announce(s.Turns[len(s.Turns)-1].MoveInfo)
		return cmp.Or(scene.Aside(s.Aside), last+" "+scene.Status(s.Outcome())), false
	}
}

func (g *table) draw(f *frame) {
	prompt := "Click, use the arrows, or type a move or a command"
	if g.state.Outcome().Over() {
		prompt = ""
	}
	l, fits := g.board.draw(f, prompt)
	if !fits {
		return
	}
	text, alarming := g.status()
	f.Paragraph(l.status, text, map[bool]canvas.Style{true: f.alert, false: f.text}[alarming])
	f.moving = g.state.Ticking(g.state.Position().Turn())
	if l.panel.W > 0 {
		g.drawPanel(f, l.panel)
	} else if g.state.Control.Timed() {
		f.right(l.input, " "+words.Clock(g.state.Left(game.First))+" | "+words.Clock(g.state.Left(game.Second)), f.title)
	}
	f.help(g.shortcuts()...)
	g.board.question.draw(f)
}

func (g *table) drawPanel(f *frame, box canvas.Box) {
	f.Text(box, g.state.Game.About().Title, f.title)
	if g.state.Unsaved != nil {
		f.right(box, "not saved", f.alert)
	}
	f.Text(box.Row(1), g.opening, f.dim)
	near := game.First
	if person, solo := g.state.Seats.Solo(); g.board.view.Style != game.Chequered && solo {
		near = person
	} else if g.board.flipped {
		near = game.Second
	}
	g.drawPlayer(f, box.Inset(0, 3, 0, 0), near.Other())
	f.moveList(box.Inset(0, 6, 0, 4), &g.state.Record, g.plies, nil, g.goTo)
	g.drawPlayer(f, box.Inset(0, box.H-3, 0, 0), near)
}

func (g *table) drawPlayer(f *frame, box canvas.Box, side game.Side) {
	row, toMove := box.Row(0), side == g.state.Position().Turn() && !g.state.Outcome().Over()
	if g.state.Control.Timed() {
		clock := " " + words.Clock(g.state.Left(side)) + " "
		f.right(row, clock, f.or(toMove, f.text))
		row.W -= len(clock)
	}
	row = f.Text(row, map[bool]string{true: "▸", false: " "}[toMove], f.title)
	row = f.Text(row, words.SceneOf(&g.state.Record, 0).Drawn().SideName(side)+" ", canvas.Style{Bold: true})
	f.Text(row, words.Player(&g.state.Record, side), f.text)
	f.captures(box.Row(1).Inset(1, 0, 0, 0), &g.state.Record, side, g.plies)
}

package tui

import (
	"cmp"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

func (g *playScreen) status(hasPanel bool) (text string, style canvas.Style) {
	s, at := g.state, g.words.InGame(g.state.Tree, g.state.Plies())
	status := g.words.PlayStatus(s)
	switch {
	case g.board.notice != "":
		return g.board.notice, g.theme.alert
	case s.Failure != nil:
		return at.Sentence(s.Failure), g.theme.alert
	case s.SaveErr != nil && !g.warned:
		return at.Unsaved(s.SaveErr), g.theme.alert
	case g.plies < s.Plies():
		text = g.words.Text("screen.looking_back", nil)
	case s.Busy():
		text = g.words.Text("screen.thinking", nil)
	case s.Outcome().Over():
		text = strings.TrimSpace(status + "\n" + at.Advice(g.advice))
	case !hasPanel && g.board.task() != "":
		text = cmp.Or(at.Reply(s.Reply), g.board.task())
	case s.Plies() == 0:
		text = cmp.Or(at.Reply(s.Reply), at.Sentences(status, at.Goal(s.Game.About())))
	default:
		text = cmp.Or(at.Reply(s.Reply), at.Sentences(g.words.InGame(s.Tree, s.Plies()-1).Announce(s.Node(s.Plies()).MoveInfo), status))
	}
	return text, g.theme.text
}

func (g *playScreen) draw(f *frame) {
	prompt := g.words.Text("screen.play_prompt", nil)
	if g.state.Outcome().Over() {
		prompt = ""
	}
	g.board.numbered = nil
	if g.numbered {
		g.board.numbered = game.StonesInOrder(g.state.Node(0).MainLine()[:g.plies+1])
	}
	l, fits := g.board.draw(f)
	if !fits {
		return
	}
	text, style := g.status(l.panel.W > 0)
	g.board.drawBelow(f, &l, text, style, prompt)
	f.moving = g.state.ClockRuns()
	if l.panel.W > 0 {
		g.drawPanel(f, l.panel)
	} else if g.state.TimeControl.Timed() {
		f.right(l.input, " "+i18n.Clock(g.state.Clock(game.First))+" | "+i18n.Clock(g.state.Clock(game.Second)), f.title)
	}
	f.help(g.shortcuts()...)
	g.board.question.draw(f)
}

func (g *playScreen) drawPanel(f *frame, box canvas.Box) {
	f.Text(box, g.words.GameTitle(g.state.Tree), f.title)
	if g.state.SaveErr != nil {
		f.right(box, g.words.Text("screen.not_saved", nil), f.alert)
	}
	f.Text(box.Row(1), cmp.Or(g.words.Sparring(g.state.Tree), g.opening), f.dim)
	near := game.First
	if person, solo := g.state.People().Only(); g.board.view.Style != game.Chequered && solo {
		near = person
	} else if g.board.flipped {
		near = game.Second
	}
	g.drawPlayer(f, box.Inset(0, 3, 0, 0), near.Other())
	moves := box.Inset(0, 6, 0, 4)
	if g.board.task() != "" {
		moves = g.board.drawTask(f, box.Inset(0, 5, 0, 4))
	}
	f.moveList(moves, g.state.Tree, g.plies, g.goTo)
	g.drawPlayer(f, box.Inset(0, box.H-3, 0, 0), near)
}

func (g *playScreen) drawPlayer(f *frame, box canvas.Box, side game.Color) {
	row, toMove := box.Row(0), g.state.Position().Turn().PlayerOf(side) == g.state.Mover() && !g.state.Outcome().Over()
	if g.state.TimeControl.Timed() {
		clock := " " + i18n.Clock(g.state.Clock(side)) + " "
		f.right(row, clock, f.or(toMove, f.text))
		row.W -= len(clock)
	}
	pointer := " "
	if toMove {
		pointer = "▸"
	}
	row = f.Text(row, pointer, f.title)
	if !game.TaskAt(g.state.Position()).MaySwap {
		row = f.Text(row, g.words.InGame(g.state.Tree, 0).Name(side)+" ", canvas.Style{Bold: true})
	}
	f.Text(row, g.words.Player(g.state.Tree, side), f.text)
	f.captures(box.Row(1).Inset(1, 0, 0, 0), g.state.Tree, side, g.plies)
}

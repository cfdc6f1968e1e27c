package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/record"
	"github.com/plywood-games/plywood/internal/typed"
	"github.com/plywood-games/plywood/internal/ui/canvas"
	"github.com/plywood-games/plywood/internal/ui/words"
)

// table is the screen of a game in progress.
type table struct {
	*Terminal
	board   board
	session *play.Session
	state   *play.State
	plies   int // of the position shown; fewer than have been played while the person looks back

	opening   string
	standing  *play.Standing // once the game is over
	warned    bool
	deafUntil time.Time // to letters, which would be the rest of a move that came too late
	watching  context.Context
	stop      context.CancelFunc
}

func newTable(t *Terminal, session *play.Session) *table {
	g := &table{Terminal: t, session: session, state: session.First()}
	g.watching, g.stop = context.WithCancel(t.ctx)
	g.board.submit = g.submit
	g.goTo(len(g.state.Turns))
	g.board.face(g.state.Seats)
	g.watch(g.state)
	return g
}

// watch fetches what is slow to know about a state, and then waits for the next.
func (g *table) watch(state *play.State) {
	g.inBackground(g.watching, func() func() {
		opening := state.Opening()
		var standing *play.Standing
		if state.Counts() {
			standing = new(g.lobby.Standing(state.Game))
		}
		return func() {
			if state == g.state {
				g.opening, g.standing = opening, standing
			}
		}
	})
	g.inBackground(g.watching, func() func() {
		select {
		case <-state.Changed:
		case <-g.watching.Done():
		}
		return g.catchUp
	})
}

func (g *table) catchUp() {
	was := g.state
	if g.state = g.session.State(); g.state == was {
		return
	}
	if g.state.Revision != was.Revision {
		g.goTo(len(g.state.Turns))
	}
	if outcome := g.state.Outcome(); outcome.Over() {
		if g.board.typed != "" || outcome.Reason == record.OutOfTime {
			g.deafUntil = time.Now().Add(2 * time.Second)
		}
		g.board.typed = ""
		g.board.close()
	}
	if g.state.HintSteps == 2 && g.plies == len(g.state.Turns) {
		g.board.pointed = g.state.Hint.Move.Cells
	}
	g.watch(g.state)
}

func (g *table) goTo(plies int) {
	g.plies = min(max(plies, 0), len(g.state.Turns))
	g.board.show(g.state.After(g.plies), g.plies == len(g.state.Turns) && g.state.PersonsTurn())
}

func (g *table) submit(text string) error {
	if g.plies < len(g.state.Turns) {
		return errors.New("you are looking at an earlier position: press End first")
	}
	defer g.catchUp()
	return g.session.Play(g.state.Revision, text)
}

func (g *table) leave() {
	g.stop()
	g.session.Close()
	switch last := g.session.State(); {
	case last.Unsaved != nil:
		g.farewell = "The game could not be saved: " + typed.Printable(last.Unsaved.Error()) + "."
	case last.Saved:
		g.farewell = words.Farewell(last)
	}
}

func (g *table) do(act func() error) func() {
	return func() {
		if err := act(); err != nil {
			g.board.notice = typed.Sentence(err)
		}
		g.catchUp()
	}
}

func (g *table) review() {
	if len(g.state.Turns) == 0 {
		g.board.notice = typed.Sentence(play.ErrNoMoves)
	} else {
		g.open(newStudy(g.Terminal, &g.state.Record, reviewPanel))
	}
}

func (g *table) nextLevel() int {
	if g.standing != nil {
		return g.standing.Next
	}
	return g.state.Level
}

func (g *table) playAgain() error {
	options := g.state.Rematch(g.nextLevel())
	options.Manner = g.Manner()
	session, err := g.lobby.New(options)
	if err == nil {
		g.replace(newTable(g.Terminal, session))
	}
	return err
}

func (g *table) askLevel() {
	var levels []action
	for level := game.MinLevel; level <= game.MaxLevel; level++ {
		levels = append(levels, action{fmt.Sprint(level), words.LevelName(level), g.do(func() error { return g.session.SetLevel(level) })})
	}
	g.board.ask("The computer's level", levels...)
	g.board.at = g.state.Level - 1
}

func (g *table) askResign() {
	g.board.ask("Give the game up?", action{"y", "Yes, resign", g.do(g.session.Resign)})
}

// commands can each be typed, or picked from a list.
func (g *table) commands() []action {
	return []action{
		{"ctrl+t", "hint", g.do(g.session.AskHint)},
		{"ctrl+u", "undo", g.do(g.session.Undo)},
		{"ctrl+r", "redo", g.do(g.session.Redo)},
		{"ctrl+f", "flip the board", g.board.flip},
		{"ctrl+l", "letters or pieces", func() { g.letters = !g.letters }},
		{"", "level of the computer", g.askLevel},
		{"", "draw offer", g.do(g.session.OfferDraw)},
		{"", "resign", g.askResign},
		{"", "review the moves", g.review},
		{"", "analyse this position", func() { g.open(newStudy(g.Terminal, &g.state.Record, linesPanel)) }},
		{"", "tree of the choice", func() { g.open(newStudy(g.Terminal, &g.state.Record, treePanel)) }},
		{"", "quit; the game is saved", g.back},
	}
}

func (g *table) more() { g.board.ask("Pick one, or type its first word", g.commands()...) }

// shortcuts are those on the line of help.
func (g *table) shortcuts() []action {
	if g.state.Outcome().Over() {
		return []action{{"r", "review", g.review}, {"n", "new game", g.do(g.playAgain)}, {"u", "undo", g.do(g.session.Undo)}, {"tab", "more", g.more}, {"esc", "leave", g.back}}
	}
	return append(g.commands()[:3], action{"tab", "more", g.more}, action{"←↑↓→", "Enter move", nil}, action{"PgUp", "look back", nil}, action{"esc", "leave", g.back})
}

func (g *table) key(name, text string) {
	g.warned = g.state.Unsaved != nil
	steps, looks := map[string]int{"pgup": -1, "wheelup": -1, "pgdown": 1, "wheeldown": 1, "home": -len(g.state.Turns), "end": len(g.state.Turns)}[name]
	switch over := g.state.Outcome().Over(); {
	case over && text != "" && time.Now().Before(g.deafUntil):
	case g.board.intercept(name) || pressed(slices.Concat(g.shortcuts(), g.commands()), name):
	case looks:
		g.goTo(g.plies + steps)
	case name == "?" && g.board.typed == "":
		g.more()
	case over:
		g.goTo(g.plies + map[string]int{"left": -1, "right": 1}[name])
	default:
		g.board.key(name, text, append(g.commands(), action{"", "help", g.more}, action{"", "menu", g.back}, action{"", "exit", g.back}))
	}
}

func (g *table) status() (text string, alarming bool) {
	s, scene := g.state, words.SceneOf(&g.state.Record, len(g.state.Turns)).Drawn()
	switch {
	case g.board.notice != "":
		return g.board.notice, true
	case s.Failure != nil:
		return typed.Sentence(s.Failure), true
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
	if f.moving = g.state.Ticking(g.state.Position().Turn()); l.panel.W > 0 {
		g.drawPanel(f, l.panel)
	} else if g.state.Control.Timed() {
		f.right(l.input, " "+words.Clock(g.state.Left(game.First))+" | "+words.Clock(g.state.Left(game.Second)), f.title)
	}
	f.help(g.shortcuts()...)
	g.board.question.draw(f)
}

func (g *table) drawPanel(f *frame, box canvas.Box) {
	if f.Text(box, g.state.Game.About().Title, f.title); g.state.Unsaved != nil {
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

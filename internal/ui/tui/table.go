package tui

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/record"
	"github.com/plywood-games/plywood/internal/ui/words"
	"github.com/plywood-games/plywood/internal/usertext"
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
	g.state = g.session.State()
	if g.state == was {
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
		g.farewell = "The game could not be saved: " + usertext.Printable(last.Unsaved.Error()) + "."
	case last.Saved:
		g.farewell = words.Farewell(last)
	}
}

func (g *table) do(act func() error) func() {
	return func() {
		if err := act(); err != nil {
			g.board.notice = usertext.Sentence(err)
		}
		g.catchUp()
	}
}

func (g *table) review() {
	if len(g.state.Turns) == 0 {
		g.board.notice = usertext.Sentence(play.ErrNoMoves)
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

package tui

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// playScreen is a game in progress.
type playScreen struct {
	*Terminal
	board board
	play  *app.Play
	state *app.PlayState
	plies int // of the position shown; fewer than have been played while the person looks back

	opening         string
	advice          app.Advice // for the state, once it is known
	warned          bool
	ignoreTextUntil time.Time // since it would be the rest of a move that came too late
	watching        context.Context
	stop            context.CancelFunc
}

func newPlayScreen(t *Terminal, play *app.Play) *playScreen {
	g := &playScreen{Terminal: t, play: play, state: play.First()}
	g.watching, g.stop = context.WithCancel(t.ctx)
	g.board = newBoard(t.words, g.state.Game, g.submit)
	g.board.flipped = g.state.Flipped()
	g.goTo(g.state.Plies())
	g.watch(g.state)
	return g
}

// watch fetches what is slow to know about a state, and then waits for the next.
func (g *playScreen) watch(state *app.PlayState) {
	g.inBackground(g.watching, func() func() {
		opening, advice := state.Opening(), g.app.Advice(state)
		return func() {
			if state == g.state {
				g.opening, g.advice = opening, advice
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

func (g *playScreen) catchUp() {
	was := g.state
	g.state = g.play.State()
	if g.state == was {
		return
	}
	// Whoever only watches may look back in peace.
	if g.state.Revision != was.Revision && (!g.state.Seats.Watching() || g.plies == was.Plies()) {
		g.goTo(g.state.Plies())
	}
	if outcome := g.state.Outcome(); outcome.Over() {
		if !g.board.typed.isEmpty() || outcome.Ending == game.OutOfTime {
			g.ignoreTextUntil = time.Now().Add(2 * time.Second)
		}
		g.board.typed.Reset()
		g.board.close()
	}
	if g.plies == g.state.Plies() {
		g.board.pointed = g.state.HintCells()
	}
	g.watch(g.state)
}

func (g *playScreen) goTo(plies int) {
	g.plies = min(max(plies, 0), g.state.Plies())
	g.board.show(g.state.After(g.plies), g.plies == g.state.Plies() && g.state.PersonsTurn())
}

const errLookingBack refusal.Reason = "screen.not_latest"

func (g *playScreen) submit(text string) error {
	if g.plies < g.state.Plies() {
		return errLookingBack
	}
	defer g.catchUp()
	return g.play.Move(g.state.Revision, text)
}

func (g *playScreen) leave() {
	g.stop()
	g.play.Close()
	switch last := g.play.State(); {
	case last.SaveErr != nil:
		g.farewell = g.words.Text("screen.could_not_save", g.words.Cause(last.SaveErr))
	case last.Saved:
		g.farewell = g.words.Farewell(last)
	}
}

func (g *playScreen) do(act func() error) func() {
	return func() {
		g.board.showError(act())
		g.catchUp()
	}
}

func (g *playScreen) review() {
	if err := app.CheckReviewable(g.state.Tree); err != nil {
		g.board.showError(err)
	} else {
		g.cover(g.app.StudyOf(g.state, app.ReviewPanel))
	}
}

func (g *playScreen) rematch(strength game.Strength) func() {
	return g.do(func() error {
		play, err := g.app.Rematch(g.state, strength, g.PlayConfig())
		if err == nil {
			g.replace(newPlayScreen(g.Terminal, play))
		}
		return err
	})
}

func (g *playScreen) study(panel app.Panel) {
	g.cover(g.app.StudyOf(g.state, panel).GoTo(g.plies))
}

// cover opens the analysis board. Nobody looks at the game meanwhile, so its clocks stand still.
func (g *playScreen) cover(study app.Study) {
	g.play.Hold(!g.state.Outcome().Over())
	g.open(newStudyScreen(g.Terminal, study))
}

// refresh is for the return from the analysis board.
func (g *playScreen) refresh() {
	g.play.Hold(false)
	g.catchUp()
}

func (g *playScreen) askLevel() {
	var levels []action
	for level := game.MinLevel; level <= game.MaxLevel; level++ {
		levels = append(levels, action{fmt.Sprint(level), g.words.LevelName(level), g.do(func() error { return g.play.SetStrength(game.AtLevel(level)) })})
	}
	g.board.ask(g.words.Text("screen.which_level", nil), levels...)
	g.board.at = g.state.Level - 1
}

func (g *playScreen) askResign() {
	g.board.ask(g.words.Text("screen.resign", nil), action{"y", g.words.Text("screen.yes_resign", nil), g.do(g.play.Resign)})
}

// commands can each be typed, or picked from a list.
func (g *playScreen) commands() []command {
	named := func(key, word string, act func()) command {
		return command{word, g.shortcut(key, "play_command."+word, act)}
	}
	commands := []command{
		named("ctrl+t", "hint", g.do(g.play.AskHint)),
		named("ctrl+u", "undo", g.do(g.play.Undo)),
		named("ctrl+r", "redo", g.do(g.play.Redo)),
		named("ctrl+f", "flip", g.board.flip),
		named("ctrl+l", "letters", func() { g.letters = !g.letters }),
		named("", "level", g.askLevel),
		named("", "rules", func() { g.board.send("rules") }),
		named("", "draw", g.do(g.play.OfferDraw)),
		named("", "resign", g.askResign),
		named("", "review", g.review),
		named("", "analyse", func() { g.study(app.LinesPanel) }),
		named("", "tree", func() { g.study(app.TreePanel) }),
		named("", "quit", g.back),
	}
	const beforeLevel = 5
	if g.words.InGame(g.state.Tree, g.state.Plies()).CanPass() {
		commands = slices.Insert(commands, beforeLevel, named("", "pass", func() { g.board.send(string(game.PassMove)) }))
	}
	if g.state.Game.About().CountsSingly {
		commands = slices.Insert(commands, beforeLevel, named("ctrl+n", "numbers", func() { g.toggleNumbers(&g.board) }))
	}
	return commands
}

func (g *playScreen) more() { g.board.askCommand(g.commands()) }

// shortcuts are those on the line of help.
func (g *playScreen) shortcuts() []action {
	if g.state.Outcome().Over() {
		actions := []action{g.shortcut("r", "key.review", g.review), g.shortcut("n", "key.rematch", g.rematch(g.state.Strength))}
		if g.state.Sparring != "" {
			actions = slices.Insert(actions, 0, g.shortcut("c", "key.your_chances", func() { g.open(newChancesScreen(g.Terminal, g.state)) }))
		}
		if g.advice.Counted && g.advice.Next.Elo() != g.state.Elo() {
			actions = append(actions, action{"l", g.words.Text("scores.opponent", g.advice.Next), g.rematch(g.advice.Next)})
		}
		return append(actions, g.shortcut("u", "key.undo", g.do(g.play.Undo)), g.shortcut("tab", "key.more", g.more), g.shortcut("esc", "key.leave", g.back))
	}
	if g.state.CanPause() {
		pause := g.shortcut("ctrl+p", "key.pause", g.do(func() error { return g.play.SetPaused(!g.state.Paused) }))
		if g.state.Paused {
			pause.label = g.words.Text("key.play_on", nil)
		}
		return []action{pause, g.shortcut("tab", "key.more", g.more), g.shortcut("pgup", "key.look_back", nil), g.shortcut("esc", "key.leave", g.back)}
	}
	return append(actionsOf(g.commands()[:3]), g.shortcut("tab", "key.more", g.more), g.shortcut("←↑↓→", "key.enter_move", nil), g.shortcut("pgup", "key.look_back", nil), g.shortcut("esc", "key.leave", g.back))
}

func (g *playScreen) key(k key) {
	name := k.name
	g.warned = g.state.SaveErr != nil
	steps, looks := map[string]int{"pgup": -1, "wheelup": -1, "pgdown": 1, "wheeldown": 1, "home": -g.state.Plies(), "end": g.state.Plies()}[name]
	switch over := g.state.Outcome().Over(); {
	case over && k.text != "" && time.Now().Before(g.ignoreTextUntil):
	case g.board.intercept(k) || pressed(slices.Concat(g.shortcuts(), actionsOf(g.commands())), name):
	case looks:
		g.goTo(g.plies + steps)
	case name == "?" && g.board.typed.isEmpty():
		g.more()
	case over:
		g.goTo(g.plies + map[string]int{"left": -1, "right": 1}[name])
	default:
		g.board.key(k, append(g.commands(), typedOnly("help", g.more), typedOnly("menu", g.back), typedOnly("exit", g.back)))
	}
}

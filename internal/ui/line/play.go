package line

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// errLeft says that the person left the game before its end.
var errLeft = errors.New("left the game") // Not translated, as it is never shown.

// playing is one game being played at a console.
type playing struct {
	*Console
	play     *app.Play
	state    *app.PlayState // the last that the person was told about
	choices  []game.Choice  // the answers to a question that is open
	flipped  bool
	toldTask game.Position // the last whose task was told
}

// current returns the printer for the position that the person was last told about.
func (g *playing) current() i18n.PositionPrinter {
	return g.words.InGame(g.state.Tree, g.state.Plies())
}

// PlayConfig is how the console wants its games run.
func (c *Console) PlayConfig() app.PlayConfig { return app.PlayConfig{Paced: c.live} }

// Play runs a game and closes it. Leaving it, or the end of input, is no error.
func (c *Console) Play(ctx context.Context, play *app.Play) error {
	err := c.run(ctx, play)
	if last := play.State(); last.Saved && c.live {
		c.say("%s", c.words.Farewell(last))
	}
	return unlessEndOfInput(err)
}

func unlessEndOfInput(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (c *Console) run(ctx context.Context, play *app.Play) (err error) {
	g := &playing{Console: c, play: play, state: play.First()}
	defer c.closeOnSignal(play)()
	defer func() {
		play.Close()
		g.warnIfUnsaved(play.State())
		c.last = play.State()
	}()
	g.introduce()
	g.catchUp()
	for ; err == nil && c.failed == nil && !g.state.Outcome().Over(); g.catchUp() {
		switch {
		case g.state.Failure != nil:
			err = g.state.Failure
		case g.state.ComputersTurn() || g.state.Busy():
			err = g.wait(ctx)
		default:
			err = g.personsTurn(ctx)
		}
	}
	if outcome := g.state.Outcome(); outcome.Over() {
		c.say("%s", g.current().Status(outcome))
		c.sayIfAny(c.words.Advice(c.app.Advice(g.state)))
		if g.state.Sparring != "" {
			c.tellChances(ctx, g.state)
		}
	}
	if err != nil && !errors.Is(err, errLeft) {
		return err
	}
	return c.failed
}

func (g *playing) introduce() {
	at := g.current()
	g.say("\n%s\n%s", at.Sentences(at.Closed(at.GameTitle(g.state.Tree)), whoPlays(at, g.state.Strength)), goal(at))
	if explained := at.OpeningExplained(); explained != "" {
		g.print(paragraph(explained, ""))
	}
	if about := g.words.Sparring(g.state.Tree); about != "" {
		g.say("%s", at.Closed(about))
	}
	if !g.state.Seats.Watching() {
		g.sayText("line.how_to_move", at.MoveHelp(at.Game.About()))
	} else if g.live {
		g.sayText("line.how_to_watch", nil)
	}
	if plies := g.state.Plies(); plies > 0 {
		g.sayText("line.last_move", g.words.InGame(g.state.Tree, plies-1).Spoken(g.state.Node(plies).MoveInfo))
	}
	g.showBoard(g.state.Plies())
}

// draw shows the board after some plies.
func (g *playing) draw(plies int) {
	g.say("\n%s", drawLine(g.words, g.state.Game, g.state.Node(0).MainLine()[:plies+1], g.numbered, g.state.People(), g.flipped))
}

func (g *playing) showBoard(plies int) {
	if !g.boardless {
		g.draw(plies)
	}
}

// catchUp tells of all that has happened since the last time.
func (g *playing) catchUp() {
	was, now := g.state, g.play.State()
	g.state = now
	g.warnIfUnsaved(now)
	shared := 0
	for shared < min(was.Plies(), now.Plies()) && was.MainLine()[shared].Move == now.MainLine()[shared].Move {
		shared++
	}
	if shared < was.Plies() {
		var labels []string
		for _, n := range was.MainLine()[shared:] {
			labels = append(labels, g.words.Move(n.Label))
		}
		g.sayText("line.took_back", labels)
		g.showBoard(shared)
	}
	for ply := shared; ply < now.Plies(); ply++ {
		g.say("%s", g.words.InGame(now.Tree, ply).Announce(now.Node(ply+1).MoveInfo))
		if game.TaskAt(now.After(ply)).MaySwap && !game.TaskAt(now.After(ply+1)).MaySwap && now.Seats[game.Player1] != now.Seats[game.Player2] {
			g.say("%s", whoPlays(g.words.InGame(now.Tree, ply+1), now.Strength))
		}
		// A choice or an offer puts no stone down, so its board is drawn only for a person who is to move there.
		if !game.TaskAt(now.After(ply)).PlacesNothing() || now.Seats[now.After(ply+1).Turn().Player] {
			g.showBoard(ply + 1)
		}
	}
	if now.Replies != was.Replies {
		g.sayIfAny(g.current().Reply(now.Reply))
	}
}

func (g *playing) warnIfUnsaved(s *app.PlayState) {
	if s.SaveErr != nil {
		g.warnOnce(g.words.Unsaved(s.SaveErr))
	}
}

// wait lasts until the computer has done something. A command typed meanwhile is obeyed at once, and
// anything else is held for the next prompt.
func (g *playing) wait(ctx context.Context) error {
	var typing <-chan input
	if g.live && len(g.held) == 0 {
		typing = g.listen()
	}
	select {
	case <-g.state.Changed:
	case line := <-typing:
		g.pending = nil
		watching := g.state.Seats.Watching()
		if command, argument := findCommand(line.text); command != nil && (watching || !command.needsTurn) {
			return command.run(g, ctx, argument)
		} else if !watching {
			g.held = append(g.held, line)
		} else if !errors.Is(line.err, usertext.ErrLongLine) {
			return line.err
		}
	}
	return nil
}

func (g *playing) personsTurn(ctx context.Context) error {
	asked, choices := prompt(g.current()), g.choices
	g.choices = nil
	if choices != nil {
		asked = g.question(choices)
	} else if g.state.TimeControl.Timed() {
		asked = "[" + g.clocks() + "] " + asked
	}
	if task := g.current().TypedTask(); task != "" && g.toldTask != g.state.Position() {
		g.toldTask = g.state.Position()
		g.print(paragraph(task, ""))
	}
	line := g.askUntil(asked, g.state.Changed)
	text, err := line.text, line.err
	if errors.Is(err, errInterrupted) {
		return nil
	} else if err != nil {
		return err
	}
	if command, argument := findCommand(text); command != nil && g.chosen(choices, text) == "" {
		return command.run(g, ctx, argument)
	}
	text = cmp.Or(string(g.chosen(choices, text)), g.current().TypedMove(text))
	g.choices = g.refuse(g.state.Game, text, g.play.Move(g.state.Revision, text))
	return nil
}

func (c *Console) chosen(choices []game.Choice, answer string) game.Move {
	for _, choice := range choices {
		if slices.Contains(c.words.Answers(choice), strings.ToLower(answer)) {
			return choice.Move
		}
	}
	return ""
}

// refuse says why a typed move failed, if it did, and returns what it might have meant.
func (c *Console) refuse(g game.Game, text string, err error) []game.Choice {
	advice := c.words.Text("line.move_or_help", c.words.MoveHelp(g.About()))
	switch refused, _ := errors.AsType[*game.MoveError](err); {
	case refused == nil:
		c.succeeded(err)
	case text == "":
		c.say("%s", advice)
	case refused.Class() == refusal.Malformed:
		c.say("%s", c.words.Sentences(c.words.Closed(c.words.Cause(refused)), advice))
	case refused.Class() == refusal.Ambiguous:
		c.sayText("line.be_exact", c.words.Cause(refused))
		return refused.Choices
	default:
		c.sayText("line.try_again", c.words.Cause(refused))
	}
	return nil
}

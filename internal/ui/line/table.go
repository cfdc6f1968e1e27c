package line

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/ui/words"
	"github.com/plywood-games/plywood/internal/usertext"
)

// errLeft says that the person left the game before its end.
var errLeft = errors.New("left the game")

// table is one game being played at a console.
type table struct {
	*Console
	session *play.Session
	state   *play.State   // the last that the person was told about
	choices []game.Choice // the answers to a question that is open
	flipped bool
}

// Manner is how the console wants its games run.
func (c *Console) Manner() play.Manner { return play.Manner{Paced: c.live} }

// Play runs a game and closes its session. Leaving it, or the end of input, is no error.
func (c *Console) Play(ctx context.Context, session *play.Session) error {
	err := c.play(ctx, session)
	if last := session.State(); last.Saved && c.live {
		c.say("%s", words.Farewell(last))
	}
	return unlessEndOfInput(err)
}

func unlessEndOfInput(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (c *Console) play(ctx context.Context, session *play.Session) (err error) {
	t := &table{Console: c, session: session, state: session.First()}
	defer func() {
		session.Close()
		t.warnIfUnsaved(session.State())
		c.last = session.State()
	}()
	t.introduce()
	for t.catchUp(); err == nil && c.failed == nil && !t.state.Outcome().Over(); t.catchUp() {
		err = t.state.Failure
		if err != nil {
			break
		} else if t.state.ComputersTurn() || t.state.Busy {
			err = t.wait(ctx)
		} else {
			err = t.personsTurn(ctx)
		}
	}
	if outcome := t.state.Outcome(); outcome.Over() {
		c.say("%s", sceneOf(t.state).Ending(outcome))
		if t.state.Counts() {
			c.say("%s", words.Advice(c.lobby.Standing(t.state.Game), t.state.Level))
		}
	}
	if err != nil && !errors.Is(err, errLeft) {
		return err
	}
	return c.failed
}

func (t *table) introduce() {
	scene := sceneOf(t.state)
	t.say("\n%s. %s\n%s", scene.About.Title, whoPlays(scene, t.state.Level), goal(scene))
	if !t.state.Seats.Watching() {
		t.say("%s. Type help for more.", usertext.Capitalised(scene.About.MoveHelp))
	} else if t.live {
		t.say("Type quit to stop watching.")
	}
	if plies := len(t.state.Turns); plies > 0 {
		before := words.SceneOf(&t.state.Record, plies-1)
		t.say("The last move was %s.", before.Spoken(t.state.Turns[plies-1].MoveInfo))
	}
	t.showBoard(t.state.Position())
}

func (t *table) draw(p game.Position) { t.say("\n%s", draw(p.View(), t.state.Seats, t.flipped)) }

func (t *table) showBoard(p game.Position) {
	if !t.boardless {
		t.draw(p)
	}
}

// catchUp tells of all that has happened since the last time.
func (t *table) catchUp() {
	was, now := t.state, t.session.State()
	t.state = now
	t.warnIfUnsaved(now)
	shared := 0
	for shared < min(len(was.Turns), len(now.Turns)) && was.Turns[shared].Move == now.Turns[shared].Move {
		shared++
	}
	if shared < len(was.Turns) {
		var labels []string
		for _, turn := range was.Turns[shared:] {
			labels = append(labels, turn.Label)
		}
		t.say("Took back %s.", strings.Join(labels, " and "))
		t.showBoard(now.After(shared))
	}
	for ply := shared; ply < len(now.Turns); ply++ {
		t.say("%s", words.SceneOf(&now.Record, ply).Announce(now.Turns[ply].MoveInfo))
		t.showBoard(now.Turns[ply].After)
	}
	if aside := sceneOf(now).Aside(now.Aside); aside != "" && now != was && !now.Busy {
		t.say("%s", aside)
	}
}

func (t *table) warnIfUnsaved(s *play.State) {
	if s.Unsaved != nil && !t.warned {
		t.warned = true
		t.warn(words.Unsaved(s.Unsaved))
	}
}

// wait lasts until the computer has done something. A command typed meanwhile is obeyed at once, and
// anything else is held for the next prompt.
func (t *table) wait(ctx context.Context) error {
	var typing <-chan input
	if t.live && len(t.held) == 0 {
		typing = t.listen()
	}
	select {
	case <-t.state.Changed:
	case line := <-typing:
		t.pending = nil
		watching := t.state.Seats.Watching()
		if command, argument := findCommand(line.text); command != nil && (watching || !command.needsTurn) {
			return command.run(t, ctx, argument)
		} else if !watching {
			t.held = append(t.held, line)
		} else if !errors.Is(line.err, usertext.ErrLongLine) {
			return line.err
		}
	}
	return nil
}

func (t *table) personsTurn(ctx context.Context) error {
	asked, choices := prompt(sceneOf(t.state)), t.choices
	t.choices = nil
	if choices != nil {
		asked = question(choices)
	} else if t.state.Control.Timed() {
		asked = "[" + clocks(t.state) + "] " + asked
	}
	text, err := t.askUntil(asked, t.state.Changed)
	if errors.Is(err, errInterrupted) {
		return nil
	} else if err != nil {
		return err
	}
	if command, argument := findCommand(text); command != nil && chosen(choices, text) == "" {
		return command.run(t, ctx, argument)
	} else if m := chosen(choices, text); m != "" {
		text = string(m)
	}
	t.choices = t.refuse(t.state.Game, text, t.session.Play(t.state.Revision, text))
	return nil
}

func chosen(choices []game.Choice, answer string) game.Move {
	for _, choice := range choices {
		if slices.Contains(choice.Answers, strings.ToLower(answer)) {
			return choice.Move
		}
	}
	return ""
}

// refuse says why a typed move failed, if it did, and returns what it might have meant.
func (c *Console) refuse(g game.Game, text string, err error) []game.Choice {
	advice := usertext.Capitalised(g.About().MoveHelp) + ", or help."
	switch refused, _ := errors.AsType[*game.MoveError](err); {
	case refused == nil:
		c.succeeded(err)
	case text == "":
		c.say("%s", advice)
	case refused.Refusal == game.Malformed:
		c.say("%s. %s", refused.Reason, advice)
	default:
		// The reason keeps its small first letter, so that it reads the same in every front end.
		c.say("%s: %s.", [...]string{game.Illegal: "Try again", game.Ambiguous: "Be more exact"}[refused.Refusal], refused.Reason)
		return refused.Choices
	}
	return nil
}

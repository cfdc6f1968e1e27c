package line

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/typed"
)

// watchPace is the least time between moves when a person watches the computer play itself.
const watchPace = 700 * time.Millisecond

// errLeft says that the person left the game before its end.
var errLeft = errors.New("left the game")

// table is one game being played at a console.
type table struct {
	*Console
	session *play.Session
	choices []game.Choice // the answers to a question that is open
}

// Play runs one game. Leaving it, or the end of input, is no error.
func (c *Console) Play(ctx context.Context, options play.Options) error {
	return unlessEndOfInput(c.play(ctx, options))
}

func unlessEndOfInput(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (c *Console) play(ctx context.Context, options play.Options) (err error) {
	session, err := play.New(options)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, session.Close()) }()
	t, about := &table{Console: c, session: session}, session.About()
	c.say("\n%s. %s\n%s", about.Title, t.scene().whoPlays(session.Level()), about.Goal)
	if session.Seats() != (play.Seats{}) {
		c.say("%s. Type help for more.", capitalised(about.MoveHelp))
	} else if c.live {
		c.say("Type quit to stop watching.")
	}
	t.showBoard()
	for err == nil && c.failed == nil && !session.Outcome().Over() {
		if session.ComputersTurn() {
			err = t.computersTurn(ctx)
		} else {
			err = t.personsTurn(ctx)
		}
	}
	if err == nil {
		c.say("%s", t.scene().Status(session.Outcome()))
	} else if !errors.Is(err, errLeft) {
		return err
	}
	return c.failed
}

func (t *table) scene() Scene {
	return Scene{t.session.About(), t.session.Position(), t.session.Seats()}
}

func (t *table) showBoard() { t.say("\n%s", Draw(t.session.Position().View(), t.session.Seats())) }

func (t *table) announce(side game.Side, m game.MoveInfo) {
	t.say("%s %s.", t.scene().does(side, "play"), t.scene().moveName(m))
	t.showBoard()
}

// computersTurn waits for the computer's move. A command typed meanwhile is obeyed at once, and
// anything else is held for the next prompt.
func (t *table) computersTurn(ctx context.Context) error {
	thought, side := t.session.Think(ctx), t.session.Position().Turn()
	watching, ready := t.session.Seats() == play.Seats{}, thought.Ready
	var paced <-chan time.Time
	if t.live && watching {
		paced = time.After(watchPace)
	}
	for t.live && len(t.held) == 0 && (ready != nil || paced != nil) {
		select {
		case <-ready:
			ready = nil
		case <-paced:
			paced = nil
		case line := <-t.listen():
			t.pending = nil
			if command, argument := findCommand(line.text); command != nil && (watching || !command.needsTurn) {
				return command.run(t, ctx, argument)
			}
			if !watching {
				t.held = append(t.held, line)
			} else if line.err != nil && !errors.Is(line.err, typed.ErrLongLine) {
				return line.err
			}
		}
	}
	m, err := t.session.PlayThought(thought)
	if err == nil {
		t.announce(side, m)
	}
	return err
}

func (t *table) personsTurn(ctx context.Context) error {
	prompt, choices := t.scene().prompt(), t.choices
	if t.choices = nil; choices != nil {
		prompt = question(choices)
	}
	text, err := t.ask(prompt)
	if err != nil {
		return err
	}
	if at := slices.IndexFunc(choices, func(c game.Choice) bool { return slices.Contains(c.Answers, strings.ToLower(text)) }); at >= 0 {
		text = string(choices[at].Move)
	} else if command, argument := findCommand(text); command != nil {
		return command.run(t, ctx, argument)
	}

	position, advice := t.session.Position(), capitalised(t.session.About().MoveHelp)+", or help."
	m, err := position.Parse(text)
	switch refused, _ := errors.AsType[*game.MoveError](err); {
	case err == nil:
		if err = t.session.Play(m.Move); err == nil {
			t.announce(position.Turn(), m)
		}
	case text == "":
		t.say("%s", advice)
		return nil
	case refused != nil && refused.Refusal == game.Malformed:
		t.say("%s. %s", refused.Reason, advice)
		return nil
	case refused != nil:
		// The reason keeps its small first letter, so that it reads the same in every front end.
		t.say("%s: %s.", [...]string{game.Illegal: "Try again", game.Ambiguous: "Be more exact"}[refused.Refusal], refused.Reason)
		t.choices = refused.Choices
		return nil
	}
	return err
}

func question(choices []game.Choice) string {
	var answers []string
	for _, choice := range choices {
		answers = append(answers, append(choice.Answers, choice.Label)[0])
	}
	return "Which one (" + typed.List(answers, "or") + ")? "
}

package line

import (
	"context"
	"errors"
	"slices"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/usertext"
)

const practiceHelp = "Type a move, or hint, answer, skip, square e4, pieces or quit."

// Practise asks one round of a topic's drills.
func (c *Console) Practise(ctx context.Context, topic app.Topic) error {
	return unlessEndOfInput(c.practise(ctx, topic))
}

func (c *Console) practise(ctx context.Context, topic app.Topic) error {
	p := c.app.Practice(topic, 0)
	for _, problem := range p.Schedule.Problems {
		c.warn(usertext.Printable(problem.Error()))
	}
	for inRound := !p.IsEmpty(); inRound; inRound = p.At > 0 {
		if err := c.exercise(ctx, p); errors.Is(err, errLeft) {
			return nil
		} else if err != nil {
			return err
		}
		p = p.Next()
	}
	if p.IsEmpty() {
		c.say("%s", c.words.NothingDue(p.Schedule))
	} else {
		c.say("%s still due.", c.words.Count(len(p.Queue), "position"))
	}
	return c.failed
}

// exercise lasts until the drill is solved, given up or skipped.
func (c *Console) exercise(ctx context.Context, p app.Practice) error {
	at := c.words.InExercise(p.Exercise)
	c.say("\nPosition %d of %d. %s.", p.At+1, len(p.Queue), at.Title(p.Game.About()))
	if !c.boardless {
		c.say("\n%s", draw(p.Game.View(p.Position), at.People(), false))
	}
	c.say("%s\n%s", at.Task(p.Exercise), practiceHelp)
	var choices []game.Choice
	for !p.Solved {
		text, err := c.ask(prompt(at))
		if m := c.chosen(choices, text); m != "" {
			text = string(m)
		}
		switch word, argument := splitWord(text); {
		case err != nil || word == "skip" || word == "next":
			return err
		case slices.Contains([]string{"quit", "q", "exit", "menu"}, word):
			return errLeft
		case word == "help" || word == "?":
			c.say("%s", practiceHelp)
			continue
		case word == "square":
			c.say("%s", whatStandsOn(at, argument))
			continue
		case word == "pieces":
			c.say("%s\n%s", whereabouts(at, game.First), whereabouts(at, game.Second))
			continue
		case word == "hint":
			p, err = p.Hint(ctx)
		case word == "answer":
			p, err = p.Reveal(ctx)
		default:
			p, err = p.Try(ctx, text)
		}
		choices = nil
		if _, refused := errors.AsType[*game.MoveError](err); refused {
			choices = c.refuse(p.Game, text, err)
			continue
		} else if err != nil {
			return err
		}
		c.say("%s", at.Feedback(p))
		c.warnOnce(at.Unscheduled(p.Feedback))
	}
	return nil
}

package line

import (
	"context"
	"errors"
	"slices"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/ui/words"
	"github.com/plywood-games/plywood/internal/usertext"
)

const drillHelp = "Type a move, or hint, answer, skip, square e4, pieces or quit."

// Drill asks the positions that are due.
func (c *Console) Drill(ctx context.Context) error { return unlessEndOfInput(c.drill(ctx)) }

func (c *Console) drill(ctx context.Context) error {
	agenda := c.lobby.Agenda()
	for _, problem := range agenda.Problems {
		c.warn(usertext.Printable(problem.Error()))
	}
	for i, exercise := range agenda.Due {
		c.say("\nPosition %d of %d. %s.", i+1, len(agenda.Due), exercise.Game.About().Title)
		err := c.pose(ctx, exercise)
		if exercise.Unsaved != nil && !c.warned {
			c.warned = true
			c.warn(words.Unscheduled(exercise.Unsaved))
		}
		if errors.Is(err, errLeft) {
			return nil
		} else if err != nil {
			return err
		}
	}
	agenda = c.lobby.Agenda()
	if len(agenda.Due) > 0 {
		c.say("%s still due.", usertext.Count(len(agenda.Due), "position"))
	} else {
		c.say("%s", words.NothingDue(agenda))
	}
	return c.failed
}

// pose lasts until the exercise is solved, given up or skipped.
func (c *Console) pose(ctx context.Context, e *play.Exercise) error {
	scene := words.Scene{About: e.Game.About(), Position: e.Position}
	scene.Seats[e.Position.Turn()] = true
	if !c.boardless {
		c.say("\n%s", draw(e.Position.View(), scene.Seats, false))
	}
	c.say("%s\n%s", scene.Task(e), drillHelp)
	var choices []game.Choice
	for {
		text, err := c.ask(prompt(scene))
		if m := chosen(choices, text); m != "" {
			text = string(m)
		}
		switch word, argument := splitWord(text); {
		case err != nil || word == "skip" || word == "next":
			return err
		case slices.Contains([]string{"quit", "q", "exit", "menu"}, word):
			return errLeft
		case word == "help" || word == "?":
			c.say("%s", drillHelp)
		case word == "square":
			c.say("%s", whatStandsOn(scene, argument))
		case word == "pieces":
			c.say("%s\n%s", whereabouts(scene, game.First), whereabouts(scene, game.Second))
		case word == "hint" || word == "answer":
			solution, err := c.lobby.Solution(ctx, e, word == "answer")
			if err != nil {
				return err
			} else if word == "answer" {
				c.say("%s", scene.Answer(solution))
				return nil
			}
			c.say("Hint: %s", solution.Idea)
		default:
			m, err := e.Position.Parse(text)
			choices = c.refuse(e.Game, text, err)
			if err != nil {
				continue
			}
			mark, err := c.lobby.Answer(ctx, e, m.Move)
			if err != nil {
				return err
			}
			c.say("%s", words.Marked(m, mark))
			if mark.Right {
				return nil
			}
		}
	}
}

package line

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/usertext"
)

// practiceWords are what can be typed for the acts, in the order of the help.
var practiceWords = []struct {
	word string
	act  app.Act
}{{"hint", app.AskHint}, {"answer", app.Reveal}, {"skip", app.GoOn}, {"again", app.Restart}, {"remove", app.Remove}, {"colours", app.Colorize}}

func (c *Console) practiceHelp(p app.Practice) string {
	var words []string
	for _, w := range practiceWords {
		if p.Offers(w.act) {
			words = append(words, w.word)
		}
	}
	return c.words.Text("line.practice_how", c.words.List("comma", words))
}

// Practise asks a round's exercises.
func (c *Console) Practise(ctx context.Context, p app.Practice) error {
	return unlessEndOfInput(c.practise(ctx, p))
}

// startRound tells the person if it cannot.
func (c *Console) startRound(ctx context.Context, round app.Round) error {
	if p, err := c.app.Practice(round); c.succeeded(err) {
		return c.practise(ctx, p)
	}
	return nil
}

func (c *Console) practise(ctx context.Context, p app.Practice) (err error) {
	c.warnOf(p.Problems)
	for !p.IsEmpty() {
		if p, err = c.exercise(ctx, p); errors.Is(err, errLeft) {
			return nil
		} else if err != nil {
			return err
		}
	}
	c.say("%s", c.words.Rest(p))
	return c.failed
}

func (c *Console) warnOf(problems []error) {
	for _, problem := range problems {
		c.warn(c.words.Cause(problem))
	}
}

func (c *Console) showExercise(p app.Practice, position game.Position) {
	if !c.boardless {
		c.say("\n%s", draw(c.words, p.Game.View(position), c.words.InExercise(p.Exercise).People(), false, nil))
	}
}

// tellShapes says in words what the other front ends draw.
func (c *Console) tellShapes(p app.Practice) {
	view, shapes := p.Game.View(p.Position()), p.Shapes()
	var stars []string
	for _, cell := range view.Marked(game.Star) {
		stars = append(stars, view.Name(cell))
	}
	if stars != nil && !p.Done {
		c.sayText("line.stars", strings.Join(stars, " "))
	}
	c.sayIfAny(c.words.CellValues(shapes))
	if p.Hints == 0 {
		c.sayIfAny(c.words.Shapes(slices.DeleteFunc(shapes, func(s game.Shape) bool { return !slices.Contains(game.Brushes, s.Brush) })))
	}
}

// exercise lasts until one is done, skipped or removed, and returns the next.
func (c *Console) exercise(ctx context.Context, p app.Practice) (app.Practice, error) {
	title := c.words.Title(p.Game.About())
	if p.Kind == app.LessonRound {
		title = c.words.PracticeTitle(p)
	}
	c.say("\n%s", c.words.Sentences(c.words.Closed(c.words.Place(p)), c.words.Closed(title)))
	c.showExercise(p, p.Position())
	c.tellShapes(p)
	c.say("%s\n%s", c.words.Task(p), c.practiceHelp(p))
	var choices []game.Choice
	for !p.Done {
		text, err := c.ask(prompt(c.words.InExercise(p.Exercise)))
		text = cmp.Or(string(c.chosen(choices, text)), c.words.InExercise(p.Exercise).TypedMove(text))
		var act app.Act
		choices = nil
		if err == nil {
			act, err = c.readAct(p, text)
		}
		if err != nil {
			return p, err
		} else if act == "" {
			continue
		}
		p, err = p.Do(ctx, act, text)
		if _, refused := errors.AsType[*game.MoveError](err); refused {
			choices = c.refuse(p.Game, text, err)
		} else if err != nil || act == app.GoOn || act == app.Remove {
			return p, err
		} else {
			c.tellFeedback(p)
		}
	}
	if p.Drill.Source != "" {
		c.sayText("line.see_game", usertext.OneLine(p.Drill.Source))
	}
	return p.Do(ctx, app.GoOn, "")
}

// readAct answers a question about the board by itself, and then returns no act.
func (c *Console) readAct(p app.Practice, text string) (app.Act, error) {
	word, argument := splitWord(text)
	word = strings.NewReplacer("next", "skip", "colors", "colours").Replace(word)
	for _, w := range practiceWords {
		if w.word == word && p.Offers(w.act) {
			return w.act, nil
		} else if w.word == word {
			word = "?"
		}
	}
	switch at, rules := c.words.InExercise(p.Exercise), c.words.InExercise(p.Exercise).Rules(text); {
	case slices.Contains([]string{"quit", "q", "exit", "menu"}, word):
		return "", errLeft
	case rules != "":
		c.print(paragraph(rules, ""))
	case word == "help" || word == "?":
		c.say("%s", c.practiceHelp(p))
	case word == "square":
		c.say("%s", whatStandsOn(at, argument))
	case word == "pieces":
		c.say("%s\n%s", whereabouts(at, game.First), whereabouts(at, game.Second))
	default:
		return app.Try, nil
	}
	return "", nil
}

// tellFeedback draws a refutation's last position, and then the board as it was.
func (c *Console) tellFeedback(p app.Practice) {
	shown := p.Shown()
	if len(shown) > 0 && (!p.IsTakenBack() || len(p.Then) > 0) {
		c.showExercise(p, shown[len(shown)-1].Position)
	}
	c.sayIfAny(c.words.Feedback(p))
	if p.IsTakenBack() && len(p.Then) > 0 || p.Act == app.Restart {
		c.showExercise(p, p.Position())
	}
	if p.Act != app.AskHint {
		c.tellShapes(p)
	}
	c.warnOnce(c.words.Unscheduled(p.Feedback))
}

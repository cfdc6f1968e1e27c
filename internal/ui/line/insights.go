package line

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/usertext"
)

// reportText writes a report with its charts as plain figures. The two functions say how to reach an example and a topic's drills.
func reportText(report i18n.Report, example func(i18n.Example) string, practise func(app.Topic) string) string {
	paragraph := func(indent string, sentences ...string) string {
		return wrap(strings.Fields(strings.Join(sentences, " ")), indent, " ") + "\n"
	}
	text := report.Title + "\n" + paragraph("", report.Summary...)
	for _, s := range report.Sections {
		text += "\n" + s.Title + "\n" + paragraph("  ", s.Sentences...)
		if s.Tip != "" {
			text += paragraph("  ", s.Tip)
		}
		for _, row := range s.Chart.Rows {
			text += fmt.Sprintf("    %s: %s\n", row.Label, row.Text)
		}
		for _, e := range s.Examples {
			text += "    " + example(e) + "\n"
		}
		if s.Topic.Motif != "" {
			text += "    " + practise(s.Topic) + "\n"
		}
	}
	return text
}

// InsightsForScript writes insights with the commands that lead on from them.
func InsightsForScript(words i18n.Printer, in app.Insights) string {
	name := ""
	if in.Subject.Name != "" {
		name = " --name " + strconv.Quote(in.Subject.Name)
	}
	text := reportText(words.Report(in),
		func(e i18n.Example) string {
			return fmt.Sprintf("%s (%s)", words.Text("insights.example", e), usertext.OneLine(e.ID))
		},
		func(t app.Topic) string {
			return fmt.Sprintf("To practise: plywood drill --game %s --motif %q%s", t.Game, t.Motif, name)
		})
	if in.Unreviewed > 0 {
		text += fmt.Sprintf("\nTo review the rest: plywood games review --game %s\n", in.Filter().Game)
	}
	for _, g := range in.Kinds {
		if id := g.About().ID; id != in.Filter().Game {
			text += fmt.Sprintf("\nFor %s: plywood insights --game %s%s\n", words.Title(g.About()), id, name)
		}
	}
	return text
}

// insights tells of the person, and numbers all that can be done from there.
func (c *Console) insights(ctx context.Context) error {
	var g game.Game
	var told string
	for {
		in, err := c.app.Insights(ctx, "", g)
		if !c.succeeded(err) {
			return nil
		}
		var actions []func() error
		offer := func(label string, act func() error) string {
			actions = append(actions, act)
			return fmt.Sprintf("[%d] %s", len(actions), label)
		}
		report := reportText(c.words.Report(in),
			func(e i18n.Example) string {
				return offer(c.words.Text("insights.example", e), func() error { return c.studyExample(ctx, e) })
			},
			func(t app.Topic) string {
				return offer(c.words.Text("insights.practise", nil), func() error { return c.startRound(ctx, app.Round{Topic: t}) })
			})
		// The report is long, and a screen reader would read all of it out after each example.
		if report != told {
			c.print(report)
		}
		told = report
		c.say("")
		progress := c.app.BackgroundReview()
		c.sayIfAny(c.words.ReviewProgress(progress))
		if in.Unreviewed > 0 && !progress.Running {
			c.say("%s", offer(c.words.ReviewOffer(in.Unreviewed), func() error {
				c.succeeded(c.app.ReviewInBackground(in.Filter()))
				return nil
			}))
		}
		for _, other := range in.Kinds {
			if other.About().ID != in.Filter().Game {
				c.say("%s", offer("Insights in "+c.words.Title(other.About()), func() error { g = other; return nil }))
			}
		}
		act, err := c.pickAction(actions, func() error { told = ""; return nil })
		if act == nil {
			return err
		} else if err := act(); err != nil {
			return err
		}
	}
}

// pickAction returns none if there is none, or if the person goes back.
func (c *Console) pickAction(actions []func() error, list func() error) (func() error, error) {
	for len(actions) > 0 {
		text, err := c.ask("A number, or list to read it again (or Enter to go back): ")
		switch word, _ := splitWord(text); {
		case err != nil || slices.Contains([]string{"", "0", "back", "quit", "q", "exit", "menu"}, word):
			return nil, err
		case word == "list":
			return list, nil
		}
		if number, _ := strconv.Atoi(text); number >= 1 && number <= len(actions) {
			return actions[number-1], nil
		}
		c.say("Type a number from 1 to %d.", len(actions))
	}
	return nil, nil
}

func (c *Console) studyExample(ctx context.Context, e i18n.Example) error {
	if study, err := c.app.OpenStudy(e.ID, app.ReviewPanel); c.succeeded(err) {
		return c.runStudy(ctx, study.GoTo(e.Ply))
	}
	return nil
}

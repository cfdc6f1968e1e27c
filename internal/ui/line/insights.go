package line

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/usertext"
)

// reportText writes a report with its charts as plain figures. The two functions say how to reach an example and a topic's drills.
func reportText(words i18n.Printer, report i18n.Report, example func(i18n.Example) string, practise func(app.Topic) string) string {
	text := report.Title + "\n" + paragraph(words.Sentences(report.Summary...), "")
	for _, s := range report.Sections {
		text += "\n" + s.Title + "\n" + paragraph(words.Sentences(s.Sentences...), "  ")
		if s.Tip != "" {
			text += paragraph(s.Tip, "  ")
		}
		for _, row := range s.Chart.Rows {
			text += "    " + words.Labelled(row.Label, row.Text) + "\n"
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

func exampleWithID(words i18n.Printer, e i18n.Example) string {
	return words.Text("joined.aside", args{"Text": words.Text("insights.example", e), "Aside": usertext.OneLine(e.ID)})
}

// InsightsForScript writes insights with the commands that lead on from them.
func InsightsForScript(words i18n.Printer, in app.Insights) string {
	name := ""
	if in.Subject.Name != "" {
		name = " --name " + strconv.Quote(in.Subject.Name)
	}
	text := reportText(words, words.Report(in),
		func(e i18n.Example) string { return exampleWithID(words, e) },
		func(t app.Topic) string {
			return words.Text("cli.to_practise", args{"Game": t.Game, "Motif": strconv.Quote(string(t.Motif)), "NameFlag": name})
		})
	if in.Unreviewed > 0 {
		text += "\n" + words.Text("cli.to_review", in.Filter().Game) + "\n"
	}
	for _, g := range in.Kinds {
		if id := g.About().ID; id != in.Filter().Game {
			text += "\n" + words.Text("cli.other_insights", args{"Title": words.Title(g.About()), "Game": id, "NameFlag": name}) + "\n"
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
		report := reportText(c.words, c.words.Report(in),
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
				c.say("%s", offer(c.words.Text("line.other_insights", c.words.Title(other.About())), func() error { g = other; return nil }))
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
		text, err := c.ask(c.words.Text("line.pick_prompt", nil))
		switch word, _ := splitWord(text); {
		case err != nil || slices.Contains([]string{"", "0", "back", "quit", "q", "exit", "menu"}, word):
			return nil, err
		case word == "list":
			return list, nil
		}
		if number, _ := strconv.Atoi(text); number >= 1 && number <= len(actions) {
			return actions[number-1], nil
		}
		c.sayText("line.number_how", args{"Least": 1, "Most": len(actions)})
	}
	return nil, nil
}

func (c *Console) studyExample(ctx context.Context, e i18n.Example) error {
	if study, err := c.app.OpenStudy(e.ID, app.ReviewPanel); c.succeeded(err) {
		return c.runStudy(ctx, study.GoTo(e.Ply))
	}
	return nil
}

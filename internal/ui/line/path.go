package line

import (
	"context"
	"fmt"
	"slices"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// Learn lists the lessons and the ways to practise, and starts those that are picked.
func (c *Console) Learn(ctx context.Context) error { return unlessEndOfInput(c.learn(ctx)) }

func (c *Console) learn(ctx context.Context) error {
	for {
		path := c.app.Path()
		c.warnOf(path.Problems)
		groups := slices.Insert(c.words.Path(path), 0, i18n.Group{Title: c.words.Text("path.title", nil), Offers: []i18n.Offer{c.words.NextStep(path)}})
		if picked, err := c.offer(ctx, groups...); err != nil || !picked {
			return err
		}
	}
}

// offer lists some groups, and follows the offer that is picked.
func (c *Console) offer(ctx context.Context, groups ...i18n.Group) (picked bool, err error) {
	var actions []func() error
	for _, group := range groups {
		c.say("\n%s", group.Title)
		for _, o := range group.Offers {
			actions = append(actions, func() error { return c.follow(ctx, o) })
			c.print(fmt.Sprintf("%4d  %s", len(actions), c.words.OfferLine(o)))
			if o.Round.Lesson != "" {
				c.print(" [" + o.Round.Lesson + "]")
			}
			c.say("")
		}
	}
	act, err := c.pickAction(actions, func() error { return nil })
	if act == nil {
		return false, err
	}
	return true, act()
}

func (c *Console) follow(ctx context.Context, o i18n.Offer) error {
	switch {
	case o.Themes != nil:
		_, err := c.offer(ctx, i18n.Group{Title: o.Label, Offers: o.Themes})
		return err
	case o.Leads == i18n.ToDrillList:
		return c.drillList(ctx)
	case o.Leads == i18n.ToSparring:
		if play, err := c.app.Spar(o.Round.Motif, c.PlayConfig()); c.succeeded(err) {
			return c.run(ctx, play)
		}
		return nil
	default:
		return c.startRound(ctx, o.Round)
	}
}

// DrillLine writes a drill in a list.
func DrillLine(words i18n.Printer, d app.Drill) string {
	what, when := words.DrillRow(d)
	longest := words.Text("practice.due", words.Count(59, "minute"))
	return canvas.PadRight(when, canvas.Width(longest)+1) + " " + what
}

func (c *Console) drillList(ctx context.Context) error {
	for {
		var actions []func() error
		s := c.app.Schedule(app.Topic{})
		c.say("\n%s", c.words.Text("line.pick_drill", nil))
		for _, d := range c.app.Drills(slices.Concat(s.Due, s.Later)) {
			actions = append(actions, func() error { return c.startRound(ctx, app.Round{Queue: []string{d.ID()}}) })
			c.say("%4d  %s", len(actions), DrillLine(c.words, d))
		}
		act, err := c.pickAction(actions, func() error { return nil })
		if act == nil {
			return err
		}
		if err := act(); err != nil {
			return err
		}
	}
}

// tellChances follows a sparring game.
func (c *Console) tellChances(ctx context.Context, s *app.PlayState) {
	if sparred, err := c.app.Sparred(ctx, s.SavedID(), s.Tree); c.succeeded(err) {
		c.print("\n" + reportText(c.words, c.words.Sparred(sparred), func(e i18n.Example) string { return exampleWithID(c.words, e) }, nil))
	}
}

package cli

import (
	"errors"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/usertext"
)

func (c *cli) reviewAllCommand() *cobra.Command {
	var flags filterFlags
	var limit int
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "review",
		Short: "Review the saved games that have no review, the latest first",
		// Not translated, as no help is.
		Long: "Review the saved games that have no review, the latest first.\n" +
			"Each review is stored as soon as it is done, so after Ctrl-C the same command goes on with the rest.",
		Example: "  plywood games review --player ann --since 2026",
		Args:    cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command, _ []string) error {
			filter, err := flags.filter()
			if err != nil {
				return err
			} else if limit < 0 {
				return misusef("--limit must be 0 or more, not %d", limit)
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
			defer stop()
			return c.withApp(func(a *app.App) error {
				total, err := a.Unreviewed(filter)
				if err != nil {
					return err
				} else if limit > 0 {
					total = min(total, limit)
				}
				tally := reviewTally{cli: c, total: total, asJSON: asJSON}
				err = a.ReviewAll(ctx, filter, tally.add)
				if errors.Is(err, errEnough) {
					err = nil
				} else if ctx.Err() != nil {
					err = errReviewsCancelled
				}
				return errors.Join(err, tally.conclude())
			})
		}),
	}
	flags.addTo(cmd)
	cmd.Flags().IntVar(&limit, "limit", 0, "review at most this many games (default: all)")
	addJSONFlag(cmd, &asJSON)
	c.aids.addTables(cmd)
	return cmd
}

// reviewTally prints each game of a review of many, and counts them.
type reviewTally struct {
	*cli
	asJSON                      bool
	total, done, failed, drills int
}

// Not translated, as it is never shown.
var errEnough = errors.New("as many games as were asked for are done")

func (t *reviewTally) add(r app.Reviewed) (err error) {
	if r.Err != nil {
		t.report(r.Err)
		t.failed++
	} else {
		t.done, t.drills = t.done+1, t.drills+r.NewDrills
		err = t.print(r)
	}
	if err == nil && t.done+t.failed >= t.total {
		return errEnough
	}
	return err
}

func (t *reviewTally) print(r app.Reviewed) error {
	if t.asJSON {
		return t.printJSON(t.describe().ListOutput(r.Summary))
	}
	return t.printf("%s  %s\n", usertext.OneLine(r.ID), t.words.ReviewedOne(r, t.done+t.failed, t.total))
}

func (t *reviewTally) conclude() error {
	t.logf("%s\n", t.words.ReviewedAll(t.done, t.drills))
	if t.failed > 0 {
		return errUnreviewed.With(facts{"Count": t.failed})
	}
	return nil
}

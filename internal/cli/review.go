package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/ui/canvas"
	"github.com/plywood-games/plywood/internal/ui/line"
	"github.com/plywood-games/plywood/internal/usertext"
)

type reviewFlags struct {
	fileFlags
	asJSON, asPGN, again bool
	side                 string
	learner              app.Learner
}

func (c *cli) coachCommands() []*cobra.Command {
	return []*cobra.Command{c.reviewCommand(), c.insightsCommand(), c.learnCommand(), c.puzzlesCommand(), c.drillCommand()}
}

func (c *cli) reviewCommand() *cobra.Command {
	var f reviewFlags
	cmd := &cobra.Command{
		Use:     "review FILE|ID",
		Short:   "Judge and explain every move of a game",
		Long:    "Judge and explain every move of a saved game, or of each game in a file.\nYour mistakes are kept for: plywood drill",
		Example: "  plywood review games.pgn --name Carlsen\n  plywood review games.pgn --pgn > annotated.pgn",
		Args:    oneArgument("a file, or a game's ID from: plywood games list"),
		RunE: work(func(cmd *cobra.Command, args []string) error {
			f.learner.NameMustMatch = true
			if colors, ok := game.ParseColors(f.side); ok {
				f.learner.Colors = &colors
			} else if f.side != "" {
				return misusef("--side must be first, second, both or none, not %s", usertext.Quote(f.side))
			}
			if f.asJSON && f.asPGN {
				return misusef("give --json or --pgn, not both")
			}
			ctx := cmd.Context()
			return c.withApp(func(a *app.App) error {
				if isFile(args[0]) {
					return c.eachGame(args[0], f.fileFlags, func(found format.Found) error { return c.review(ctx, a, &f, found.Number, "", found.Tree) })
				}
				tree, _, err := a.Library.Load(args[0])
				if errors.Is(err, library.ErrNoSuchGame) {
					return errNoGameOrFile.Because(err, nil)
				} else if err != nil {
					return err
				}
				return c.review(ctx, a, &f, 1, args[0], tree)
			})
		}),
	}
	f.addTo(cmd)
	addJSONFlag(cmd, &f.asJSON)
	cmd.Flags().BoolVar(&f.asPGN, "pgn", false, "print the games with the review's notes, for other programs")
	cmd.Flags().BoolVar(&f.again, "again", false, "review a saved game anew, in place of reading its stored review")
	cmd.Flags().StringVar(&f.side, "side", "", "whose mistakes to keep for practice: first, second, both or none (default: yours, or both if that is not known)")
	cmd.Flags().StringVar(&f.learner.Name, "name", "", "your name in the file's tags, to keep only your own mistakes")
	c.aids.addTables(cmd)
	return cmd
}

// review takes the ID of a saved game, or "" for one from a file.
func (c *cli) review(ctx context.Context, a *app.App, f *reviewFlags, number int, id string, tree game.Tree) error {
	// Ctrl-C is caught only here. While Plywood waits for input, nobody would act on it.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	progress, erase := c.progressLine(c.words.Text("cli.reviewing", number))
	judge := a.ReviewSaved
	if f.again {
		judge = a.ReviewAgain
	}
	review, err := judge(ctx, id, tree, f.learner, progress)
	erase()
	if ctx.Err() != nil {
		return errReviewCancelled
	} else if err != nil {
		return err
	}
	switch {
	case f.asJSON:
		err = c.printJSON(c.describe().ReviewOutput(number, review))
	case f.asPGN:
		file, _ := app.Export(c.scripted().Annotated(review))
		err = c.printf("%s", file)
	default:
		err = c.printText("cli.review", facts{"Number": number, "Report": line.Report(c.words, review)})
	}
	if a.IsMissing(f.learner, tree) {
		c.logText("cli.not_a_player", facts{"Number": number, "Name": usertext.Quote(f.learner.Name)})
	}
	if kept := c.words.Kept(review); kept != "" {
		c.logf("%s\n", kept)
	}
	return err
}

// progressLine shows a share on one line of a terminal that can be written over.
func (c *cli) progressLine(title string) (progress func(share float64), erase func()) {
	if !c.logAtTerminal || c.plain {
		return nil, func() {}
	}
	return func(share float64) { c.logf("\r%s: %2.0f%%", title, 100*share) }, func() { c.logf("\r%*s\r", canvas.Width(title)+6, "") }
}

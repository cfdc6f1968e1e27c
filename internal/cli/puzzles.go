package cli

import (
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/puzzle"
	"github.com/plywood-games/plywood/internal/ui/api"
	"github.com/plywood-games/plywood/internal/ui/line"
)

func (c *cli) puzzlesCommand() *cobra.Command {
	var name, gameName, theme string
	cmd := &cobra.Command{
		Use:     "puzzles",
		Short:   "Solve puzzles at your rating",
		Example: "  plywood puzzles\n  plywood puzzles --theme fork\n  plywood puzzles --theme weaknesses\n  plywood puzzles --game gomoku",
		Args:    cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command, _ []string) error {
			if err := app.CheckName(name); err != nil {
				return misuse{err}
			}
			return c.withApp(func(a *app.App) error {
				return c.practise(cmd, c.signIn(a, name), app.Round{Kind: app.PuzzleRound, Topic: app.Topic{Game: gameName, Motif: finding.Motif(theme)}})
			})
		}),
	}
	addNameFlag(cmd, &name)
	cmd.Flags().StringVar(&gameName, "game", "", "chess, gomoku or renju (default: chess)")
	cmd.Flags().StringVar(&theme, "theme", "", "a motif such as fork, or weaknesses for your own")
	cmd.AddCommand(c.puzzlesListCommand(), c.puzzlesImportCommand())
	return cmd
}

func (c *cli) puzzlesListCommand() *cobra.Command {
	var gameName, theme string
	var limit int
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the puzzles at hand, with their solutions",
		Args:  cobra.NoArgs,
		RunE: work(func(*cobra.Command, []string) error {
			if limit < 0 {
				return misusef("--limit must be 0 or more, not %d", limit)
			}
			return c.withApp(func(a *app.App) error {
				return c.buffered(func() error { return c.listPuzzles(a, gameName, puzzle.ReadMotif(theme), limit, asJSON) })
			})
		}),
	}
	cmd.Flags().StringVar(&gameName, "game", "", "only those of chess, gomoku or renju")
	cmd.Flags().StringVar(&theme, "theme", "", "only those with this motif")
	cmd.Flags().IntVar(&limit, "limit", 0, "at most so many (default: all)")
	addJSONFlag(cmd, &asJSON)
	return cmd
}

func (c *cli) listPuzzles(a *app.App, gameName string, motif finding.Motif, limit int, asJSON bool) (failed error) {
	names, listed := puzzle.Games, 0
	if gameName != "" {
		names = []string{gameName}
	}
	for _, name := range names {
		g, err := a.PuzzleGame(name)
		if err != nil {
			return misuse{err}
		}
		for p, err := range a.Puzzles.All(g) {
			var o api.PuzzleOutput
			if err == nil && motif != "" && !slices.Contains(p.Motifs(), motif) {
				continue
			} else if err == nil {
				o, err = api.PuzzleOutputOf(g, p)
			}
			if err != nil {
				c.report(err)
				failed = errUnreadPuzzles
				continue
			}
			if asJSON {
				err = c.printJSON(o)
			} else {
				err = c.printf("%s\t%s\t%d\t%s\t%s\t%s\n", o.ID, o.Game, o.Rating, o.Position, joined(o.Solution, " "), joined(o.Motifs, ", "))
			}
			listed++
			if err != nil || listed == limit {
				return errors.Join(err, failed)
			}
		}
	}
	if listed == 0 {
		c.logText("cli.no_puzzle", nil)
	}
	return failed
}

func joined[Text ~string](items []Text, gap string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = string(item)
	}
	return strings.Join(texts, gap)
}

func (c *cli) puzzlesImportCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "import FILE",
		Short:   "Add Lichess's puzzle database, as it is downloaded",
		Example: "  plywood puzzles import lichess_db_puzzle.csv.zst",
		Args:    oneArgument("a file, or - for standard input"),
		RunE: work(func(cmd *cobra.Command, args []string) error {
			return c.withApp(func(a *app.App) error {
				return c.withFile(args[0], func(name string, in io.Reader) error { return c.importPuzzles(cmd, a, name, in) })
			})
		}),
	}
}

func (c *cli) importPuzzles(cmd *cobra.Command, a *app.App, name string, in io.Reader) error {
	g, err := a.PuzzleGame("")
	if err != nil {
		return err
	}
	// The IDs are nearly all that is alive, and by default the heap would grow to twice their size.
	defer debug.SetGCPercent(debug.SetGCPercent(30))
	var read atomic.Int64
	status := line.NewStatus(c.log, c.logAtTerminal, c.plain, func() string { return c.words.Text("puzzle_import.progress", read.Load()) })
	result, err := a.Puzzles.Import(cmd.Context(), g, in, func(soFar puzzle.Imported, bad error) {
		read.Store(int64(soFar.Read))
		if bad != nil && soFar.Bad <= api.MostProblems {
			status.Above(func() { c.report(fmt.Errorf("%s: %w", name, bad)) })
		}
	})
	status.Close()
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	err = c.printText("puzzle_import.done", result)
	if result.Bad > 0 {
		return errUnreadRows.With(facts{"File": name, "Count": result.Bad})
	}
	return err
}

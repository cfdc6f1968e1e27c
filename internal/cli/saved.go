package cli

import (
	"errors"
	"math"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/ui/line"
)

// withLibrary is withApp for work that needs no engine.
func withLibrary(use func(saved *library.Library) error) error {
	saved := library.Open(library.Home(), registry.Games())
	return errors.Join(use(saved), saved.Close())
}

func (c *cli) libraryCommands() []*cobra.Command {
	return []*cobra.Command{c.gamesCommand(), c.exploreCommand()}
}

// Not translated: its texts are help.
func (c *cli) gamesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "games",
		Short: "Find, import, export, review and delete saved games",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return errors.New("games needs list, import, export, review, delete or restore")
		},
	}
	cmd.AddCommand(
		c.listCommand(), c.importCommand(), c.exportCommand(), c.reviewAllCommand(),
		c.binCommand("delete", "Move saved games to the bin", false), c.binCommand("restore", "Bring games back from the bin", true),
	)
	return cmd
}

type listFlags struct {
	filterFlags
	bin           bool
	offset, limit int
	asJSON        bool
}

func (c *cli) listCommand() *cobra.Command {
	var flags listFlags
	cmd := &cobra.Command{
		Use:     "list",
		Short:   "List the saved games, the latest first",
		Example: "  plywood games list --player ann --result loss --since 2024\n  plywood games list --opening najdorf --limit 10 --json",
		Args:    cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command, _ []string) error {
			filter, err := flags.filter()
			if err != nil {
				return err
			}
			filter.Binned = flags.bin
			if !cmd.Flags().Changed("limit") {
				flags.limit = math.MaxInt32
			}
			if err := errors.Join(inRange("--offset", flags.offset, 0, math.MaxInt32), inRange("--limit", flags.limit, 0, math.MaxInt32)); err != nil {
				return err
			}
			return withLibrary(func(saved *library.Library) error {
				return c.buffered(func() error { return c.list(saved, filter, flags) })
			})
		}),
	}
	flags.addTo(cmd)
	cmd.Flags().BoolVar(&flags.bin, "bin", false, "list the games in the bin instead")
	cmd.Flags().IntVar(&flags.limit, "limit", 0, "list at most this many games (default: all)")
	cmd.Flags().IntVar(&flags.offset, "offset", 0, "skip this many games first")
	addJSONFlag(cmd, &flags.asJSON)
	return cmd
}

func (c *cli) list(saved *library.Library, filter library.Filter, flags listFlags) error {
	listed, listLine := 0, line.ListLines(c.words)
	err := eachListed(saved, filter, flags.offset, flags.limit, func(g library.Summary) error {
		listed++
		if flags.asJSON {
			return c.printJSON(c.describe().ListOutput(g))
		}
		return c.printf("%s\n", listLine(g))
	})
	if err != nil {
		return err
	}
	problems := saved.Problems()
	c.report(problems...)
	if listed+len(problems) == 0 && flags.limit > 0 && !flags.asJSON {
		c.logf("%s\n", c.words.NothingListed(filter, flags.offset, library.Home()))
	}
	return nil
}

// eachListed passes on some of the games. A page is quicker than a walk through all, but has to fit in memory.
func eachListed(saved *library.Library, filter library.Filter, offset, limit int, use func(library.Summary) error) error {
	const largestPage = 1000
	if limit <= largestPage {
		page, err := saved.Find(filter, offset, limit)
		for i := 0; i < len(page.Games) && err == nil; i++ {
			err = use(page.Games[i])
		}
		return err
	}
	at := -offset
	for g, err := range saved.All(filter) {
		at++
		if err == nil && at > 0 {
			err = use(g)
		}
		if err != nil || at == limit {
			return err
		}
	}
	return nil
}

// binCommand goes on after an ID that fails.
func (c *cli) binCommand(name, short string, restore bool) *cobra.Command {
	move, from := (*library.Library).Delete, "plywood games list" // Not translated, as no command is.
	if restore {
		move, from = (*library.Library).Restore, from+" --bin"
	}
	return &cobra.Command{
		Use:   name + " ID...",
		Short: short,
		Args: func(cmd *cobra.Command, ids []string) error {
			return oneArgument("a game's ID, from: "+from)(cmd, ids[:min(len(ids), 1)])
		},
		RunE: work(func(_ *cobra.Command, ids []string) error {
			return withLibrary(func(saved *library.Library) error {
				var problems []error
				moved := 0
				for _, id := range ids {
					if err := move(saved, id); err != nil {
						problems = append(problems, err)
					} else {
						moved++
					}
				}
				if moved > 0 {
					problems = append(problems, c.printf("%s\n", c.words.Moved(moved, restore)))
				}
				return errors.Join(problems...)
			})
		}),
	}
}

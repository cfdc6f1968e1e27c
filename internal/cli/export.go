package cli

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/usertext"
)

func (c *cli) exportCommand() *cobra.Command {
	var all bool
	var name string
	formats := slices.Sorted(maps.Keys(format.Encoders))
	cmd := &cobra.Command{
		Use:     "export ID...",
		Short:   "Print saved games as PGN, or those of stones also as SGF or .psq",
		Example: "  plywood games export --all > games.pgn\n  plywood games export --all --format sgf > gomoku.sgf",
		RunE: work(func(_ *cobra.Command, ids []string) error {
			encode, known := format.Encoders[strings.ToLower(name)]
			switch {
			case !known:
				return misusef("--format must be one of %s, not %s", strings.Join(formats, ", "), usertext.Quote(name))
			case all && len(ids) > 0:
				return misusef("give IDs or --all, not both")
			case !all && len(ids) == 0:
				return misusef("export needs a game's ID, from: plywood games list; or --all")
			}
			return c.buffered(func() error { return c.export(openLibrary(), ids, encode) })
		}),
	}
	cmd.Flags().BoolVar(&all, "all", false, "every saved game that the format can hold, the earliest first")
	cmd.Flags().StringVar(&name, "format", "pgn", "one of "+strings.Join(formats, ", "))
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
	return cmd
}

// export prints the games with some IDs, or with none all of them. A game that fails does not hold back the others.
func (c *cli) export(saved *library.Library, ids []string, encode format.Encoder) error {
	all, leftOut := len(ids) == 0, 0
	var problems []error
	if all {
		var games []library.Summary
		games, problems = saved.List()
		for _, g := range slices.Backward(games) {
			ids = append(ids, g.ID)
		}
	}
	for _, id := range ids {
		tree, _, err := saved.Load(id)
		if err != nil {
			problems = append(problems, err)
			continue
		}
		file, err := encode(tree)
		if err != nil && all {
			leftOut++
		} else if err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", usertext.Quote(id), err))
		} else if err := c.printf("%s", file); err != nil {
			return err
		}
	}
	if leftOut > 0 {
		c.logf("Left out %s that this format cannot hold.\n", c.words.Count(leftOut, "game"))
	}
	return errors.Join(problems...)
}

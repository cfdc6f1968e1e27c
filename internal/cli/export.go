package cli

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/usertext"
)

func (c *cli) exportCommand() *cobra.Command {
	var all, bare bool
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
			return c.withApp(func(a *app.App) error {
				e := exporter{cli: c, app: a, encode: encode, bare: bare}
				return c.buffered(func() error { return e.export(ids) })
			})
		}),
	}
	cmd.Flags().BoolVar(&all, "all", false, "every saved game that the format can hold, the earliest first")
	cmd.Flags().BoolVar(&bare, "no-review", false, "leave out the notes of stored reviews")
	cmd.Flags().StringVar(&name, "format", "pgn", "one of "+strings.Join(formats, ", "))
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
	return cmd
}

type exporter struct {
	*cli
	app    *app.App
	encode format.Encoder
	bare   bool // without the reviews

	problems []error
	leftOut  int
}

// export prints the games with some IDs, or with none all of them. A game that fails does not hold back the others.
func (e *exporter) export(ids []string) error {
	for _, id := range ids {
		if err := e.print(id, true); err != nil {
			return err
		}
	}
	if len(ids) == 0 {
		for saved, err := range e.app.Library.AllEarliestFirst(library.Filter{}) {
			if err == nil {
				err = e.print(saved.ID, false)
			}
			if err != nil {
				return err
			}
		}
		e.problems = append(e.app.Library.Problems(), e.problems...)
	}
	if e.leftOut > 0 {
		e.logText("cli.left_out", e.leftOut)
	}
	return errors.Join(e.problems...)
}

// print fails only if the output does. A game that the format cannot hold is a problem if it was asked for by its ID.
func (e *exporter) print(id string, askedFor bool) error {
	tree, _, err := e.app.Library.Load(id)
	if err != nil {
		e.problems = append(e.problems, err)
		return nil
	}
	if !e.bare {
		tree = e.scripted().WithStoredReview(e.app, id, tree)
	}
	switch file, err := e.encode(tree); {
	case err == nil:
		return e.printf("%s", file)
	case askedFor:
		e.problems = append(e.problems, fmt.Errorf("%s: %w", usertext.Quote(id), err))
	default:
		e.leftOut++
	}
	return nil
}

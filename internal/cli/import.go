package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/ui/line"
)

func (c *cli) importCommand() *cobra.Command {
	var file fileFlags
	var name string
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: "Save the games of PGN, SGF, JSON and other files or archives, each only once",
		Args: func(cmd *cobra.Command, names []string) error {
			return oneArgument("a file, or - for standard input")(cmd, names[:min(len(names), 1)])
		},
		RunE: work(func(cmd *cobra.Command, files []string) error {
			options, err := file.options()
			if err != nil {
				return err
			}
			if err := library.CheckOwnName(name); err != nil && name != "" {
				return misuse{err}
			}
			return c.withApp(func(a *app.App) error { return c.importFiles(cmd.Context(), a.Named(name), files, options, name) })
		}),
	}
	file.addTo(cmd)
	cmd.Flags().StringVar(&name, "name", "", "your name in the files, which is remembered so that its games count as yours")
	return cmd
}

func (c *cli) importFiles(ctx context.Context, a *app.App, files []string, options format.Options, name string) (err error) {
	// Ctrl-C is not caught while Plywood may wait for input, since nobody would act on it.
	stop, fromInput := func() {}, slices.Contains(files, "-")
	if !fromInput {
		ctx, stop = signal.NotifyContext(ctx, os.Interrupt)
	}
	im := a.NewImport(i18n.AsExported)
	status := line.NewStatus(c.log, c.logAtTerminal && (!fromInput || !c.inAtTerminal), c.plain, func() string { return c.words.ImportProgress(im.Progress()) })
	for _, file := range files {
		if ctx.Err() == nil {
			err = errors.Join(err, c.importFile(ctx, im, file, options, status))
		}
	}
	result, closeErr := im.Close()
	status.Close()
	if ctx.Err() != nil {
		err = errors.Join(err, errImportCancelled)
	}
	stop()
	if err = errors.Join(err, closeErr); closeErr != nil {
		return err
	}
	return errors.Join(err, c.printf("%s\n", c.words.Imported(result.Importer)), c.settleWhose(a, result, name, fromInput))
}

// importFile reports each bad game, and then fails at the end.
func (c *cli) importFile(ctx context.Context, im *app.Import, file string, options format.Options, status *line.Status) error {
	return c.withFile(file, func(name string, in io.Reader) error {
		var empty error
		bad := 0
		im.Warned = func(warning error) {
			status.Above(func() { c.report(errWarning.Because(warning, facts{"File": file})) })
		}
		im.Refused = func(problem error) {
			if problem = fmt.Errorf("%s: %w", name, problem); errors.Is(problem, format.ErrNoGames) {
				empty = problem
				return
			}
			status.Above(func() { c.report(problem) })
			bad++
		}
		err := im.Read(ctx, in, 0, options)
		return errors.Join(err, empty, unreadGames(name, bad))
	})
}

// settleWhose takes the person's name from the flag, or else asks somebody who is at a terminal.
func (c *cli) settleWhose(a *app.App, result app.ImportResult, name string, fromInput bool) error {
	switch {
	case name != "" && !a.Person().IsCalled(name):
		if !a.HasPlayer(name) {
			c.logText("import.name_missing", name)
			return nil
		}
		if err := a.AddAliases(name); err != nil {
			return err
		}
		c.logText("import.name_remembered", name)
	case name == "" && c.inAtTerminal && c.logAtTerminal && !fromInput:
		line.NewConsole(a, c.words, c.in, c.log, c.log, true).AskWhose(result.Whose)
	case c.logAtTerminal && result.Yours > 0:
		c.logf("%s\n", c.words.Yours(result.Whose))
	}
	return nil
}

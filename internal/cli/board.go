package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/library"
)

func (c *cli) boardCommand() *cobra.Command {
	var position positionFlags
	cmd := &cobra.Command{
		Use:   "board [GAME|ID]",
		Short: "Open the analysis board, on a new position or a saved game",
		// Not translated, as no help is.
		Long: "Open the analysis board, on a new position or a saved game. Moves and notes are saved as you go.\n" +
			"GAME is " + registry.Names + "; the default is chess.",
		Example: "  plywood board\n  plywood board gomoku --moves \"h8 i9\"\n  plywood board --position \"8/8/8/4k3/8/8/4P3/4K3 w\"",
		Args:    cobra.MaximumNArgs(1),

		ValidArgsFunction: completeGame,
		RunE: work(func(cmd *cobra.Command, args []string) error {
			return c.withApp(func(a *app.App) error {
				study, err := c.openStudy(a, append(args, "chess")[0], position)
				if err != nil {
					return err
				}
				return c.frontEnd(a).Study(cmd.Context(), study)
			})
		}),
	}
	position.addTo(cmd)
	c.aids.addAll(cmd)
	return cmd
}

func (c *cli) openStudy(a *app.App, name string, position positionFlags) (app.Study, error) {
	g, err := a.Games.Lookup(name)
	if err != nil {
		return app.Study{}, misuse{err}
	} else if g != nil {
		setup, err := position.setup(g)
		if err != nil {
			return app.Study{}, err
		}
		return a.NewAnalysis(g, setup, position.englishMoves(c.scripted(), g, setup))
	}
	study, err := a.OpenStudy(name, app.LinesPanel)
	switch {
	case errors.Is(err, library.ErrNoSuchGame):
		names := strings.Split(strings.Replace(registry.Names, " or ", ", ", 1), ", ")
		return study, misuse{errNoGameForBoard.Because(err, facts{"Names": names})}
	case err == nil && position != positionFlags{}:
		return study, misusef("--position, --moves and --opening go with a game's name, not with a saved game")
	default:
		return study, err
	}
}

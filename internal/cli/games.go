package cli

import (
	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
)

var gameArgument = oneArgument("a game: " + registry.Names)

func completeGame(_ *cobra.Command, args []string, _ string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	for _, g := range registry.Games().Menu {
		if len(args) == 0 {
			names = append(names, g.About().ID)
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

func findGame(name string) (game.Game, error) {
	g, err := registry.Games().Find(name)
	if err != nil {
		return nil, misuse{err}
	}
	return g, nil
}

// positionFlags sets the position wherever a command takes a game.
type positionFlags struct{ setup, moves string }

func (f *positionFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.setup, "position", "", "the position to start from (in chess, a FEN)")
	cmd.Flags().StringVar(&f.moves, "moves", "", `moves to play first, such as "e4 e5"`)
}

// checkUnused is for a call that names a file.
func (f *positionFlags) checkUnused() error {
	if *f != (positionFlags{}) {
		return misusef("--position and --moves go with a game's name, not with a file")
	}
	return nil
}

// reach returns the named game, and the position that the flags lead to.
func (f *positionFlags) reach(name string) (game.Game, game.Position, error) {
	g, err := findGame(name)
	if err != nil {
		return nil, nil, err
	}
	position, err := g.Start(f.setup)
	if err != nil {
		return nil, nil, err
	}
	steps, err := game.PlayList(g, position, f.moves)
	if len(steps) > 0 {
		position = steps[len(steps)-1].Position
	}
	return g, position, err
}

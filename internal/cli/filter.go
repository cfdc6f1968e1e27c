package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/library"
)

// filterFlags picks saved games.
type filterFlags struct{ app.Search }

// addTo adds all the flags.
func (f *filterFlags) addTo(cmd *cobra.Command) {
	f.addWithoutPosition(cmd)
	cmd.Flags().StringVar(&f.Game, "game", "", "only this game, such as chess or gomoku")
	cmd.Flags().StringVar(&f.Position, "position", "", "only games that reach this position (in chess, a FEN)")
}

// addWithoutPosition is for a command that takes its game and position otherwise.
func (f *filterFlags) addWithoutPosition(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.Text, "search", "", "only games with these words in their players, opening or event")
	flags.StringVar(&f.Player, "player", "", "only games of this player, in any letter case; part of a name will do")
	flags.StringVar(&f.Color, "color", "", "only games in which --player was first or second")
	flags.StringVar(&f.Opening, "opening", "", "only this opening: part of its name, or an ECO code")
	flags.StringVar(&f.Result, "result", "", "only this result: first, second, draw or none; with --player, also win or loss")
	flags.StringVar(&f.Since, "since", "", "only games from this date on, such as 2024, 2024-05 or 2024-05-17")
	flags.StringVar(&f.Until, "until", "", "only games up to the end of this year, month or day")
	flags.StringVar(&f.Source, "source", "", "only games of this source: played, imported, games (either of those) or analysis")
}

// filter checks the flags.
func (f *filterFlags) filter() (library.Filter, error) {
	filter, err := f.Parse(registry.Games())
	if err = cmp.Or(err, filter.Check()); err != nil {
		return filter, misuse{err}
	}
	return filter, nil
}

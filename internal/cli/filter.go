package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/refusal"
)

// filterFlags picks saved games.
type filterFlags struct {
	plain              library.Filter
	game, since, until string
}

// addTo adds all the flags.
func (f *filterFlags) addTo(cmd *cobra.Command) {
	f.addWithoutPosition(cmd)
	cmd.Flags().StringVar(&f.game, "game", "", "only this game, such as chess or gomoku")
	cmd.Flags().StringVar(&f.plain.Position, "position", "", "only games that reach this position (in chess, a FEN)")
}

// addWithoutPosition is for a command that takes its game and position otherwise.
func (f *filterFlags) addWithoutPosition(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.plain.Text, "search", "", "only games with these words in their players, opening or event")
	flags.StringVar(&f.plain.Player, "player", "", "only games of this player, in any letter case; part of a name will do")
	flags.StringVar(&f.plain.Color, "color", "", "only games in which --player was first or second")
	flags.StringVar(&f.plain.Opening, "opening", "", "only this opening: part of its name, or an ECO code")
	flags.StringVar(&f.plain.Result, "result", "", "only this result: first, second, draw or none; with --player, also win or loss")
	flags.StringVar(&f.since, "since", "", "only games from this date on, such as 2024, 2024-05 or 2024-05-17")
	flags.StringVar(&f.until, "until", "", "only games up to the end of this year, month or day")
	flags.StringVar((*string)(&f.plain.Source), "source", "", "only games of this source: played, imported or analysis")
}

// filter checks the flags.
func (f *filterFlags) filter() (library.Filter, error) {
	filter := f.plain
	filter.Result = strings.ToLower(filter.Result)
	if name, isScore := resultNames[filter.Result]; isScore {
		filter.Result = name
	}
	if f.game != "" {
		g, err := findGame(f.game)
		if err != nil {
			return filter, err
		}
		filter.Game = g.About().ID
	}
	for _, text := range []string{f.since, f.until} {
		if _, ok := library.ParseDate(text); text != "" && !ok {
			return filter, misuse{refusal.BadDate.With(refusal.Facts{"Text": text})}
		}
	}
	if since, given := library.ParseDate(f.since); given {
		filter.Since = since.Time
	}
	if until, given := library.ParseDate(f.until); given {
		filter.Until = until.End()
	}
	if err := filter.Check(); err != nil {
		return filter, misuse{err}
	}
	return filter, nil
}

// resultNames lets a result be typed as a scoresheet has it.
var resultNames = map[string]string{"1-0": "first", "0-1": "second", "1/2-1/2": "draw", "*": "none"}

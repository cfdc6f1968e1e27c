package cli

import (
	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/i18n"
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
type positionFlags struct{ position, moves, opening string }

func (f *positionFlags) addTo(cmd *cobra.Command) {
	f.addWithoutOpening(cmd)
	cmd.Flags().StringVar(&f.opening, "opening", "", "the opening rule: swap2 in gomoku and caro, or rif or taraguchi10 in renju (default: a free start)")
	rules := []cobra.Completion{"swap2", "rif", "taraguchi10"}
	_ = cmd.RegisterFlagCompletionFunc("opening", cobra.FixedCompletions(rules, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

// addWithoutOpening is for a command of chess alone, or one in which --opening is a filter too.
func (f *positionFlags) addWithoutOpening(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.position, "position", "", "the position to start from (in chess, a FEN)")
	cmd.Flags().StringVar(&f.moves, "moves", "", `moves to play first, such as "e4 e5"`)
}

// checkUnused is for a call that names a file.
func (f *positionFlags) checkUnused() error {
	if *f != (positionFlags{}) {
		return misusef("--position, --moves and --opening go with a game's name, not with a file")
	}
	return nil
}

// setup returns the one from which the moves start.
func (f *positionFlags) setup(g game.Game) (string, error) {
	setup, err := game.SetupFor(g, f.position, f.opening)
	if err != nil {
		return "", misuse{err}
	}
	return setup, nil
}

// englishMoves returns the moves, which were typed in a printer's language, as a game reads them.
func (f *positionFlags) englishMoves(typed i18n.Printer, g game.Game, setup string) string {
	if f.moves == "" {
		return ""
	}
	start, err := g.Start(setup)
	if err != nil { // whoever plays the moves reports it
		return f.moves
	}
	return typed.At(g, start).TypedMoves(f.moves)
}

// tree returns the named game, with the flags' moves.
func (f *positionFlags) tree(typed i18n.Printer, name string) (game.Tree, error) {
	g, err := findGame(name)
	if err != nil {
		return game.Tree{}, err
	}
	setup, err := f.setup(g)
	if err != nil {
		return game.Tree{}, err
	}
	start, err := g.Start(setup)
	if err != nil {
		return game.Tree{}, err
	}
	steps, err := game.PlayList(g, start, typed.At(g, start).TypedMoves(f.moves))
	return game.TreeOf(g, start, steps), err
}

// reach returns the named game, and the position that the flags lead to.
func (f *positionFlags) reach(typed i18n.Printer, name string) (game.Game, game.Position, error) {
	tree, err := f.tree(typed, name)
	if err != nil {
		return nil, nil, err
	}
	return tree.Game, tree.Position(), nil
}

package cli

import (
	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/chessgame"
	"github.com/plywood-games/plywood/internal/game/mnkgame"
)

// A new game is registered here. Scripts rely on the menu's numbers, so new entries go last.
var (
	families = []game.Family{mnkgame.Find, chessgame.Find}
	menuIDs  = []string{"tictactoe", "chess", "gomoku", "chess960", "renju", "gomoku-exact"}
)

const gameNames = "tictactoe, chess, chess960, gomoku, gomoku:N, gomoku-exact, gomoku-exact:N, renju or mnk:W,H,K"

var gameArgument = oneArgument("a game: " + gameNames)

func catalogue() game.Catalogue {
	c := game.Catalogue{Families: families, Names: gameNames}
	for _, id := range menuIDs {
		g, _ := c.Lookup(id) // the menu's test fails on an ID that is wrong
		c.Menu = append(c.Menu, g)
	}
	return c
}

func findGame(name string) (game.Game, error) {
	g, err := catalogue().Find(name)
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
	steps, err := game.PlayList(position, f.moves)
	if len(steps) > 0 {
		position = steps[len(steps)-1].After
	}
	return g, position, err
}

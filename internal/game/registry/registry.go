// Package registry is the list of Plywood's games.
package registry

import (
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/chessgame"
	"github.com/plywood-games/plywood/internal/game/mnkgame"
)

// Names is every form of a game's ID.
const Names = "tictactoe, chess, chess960, gomoku, gomoku:N, gomoku-exact, gomoku-exact:N, renju or mnk:W,H,K"

// A new game is registered here. Scripts rely on the menu's numbers, so no entry may move.
var (
	families = []game.Family{mnkgame.Find, chessgame.Find}
	menuIDs  = []string{"tictactoe", "chess", "gomoku", "chess960", "renju", "gomoku-exact"}
)

// Catalogue returns all the games.
func Catalogue() game.Catalogue {
	c := game.Catalogue{Families: families, Names: Names}
	for _, id := range menuIDs {
		g, _ := c.Lookup(id) // the conformance test fails on an ID that is wrong
		c.Menu = append(c.Menu, g)
	}
	return c
}

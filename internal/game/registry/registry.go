// Package registry is the list of Plywood's games.
package registry

import (
	"regexp"
	"sync"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/chessgame"
	"github.com/plywood-games/plywood/internal/game/mnkgame"
)

// Names is every form of a game's ID.
const Names = "tictactoe, chess, chess960, gomoku, gomoku:N, gomoku-exact, gomoku-exact:N, renju, caro, caro:N or mnk:W,H,K"

// A new game is registered here. Scripts rely on the menu's numbers, so no entry may move.
var (
	families = []game.Family{mnkgame.Find, chessgame.Find}
	menuIDs  = []string{"tictactoe", "chess", "gomoku", "chess960", "renju", "gomoku-exact", "caro"}
)

// The titles on the menu name their games too.
var aliases = map[string]string{"tic-tac-toe": "tictactoe", "gomoku (exactly five)": "gomoku-exact"}

// No chess game starts with these, while a gomoku game starts near the middle.
var startsLikeGomoku = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^(1\.\s*)?([a-h](\d\d|[5-9])|[i-z]\d)`) })

// A FEN may start as a cell does: r4rk1/.
var startsLikeFEN = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(1\.\s*)?\w+/\w+/`) })

// Games returns all the games.
func Games() game.Registry {
	games := game.Registry{
		Families: families, Aliases: aliases, Names: Names,
		OnBoard: mnkgame.OnBoard, ByRule: mnkgame.ByRule, Arrange: mnkgame.Arrange, ForSetup: chessgame.ForSetup, Mini: chessgame.Mini,
	}
	known := func(id string) game.Game {
		g, _ := games.Lookup(id) // the conformance test fails on an ID that is wrong
		return g
	}
	for _, id := range menuIDs {
		games.Menu = append(games.Menu, known(id))
	}
	games.Guess = func(start string) game.Game {
		if start != "" && startsLikeGomoku().MatchString(start) && !startsLikeFEN().MatchString(start) {
			return known("gomoku")
		}
		return known("chess")
	}
	return games
}

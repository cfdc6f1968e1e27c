package app

import (
	"cmp"
	"math/rand/v2"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
)

// Rematch starts a game again, with a new seed. It repeats the rules, the starting position and moves, the sides, the
// clock, the name, any sparring, and the strength unless another is given. Sides that were drawn by lot are drawn again.
func (a *App) Rematch(last *PlayState, strength game.Strength, config PlayConfig) (*Play, error) {
	side := last.Seats.Side()
	if last.Origin.ByLot {
		side = game.RandomSide
	}
	var given []string
	for _, m := range movesOf(last.MainLine()[:min(last.Origin.GivenPlies, last.Plies())]) {
		given = append(given, string(m))
	}
	return a.NewGame(Options{
		Game: last.Game, Setup: last.Game.Setup(last.After(0)), Moves: strings.Join(given, " "), Side: side,
		Strength: cmp.Or(strength, last.Strength), TimeControl: last.TimeControl, Seed: rand.Uint64(), Name: last.Name, Sparring: last.Sparring, PlayConfig: config,
	})
}

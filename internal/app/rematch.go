package app

import (
	"cmp"
	"math/rand/v2"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
)

// Rematch starts a game again, with a new seed. It repeats the rules, the starting position and moves, the sides, the
// clock, the name, any sparring that is still possible, and the strength unless another is given. Sides that were drawn by lot are drawn again.
// Moves that were given do not count on the scoreboard if they did not before.
func (a *App) Rematch(last *PlayState, strength game.Strength, config PlayConfig) (*Play, error) {
	side := last.Seats.Side()
	if last.Origin.ByLot {
		side = game.RandomSide
	}
	var given []string
	for _, m := range movesOf(last.MainLine()[:min(last.Origin.GivenPlies, last.Plies())]) {
		given = append(given, string(m))
	}
	o := Options{
		Game: last.Game, Setup: last.Game.Setup(last.After(0)), Moves: strings.Join(given, " "), Side: side, uncounted: last.Scored.Void && len(given) > 0,
		Strength: cmp.Or(strength, last.Strength), TimeControl: last.TimeControl, Seed: rand.Uint64(), Name: last.Name, PlayConfig: config,
	}
	if _, solo := last.People().Only(); solo && canSpar(o.Game, o.Strength) {
		o.Sparring = last.Sparring
	}
	return a.NewGame(o)
}

package web

import (
	"cmp"
	"slices"

	"github.com/plywood-games/plywood/internal/app"
)

// unsaved returns the games that have begun and exist only in memory, the earliest first.
func (gs *openGames) unsaved() (states []*app.PlayState) {
	gs.mutex.Lock()
	defer gs.mutex.Unlock()
	for _, g := range gs.open {
		if state := g.State(); state.SaveErr != nil && state.Plies() > 0 {
			states = append(states, state)
		}
	}
	slices.SortFunc(states, func(a, b *app.PlayState) int { return cmp.Compare(a.ID, b.ID) })
	return states
}

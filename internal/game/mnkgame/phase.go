package mnkgame

import "github.com/plywood-games/plywood/internal/game"

// Phase goes by the stones on the board. A small board has a third of its cells for each phase.
func (g *rules) Phase(at game.Position) game.Phase {
	const openingStones, middlegameStones = 10, 30
	cells := g.Width * g.Height
	switch stones := cells - g.own(at).Board.Empty(); {
	case stones < min(openingStones, cells/3):
		return game.Opening
	case stones < min(middlegameStones, 2*cells/3):
		return game.Middlegame
	default:
		return game.Endgame
	}
}

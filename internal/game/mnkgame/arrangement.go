package mnkgame

import "github.com/plywood-games/plywood/internal/game"

func (g *rules) Arrangement(p game.Position) game.Arrangement {
	return game.Arrangement{Pieces: g.View(p).Pieces, Turn: p.Turn().Color}
}

func (g *rules) Arrange(a game.Arrangement) (game.Position, error) {
	stones := map[game.Cell]game.Color{}
	for r, row := range a.Pieces {
		for c, piece := range row {
			if piece.Kind != "" {
				stones[game.Cell{Row: r, Column: c}] = piece.Color
			}
		}
	}
	setup, err := Arrange(g, stones, a.Turn)
	if err != nil {
		return nil, err
	}
	return g.Start(setup)
}

func (*rules) CastlingRights(game.Arrangement) string { return "" }

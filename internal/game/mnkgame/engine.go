package mnkgame

import (
	"errors"

	"github.com/plywood-games/plywood/internal/game"
)

func (g *rules) NewEngine(game.EngineOptions) (game.Engine, error) { return nil, errors.ErrUnsupported }

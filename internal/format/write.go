package format

import (
	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/format/psq"
	"github.com/plywood-games/plywood/internal/format/sgf"
	"github.com/plywood-games/plywood/internal/game"
)

// Encoder writes a game for other programs, or says why its format cannot hold it.
type Encoder func(game.Tree) ([]byte, error)

// Encoders holds each format that can be written, by its name.
var Encoders = map[string]Encoder{
	"pgn": func(tree game.Tree) ([]byte, error) { return pgn.Export(tree), nil },
	"sgf": sgf.Encode,
	"psq": psq.Encode,
}

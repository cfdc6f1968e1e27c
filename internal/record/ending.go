package record

import (
	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
)

// The reasons for which a game ends off the board.
const (
	Resignation = "resignation"
	Agreement   = "agreement"
	OutOfTime   = "out of time"
	// AsRecorded stands for whatever ended a game that was played elsewhere.
	AsRecorded = "as recorded"
)

// EndingBy returns an ending off the board.
func EndingBy(reason string, result game.Result) game.Outcome {
	ending := game.Outcome{Result: result, Reason: reason}
	if reason == OutOfTime && result == game.Draw {
		ending.Detail = "the side with time left could never win"
	}
	return ending
}

var results = [...]string{game.Unfinished: pgn.Unfinished, game.FirstWon: pgn.FirstWon, game.SecondWon: pgn.SecondWon, game.Draw: pgn.Draw}

// Score writes a result as PGN does.
func Score(result game.Result) string { return results[result] }

package api

import (
	"math"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
)

// PredictOutput is every legal move of a position, the likeliest first.
type PredictOutput struct {
	Rating int                `json:"rating"`
	Moves  []PredictionOutput `json:"moves"`
}

// PredictionOutput is how likely a player is to choose a move.
type PredictionOutput struct {
	Move        game.Move `json:"move"`
	Probability float64   `json:"probability"`
}

// PredictGameOutput is each move of the game with a number in its file.
type PredictGameOutput struct {
	Game  int                   `json:"game"`
	Moves []PredictedMoveOutput `json:"moves"`
}

// PredictedMoveOutput is a move that was played.
type PredictedMoveOutput struct {
	Ply int `json:"ply"`
	PredictionOutput
	Likeliest game.Move `json:"likeliest"`
	Rating    int       `json:"rating"`
}

// predictionOutput never rounds to 0, so that a script can take the logarithm.
func predictionOutput(p game.Prediction) PredictionOutput {
	const steps = 1e6
	return PredictionOutput{p.Move, max(math.Round(p.Probability*steps), 1) / steps}
}

// PredictOutput describes a position's predictions.
func (Writer) PredictOutput(rating int, predictions []game.Prediction) PredictOutput {
	return PredictOutput{rating, each(predictions, predictionOutput)}
}

// PredictGameOutput describes a game's predictions.
func (Writer) PredictGameOutput(number int, moves []app.PredictedMove) PredictGameOutput {
	return PredictGameOutput{number, each(moves, func(m app.PredictedMove) PredictedMoveOutput {
		return PredictedMoveOutput{m.Ply, predictionOutput(m.Prediction), m.Likeliest.Move, m.Rating}
	})}
}

package game

// Predictable is a Game that has a model of people's moves.
type Predictable interface {
	// Ratings returns the range that the model knows, on Lichess's scale.
	Ratings() (lowest, highest int)
	NewPredictor() (Predictor, error)
}

// Predictor does one thing at a time, and only with positions of its own game.
type Predictor interface {
	// Predict answers also where a player could have claimed a draw.
	Predict(p Position) Forecast
	Close() error
}

// Forecast gives every legal move's probability for a player of a rating, the likeliest first. A rating out of range counts as the nearest in it.
type Forecast func(rating int) []Prediction

// Prediction is how likely a player is to choose a move.
type Prediction struct {
	Move        Move
	Probability float64
}

// ProbabilityOf returns 0 for a move that is not among the predictions.
func ProbabilityOf(m Move, predictions []Prediction) float64 {
	for _, p := range predictions {
		if p.Move == m {
			return p.Probability
		}
	}
	return 0
}

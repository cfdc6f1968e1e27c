package game

// Predictable is a Game that has a model of people's moves.
type Predictable interface {
	// Ratings returns the range that the model knows, on Lichess's scale.
	Ratings() (lowest, highest int)
	NewPredictor() (Predictor, error)
}

// Predictor does one thing at a time, and only with positions of its own game.
type Predictor interface {
	// Predict gives every legal move's probability for a player of a rating, the likeliest first. A rating out of range counts as the nearest in it.
	// It answers also where a player could have claimed a draw.
	Predict(p Position, rating int) []Prediction
	Close() error
}

// Prediction is how likely a player is to choose a move.
type Prediction struct {
	Move        Move
	Probability float64
}

// Package human predicts people's moves: a small network gives each legal move's probability for a player of a rating.
// Its inputs are the scores of shallow searches, and facts about each move that people notice. docs/training.md says how it is trained.
package human

import (
	"cmp"
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
)

// The ratings that the model knows, on Lichess's scale.
const (
	MinRating = 800
	MaxRating = 2600
)

// Pace is how much time the player has.
type Pace uint8

// The paces.
const (
	Unhurried Pace = iota // blitz or slower
	Bullet
	AnyPace // of a training game that does not say
	Taught  // not a person's move but a teacher's label, whose habits the network can then keep apart
)

// Recent holds the last moves, the latest first, and NoMove where one is not known.
type Recent [4]chess.Move

// After returns them after one more.
func (r Recent) After(m chess.Move) Recent { return Recent{m, r[0], r[1], r[2]} }

// Situation is all that a prediction depends on.
type Situation struct {
	Game   chess.Game
	Recent Recent
	Rating int
	Pace   Pace
}

// After returns the situation after a legal move, with the same rating.
func (s Situation) After(m chess.Move) Situation {
	s.Game, _ = s.Game.Play(m) // the caller vouches for the move
	s.Recent = s.Recent.After(m)
	return s
}

// Prediction is how likely a player is to choose a move.
type Prediction struct {
	Candidate
	Probability float64
}

// Predict gives each candidate its probability, the likeliest first.
func (n *Network) Predict(s *Situation, candidates []Candidate) []Prediction {
	if len(candidates) == 0 {
		return nil
	}
	encoded := Encode(s, candidates)
	shared, probabilities := n.Share(encoded.Position, s.Rating), make([]float64, len(candidates))
	for i, inputs := range encoded.Moves {
		probabilities[i] = float64(n.Score(&shared, inputs, new(Activations)))
	}
	Softmax(probabilities)
	predictions := make([]Prediction, len(candidates))
	for i, c := range candidates {
		predictions[i] = Prediction{c, probabilities[i]}
	}
	slices.SortStableFunc(predictions, func(a, b Prediction) int { return cmp.Compare(b.Probability, a.Probability) })
	return predictions
}

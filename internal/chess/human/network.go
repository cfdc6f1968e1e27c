package human

import "math"

// The network's widths.
const (
	Hidden1 = 96
	Hidden2 = 32
	// RatingKnots is how many ratings have weights of their own. Those between them mix the two nearest.
	RatingKnots = 7
)

// Network scores each move from the sum of its inputs' rows and the position's. A softmax makes the scores probabilities.
type Network struct {
	Input  [Inputs][Hidden1]float32
	Rating [RatingKnots][Hidden1]float32
	Layer  [Hidden1][Hidden2]float32
	Bias   [Hidden2]float32
	// Output is added to that of the rating, which then only has to learn how a rating differs.
	Output       [Hidden2]float32
	RatingOutput [RatingKnots][Hidden2]float32
}

// Knots returns the lower of the two knots around a rating, and the share of the higher one.
func Knots(rating int) (lower int, share float32) {
	const step = (MaxRating - MinRating) / (RatingKnots - 1)
	above := min(max(rating, MinRating), MaxRating) - MinRating
	lower = min(above/step, RatingKnots-2)
	return lower, float32(above-lower*step) / step
}

// Shared is what all the moves of a position have in common.
type Shared struct {
	Hidden [Hidden1]float32
	Output [Hidden2]float32
}

// The products below are converted to float32, which forbids a fused multiply-add: every processor then gives the same bits.

// Share sums the rows of a position's inputs and of a rating.
func (n *Network) Share(inputs []Input, rating int) (s Shared) {
	lower, share := Knots(rating)
	for i := range s.Hidden {
		s.Hidden[i] = float32(n.Rating[lower][i]*(1-share)) + float32(n.Rating[lower+1][i]*share)
	}
	for i := range s.Output {
		s.Output[i] = n.Output[i] + float32(n.RatingOutput[lower][i]*(1-share)) + float32(n.RatingOutput[lower+1][i]*share)
	}
	n.addRows(&s.Hidden, inputs)
	return s
}

// addRows takes eight columns at a time, which then stay in registers.
func (n *Network) addRows(sum *[Hidden1]float32, inputs []Input) {
	for at := 0; at < Hidden1; at += 8 {
		to := (*[8]float32)(sum[at:])
		a, b, c, d, e, f, g, h := to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]
		for _, input := range inputs {
			row := (*[8]float32)(n.Input[input][at:])
			a, b, c, d, e, f, g, h = a+row[0], b+row[1], c+row[2], d+row[3], e+row[4], f+row[5], g+row[6], h+row[7]
		}
		*to = [8]float32{a, b, c, d, e, f, g, h}
	}
}

// Activations is the two hidden layers for one move, before their ReLU.
type Activations struct {
	First  [Hidden1]float32
	Second [Hidden2]float32
}

// Score returns a move's logit, and leaves its activations for a trainer.
func (n *Network) Score(s *Shared, inputs []Input, a *Activations) (logit float32) {
	a.First, a.Second = s.Hidden, n.Bias
	n.addRows(&a.First, inputs)
	for i, value := range &a.First {
		if value > 0 {
			for j, weight := range &n.Layer[i] {
				a.Second[j] += float32(value * weight)
			}
		}
	}
	for j, value := range &a.Second {
		logit += float32(max(value, 0) * s.Output[j])
	}
	return logit
}

// Softmax turns logits into probabilities, in place.
func Softmax(logits []float64) {
	highest, sum := math.Inf(-1), 0.0
	for _, logit := range logits {
		highest = max(highest, logit)
	}
	for i, logit := range logits {
		logits[i] = math.Exp(logit - highest)
		sum += logits[i]
	}
	for i := range logits {
		logits[i] /= sum
	}
}

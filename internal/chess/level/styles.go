package level

// The range of ratings, on Lichess's scale. Below human.MinRating there are no people to compare with, and only the ladder sets them.
const (
	MinRating = 200
	MaxRating = 2600
)

// Count is the number of levels below full strength. They count from 1.
const Count = 9

// Rating returns the rating at which a level plays.
func Rating(number int) int { return MinRating + (number-1)*(MaxRating-MinRating)/(Count-1) }

// style turns the model's probabilities into play of one rating. Sampling from the model alone plays below the people that
// it copies, since it sees less of a move's worth than they do. `lab move-calibrate` and scripts/ladder-chess set the numbers.
type style struct {
	rating int
	// temperature divides the model's logits. Above 1, unlikely moves are played more often than people play them.
	temperature float64
	// care is what a loss of one pawn takes off a move's logit, by a search of so many nodes.
	care, nodes float64
}

var styles = []style{
	{MinRating, 2.8, 0, 1_000},
	{400, 2.06, 0, 1_000},
	{600, 1.64, 0, 1_000},
	{800, 1.42, 0, 1_000},
	{1000, 1.22, 0, 1_000},
	{1200, 1.11, 0.04, 1_500},
	{1400, 1.04, 0.1, 2_000},
	{1700, 0.97, 0.31, 3_000},
	{2000, 0.94, 0.72, 5_000},
	{2300, 0.93, 1.5, 10_000},
	{MaxRating, 0.92, 3, 20_000},
}

// styleAt mixes the two styles around a rating.
func styleAt(rating int) style {
	above := 1
	for above < len(styles)-1 && styles[above].rating < rating {
		above++
	}
	low, high := styles[above-1], styles[above]
	share := float64(rating-low.rating) / float64(high.rating-low.rating)
	mix := func(a, b float64) float64 { return a + float64(share*(b-a)) }
	return style{rating, mix(low.temperature, high.temperature), mix(low.care, high.care), mix(low.nodes, high.nodes)}
}

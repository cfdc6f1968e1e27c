package game

import (
	"cmp"
	"strconv"

	"github.com/plywood-games/plywood/internal/refusal"
)

// The levels of play.
const (
	MinLevel = 1
	MaxLevel = 10
)

// The ratings at which the computer can play a Predictable game. They are those of its first and its last weakened level.
const (
	MinRating = 200
	MaxRating = MinRating + (MaxLevel-2)*ratingPerLevel

	ratingPerLevel = 300
)

// Strength is how well the computer plays. The zero Strength is one that has yet to be chosen.
type Strength struct {
	Level  int
	Rating int // 0 for the level's own. Otherwise Level is the nearest, and the game is Predictable
}

// AtLevel returns a level's Strength.
func AtLevel(level int) Strength { return Strength{Level: level} }

// AtRating returns a rating's Strength.
func AtRating(rating int) Strength {
	return Strength{min(max((rating-MinRating+ratingPerLevel/2)/ratingPerLevel+MinLevel, MinLevel), MaxLevel), rating}
}

// StrengthOf returns the Strength of a request that may name a level or a rating, with 0 for what it does not name.
func StrengthOf(level, rating int) (Strength, error) {
	switch {
	case rating == 0:
		return AtLevel(level), nil
	case level != 0:
		return Strength{}, refusal.LevelAndRating
	default:
		return AtRating(rating), CheckRating(rating)
	}
}

// ParseStrength reads what String writes.
func ParseStrength(text string) (s Strength, ok bool) {
	number, _ := strconv.Atoi(text)
	if CheckLevel(number) == nil {
		return AtLevel(number), true
	} else if CheckRating(number) == nil {
		return AtRating(number), true
	}
	return Strength{}, false
}

// String is the rating, or else the level. Their ranges do not meet.
func (s Strength) String() string { return strconv.Itoa(cmp.Or(s.Rating, s.Level)) }

// Elo returns the opponent's rating: in chess on Lichess's scale, and in the other games on one of their own.
func (s Strength) Elo() int { return cmp.Or(s.Rating, MinRating+(s.Level-MinLevel)*ratingPerLevel) }

// In returns the nearest Strength that a game has.
func (s Strength) In(g Game) Strength {
	if !HasRatedPlay(g) {
		return AtLevel(s.Level)
	}
	return s
}

// HasRatedPlay reports whether the computer can play a game at any rating, and not only at the levels.
func HasRatedPlay(g Game) bool {
	_, predictable := g.(Predictable)
	return predictable
}

// Check refuses a Strength that a game does not have.
func (s Strength) Check(g Game) error {
	switch {
	case s.Rating == 0:
		return CheckLevel(s.Level)
	case !HasRatedPlay(g):
		return refusal.NoRatedPlay.With(refusal.Facts{"Game": g.About().ID})
	default:
		return CheckRating(s.Rating)
	}
}

// CheckLevel refuses a level that does not exist.
func CheckLevel(level int) error {
	if level < MinLevel || level > MaxLevel {
		return refusal.BadLevel.With(refusal.Facts{"Least": MinLevel, "Most": MaxLevel, "Level": level})
	}
	return nil
}

// CheckRating refuses a rating at which the computer cannot play.
func CheckRating(rating int) error {
	if rating < MinRating || rating > MaxRating {
		return refusal.BadRating.With(refusal.Facts{"Least": MinRating, "Most": MaxRating, "Rating": rating})
	}
	return nil
}

package library

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library/index"
)

// Score is a person's result against the computer.
type Score struct {
	Level    int
	Opponent int // its rating, or 0 if the game was not rated
	Value    game.Value
	Ended    time.Time
}

// Scores is a person's results against the computer in one game.
type Scores struct {
	Counts [game.MaxLevel + 1][game.Won + 1]int // by level and value
	// Latest holds the last two, the later first. One that is missing has no level.
	Latest [2]Score
	Rated  []Score // the earliest first
}

// Scores counts a person's games by Summary.Score. With a time, it leaves out those that ended later.
func (l *Library) Scores(g game.Game, p Person, until time.Time) (scores Scores, err error) {
	last := int64(math.MaxInt64)
	if !until.IsZero() {
		last = until.UnixNano()
	}
	err = l.search(Filter{Game: g.About().ID}, func(_ *Library, s *scan) error {
		scores = Scores{}
		var owned ownership
		block := -1
		return s.run(func(number int, card *index.Card) {
			if game.Value(card.Score) == game.Unknown || card.Ended > last {
				return
			}
			if number/index.BlockSize != block {
				block = number / index.BlockSize
				owned = s.ownership(block, p)
			}
			if owned.owns(number%index.BlockSize, card.Flags) {
				scores.add(Score{int(card.Level), int(card.Opponent), game.Value(card.Score), time.Unix(0, card.Ended)})
			}
		})
	})
	// The index's own order changes when it is rebuilt, so it must settle no tie.
	slices.SortFunc(scores.Rated, func(a, b Score) int {
		return cmp.Or(a.Ended.Compare(b.Ended), cmp.Compare(a.Opponent, b.Opponent), cmp.Compare(a.Value, b.Value))
	})
	return scores, err
}

func (s *Scores) add(score Score) {
	s.Counts[score.Level][score.Value]++
	if score.Opponent != 0 {
		s.Rated = append(s.Rated, score)
	}
	for i, other := range s.Latest {
		if other.Level == 0 || score.Ended.After(other.Ended) {
			s.Latest[i], score = score, other
		}
	}
}

package movetrain

import (
	"fmt"
	"slices"

	"github.com/plywood-games/plywood/internal/chess/human"
)

// Example is a position with the move that a person chose.
type Example struct {
	human.Encoded
	Rating, Ply, Chosen int
}

// Examples encodes the positions that have scores in a folder and more than one move, by their part.
func Examples(games []Game, folder string) (parts [Test + 1][]Example, err error) {
	for first := 0; first < len(games); first += chunkGames {
		found, err := readScores(chunkPath(folder, first))
		if err != nil {
			return parts, err
		}
		for number := first; number < min(first+chunkGames, len(games)); number++ {
			examples, fits := examplesOf(games[number], found[number])
			if !fits {
				return parts, fmt.Errorf("the scores in %s are those of other games", folder)
			}
			parts[PartOf(number)] = append(parts[PartOf(number)], examples...)
		}
	}
	return parts, nil
}

func examplesOf(g Game, scored [][]human.Candidate) (examples []Example, fits bool) {
	if len(scored) != len(g.Moves) {
		return nil, scored == nil
	}
	fits = true
	g.each(func(ply int, s human.Situation) {
		chosen := slices.IndexFunc(scored[ply], func(c human.Candidate) bool { return c.Move == g.Moves[ply] })
		fits = fits && chosen >= 0
		if fits && len(scored[ply]) > 1 {
			examples = append(examples, Example{human.Encode(&s, scored[ply]), s.Rating, ply + 1, chosen})
		}
	})
	return examples, fits
}

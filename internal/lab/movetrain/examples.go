package movetrain

import (
	"errors"
	"fmt"
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/human"
)

// Example is a position with the move that a person chose, or with a teacher's probabilities.
type Example struct {
	human.Encoded
	Rating, Ply, Chosen int
	Game                int       // its number
	Target              []float32 // the teacher's, or nil
}

func (e *Example) target(move int) float64 {
	switch {
	case e.Target != nil:
		return float64(e.Target[move])
	case move == e.Chosen:
		return 1
	default:
		return 0
	}
}

// Examples encodes the positions that have more than one move, by their part, with the scores in a folder. Labels serve only for training.
func Examples(games []Game, folder string, labels Labels) (parts [Test + 1][]Example, err error) {
	for first := 0; first < len(games); first += chunkGames {
		found, err := readScores(chunkPath(folder, first))
		if err != nil {
			return parts, err
		}
		for number := first; number < min(first+chunkGames, len(games)); number++ {
			examples, err := examplesOf(number, games[number], found[number], labels)
			if err != nil {
				return parts, fmt.Errorf("game %d: %w", number, err)
			}
			parts[PartOf(number)] = append(parts[PartOf(number)], examples...)
		}
	}
	return parts, nil
}

var errOtherScores = errors.New("the scores in the folder are those of other games")

func indexOf(m chess.Move, candidates []human.Candidate) int {
	return slices.IndexFunc(candidates, func(c human.Candidate) bool { return c.Move == m })
}

func examplesOf(number int, g Game, scored [][]human.Candidate, labels Labels) (examples []Example, err error) {
	if len(scored) != len(g.Moves) {
		return nil, errOtherScores
	}
	training := PartOf(number) == Training
	for ply, s := range g.situations() {
		candidates := scored[ply]
		e := Example{Rating: s.Rating, Ply: ply + 1, Chosen: indexOf(g.Moves[ply], candidates), Game: number}
		if e.Chosen < 0 {
			return nil, errOtherScores
		} else if len(candidates) == 1 {
			continue
		}
		// A position that is set up has no last moves, so some examples must go without.
		const withoutHistory = 15
		if training && (number+ply)%withoutHistory == 0 {
			s.Recent = human.Recent{}
		}
		e.Encoded = human.Encode(&s, candidates)
		examples = append(examples, e)
		if l, labelled := labels[place{number, e.Ply}]; labelled && training {
			if e.Target, err = l.target(&s.Game.Position, candidates); err != nil {
				return nil, err
			}
			s.Pace = human.Taught
			e.Rating, e.Position = l.rating, slices.Clone(human.Encode(&s, candidates).Position)
			examples = append(examples, e)
		}
	}
	return examples, nil
}

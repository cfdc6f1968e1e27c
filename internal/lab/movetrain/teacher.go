package movetrain

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/human"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Labels is what another model of people's moves makes of the games' positions. A whole distribution teaches more than one move does.
type Labels map[place]label

type place struct{ game, ply int }

type label struct {
	rating int
	moves  []labelledMove
}

type labelledMove struct {
	text        string
	probability float32
}

// ReadLabels reads lines of four columns with tabs between: the game's number from 0, the ply from 1, the teacher's rating,
// and moves with their probabilities, as in "e2e4:0.66 d2d4:0.23". A move that is left out has none.
func ReadLabels(file io.Reader) (Labels, error) {
	labels := Labels{}
	err := usertext.EachLine(file, func(_ int, line string) error {
		columns := strings.Split(line, "\t")
		if len(columns) != 4 {
			return fmt.Errorf("a label has 4 columns, not %d", len(columns))
		}
		var numbers [3]int
		for i := range numbers {
			var err error
			if numbers[i], err = strconv.Atoi(columns[i]); err != nil {
				return fmt.Errorf("%s is not a whole number", usertext.Quote(columns[i]))
			}
		}
		l := label{rating: numbers[2]}
		for pair := range strings.FieldsSeq(columns[3]) {
			text, number, _ := strings.Cut(pair, ":")
			probability, err := strconv.ParseFloat(number, 32)
			if err != nil || !(probability >= 0 && probability <= 1) {
				return fmt.Errorf("%s is not a move with its probability", usertext.Quote(pair))
			}
			l.moves = append(l.moves, labelledMove{text, float32(probability)})
		}
		labels[place{numbers[0], numbers[1]}] = l
		return nil
	})
	return labels, err
}

var errOtherGames = errors.New("the labels are those of other games")

// target returns the candidates' probabilities, which sum to 1.
func (l label) target(p *chess.Position, candidates []human.Candidate) ([]float32, error) {
	target, sum := make([]float32, len(candidates)), float32(0)
	for _, labelled := range l.moves {
		m, err := p.ParseUCI(labelled.text)
		at := indexOf(m, candidates)
		if err != nil || at < 0 {
			return nil, errOtherGames
		}
		target[at] += labelled.probability
		sum += labelled.probability
	}
	if sum == 0 {
		return nil, errOtherGames
	}
	for i := range target {
		target[i] /= sum
	}
	return target, nil
}

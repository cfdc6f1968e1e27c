// Package movetrain trains the move model of package human on people's games, and measures it on games that it has not seen.
package movetrain

import (
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/human"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Game is one between two rated people.
type Game struct {
	Ratings [2]int // by colour
	Pace    human.Pace
	Moves   []chess.Move
}

// ReadGames reads lines of five columns with tabs between: White's rating, Black's, the speed, the result and the moves in UCI's notation.
// The first line may name the columns.
func ReadGames(file io.Reader) (games []Game, err error) {
	err = usertext.EachLine(file, func(_ int, line string) error {
		if len(games) == 0 && strings.HasPrefix(line, "white\t") {
			return nil
		}
		g, err := parseGame(line)
		games = append(games, g)
		return err
	})
	return games, err
}

func parseGame(line string) (g Game, err error) {
	columns := strings.Split(line, "\t")
	if len(columns) != 5 {
		return g, fmt.Errorf("a game has 5 columns, not %d", len(columns))
	}
	for color := range g.Ratings {
		if g.Ratings[color], err = strconv.Atoi(columns[color]); err != nil {
			return g, fmt.Errorf("%s is not a rating", usertext.Quote(columns[color]))
		}
	}
	switch columns[2] {
	case "bullet", "ultrabullet":
		g.Pace = human.Bullet
	case "unknown":
		g.Pace = human.AnyPace
	}
	p := chess.Start()
	for text := range strings.FieldsSeq(columns[4]) {
		m, err := p.ParseUCI(text)
		if err == nil {
			p, err = p.Play(m)
		}
		if err != nil {
			return g, fmt.Errorf("%s: %w", usertext.Quote(text), err)
		}
		g.Moves = append(g.Moves, m)
	}
	return g, nil
}

// FormatMoves writes moves of standard chess in UCI's notation.
func FormatMoves(moves []chess.Move) string {
	texts := make([]string, len(moves))
	for i, m := range moves {
		texts[i] = m.UCI(chess.Standard)
	}
	return strings.Join(texts, " ")
}

// FormatGames writes what ReadGames reads, without a speed or a result.
func FormatGames(games []Game) (file []byte) {
	for _, g := range games {
		file = fmt.Appendf(file, "%d\t%d\tunknown\t*\t%s\n", g.Ratings[0], g.Ratings[1], FormatMoves(g.Moves))
	}
	return file
}

// Part is the use to which a game is put. Whole games are held out, since the positions of one are alike.
type Part uint8

// The parts.
const (
	Training   Part = iota
	Validation      // for choosing a recipe
	Test            // for the figures that are reported
)

// PartOf gives a tenth of the games to the test, and a twentieth to validation, by their numbers from 0.
func PartOf(number int) Part {
	switch {
	case number%10 == 0:
		return Test
	case number%20 == 1:
		return Validation
	default:
		return Training
	}
}

// situations yields the one before each move, with the plies before it.
func (g Game) situations() iter.Seq2[int, human.Situation] {
	return func(yield func(int, human.Situation) bool) {
		s := human.Situation{Game: chess.NewGame(chess.Start()), Pace: g.Pace}
		for ply, m := range g.Moves {
			s.Rating = g.Ratings[ply%2]
			if !yield(ply, s) {
				return
			}
			s = s.After(m)
		}
	}
}

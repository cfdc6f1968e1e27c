// Package movetrain trains the move model of package human on people's games, and measures it on games that it has not seen.
package movetrain

import (
	"fmt"
	"io"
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

// each visits the situation before each move.
func (g Game) each(visit func(ply int, s human.Situation)) {
	s := human.Situation{Game: chess.NewGame(chess.Start()), Pace: g.Pace}
	for ply, m := range g.Moves {
		s.Rating = g.Ratings[ply%2]
		visit(ply, s)
		s = s.After(m)
	}
}

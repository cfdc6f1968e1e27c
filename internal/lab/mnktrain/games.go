// Package mnktrain trains the k-in-a-row engine's network on games that the engine plays against itself.
package mnktrain

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/search"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Game is one game of self-play. Its file form is a line: the rules, Black's result in half points, and then the moves,
// each searched one with a colon and its score: "renju:15 2 h8 i9 g9:31 ...".
type Game struct {
	Rules  mnk.Rules
	Result int
	Moves  []Move
}

// Move is a move, with the mover's score unless it was made at random.
type Move struct {
	Point    mnk.Point
	Score    search.Score
	Searched bool
}

var variantNames = []string{mnk.Freestyle: "freestyle", mnk.Exact: "exact", mnk.Renju: "renju", mnk.Caro: "caro"}

// ParseRules reads a variant and a board's size, such as "freestyle:20".
func ParseRules(text string) (mnk.Rules, error) {
	name, digits, _ := strings.Cut(text, ":")
	size, err := strconv.Atoi(digits)
	if err != nil || !slices.Contains(variantNames, name) {
		return mnk.Rules{}, fmt.Errorf("%s is not one of %s with a size, such as renju:15", usertext.Quote(text), strings.Join(variantNames, ", "))
	}
	rules := mnk.Rules{Width: size, Height: size, K: 5, Variant: mnk.Variant(slices.Index(variantNames, name))}
	return rules, rules.Check()
}

func (g *Game) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s:%d %d", variantNames[g.Rules.Variant], g.Rules.Width, g.Result)
	for _, m := range g.Moves {
		text.WriteString(" " + m.Point.String())
		if m.Searched {
			fmt.Fprintf(&text, ":%d", m.Score)
		}
	}
	return text.String()
}

// ReadGames reads games, and checks that their moves are legal. A line that names no rules has those given.
func ReadGames(in io.Reader, rules mnk.Rules) (games []Game, err error) {
	err = usertext.EachLine(in, func(_ int, line string) error {
		game, err := parseGame(strings.Fields(line), rules)
		games = append(games, game)
		return err
	})
	return games, err
}

func parseGame(words []string, rules mnk.Rules) (game Game, err error) {
	if len(words) > 1 && strings.Contains(words[0], ":") {
		if rules, err = ParseRules(words[0]); err != nil {
			return game, err
		}
		words = words[1:]
	}
	if game.Result, err = strconv.Atoi(words[0]); err != nil || game.Result < 0 || game.Result > 2 {
		return game, fmt.Errorf("the result must be 0, 1 or 2, not %q", words[0])
	}
	board, err := mnk.NewBoard(rules)
	game.Rules, game.Moves = rules, make([]Move, 0, len(words)-1)
	for _, word := range words[1:] {
		name, scoreText, searched := strings.Cut(word, ":")
		point, isPoint := mnk.ParsePoint(name)
		score, scoreErr := strconv.Atoi(scoreText)
		if !isPoint || searched && scoreErr != nil {
			return game, fmt.Errorf("%q is not a move with or without a score", word)
		}
		if board, err = board.Play(point); err != nil {
			return game, fmt.Errorf("%s: %w", name, err)
		}
		game.Moves = append(game.Moves, Move{point, search.Score(score), searched})
	}
	return game, err
}

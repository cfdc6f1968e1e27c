// Package mnktune tunes the k-in-a-row engine's weights on games that the engine plays against itself.
package mnktune

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/search"
)

// Game is one game of self-play. Its file form is a line: Black's result in half points, and then
// the moves, each searched one with a colon and its score: "2 h8 i9 g9:31 ...".
type Game struct {
	Result int
	Moves  []Move
}

// Move is a move, with the mover's score unless it was made at random.
type Move struct {
	Point    mnk.Point
	Score    search.Score
	Searched bool
}

func (g *Game) String() string {
	var text strings.Builder
	text.WriteString(strconv.Itoa(g.Result))
	for _, m := range g.Moves {
		if text.WriteString(" " + m.Point.String()); m.Searched {
			fmt.Fprintf(&text, ":%d", m.Score)
		}
	}
	return text.String()
}

// ReadGames reads games, and checks that their moves are legal.
func ReadGames(in io.Reader, rules mnk.Rules) (games []Game, err error) {
	lines := bufio.NewScanner(in)
	for number := 1; lines.Scan(); number++ {
		if words := strings.Fields(lines.Text()); len(words) > 0 {
			game, err := parseGame(words, rules)
			if err != nil {
				return nil, fmt.Errorf("line %d: %w", number, err)
			}
			games = append(games, game)
		}
	}
	return games, lines.Err()
}

func parseGame(words []string, rules mnk.Rules) (game Game, err error) {
	if game.Result, err = strconv.Atoi(words[0]); err != nil || game.Result < 0 || game.Result > 2 {
		return game, fmt.Errorf("the result must be 0, 1 or 2, not %q", words[0])
	}
	board, err := mnk.NewBoard(rules)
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

// The mix of games.
const (
	minOpening, maxOpening = 3, 8
	openingRadius          = 3
	maxOpeningScore        = 350  // a more lopsided opening is thrown away
	slipRate               = 0.02 // of a random move next to the last one
	maxPlies               = 110  // then the game counts as drawn
)

// SelfPlay has the engine play itself at a number of nodes a move, until ctx ends or keep fails.
func SelfPlay(ctx context.Context, rules mnk.Rules, weights *search.Weights, nodes uint64, random *rand.Rand, keep func(*Game) error) (err error) {
	engine, err := search.New(rules, search.Options{Hash: 1, Threads: 1, Weights: weights})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, engine.Close()) }()
	for err == nil {
		engine.NewGame()
		game := playGame(ctx, rules, engine, nodes, random)
		if ctx.Err() != nil {
			return nil
		}
		if game != nil {
			err = keep(game)
		}
	}
	return err
}

// playGame returns nil if the opening was no good.
func playGame(ctx context.Context, rules mnk.Rules, engine *search.Engine, nodes uint64, random *rand.Rand) *Game {
	board, _ := mnk.NewBoard(rules) // the engine has checked the rules
	game, opening := &Game{Result: 1}, minOpening+random.IntN(maxOpening-minOpening+1)
	centre := mnk.Point{X: 1 + random.IntN(rules.Width-2), Y: 1 + random.IntN(rules.Height-2)}
	near := func(p mnk.Point, radius int) mnk.Point {
		return mnk.Point{X: p.X + random.IntN(2*radius+1) - radius, Y: p.Y + random.IntN(2*radius+1) - radius}
	}
	for ply := 0; ply < maxPlies && !board.Over(); ply = len(game.Moves) {
		var m Move
		switch {
		case ply < opening:
			m.Point = near(centre, openingRadius)
		case ply > opening && random.Float64() < slipRate:
			m.Point = near(game.Moves[ply-1].Point, 1)
		default:
			best := engine.Search(ctx, search.Position{Stones: board.Stones(), Turn: board.Turn()}, search.Limits{Nodes: nodes, SensibleOnly: true}, nil).Lines[0]
			if m = (Move{best.Moves[0], best.Score, true}); ply == opening && max(best.Score, -best.Score) > maxOpeningScore {
				return nil
			}
		}
		next, err := board.Play(m.Point)
		if err != nil {
			continue // a random point that is taken or off the board
		}
		game.Moves = append(game.Moves, m)
		if plies := m.Score.Plies(); plies > 0 && plies <= 5 || next.WinningRow() != nil {
			game.Result = 2 - 2*int(board.Turn())
			break
		}
		board = next
	}
	return game
}

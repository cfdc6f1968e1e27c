package mnktune

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/search"
)

// Random openings and occasional random moves make the games varied.
const (
	minOpening, maxOpening = 3, 8
	openingRadius          = 3
	maxOpeningScore        = 350  // a more lopsided opening is thrown away
	randomMoveRate         = 0.02 // the chance of a random move next to the last one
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

// playGame returns nil if the opening was too lopsided.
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
		case ply > opening && random.Float64() < randomMoveRate:
			m.Point = near(game.Moves[ply-1].Point, 1)
		default:
			best := engine.Search(ctx, search.Position{Stones: board.Stones(), Turn: board.Turn()}, search.Limits{Nodes: nodes, SkipLosingMoves: true}, nil).Lines[0]
			m = Move{best.Moves[0], best.Score, true}
			if ply == opening && max(best.Score, -best.Score) > maxOpeningScore {
				return nil
			}
		}
		next, err := board.Play(m.Point)
		if err != nil {
			continue // a random point that is taken or off the board
		}
		game.Moves = append(game.Moves, m)
		if plies := m.Score.PliesToWin(); plies > 0 && plies <= 5 || next.WinningRow() != nil {
			game.Result = 2 - 2*int(board.Turn())
			break
		}
		board = next
	}
	return game
}

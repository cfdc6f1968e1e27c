// Package calibrate compares the errors of the opponents that play like people with those of people, by an outside referee.
package calibrate

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/human"
	"github.com/plywood-games/plywood/internal/chess/level"
	"github.com/plywood-games/plywood/internal/chess/search"
	"github.com/plywood-games/plywood/internal/chess/uciclient"
	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/lab/movetrain"
)

// A game counts from after the opening until it is first decided. People resign and the opponents do not, so what comes later cannot be compared.
const (
	openingPlies, mostPlies = 10, 120
	decidedChance           = 90
	blunderLoss             = 15 // in points of win chance, as in a review
)

// Referee gives the mover's win chance after some moves from the start, from 0 to 100.
type Referee func(moves []chess.Move) (chance float64, err error)

// EngineReferee asks a UCI engine.
func EngineReferee(engine *uciclient.Engine, nodes int) Referee {
	return func(moves []chess.Move) (float64, error) {
		analysis, err := engine.Analyse("startpos moves "+movetrain.FormatMoves(moves), "nodes "+strconv.Itoa(nodes))
		if err != nil {
			return 0, err
		}
		return coach.ChessCurve.WinChance(game.Score{Centipawns: analysis.Lines[0].Score}), nil
	}
}

// Errors sums up the moves of some games.
type Errors struct {
	Games          []movetrain.Game // as far as they count
	Moves          int
	Loss, Blunders float64
	byGame         [][3]float64 // moves, loss and blunders
}

// player gives the next move of a game, or NoMove at its end.
type player func(s *human.Situation, ply int) chess.Move

// add follows one game, and counts the moves of some colours.
func (e *Errors) add(referee Referee, ratings [2]int, counted [2]bool, next player) error {
	s, played := human.Situation{Game: chess.NewGame(chess.Start())}, movetrain.Game{Ratings: ratings}
	var moves, lost, blunders, before float64
	for ply := 0; ply < mostPlies && s.Game.Ending() == chess.NotOver; ply++ {
		s.Rating = ratings[ply%2]
		m := next(&s, ply)
		if m == chess.NoMove {
			break
		}
		s, played.Moves = s.After(m), append(played.Moves, m)
		if ply+1 < openingPlies {
			continue
		}
		after, err := chanceAfter(referee, &s.Game, played.Moves)
		if err != nil {
			return err
		}
		if loss := max(before-(100-after), 0); ply >= openingPlies && counted[ply%2] {
			moves, lost = moves+1, lost+loss
			if loss >= blunderLoss {
				blunders++
			}
		}
		before = after
		if max(after, 100-after) >= decidedChance {
			break
		}
	}
	e.Games, e.byGame = append(e.Games, played), append(e.byGame, [3]float64{moves, lost, blunders})
	e.Moves, e.Loss, e.Blunders = e.Moves+int(moves), e.Loss+lost, e.Blunders+blunders
	return nil
}

func chanceAfter(referee Referee, g *chess.Game, moves []chess.Move) (float64, error) {
	switch g.Ending() {
	case chess.NotOver:
		return referee(moves)
	case chess.Checkmate:
		return coach.ChessCurve.WinChance(game.Score{MateIn: -1}), nil
	default:
		return 50, nil
	}
}

// ratingSpread is how far a person's rating may be from the one that is measured.
const ratingSpread = 100

// People measures at least so many moves by people of about a rating, if the games have them. It leaves out bullet and unknown speeds.
func People(referee Referee, games []movetrain.Game, rating, moves int) (e Errors, err error) {
	for i := 0; i < len(games) && e.Moves < moves && err == nil; i++ {
		g, counted := games[i], [2]bool{}
		for color, own := range g.Ratings {
			counted[color] = g.Pace == human.Unhurried && max(own-rating, rating-own) <= ratingSpread
		}
		if counted == [2]bool{} {
			continue
		}
		err = e.add(referee, g.Ratings, counted, func(_ *human.Situation, ply int) chess.Move {
			if ply == len(g.Moves) {
				return chess.NoMove
			}
			return g.Moves[ply]
		})
	}
	return e, err
}

// Opponent measures at least so many moves, in games of the opponent of a rating against itself.
func Opponent(ctx context.Context, referee Referee, opponent *level.Player, rating, moves int, random *rand.Rand) (e Errors, err error) {
	for e.Moves < moves && err == nil {
		err = e.add(referee, [2]int{rating, rating}, [2]bool{true, true}, func(s *human.Situation, _ int) chess.Move {
			return opponent.Choose(ctx, s, search.Limits{}, random).Move()
		})
	}
	return e, err
}

// String gives the means with their 95% intervals. Those treat a game as one sample, since its errors come in runs.
func (e Errors) String() string {
	moves := float64(max(e.Moves, 1))
	interval := func(column int, mean float64) float64 {
		squares := 0.0
		for _, g := range e.byGame {
			residual := g[column] - mean*g[0]
			squares += residual * residual
		}
		return 1.96 * math.Sqrt(squares) / moves
	}
	loss, blunders := e.Loss/moves, e.Blunders/moves
	return fmt.Sprintf("loss %.2f ± %.2f, blunders %.1f%% ± %.1f, in %d moves of %d games", loss, interval(1, loss), 100*blunders, 100*interval(2, blunders), e.Moves, len(e.Games))
}

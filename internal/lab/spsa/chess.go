package spsa

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/uciclient"
)

// A game is adjudicated once both engines have agreed on its result for some plies.
const (
	winScore, winPlies              = 350, 4
	drawScore, drawPlies, drawAfter = 12, 8, 50
)

// Chess is a match between two processes of a tuning build.
type Chess struct {
	Engine   string // its path
	Openings []chess.Position
	Nodes    int // for each move
}

// Play tunes until ctx ends, which is no error, or done fails. It calls done after each pair of games.
func (c Chess) Play(ctx context.Context, tuner *Tuner, random *rand.Rand, done func() error) (err error) {
	defer func() {
		if ctx.Err() != nil {
			err = nil
		}
	}()
	var engines [2]*uciclient.Engine
	for side := range engines {
		if engines[side], err = uciclient.Start(ctx, c.Engine); err != nil {
			return err
		}
		defer engines[side].Close()
		err = engines[side].Set("Hash", 2)
	}
	for parameters := tuner.Parameters(); err == nil; err = done() {
		pair, learn := tuner.Try(random)
		for i, p := range parameters {
			if !engines[0].Offers(p.Name) {
				return fmt.Errorf("%s has no option %q: make TUNE=1 builds an engine for tuning", engines[0].Name, p.Name)
			}
			if err := errors.Join(engines[0].Set(p.Name, pair[0][i]), engines[1].Set(p.Name, pair[1][i])); err != nil {
				return err
			}
		}
		opening := c.Openings[random.IntN(len(c.Openings))]
		first, firstErr := c.playGame(opening, engines[0], engines[1])
		second, secondErr := c.playGame(opening, engines[1], engines[0])
		if err := errors.Join(firstErr, secondErr); err != nil {
			return err
		}
		learn(first - second)
	}
	return err
}

// playGame returns 1 if the engine that moves first wins, -1 if it loses, and 0 for a draw.
func (c Chess) playGame(opening chess.Position, mover, other *uciclient.Engine) (int, error) {
	if err := errors.Join(mover.NewGame(false), other.NewGame(false)); err != nil {
		return 0, err
	}
	game, position := chess.NewGame(opening), "fen "+opening.FEN()+" moves"
	sign, decided, level := 1, 0, 0 // decided counts plies in a row, below zero for the second engine
	for ply := 0; game.Ending() == chess.NotOver; ply++ {
		analysis, err := mover.Analyse(position, "nodes "+strconv.Itoa(c.Nodes))
		if err != nil {
			return 0, err
		}
		m, err := game.Position.ParseUCI(analysis.Move)
		if err != nil {
			return 0, err
		}
		switch score := sign * analysis.Lines[0].Score; {
		case score >= winScore:
			decided, level = max(decided, 0)+1, 0
		case score <= -winScore:
			decided, level = min(decided, 0)-1, 0
		case max(score, -score) <= drawScore:
			decided, level = 0, level+1
		default:
			decided, level = 0, 0
		}
		if decided/winPlies != 0 || level >= drawPlies && ply >= drawAfter {
			return decided / winPlies, nil
		}
		game, _ = game.Play(m) // ParseUCI has checked it
		position, mover, other, sign = position+" "+analysis.Move, other, mover, -sign
	}
	if game.Ending() == chess.Checkmate {
		return -sign, nil
	}
	return 0, nil
}

package app

import (
	"cmp"
	"errors"
	"slices"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// Predictors holds a predictor for each game that has been asked for. The zero value is ready, and must be closed.
type Predictors struct{ byGame map[string]game.Predictor }

// Close frees them.
func (ps *Predictors) Close() (err error) {
	for _, predictor := range ps.byGame {
		err = errors.Join(err, predictor.Close())
	}
	return err
}

// of refuses a game without a model, and a rating that the model does not know. A rating of 0 is left open.
func (ps *Predictors) of(g game.Game, rating int) (game.Predictor, error) {
	predictable, ok := g.(game.Predictable)
	if !ok {
		return nil, refusal.NoMoveModel.With(refusal.Facts{"Game": g.About().ID})
	}
	if lowest, highest := predictable.Ratings(); rating != 0 && (rating < lowest || rating > highest) {
		return nil, refusal.BadRating.With(refusal.Facts{"Least": lowest, "Most": highest, "Rating": rating})
	}
	if known := ps.byGame[g.About().ID]; known != nil {
		return known, nil
	}
	predictor, err := predictable.NewPredictor()
	if err == nil {
		if ps.byGame == nil {
			ps.byGame = map[string]game.Predictor{}
		}
		ps.byGame[g.About().ID] = predictor
	}
	return predictor, err
}

// Position returns how likely a player of a rating is to choose each move, the likeliest first.
func (ps *Predictors) Position(g game.Game, p game.Position, rating int) ([]game.Prediction, error) {
	predictor, err := ps.of(g, rating)
	if err != nil || p.Outcome().Over() {
		return nil, err
	}
	return predictor.Predict(p)(cmp.Or(rating, coach.UsualRating)), nil
}

// PredictedMove is a move of a game, with how likely it was.
type PredictedMove struct {
	game.Prediction
	Ply, Rating int // the ply counts from 1
	Likeliest   game.Prediction
}

// Game predicts each move of a main line but a null move, at a rating, or with 0 at its player's own.
func (ps *Predictors) Game(tree game.Tree, rating int) (moves []PredictedMove, err error) {
	predictor, err := ps.of(tree.Game, rating)
	if err != nil {
		return nil, err
	}
	for ply, n := range tree.MainLine() {
		m := PredictedMove{Ply: ply + 1, Rating: cmp.Or(rating, tree.RatingOf(tree.After(ply).Turn().Color), coach.UsualRating)}
		predictions := predictor.Predict(tree.After(ply))(m.Rating)
		if at := slices.IndexFunc(predictions, func(p game.Prediction) bool { return p.Move == n.Move }); at >= 0 {
			m.Prediction, m.Likeliest = predictions[at], predictions[0]
			moves = append(moves, m)
		}
	}
	return moves, nil
}

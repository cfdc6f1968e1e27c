package chessgame

import (
	"github.com/plywood-games/plywood/internal/chess/human"
	"github.com/plywood-games/plywood/internal/game"
)

type predictor struct {
	*human.Searcher
	network *human.Network
}

func (rules) Ratings() (lowest, highest int) { return human.MinRating, human.MaxRating }

func (rules) NewPredictor() (game.Predictor, error) {
	network, err := human.Shipped()
	if err != nil {
		return nil, err
	}
	searcher, err := human.NewSearcher()
	if err != nil {
		return nil, err
	}
	return predictor{searcher, network}, nil
}

func (pr predictor) Predict(at game.Position, rating int) (predictions []game.Prediction) {
	p := own(at)
	situation := human.Situation{Game: p.game, Recent: p.recent, Rating: rating}
	for _, prediction := range pr.network.Predict(&situation, pr.Candidates(&p.game)) {
		predictions = append(predictions, game.Prediction{Move: p.canonical(prediction.Move), Probability: prediction.Probability})
	}
	return predictions
}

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

func (p *position) situation(rating int) *human.Situation {
	return &human.Situation{Game: p.game, Recent: p.recent, Rating: rating}
}

func (pr predictor) Predict(at game.Position) game.Forecast {
	p := own(at)
	candidates := pr.Candidates(&p.game)
	return func(rating int) (predictions []game.Prediction) {
		for _, prediction := range pr.network.Predict(p.situation(rating), candidates) {
			predictions = append(predictions, game.Prediction{Move: p.canonical(prediction.Move), Probability: prediction.Probability})
		}
		return predictions
	}
}

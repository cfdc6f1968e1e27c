// Package level plays chess like a person of a given rating. The move model of package human proposes what such a person
// would think of, a short search checks those moves, and one of them is sampled.
package level

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/human"
	"github.com/plywood-games/plywood/internal/chess/search"
)

const (
	// A move that the model finds less likely than this is mostly its noise, and is left out.
	leastProbability = 0.015
	// mostChecked is how many moves share the search.
	mostChecked = 6
	// In the first moves the model is sampled as it is, so that the openings are as frequent as people's.
	openingMoves = 4
	// From this score on, a player of the model's ratings takes at least this much care, and so finishes the game.
	winningScore, winningCare = 600, 1.0
	// In a mop-up ending every rating searches this far, or it could not force mate.
	mopUpDepth, mopUpNodes = 7, 12_000
)

// Player plays at any rating. Its choice depends only on the situation and the random numbers.
type Player struct {
	searcher *human.Searcher
	network  *human.Network
}

// NewPlayer returns a player, which must be closed.
func NewPlayer() (*Player, error) {
	network, err := human.Shipped()
	if err != nil {
		return nil, err
	}
	searcher, err := human.NewSearcher()
	if err != nil {
		return nil, err
	}
	return &Player{searcher, network}, nil
}

// Close frees the player's hash table.
func (player *Player) Close() error { return player.searcher.Close() }

// Choice is the search that checked a move, with that move's line as its only one.
type Choice struct {
	search.Info
	// Doubt goes from 0 where everybody plays the same move, toward 1 where people's choices spread widely.
	Doubt float64
}

// Move returns the move that was chosen.
func (c Choice) Move() chess.Move { return c.Lines[0].Moves[0] }

// Choose picks a move in a position that has one. The search ends at the rating's own limits or at those given, whichever come first.
func (player *Player) Choose(ctx context.Context, s *human.Situation, limits search.Limits, random *rand.Rand) Choice {
	style, p := styleAt(s.Rating), &s.Game.Position
	check := func(nodes uint64, moves []chess.Move, multiPV int) search.Info {
		limits.Nodes, limits.Moves, limits.MultiPV = min(cmp.Or(limits.Nodes, nodes), nodes), moves, multiPV
		return player.searcher.Search(ctx, &s.Game, limits)
	}
	if isMoppingUp(p) {
		limits.Depth = min(cmp.Or(limits.Depth, mopUpDepth), mopUpDepth)
		return Choice{Info: check(mopUpNodes, limits.Moves, 1)}
	}
	predictions := among(player.network.Predict(s, player.searcher.Candidates(&s.Game)), limits.Moves)
	if p.MoveNumber() <= openingMoves {
		style.temperature = max(style.temperature, 1)
	}
	logits := shortlist(predictions, style, random)
	var moves []chess.Move
	for _, l := range logits {
		moves = append(moves, l.move)
	}
	info := check(uint64(style.nodes), moves, len(moves))
	top := human.Centipawns(info.Lines[0].Score)
	if top >= winningScore && s.Rating >= human.MinRating {
		style.care = max(style.care, winningCare)
	}
	choice, best := 0, math.Inf(-1)
	for i, line := range info.Lines {
		pawnsLost := (human.Flatten(top) - human.Flatten(human.Centipawns(line.Score))) / 100
		// A search that was stopped at once has not scored every move.
		if logit := logits[slices.Index(moves, line.Moves[0])].value - float64(style.care*pawnsLost); logit > best && (i == 0 || line.Depth > 0) {
			choice, best = i, logit
		}
	}
	info.Lines = info.Lines[choice : choice+1]
	return Choice{info, 1 - predictions[0].Probability}
}

// among keeps the predictions of some moves, or all of them if none of those is legal.
func among(predictions []human.Prediction, moves []chess.Move) []human.Prediction {
	kept := slices.DeleteFunc(slices.Clone(predictions), func(p human.Prediction) bool { return !slices.Contains(moves, p.Move) })
	if len(kept) == 0 {
		return predictions
	}
	return kept
}

type noisyLogit struct {
	move  chess.Move
	value float64
}

// shortlist draws the moves that the player thinks of, the favourite first.
// Gumbel-top-k trick: the highest of the logits plus Gumbel noise are a sample from their softmax, without replacement.
func shortlist(predictions []human.Prediction, style style, random *rand.Rand) (logits []noisyLogit) {
	for i, p := range predictions {
		if logit := math.Log(p.Probability) / style.temperature; i == 0 || logit >= math.Log(leastProbability)/min(style.temperature, 1) {
			logits = append(logits, noisyLogit{p.Move, logit - math.Log(random.ExpFloat64())})
		}
	}
	slices.SortStableFunc(logits, func(a, b noisyLogit) int { return cmp.Compare(b.value, a.value) })
	return logits[:min(len(logits), mostChecked)]
}

// isMoppingUp reports whether the opponent is down to its king and a few pawns, against a rook or more, or to the king alone.
func isMoppingUp(p *chess.Position) bool {
	us, them := p.Side(p.Turn()), p.Side(p.Turn().Other())
	return !them.MoreThanOne() || !(them&^p.OfKind(chess.Pawn)).MoreThanOne() && them.Count() <= 4 && us&p.StraightSliders() != 0
}

package coach

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/rating"
)

// Record is a review without its game, as it is stored. It has no words, so it can be shown in any language.
type Record struct {
	Chances   []float64          `json:"chances"`
	Moves     []RecordedMove     `json:"moves"`
	Estimates [2]rating.Estimate `json:"estimates,omitzero"`
}

// RecordedMove is a Move as it is stored.
type RecordedMove struct {
	Best game.Move `json:"best"`
	Assessment
}

// Encode returns the review's Record as one line of JSON.
func (r *Review) Encode() ([]byte, error) {
	record := Record{Chances: r.Chances, Estimates: r.Estimates}
	for _, m := range r.Moves {
		record.Moves = append(record.Moves, RecordedMove{m.Best.Move, m.Assessment})
	}
	return json.Marshal(record)
}

// Not translated: a review that does not fit is made anew.
var errMisfit = errors.New("the review does not fit the game")

// DecodeRecord reads the review of a game of so many plies. It does not check that the moves are legal.
func DecodeRecord(data []byte, plies int) (record Record, err error) {
	if err := json.Unmarshal(data, &record); err != nil {
		return record, err
	}
	if len(record.Moves) != plies || len(record.Chances) != plies+1 {
		return record, errMisfit
	}
	for ply, m := range record.Moves {
		if m.Color > game.Second || m.Judgement > Blunder || m.Score.Proven > game.Won || m.Judgement != OK && len(m.Fault.Line) == 0 {
			return record, fmt.Errorf("%w at ply %d", errMisfit, ply+1) // Not translated.
		}
	}
	return record, nil
}

// Decode returns the review that Encode was given, for the same main line with any notes.
func Decode(data []byte, tree game.Tree) (*Review, error) {
	record, err := DecodeRecord(data, tree.Plies())
	if err != nil {
		return nil, err
	}
	review := &Review{Tree: tree, Chances: record.Chances, Estimates: record.Estimates}
	for ply, m := range record.Moves {
		best, err := tree.Game.Replay(tree.After(ply), string(m.Best))
		if err == nil {
			_, err = game.ReplayAll(tree.Game, tree.After(ply), m.Fault.Line)
		}
		if err != nil {
			return nil, fmt.Errorf("%w at ply %d: %w", errMisfit, ply+1, err) // Not translated.
		}
		review.Moves = append(review.Moves, Move{m.Assessment, best.MoveInfo})
	}
	review.Accuracy = gameAccuracy(review.Chances, review.Moves)
	return review, nil
}

package record

import (
	"cmp"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
)

// Decode replays a game's text, variations included, and corrects the spelling of its moves in place.
// The fallback is the game of a text that names none. A fault is a *pgn.Error.
func Decode(text *pgn.Game, catalogue game.Catalogue, fallback string) (*Record, error) {
	header, err := ReadHeader(text, catalogue, fallback)
	if err != nil {
		return nil, err
	}
	r := &Record{Game: header.Game, Settings: header.Settings, Turns: make([]Turn, 0, header.Plies)}
	setup := setupOf(text)
	if r.Start, err = r.Game.Start(setup.Value); err != nil {
		return nil, text.Fault(setup.Line, setup.Value, err.Error())
	}
	if err := r.replay(text); err != nil {
		return nil, err
	}
	if !header.Own {
		r.Source = text
	}
	// A win on the board is beyond doubt. A draw there may have gone unclaimed.
	onBoard := r.Position().Outcome().Result
	if _, won := onBoard.Winner(); !won && header.Result != game.Unfinished && header.Result != onBoard {
		r.Ending = EndingBy(AsRecorded, header.Result)
		if reason := text.Value(tagEnding); reason == Resignation || reason == Agreement || reason == OutOfTime {
			r.Ending = EndingBy(reason, header.Result)
		}
	}
	return r, nil
}

func (r *Record) replay(text *pgn.Game) error {
	// A variation starts again from before the last move.
	type place struct{ before, after game.Position }
	at, outer := place{after: r.Start}, []place(nil)
	for i, item := range text.Items {
		switch item.Kind {
		case pgn.Move:
			step, err := at.after.Replay(item.Text)
			if err != nil {
				return text.Fault(item.Line, item.Text, err.Error())
			}
			if len(outer) == 0 {
				// A move without a clock reading took no time.
				r.Turns = append(r.Turns, Turn{step, r.Banked(at.after.Turn())})
			}
			text.Items[i].Text, at = step.Label, place{at.after, step.After}
		case pgn.Open:
			if at.before == nil {
				return text.Fault(item.Line, item.Text, "a variation must follow the move that it replaces")
			}
			outer, at = append(outer, at), place{after: at.before}
		case pgn.Close:
			outer, at = outer[:len(outer)-1], outer[len(outer)-1]
		case pgn.Comment:
			if r.Control.Timed() && len(outer) == 0 && len(r.Turns) > 0 {
				left, _ := readClockComment(item.Text)
				turn := &r.Turns[len(r.Turns)-1]
				turn.Left = cmp.Or(left, turn.Left)
			}
		}
	}
	return nil
}

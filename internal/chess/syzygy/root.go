package syzygy

import (
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
)

// Verdict is what the tables say of a move in a game.
type Verdict struct {
	// Result allows for the halfmove clock, and for a repetition that the move completes.
	Result WDL
	// Rank is higher for a better move. Wins that leave time to spare rank alike, so that a search can pick a natural
	// one. Once time is short or a position has come twice, the nearest zeroing ranks first.
	Rank int
}

// safePlies leaves a margin to the fifty-move rule, for distances that are rounded.
const safePlies = chess.FiftyMovePlies - 4

// Judge returns a verdict for each of some legal moves, in a position that the tables cover. It needs the DTZ tables.
func (t *Tables) Judge(game *chess.Game, moves []chess.Move) (verdicts []Verdict, ok bool) {
	const perResult = 1 << 16 // above any distance
	keys := append(slices.Clone(game.RepetitionKeys()), game.Position.Key())
	slices.Sort(keys)
	repeated := len(slices.Compact(keys)) < len(keys)
	for _, m := range moves {
		plies, ok := t.dtzOfMove(&game.Position, m)
		next, err := game.Play(m)
		if !ok || err != nil {
			return nil, false
		}
		distance := max(plies, -plies)
		clock := distance + game.Position.HalfmoveClock() // what it would be after the zeroing move, if that counted too
		if next.Position.HalfmoveClock() == 0 {
			clock = distance
		}
		v := Verdict{Result: Win}
		switch ending := next.Ending(); {
		case ending == chess.Checkmate:
			v.Rank = perResult / 2
		case ending != chess.NotOver || plies == 0:
			v.Result = Draw
		case clock > chess.FiftyMovePlies:
			v = Verdict{CursedWin, -distance}
		case clock > safePlies || repeated:
			v.Rank = -distance
		}
		if plies < 0 {
			v = Verdict{-v.Result, -v.Rank}
		}
		verdicts = append(verdicts, Verdict{v.Result, v.Rank + perResult*int(v.Result)})
	}
	return verdicts, true
}

package app

import (
	"context"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

func agreeDraw(next *PlayState) error {
	err := next.checkUnfinished()
	next.OffBoard = game.Outcome{Result: game.Draw, Ending: game.Agreement}
	return err
}

// OfferDraw asks the computer for a draw, on either player's turn. The offer stands until a later state has the answer.
// Two people who share a board have agreed on a draw by asking.
func (p *Play) OfferDraw() error {
	if seats := p.State().Seats; seats.Watching() {
		return refusal.OnlyWatching
	} else if _, solo := seats.Solo(); !solo {
		return p.change(agreeDraw)
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.closed {
		return refusal.Closed
	}
	if err := p.state.checkUnfinished(); err != nil || p.state.drawOffered {
		return err
	}
	p.update(func(next *PlayState) { next.drawOffered, next.Declined = true, "" })
	p.answerDrawOffer()
	return nil
}

// answerDrawOffer judges the current position. If that changes first, install starts it again.
func (p *Play) answerDrawOffer() {
	const nodes = 100_000
	p.inBackground(func(ctx context.Context, at *PlayState) func() {
		info, err := p.app.engines.Quick.Search(ctx, at.Game, at.Position(), game.Limits{Nodes: nodes}, nil)
		if err != nil {
			return func() { p.fail(err) }
		}
		score := info.Lines[0].Score
		if at.PersonsTurn() {
			score = score.Reversed()
		}
		reason := declineDraw(score, at.Game.MoveNumber(at.Position()))
		return func() {
			if reason != "" {
				p.update(func(next *PlayState) {
					next.drawOffered = false
					next.reply(Reply{Declined: reason, Hint: next.Hint, HintStep: next.HintStep})
				})
			} else if next := p.draft(); agreeDraw(next) == nil {
				p.commit(next)
			}
		}
	})
}

// DrawDeclined is why the computer plays on after a draw offer.
type DrawDeclined string

// The reasons to play on.
const (
	SeesAWin     DrawDeclined = "sees_a_win"
	StandsBetter DrawDeclined = "stands_better"
	TooEarly     DrawDeclined = "too_early"
)

// declineDraw returns "" if the computer, with that score, takes a draw.
func declineDraw(score game.Score, moveNumber int) DrawDeclined {
	const clearlyWorse, level, lateMove = -150, 40, 30
	switch {
	case score.Forced() > 0:
		return SeesAWin
	case score.Forced() < 0 || score.Proven == game.Drawn || score.Centipawns <= clearlyWorse:
		return ""
	case score.Centipawns > level:
		return StandsBetter
	case moveNumber < lateMove:
		return TooEarly
	default:
		return ""
	}
}

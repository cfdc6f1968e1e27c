package app

import (
	"context"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// request starts on a person's request, unless one is open. The reply arrives as a later state.
func (p *Play) request(replyAtOnce func(next *PlayState) bool, work func(ctx context.Context, at *PlayState) (then func())) error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.closed {
		return refusal.Closed
	}
	if err := p.state.checkPersonsTurn(); err != nil || p.state.Busy {
		return err
	}
	p.update(func(next *PlayState) { next.Busy = !replyAtOnce(next) })
	if p.state.Busy {
		p.inBackground(work)
	}
	return nil
}

// AskHint gives the idea the first time, and the move the second.
func (p *Play) AskHint() error {
	return p.request(func(next *PlayState) bool {
		next.Declined = ""
		if next.HintStep != NoHint {
			next.HintStep = HintMove
		}
		return next.HintStep != NoHint
	}, func(ctx context.Context, at *PlayState) func() {
		hint, err := p.app.Coach.Hint(ctx, at.Game, at.Position())
		if err != nil {
			return func() { p.fail(err) }
		}
		return func() {
			p.update(func(next *PlayState) { next.Reply, next.Failure = Reply{Hint: hint, HintStep: HintIdea}, nil })
		}
	})
}

func agreeDraw(next *PlayState) error {
	err := next.checkUnfinished()
	next.OffBoard = game.Outcome{Result: game.Draw, Ending: game.Agreement}
	return err
}

// OfferDraw asks the computer for a draw. Two people who share a board have agreed on it by asking.
func (p *Play) OfferDraw() error {
	if seats := p.State().Seats; seats.Watching() {
		return refusal.OnlyWatching
	} else if _, solo := seats.Solo(); !solo {
		return p.change(agreeDraw)
	}
	const nodes = 100_000
	return p.request(func(next *PlayState) bool { return next.Declined != "" }, func(ctx context.Context, at *PlayState) func() {
		info, err := p.app.engines.Quick.Search(ctx, at.Game, at.Position(), game.Limits{Nodes: nodes}, nil)
		return func() {
			if err != nil {
				p.fail(err)
			} else if reason := declineDraw(info.Lines[0].Score.Reversed(), at.Game.MoveNumber(at.Position())); reason != "" {
				p.update(func(next *PlayState) { next.Busy, next.Declined = false, reason })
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

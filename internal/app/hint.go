package app

import (
	"context"

	"github.com/plywood-games/plywood/internal/refusal"
)

// AskHint gives the idea the first time, and the move the second. The idea arrives as a later state.
func (p *Play) AskHint() error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.closed {
		return refusal.Closed
	}
	if err := p.state.checkPersonsTurn(); err != nil || p.state.hintPending {
		return err
	}
	if p.state.HintStep != NoHint {
		p.update(func(next *PlayState) { next.reply(Reply{Hint: next.Hint, HintStep: HintMove}) })
		return nil
	}
	if next := p.draft(); next.Rated {
		next.unrate()
		p.commit(next) // before the hint shows, so that leaving cannot keep the game rated
	}
	p.update(func(next *PlayState) { next.hintPending, next.Declined = true, "" })
	p.inBackground(func(ctx context.Context, at *PlayState) func() {
		hint, err := p.app.Coach.Hint(ctx, at.Game, at.Position())
		if err != nil {
			return func() { p.fail(err) }
		}
		return func() {
			p.update(func(next *PlayState) {
				next.hintPending, next.Failure = false, nil
				next.reply(Reply{Declined: next.Declined, Hint: hint, HintStep: HintIdea})
			})
		}
	})
	return nil
}

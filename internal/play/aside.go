package play

import (
	"context"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/record"
)

// ask starts on a person's question, unless one is open. The answer arrives as a later state.
func (s *Session) ask(answerAtOnce func(next *State) bool, work func(ctx context.Context, at *State) (then func())) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.closed {
		return ErrClosed
	}
	if err := s.state.checkPersonsTurn(); err != nil || s.state.Busy {
		return err
	}
	s.remark(func(next *State) { next.Busy = !answerAtOnce(next) })
	if s.state.Busy {
		s.inBackground(work)
	}
	return nil
}

// AskHint gives the idea the first time, and the move the second.
func (s *Session) AskHint() error {
	return s.ask(func(next *State) bool {
		next.Declined = ""
		if next.HintSteps > 0 {
			next.HintSteps = 2
		}
		return next.HintSteps > 0
	}, func(ctx context.Context, at *State) func() {
		hint, err := s.lobby.Coach.Hint(ctx, at.Game, at.Position())
		return func() {
			s.remark(func(next *State) {
				next.Busy, next.Failure = false, err
				if err == nil {
					next.Hint, next.HintSteps = hint, 1
				}
			})
		}
	})
}

func agree(next *State) error {
	err := next.checkUnfinished()
	next.Ending = record.EndingBy(record.Agreement, game.Draw)
	return err
}

// OfferDraw asks the computer for a draw. Two people who share a board have agreed on it by asking.
func (s *Session) OfferDraw() error {
	if seats := s.State().Seats; seats.Watching() {
		return errWatching
	} else if _, solo := seats.Solo(); !solo {
		return s.change(agree)
	}
	const nodes = 100_000
	return s.ask(func(next *State) bool { return next.Declined != "" }, func(ctx context.Context, at *State) func() {
		info, err := s.lobby.engines.Quick.Search(ctx, at.Game, at.Position(), game.Limits{Nodes: nodes}, nil)
		return func() {
			if err != nil {
				s.remark(func(next *State) { next.Busy, next.Failure = false, err })
			} else if reason := reasonToPlayOn(info.Lines[0].Score.Reversed(), at.Position()); reason != "" {
				s.remark(func(next *State) { next.Busy, next.Declined = false, reason })
			} else if next := s.draft(); agree(next) == nil {
				s.commit(next)
			}
		}
	})
}

// reasonToPlayOn returns "" if the computer, with that score, takes a draw.
func reasonToPlayOn(score game.Score, p game.Position) string {
	const clearlyWorse, level, lateMove = -150, 40, 30
	switch {
	case score.Forced() > 0:
		return "it sees a win"
	case score.Forced() < 0 || score.Proven == game.Drawn || score.Points <= clearlyWorse:
		return ""
	case score.Points > level:
		return "it thinks that it stands better"
	case p.MoveNumber() < lateMove:
		return "there is plenty of play left"
	default:
		return ""
	}
}

package uci

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/search"
)

// runningSearch is a search that has been started, and may have finished.
type runningSearch struct {
	command   goCommand
	cancel    context.CancelFunc
	ponderHit chan struct{}
	noMate    chan struct{} // closed at the command's mateDepth
	done      chan struct{}
}

// startSearch starts a search. Every go gets exactly one bestmove.
func (s *session) startSearch(ctx context.Context, args []string) {
	s.stop()
	s.out.reportError(s.prepareEngine())
	if s.situation == nil || s.engine == nil || s.weak == nil && s.settings.rating() != 0 {
		s.out.reportError(errors.New("there is nothing to search: see the last complaint"))
		s.out.printf("bestmove 0000")
		return
	}
	r, problems := parseGo(args, &s.situation.Game.Position, s.settings)
	s.out.reportError(problems)
	ctx, cancel := context.WithCancel(ctx)
	running := &runningSearch{r, cancel, make(chan struct{}), make(chan struct{}), make(chan struct{})}
	if r.ponder {
		r.limits.PonderHit = running.ponderHit
	}
	s.running = running
	engine, weak, situation := s.engine, s.weak, *s.situation
	game, random := &situation.Game, rand.New(rand.NewPCG(rand.Uint64(), 0))
	situation.Rating = s.settings.rating()
	printer := printer{out: &s.out, position: &game.Position, showWDL: s.settings.showWDL == 1}
	bookMove := s.bookMove(r, random)
	go func() {
		defer close(running.done)
		var info search.Info
		switch {
		case bookMove != chess.NoMove:
			info.Lines = []search.Line{{Moves: []chess.Move{bookMove}}}
			printer.out.printf("info string book move")
		case situation.Rating != 0 && !r.infinite && game.Position.CountMoves() > 0:
			info = weak.Choose(ctx, &situation, r.limits, random).Info
		default:
			giveUp := sync.OnceFunc(func() { close(running.noMate) })
			info = engine.Search(ctx, game, r.limits, func(iteration search.Info) {
				printer.info(iteration)
				if iteration.Depth >= r.mateDepth() {
					giveUp()
				}
			})
		}
		printer.finalInfo(info)
		// The protocol forbids an answer before the GUI asks for it.
		if r.infinite {
			<-ctx.Done()
		} else if r.ponder {
			select {
			case <-ctx.Done():
			case <-running.ponderHit:
			}
		}
		printer.bestMove(info)
	}()
}

// searching reports whether a search has yet to answer.
func (s *session) searching() bool {
	if s.running == nil {
		return false
	}
	select {
	case <-s.running.done:
		return false
	default:
		return true
	}
}

// stop ends any search, and waits for its bestmove.
func (s *session) stop() {
	if running := s.running; running != nil {
		running.cancel()
		<-running.done
		s.running = nil
	}
}

func (s *session) ponderHit() {
	if running := s.running; running != nil && running.command.ponder {
		running.command.ponder = false
		close(running.ponderHit)
	}
}

// finishIfBounded lets a piped "go depth 12" have its answer after the end of input.
func (s *session) finishIfBounded() {
	switch running := s.running; {
	case running == nil || running.command.infinite || running.command.ponder:
	case running.command.bounded():
		<-running.done
	case running.command.limits.Mate > 0:
		// There may be no mate, and nobody is left to say stop.
		select {
		case <-running.done:
		case <-running.noMate:
		}
	}
}

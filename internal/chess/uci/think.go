package uci

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/plywood-games/plywood/internal/chess/level"
	"github.com/plywood-games/plywood/internal/chess/search"
)

// thinking is a search that has been started, and may have finished.
type thinking struct {
	request   request
	cancel    context.CancelFunc
	ponderHit chan struct{}
	done      chan struct{}
}

// think starts a search. Every go gets exactly one bestmove.
func (s *session) think(ctx context.Context, args []string) {
	s.stop()
	s.out.complain(s.prepareEngine())
	if s.game == nil || s.engine == nil {
		s.out.complain(errors.New("there is nothing to search: see the last complaint"))
		s.out.printf("bestmove 0000")
		return
	}
	r, problems := parseGo(args, &s.game.Position, s.settings)
	s.out.complain(problems)
	ctx, cancel := context.WithCancel(ctx)
	t := &thinking{r, cancel, make(chan struct{}), make(chan struct{})}
	if r.ponder {
		r.limits.PonderHit = t.ponderHit
	}
	s.thinking = t
	engine, game, random := s.engine, s.game, rand.New(rand.NewPCG(rand.Uint64(), 0))
	strength := s.settings.levelForMove(random)
	printer := printer{out: &s.out, position: &game.Position, showWDL: s.settings.showWDL == 1}
	go func() {
		defer close(t.done)
		var info search.Info
		if strength < fullStrength && !r.infinite && game.Position.CountMoves() > 0 {
			info = level.Choose(ctx, engine, game, strength, r.limits, random)
		} else {
			info = engine.Search(ctx, game, r.limits, printer.info)
		}
		printer.lastInfo(info)
		// The protocol forbids an answer before the GUI asks for it.
		if r.infinite {
			<-ctx.Done()
		} else if r.ponder {
			select {
			case <-ctx.Done():
			case <-t.ponderHit:
			}
		}
		printer.bestMove(info)
	}()
}

// stop ends any search, and waits for its bestmove.
func (s *session) stop() {
	if t := s.thinking; t != nil {
		t.cancel()
		<-t.done
		s.thinking = nil
	}
}

func (s *session) ponderHit() {
	if t := s.thinking; t != nil && t.request.ponder {
		t.request.ponder = false
		close(t.ponderHit)
	}
}

// finishIfBounded lets a piped "go depth 12" have its answer after the end of input.
func (s *session) finishIfBounded() {
	if t := s.thinking; t != nil && t.request.endsByItself() {
		<-t.done
	}
}

package uci

import (
	"context"
	"errors"
	"math/rand/v2"
	"strconv"

	"github.com/plywood-games/plywood/internal/chess"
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

// printer turns a search's reports into text.
type printer struct {
	out      *output
	position *chess.Position
	showWDL  bool
	buffer   []byte
	nodes    uint64 // at the last report
}

func (p *printer) number(name string, value int64) {
	p.buffer = strconv.AppendInt(append(p.buffer, name...), value, 10)
}

func (p *printer) info(info search.Info) {
	p.buffer, p.nodes = p.buffer[:0], info.Nodes
	for i, line := range info.Lines {
		p.number("info depth ", int64(line.Depth))
		p.number(" seldepth ", int64(info.SelDepth))
		p.number(" multipv ", int64(i+1))
		if moves, forced := line.Score.Mate(); forced {
			p.number(" score mate ", int64(moves))
		} else {
			p.number(" score cp ", int64(line.Score.Centipawns()))
		}
		p.buffer = append(p.buffer, [...]string{search.AtMost: " upperbound", search.AtLeast: " lowerbound", search.Exact: ""}[line.Bound]...)
		if p.showWDL {
			wins, draws, losses := line.Score.WDL(p.position)
			p.number(" wdl ", int64(wins))
			p.number(" ", int64(draws))
			p.number(" ", int64(losses))
		}
		p.number(" nodes ", int64(info.Nodes))
		p.number(" nps ", int64(search.PerSecond(info.Nodes, info.Elapsed)))
		p.number(" hashfull ", int64(info.Fullness))
		p.number(" time ", info.Elapsed.Milliseconds())
		p.buffer = append(p.buffer, " pv"...)
		for _, m := range line.Moves {
			p.buffer = m.AppendUCI(append(p.buffer, ' '), p.position.Variant())
		}
		p.buffer = append(p.buffer, '\n')
	}
	p.out.write(p.buffer)
}

// lastInfo reports the search's end, unless the last iteration's report already did.
func (p *printer) lastInfo(info search.Info) {
	switch {
	case len(info.Lines) == 0 && p.position.InCheck():
		p.out.printf("info depth 0 score mate 0")
	case len(info.Lines) == 0:
		p.out.printf("info depth 0 score cp 0")
	case info.Nodes != p.nodes:
		p.info(info)
	}
}

func (p *printer) bestMove(info search.Info) {
	switch variant := p.position.Variant(); {
	case len(info.Lines) == 0:
		p.out.printf("bestmove 0000")
	case len(info.Lines[0].Moves) == 1:
		p.out.printf("bestmove %s", info.Lines[0].Moves[0].UCI(variant))
	default:
		p.out.printf("bestmove %s ponder %s", info.Lines[0].Moves[0].UCI(variant), info.Lines[0].Moves[1].UCI(variant))
	}
}

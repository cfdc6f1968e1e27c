package uci

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/search"
	"github.com/plywood-games/plywood/internal/usertext"
)

// output serialises writes, so that lines from the command reader and the search do not interleave.
type output struct {
	lock sync.Mutex
	to   io.Writer
}

func (o *output) printf(format string, args ...any) {
	o.write(fmt.Appendf(nil, format+"\n", args...))
}

func (o *output) write(lines []byte) {
	o.lock.Lock()
	defer o.lock.Unlock()
	_, _ = o.to.Write(lines) // a GUI that has gone away also closes our input, which ends the session
}

func (o *output) reportError(err error) {
	if err != nil {
		o.printf("info string %s", usertext.Printable(strings.ReplaceAll(err.Error(), "\n", "; ")))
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
		p.buffer = append(p.buffer, [...]string{search.UpperBound: " upperbound", search.LowerBound: " lowerbound", search.Exact: ""}[line.Bound]...)
		if p.showWDL {
			wins, draws, losses := line.Score.WDL(p.position)
			p.number(" wdl ", int64(wins))
			p.number(" ", int64(draws))
			p.number(" ", int64(losses))
		}
		p.number(" nodes ", int64(info.Nodes))
		p.number(" nps ", int64(search.NPS(info.Nodes, info.Elapsed)))
		p.number(" hashfull ", int64(info.Hashfull))
		if info.TableHits > 0 {
			p.number(" tbhits ", int64(info.TableHits))
		}
		p.number(" time ", info.Elapsed.Milliseconds())
		p.buffer = append(p.buffer, " pv"...)
		for _, m := range line.Moves {
			p.buffer = m.AppendUCI(append(p.buffer, ' '), p.position.Variant())
		}
		p.buffer = append(p.buffer, '\n')
	}
	p.out.write(p.buffer)
}

// finalInfo reports the search's end, unless the last iteration's report already did.
func (p *printer) finalInfo(info search.Info) {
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
	variant := p.position.Variant()
	switch {
	case len(info.Lines) == 0:
		p.out.printf("bestmove 0000")
	case len(info.Lines[0].Moves) == 1:
		p.out.printf("bestmove %s", info.Lines[0].Moves[0].UCI(variant))
	default:
		p.out.printf("bestmove %s ponder %s", info.Lines[0].Moves[0].UCI(variant), info.Lines[0].Moves[1].UCI(variant))
	}
}

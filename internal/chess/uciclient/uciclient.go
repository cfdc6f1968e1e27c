// Package uciclient drives a UCI engine in another process.
package uciclient

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/refusal"
)

// mateScore stands for any forced mate.
const mateScore = 32000

// Engine is a running UCI engine.
type Engine struct {
	Name    string
	process *exec.Cmd
	in      io.WriteCloser
	pipe    io.ReadCloser
	out     *bufio.Scanner
	options []string // in lower case
}

// How long an engine may take to introduce itself, to load its files, and to end a search when told to.
const greetingTime, loadingTime, stoppingTime = 5 * time.Second, time.Minute, 3 * time.Second

// Start runs the engine until ctx ends or it is closed.
func Start(ctx context.Context, path string) (*Engine, error) {
	e := &Engine{Name: path, process: exec.CommandContext(ctx, path)}
	e.process.SysProcAttr = ownGroup
	var err error
	if e.pipe, err = e.process.StdoutPipe(); err != nil {
		return nil, err
	}
	if e.in, err = e.process.StdinPipe(); err != nil {
		return nil, err
	}
	if err := e.process.Start(); err != nil {
		return nil, refusal.Reason("engine_fault.no_start").Because(err, nil)
	}
	e.out = bufio.NewScanner(e.pipe)
	err = e.within(greetingTime, "uci", "uciok", func(line string) {
		if name, found := strings.CutPrefix(line, "id name "); found {
			e.Name = name
		}
		if option, found := strings.CutPrefix(line, "option name "); found {
			name, _, _ := strings.Cut(option, " type ")
			e.options = append(e.options, strings.ToLower(name))
		}
	})
	if err != nil {
		e.Close()
		return nil, err
	}
	return e, nil
}

// BlockThread makes each wait for the engine hold its thread, which then stays on its processor.
func (e *Engine) BlockThread() {
	if file, ok := e.pipe.(*os.File); ok {
		file.Fd()
	}
}

// Offers reports whether the engine has an option.
func (e *Engine) Offers(option string) bool {
	return slices.Contains(e.options, strings.ToLower(option))
}

// Close ends the process.
func (e *Engine) Close() {
	e.kill()
	_ = e.process.Wait()
}

// kill also ends a wait for a reply. The engine holds nothing worth saving, and may be gone already.
func (e *Engine) kill() {
	_ = e.process.Process.Kill()
	// If the process was a script that started the engine, the end of input stops that.
	_ = e.in.Close()
	_ = e.pipe.Close()
}

// within sends commands and awaits the reply. It kills an engine that does not answer in time.
func (e *Engine) within(patience time.Duration, commands, last string, visit func(line string)) error {
	timer := time.AfterFunc(patience, e.kill)
	err := e.send(commands)
	if err == nil {
		_, err = e.await(last, visit)
	}
	if !timer.Stop() {
		return refusal.Reason("engine_fault.silent").With(refusal.Facts{"Name": e.Name, "Word": last, "Time": patience})
	}
	return err
}

func (e *Engine) send(commands string) error {
	if _, err := io.WriteString(e.in, commands+"\n"); err != nil {
		return refusal.Reason("engine_fault.deaf").Because(err, refusal.Facts{"Name": e.Name})
	}
	return nil
}

// await shows each line of a reply to visit, and returns the rest of the line that starts with last.
func (e *Engine) await(last string, visit func(line string)) (string, error) {
	for e.out.Scan() {
		line := e.out.Text()
		if rest, found := strings.CutPrefix(line, last); found {
			return rest, nil
		}
		visit(line)
	}
	return "", errors.Join(refusal.Reason("engine_fault.ended").With(refusal.Facts{"Name": e.Name, "Word": last}), e.out.Err())
}

// NewGame sends ucinewgame, so that a seed repeats.
func (e *Engine) NewGame(chess960 bool) error {
	if e.Offers("UCI_Chess960") {
		if err := e.Set("UCI_Chess960", chess960); err != nil {
			return err
		}
	}
	return e.within(loadingTime, "ucinewgame\nisready", "readyok", func(string) {})
}

// Set changes one of the engine's options.
func (e *Engine) Set(option string, value any) error {
	return e.within(loadingTime, fmt.Sprintf("setoption name %s value %v\nisready", option, value), "readyok", func(string) {})
}

// Line is a score in centipawns, with its principal variation.
type Line struct {
	Score int
	Mate  int    // in moves, negative for being mated; 0 if there is none
	Moves string // separated by spaces
}

// Analysis is the result of a search: the best move, and the last info for each MultiPV line.
type Analysis struct {
	Move         string
	Lines        []Line // at least one
	Depth, Nodes int
	Milliseconds int
}

// Analyse takes the arguments of a position command and a go command.
func (e *Engine) Analyse(position, limit string) (Analysis, error) {
	return e.Watch(context.Background(), position, limit, 0, nil)
}

// Watch is Analyse with a report each time that the last of so many lines arrives. The end of ctx stops the search.
func (e *Engine) Watch(ctx context.Context, position, limit string, lines int, report func(Analysis)) (a Analysis, err error) {
	if err := e.send("position " + position + "\ngo " + limit); err != nil {
		return a, err
	}
	defer e.stopWith(ctx)()
	var malformed error
	reply, err := e.await("bestmove", func(info string) {
		if info, _, _ = strings.Cut(info, " string "); !strings.Contains(info, " score ") {
			return
		}
		multiPV, line, ok := parseInfo(info)
		switch {
		case !ok || multiPV > len(a.Lines)+1:
			malformed = refusal.Reason("engine_fault.bad_line").With(refusal.Facts{"Name": e.Name, "Text": info})
			return
		case multiPV > len(a.Lines):
			a.Lines = append(a.Lines, line)
		case report != nil && (line.Moves == "" || strings.Contains(info, "bound ")):
			return // a reader is better served by the last whole line
		default:
			a.Lines[multiPV-1] = line
		}
		if multiPV == 1 {
			a.Depth, _ = numberAfter(info, " depth ")
		}
		a.Nodes, _ = numberAfter(info, " nodes ")
		a.Milliseconds, _ = numberAfter(info, " time ")
		if multiPV == lines {
			report(a)
		}
	})
	if err = cmp.Or(err, malformed); err != nil {
		return a, err
	}
	if len(a.Lines) == 0 {
		return a, cmp.Or[error](ctx.Err(), refusal.Reason("engine_fault.no_score").With(refusal.Facts{"Name": e.Name, "Position": position}))
	}
	a.Move, _, _ = strings.Cut(strings.TrimSpace(reply), " ")
	return a, nil
}

// stopWith tells the engine to stop when ctx ends, and kills it if it does not. The function returned says that the
// search is over, after which no stop can reach the next one.
func (e *Engine) stopWith(ctx context.Context) (over func()) {
	answered, done := make(chan struct{}), make(chan struct{})
	cancel := context.AfterFunc(ctx, func() {
		defer close(done)
		defer time.AfterFunc(stoppingTime, e.kill).Stop()
		_ = e.send("stop") // if the engine has gone, the wait for its answer says so
		<-answered
	})
	return func() {
		close(answered)
		if !cancel() {
			<-done
		}
	}
}

func parseInfo(info string) (multiPV int, line Line, ok bool) {
	info, line.Moves, _ = strings.Cut(info, " pv ")
	if multiPV, ok = numberAfter(info, " multipv "); !ok {
		multiPV = 1
	}
	if line.Score, ok = numberAfter(info, " score cp "); !ok {
		line.Mate, ok = numberAfter(info, " score mate ")
		line.Score = cmp.Compare(line.Mate, 0) * mateScore
	}
	line.Score = max(-mateScore, min(mateScore, line.Score))
	return multiPV, line, ok && multiPV > 0
}

func numberAfter(text, key string) (number int, found bool) {
	_, text, _ = strings.Cut(text, key)
	text, _, _ = strings.Cut(text, " ")
	number, err := strconv.Atoi(text)
	return number, err == nil
}

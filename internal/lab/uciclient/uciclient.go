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
	"strconv"
	"strings"
)

// mateScore stands for any forced mate.
const mateScore = 32000

// Engine is a running UCI engine.
type Engine struct {
	Name    string
	process *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Scanner
}

// Start runs the engine until ctx ends or it is closed.
func Start(ctx context.Context, path string) (*Engine, error) {
	e := &Engine{Name: path, process: exec.CommandContext(ctx, path)}
	out, err := e.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if e.in, err = e.process.StdinPipe(); err != nil {
		return nil, err
	}
	if err := e.process.Start(); err != nil {
		return nil, fmt.Errorf("cannot start the UCI engine: %w", err)
	}
	if file, ok := out.(*os.File); ok {
		file.Fd() // makes reads block this thread, and so stay on its processor
	}
	e.out = bufio.NewScanner(out)
	_, err = e.request("uci", "uciok", func(line string) {
		if name, found := strings.CutPrefix(line, "id name "); found {
			e.Name = name
		}
	})
	if err != nil {
		e.Close()
		return nil, err
	}
	return e, nil
}

// Close ends the process.
func (e *Engine) Close() {
	// The engine holds nothing worth saving, and may be gone already.
	_ = e.process.Process.Kill()
	_ = e.process.Wait()
}

// request sends commands, shows each line of the reply to visit, and returns the rest of the line that starts with last.
func (e *Engine) request(commands, last string, visit func(line string)) (string, error) {
	if _, err := io.WriteString(e.in, commands+"\n"); err != nil {
		return "", fmt.Errorf("%s stopped listening: %w", e.Name, err)
	}
	for e.out.Scan() {
		line := e.out.Text()
		if rest, found := strings.CutPrefix(line, last); found {
			return rest, nil
		}
		visit(line)
	}
	return "", errors.Join(fmt.Errorf("%s ended without saying %q", e.Name, last), e.out.Err())
}

// NewGame sends ucinewgame, so that a seed repeats.
func (e *Engine) NewGame(chess960 bool) error {
	_, err := e.request(fmt.Sprintf("setoption name UCI_Chess960 value %t\nucinewgame\nisready", chess960), "readyok", func(string) {})
	return err
}

// Set changes one of the engine's numeric options.
func (e *Engine) Set(option string, value int) error {
	_, err := e.request(fmt.Sprintf("setoption name %s value %d\nisready", option, value), "readyok", func(string) {})
	return err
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
	Nodes        int
	Milliseconds int
}

// Analyse takes the arguments of a position command and a go command.
func (e *Engine) Analyse(position, limit string) (a Analysis, err error) {
	var malformed error
	var last string
	reply, err := e.request("position "+position+"\ngo "+limit, "bestmove ", func(info string) {
		if !strings.Contains(info, " score ") {
			return
		}
		last = info
		switch multiPV, line, ok := parseInfo(info); {
		case !ok || multiPV > len(a.Lines)+1:
			malformed = fmt.Errorf("%s gave a line that cannot be read: %q", e.Name, info)
		case multiPV > len(a.Lines):
			a.Lines = append(a.Lines, line)
		default:
			a.Lines[multiPV-1] = line
		}
	})
	if err = cmp.Or(err, malformed); err != nil {
		return a, err
	}
	if len(a.Lines) == 0 {
		return a, fmt.Errorf("%s gave no score for %s", e.Name, position)
	}
	a.Move, _, _ = strings.Cut(strings.TrimSpace(reply), " ")
	a.Nodes, _ = numberAfter(last, " nodes ")
	a.Milliseconds, _ = numberAfter(last, " time ")
	return a, nil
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

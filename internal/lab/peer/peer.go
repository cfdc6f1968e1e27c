// Package peer drives a UCI engine in another process.
package peer

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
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
	_, err = e.ask("uci", "uciok", func(line string) {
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

// ask sends commands, shows each line of the reply to visit, and returns the rest of the line that starts with last.
func (e *Engine) ask(commands, last string, visit func(line string)) (string, error) {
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

// NewGame makes the engine forget earlier games, so that a seed repeats.
func (e *Engine) NewGame(chess960 bool) error {
	_, err := e.ask(fmt.Sprintf("setoption name UCI_Chess960 value %t\nucinewgame\nisready", chess960), "readyok", func(string) {})
	return err
}

// SetHash sizes the engine's table.
func (e *Engine) SetHash(megabytes int) error {
	_, err := e.ask(fmt.Sprintf("setoption name Hash value %d\nisready", megabytes), "readyok", func(string) {})
	return err
}

// Judge returns the engine's move and score for the arguments of a position command and a go command.
func (e *Engine) Judge(position, limit string) (move string, score int, err error) {
	var scored string
	reply, err := e.ask("position "+position+"\ngo "+limit, "bestmove ", func(line string) {
		if strings.Contains(line, " score ") {
			scored = line
		}
	})
	if err != nil {
		return "", 0, err
	}
	move, _, _ = strings.Cut(strings.TrimSpace(reply), " ")
	words := strings.Fields(scored)
	at := slices.Index(words, "score")
	if at < 0 || at+2 >= len(words) {
		return "", 0, fmt.Errorf("%s gave no score for %s", e.Name, position)
	}
	if score, err = strconv.Atoi(words[at+2]); err != nil {
		return "", 0, fmt.Errorf("%s gave a score that is no number: %q", e.Name, scored)
	}
	if words[at+1] == "mate" {
		score *= mateScore
	}
	return move, max(-mateScore, min(mateScore, score)), nil
}

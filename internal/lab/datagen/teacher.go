package datagen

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

// teacher is a running UCI engine.
type teacher struct {
	name    string
	process *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Scanner
}

// startTeacher runs the engine until ctx ends or it is closed.
func startTeacher(ctx context.Context, path string) (*teacher, error) {
	t := &teacher{name: path, process: exec.CommandContext(ctx, path)}
	out, err := t.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if t.in, err = t.process.StdinPipe(); err != nil {
		return nil, err
	}
	if err := t.process.Start(); err != nil {
		return nil, fmt.Errorf("cannot start the teacher (name a UCI engine with --teacher): %w", err)
	}
	if file, ok := out.(*os.File); ok {
		file.Fd() // makes reads block this thread, and so stay on its processor
	}
	t.out = bufio.NewScanner(out)
	_, err = t.ask("uci", "uciok", func(line string) {
		if name, found := strings.CutPrefix(line, "id name "); found {
			t.name = name
		}
	})
	if err != nil {
		t.close()
		return nil, err
	}
	return t, nil
}

func (t *teacher) close() {
	// The teacher holds nothing worth saving, and may be gone already.
	_ = t.process.Process.Kill()
	_ = t.process.Wait()
}

// ask sends commands, shows each line of the reply to visit, and returns the rest of the line that starts with last.
func (t *teacher) ask(commands, last string, visit func(line string)) (string, error) {
	if _, err := io.WriteString(t.in, commands+"\n"); err != nil {
		return "", fmt.Errorf("%s stopped listening: %w", t.name, err)
	}
	for t.out.Scan() {
		line := t.out.Text()
		if rest, found := strings.CutPrefix(line, last); found {
			return rest, nil
		}
		visit(line)
	}
	return "", errors.Join(fmt.Errorf("%s ended without saying %q", t.name, last), t.out.Err())
}

// newGame makes the teacher forget earlier games, so that a seed repeats.
func (t *teacher) newGame(chess960 bool) error {
	_, err := t.ask(fmt.Sprintf("setoption name UCI_Chess960 value %t\nucinewgame\nisready", chess960), "readyok", func(string) {})
	return err
}

// setHash sizes the teacher's table. A small one is quick to clear and stays in the cache.
func (t *teacher) setHash(megabytes int) error {
	_, err := t.ask(fmt.Sprintf("setoption name Hash value %d\nisready", megabytes), "readyok", func(string) {})
	return err
}

// judge returns the teacher's move and score for the arguments of a UCI position command.
func (t *teacher) judge(position string, depth int) (move string, score int, err error) {
	var scored string
	reply, err := t.ask("position "+position+"\ngo depth "+strconv.Itoa(depth), "bestmove ", func(line string) {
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
		return "", 0, fmt.Errorf("%s gave no score for %s", t.name, position)
	}
	if score, err = strconv.Atoi(words[at+2]); err != nil {
		return "", 0, fmt.Errorf("%s gave a score that is no number: %q", t.name, scored)
	}
	if words[at+1] == "mate" {
		score *= mateScore
	}
	return move, max(-mateScore, min(mateScore, score)), nil
}

//go:build unix

package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// The deadline only ends a hang.
func TestCtrlCEndsAReviewThatWaitsForInput(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "plywood", "review", "-")
	cmd.Env = append(os.Environ(), "PLYWOOD_HOME="+t.TempDir())
	in, inErr := cmd.StdinPipe()
	log, logErr := cmd.StderrPipe()
	if err := cmd.Start(); err != nil || inErr != nil || logErr != nil {
		t.Fatal(err, inErr, logErr)
	}
	// The complaint about this game shows that the command is reading.
	if _, err := io.WriteString(in, "1. Ke2 *\n1. e4"+strings.Repeat("\n", 20_000)); err != nil {
		t.Fatal(err)
	}
	if line, err := bufio.NewReader(log).ReadString('\n'); !strings.Contains(line, "Ke2") {
		t.Fatal(line, err)
	}
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := cmd.Wait(); err == nil || ctx.Err() != nil {
		t.Errorf("it ended with %v, and the deadline with %v", err, ctx.Err())
	}
}

func TestCtrlCStopsAReviewAndNotItsGame(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	// The review of so many moves outlasts the signal's way.
	const moves = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 c4 c6 cxb5 axb5 Nc3 Bb7 Bg5 b4 Nb1 h6"
	cmd := exec.CommandContext(ctx, "plywood", "play", "chess", "--side", "both", "--moves", moves)
	cmd.Env = append(os.Environ(), "PLYWOOD_HOME="+t.TempDir())
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	_, err := io.WriteString(in, "review\n")
	cancelled := false
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if strings.Contains(lines.Text(), "Reviewing") {
			err = errors.Join(err, cmd.Process.Signal(os.Interrupt), in.Close())
		}
		cancelled = cancelled || strings.Contains(lines.Text(), "cancelled")
	}
	if err = errors.Join(err, cmd.Wait()); err != nil || !cancelled {
		t.Errorf("it ended with %v; cancelled: %t", err, cancelled)
	}
}

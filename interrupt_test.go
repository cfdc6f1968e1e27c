//go:build unix

package main

import (
	"bufio"
	"context"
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

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/plywood-games/plywood/internal/fixtures"
)

// capped runs Plywood in a folder of its own, with 4 GB of memory where the system can cap that. The deadline only ends a hang.
func capped(t *testing.T, folder, input string, args ...string) (output string, status int) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "plywood", args...)
	if runtime.GOOS == "linux" { // the stacks of threads count too
		cmd = exec.CommandContext(ctx, "sh", append([]string{"-c", `ulimit -d 4194304 && ulimit -s 1024 && exec plywood "$@"`, "sh"}, args...)...)
	}
	cmd.Dir, cmd.Env, cmd.Stdin = folder, append(os.Environ(), "PLYWOOD_HOME="+folder), strings.NewReader(input)
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil || ctx.Err() != nil || strings.Contains(string(out), "goroutine ") {
		t.Fatalf("%v: %.2000s", err, out)
	}
	return string(out), cmd.ProcessState.ExitCode()
}

// These are the limits of docs/limits.md, but for the browser's and the full-screen terminal's, which their packages test.
func TestEachLimitJustUnderAndFarOver(t *testing.T) {
	const mated = "k7/1Q6/1K6/8/8/8/8/8 b"
	many := func(before, piece, after string) func(int) string {
		return func(n int) string { return before + strings.Repeat(piece, n) + after }
	}
	for _, c := range []struct {
		command       string           // its words are parted by |, and N stands for the text
		text          func(int) string // the number itself if nil; standard input, or the file games/f.pgn, if the command has no N
		most, farOver int
		refusal       string
	}{
		{"show|mnk:N,3,3", nil, 26, 1e9, "3 to 26"},
		{"show|mnk:26,26,N", nil, 26, 1e9, "2 to 26 long"},
		{"show|gomoku:N", nil, 26, 1e9, "5 to 26"},
		{"show|chess960|--position|N", nil, 959, 1e9, "0 to 959"},
		{"show|chess|--position|" + mated + " - - N N", nil, 1e6, 1e18, "0 to 1000000"},
		{"show|chess|--position|N", func(n int) string {
			return "k7/" + regroup(strings.Repeat("1", 56-n)+strings.Repeat("B", n-1)+"K") + " b"
		}, 16, 40, "the most is 16"},
		{"show|chess|--moves|N", many("e4", "!", ""), 38, 1e5, "not a chess move"},
		{"play|chess|--level|N", nil, 10, 1e9, "1 to 10"},
		{"play|chess|--clock|N", nil, 1440, 1e18, "up to 1440"},
		{"play|chess|--clock|1+N", nil, 3600, 1e18, "up to 3600"},
		{"play|chess|--name|N", many("", "é", ""), 60, 5e4, "at most 60"},
		{"play|chess", many("", "x", "\n"), 1000, 1e8, "too long"},
		{"analyse|chess|--nodes|999|--depth|N", nil, 128, 1e9, "1 to 128"},
		{"analyse|gomoku:26|--nodes|999|--lines|N", nil, 1000, 1e9, "1 to 1000"},
		{"analyse|chess|--nodes|999|--threads|N", nil, 256, 1e9, "1 to 256"},
		{"analyse|gomoku|--nodes|999|--threads|N", nil, 256, 1e9, "1 to 256"},
		{"perft|N|--position|" + mated, nil, 13, 1e9, "0 to 13"},
		{"solve|tictactoe|--memory|N", nil, 3000, 1e9, "2 to 65536"},
		{"uci", many("position startpos", " ", "\n"), 1<<20 - len("position startpos"), 1e8, "too long"},
		{"uci", number("setoption name Hash value %d\ngo depth 1"), 3000, 1e9, "1 to 131072"},
		{"uci", number("setoption name Threads value %d\ngo depth 1"), 256, 1e9, "1 to 256"},
		{"uci", number("setoption name MultiPV value %d\ngo depth 1"), 256, 1e9, "1 to 256"},
		{"uci", number("setoption name Move Overhead value %d\ngo wtime 9"), 5000, 1e9, "0 to 5000"},
		{"genfens 1 seed 1 book games/f.pgn", many("4k3/4p3/8/8/8/8/4P3/4K3 w - -", " ", "\r\n"), 65534 - 29, 1e8, "the most is 65534"},
		{"gomocup", many("ABOUT", " ", "\n"), 8192 - len("ABOUT"), 1e8, "too long"},
		{"gomocup", number("START %d"), 26, 1e9, "3 to 26"},
		{"show|-", func(n int) string { return "e4 " + strings.Repeat("(d4) ", n-1) }, 20_000, 5e6, "at most 20000 moves"},
		{"show|-", func(n int) string { return "e4 " + strings.Repeat("(d4 ", n) + strings.Repeat(")", n) }, 100, 5e6, "100 deep"},
		{"show|-", func(n int) string { return "[Event \"\"]\n" + strings.Repeat("[A \"\"]\n", n-1) + "e4" }, 256, 1e6, "at most 256 tags"},
		{"show|-", many(`[A "`, "x", "\"]\ne4"), 4096 - len(`[A ""]`), 2e7, "at most 4096 bytes"},
		{"show|-", many("e4 {", "x", "}"), 256 << 10, 1e8, "at most 262144 bytes"},
		{"show|-", many("e4 $", "1", ""), 99, 2e7, "at most 100 bytes"},
		{"show|-", many("e4 ", "{}", ""), 100_000, 2e6, "at most 100000 comments"},
		{"show|-", many("(;SZ[15]", ";", ")"), 40_000, 4e6, "at most 40000 nodes"},
		{"show|-", many("(;SZ[15]XX", "[]", ")"), 100_000 - 1, 2e6, "at most 100000 values"},
		{"show|-", many("e4", "\n", "e5"), 4<<20 - 4, 5e7, "at most 4194304 bytes"},
		{"show|-", many("Piskvorky 15x15\n8,8,0", " ", ""), 4<<20 - 21, 1e8, "at most 4194304 bytes"},
		{"games|import|-", func(n int) string { return "[Event \"\"]\n" + strings.Repeat("[A \"\"]\n", n-1) + "e4" }, 247, 256, "with Plywood's own tags"},
		{"games|export|f", many("e4 *", " ", ""), 8<<20 - 4, 1e8, "at most 8388608 bytes"},
	} {
		t.Run(c.command+" "+c.refusal, func(t *testing.T) {
			for _, n := range []int{c.most, c.farOver} {
				folder, text, input := t.TempDir(), fmt.Sprint(n), ""
				if c.text != nil {
					text = c.text(n)
				}
				if strings.Contains(c.command, "f.pgn") || strings.HasSuffix(c.command, "|f") {
					writeFile(t, filepath.Join(folder, "games/f.pgn"), text)
				} else if !strings.Contains(c.command, "N") {
					input = text
				}
				output, status := capped(t, folder, input, strings.Split(strings.ReplaceAll(c.command, "N", text), "|")...)
				if refused := strings.Contains(output, c.refusal); refused != (n > c.most) || !refused && (status != 0 || strings.Contains(output, "info string cannot")) || len(output) > 1e5 {
					t.Errorf("at %d: status %d, %.500s", n, status, output)
				}
			}
		})
	}
}

func number(format string) func(int) string {
	return func(n int) string { return fmt.Sprintf(format, n) }
}

// regroup parts squares into ranks.
func regroup(squares string) string {
	if len(squares) == 8 {
		return squares
	}
	return squares[:8] + "/" + regroup(squares[8:])
}

func writeFile(t *testing.T, path, text string) {
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func TestMemoryThatTheSystemRefusesIsReported(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs a cap on memory")
	}
	if output, status := capped(t, t.TempDir(), "", "solve", "tictactoe", "--memory", "6000"); status != 1 || !strings.Contains(output, "cannot get 6000 MB") {
		t.Errorf("status %d: %s", status, output)
	}
	if output, _ := capped(t, t.TempDir(), "setoption name Hash value 131072\nisready\ngo depth 1", "uci"); !strings.Contains(output, "Hash stays 16") || strings.Contains(output, "bestmove 0000") {
		t.Error(output)
	}
}

func TestEscapeSequencesInAnImportedGameNeverReachTheTerminal(t *testing.T) {
	const hostile = "Eve\x1b]0;title\a\x1b[2J\u009b31m\x9d\x7f\b"
	folder := t.TempDir()
	file := strings.ReplaceAll("[Event \"X\"]\n[White \"X\"]\n[Black \"X\"]\n\n1. f3 {X} e5 2. g4 Qh4# 0-1\n\n[Variant \"X\"]\n1. X *\n", "X", hostile)
	writeFile(t, filepath.Join(folder, "games/planted.pgn"), strings.Split(file, "[Variant")[0])
	for _, c := range []struct{ command, input string }{
		{"games import -", file}, {"show -", file}, {"games list", ""}, {"games list --json", ""}, {"games export planted", ""},
		{"review planted", ""}, {"review planted --pgn", ""}, {"--plain", "8\n\n0\n"},
	} {
		output, _ := capped(t, folder, c.input, strings.Fields(c.command)...)
		fixtures.MustBeSafe(t, output)
		if !strings.Contains(output, "Eve") {
			t.Errorf("%s shows no name: %s", c.command, output)
		}
	}
}

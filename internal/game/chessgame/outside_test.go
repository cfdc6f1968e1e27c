package chessgame

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/game"
)

const replyVariable = "PLYWOOD_TEST_REPLY"

// With the variable set, the test binary is an engine that gives its value in reply to go.
func TestMain(m *testing.M) {
	reply := os.Getenv(replyVariable)
	if reply == "" {
		os.Exit(m.Run())
	}
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		switch word, _, _ := strings.Cut(in.Text(), " "); {
		case word == "uci":
			fmt.Print("id name Odd\x1b[2J\r\noption name MultiPV type spin default 1 min 1 max 9\r\nuciok\r\n")
		case word == "isready":
			fmt.Println("readyok")
		case word == "go" && reply == "crash":
			os.Exit(3)
		case word == "go":
			fmt.Println(reply)
		case word == "stop" && !strings.Contains(reply, "deaf"):
			fmt.Println("bestmove e2e4")
		}
	}
}

func TestAnOutsideEngineIsNotTrusted(t *testing.T) {
	g := rules{}
	start, _ := g.Start("")
	for reply, want := range map[string]string{
		"info depth 7 score cp 30 pv e2e4 e7e5 e4e5 g1f3\nbestmove e2e4":                               `7 [{[e2e4 e7e5] {30 0 unknown}}] <nil>`,
		"info string my score is secret\ninfo depth 2 score mate -4 pv f2f3\nbestmove f2f3":            `2 [{[f2f3] {0 -4 unknown}}] <nil>`,
		"info depth 1 score cp 1 pv e2e4\ninfo depth 2 score cp 9 lowerbound pv d2d4\nbestmove e2e4":   `1 [{[e2e4] {1 0 unknown}}] <nil>`,
		"info depth 1 score cp 1 pv e2e4\ninfo depth 1 multipv 2 score cp 0 pv e2e4\nbestmove e2e4":    `1 [{[e2e4] {1 0 unknown}}] <nil>`,
		"info depth 3 score cp 5 pv d2d4\ninfo depth 3 multipv 2 score cp 0 pv a2a3":                   `{[a2a3] {0 0 unknown}}] <nil>`,
		"info depth 3 score cp 5 pv d2d4\ninfo depth 3 multipv 2 score cp 0 pv a2a3\ninfo string deaf": `ended without saying "bestmove"`,
		"info depth 1 score cp 1 pv e2e5\nbestmove e2e5":                                               "gave no legal line",
		"info depth 1 score cp many pv e2e4\nbestmove e2e4":                                            "cannot be read",
		"crash": `ended without saying "bestmove"`,
	} {
		t.Setenv(replyVariable, reply)
		engine, _ := g.NewEngine(game.EngineOptions{Aids: game.Aids{Program: os.Args[0]}})
		// A search that does not end by itself is cancelled at its first report.
		ctx, cancel := context.WithCancel(t.Context())
		info, err := engine.Search(ctx, start, game.Limits{MultiPV: 2}, func(game.Info) { cancel() })
		if got := fmt.Sprint(info.Depth, info.Lines, err); !strings.Contains(got, want) || strings.Contains(info.Engine, "\x1b") {
			t.Errorf("%q: %s from %q", reply, got, info.Engine)
		}
		cancel()
		_ = engine.Close()
	}
}

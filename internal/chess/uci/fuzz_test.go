package uci

import (
	"bufio"
	"context"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
)

var (
	// These would open the machine's files, or take much of its memory.
	costly   = regexp.MustCompile(`(?i)(value|book)\s+\S*/|(hash|threads)\s+value\s+\+?\d\d`)
	commands = strings.Fields("uci isready setoption ucinewgame position go genfens stop ponderhit quit debug register")
)

func FuzzConversation(f *testing.F) {
	fixtures.Seed(f, 12,
		"uci\nsetoption name Hash value 1\nisready\nposition startpos moves e2e4 e7e5\ngo wtime 100 btime 100 winc 1 binc 1 movestogo 3\nstop\nquit",
		"setoption name MultiPV value 3\nsetoption name UCI_ShowWDL value true\ngo ponder depth 2 searchmoves a2a3 b1c3\nponderhit\nucinewgame",
		"setoption name UCI_Chess960 value true\nposition fen 4k3/8/8/8/8/8/8/1RK3R1 w GB - 99 1 moves c1b1\ngo mate 2 nodes 50",
		"setoption name Level value 3\nsetoption name Threads value 2\nposition fen 7k/8/6K1/8/8/8/8/R7 w\ngo movetime 1\ngo infinite",
		"setoption name EvalFile value none\ngenfens 1 seed 2 book None")
	f.Fuzz(func(t *testing.T, script string) {
		if costly.MatchString(strings.Join(strings.Fields(script), " ")) {
			t.Skip()
		}
		searches := 0
		for line := range strings.Lines(script) {
			words := strings.Fields(strings.TrimPrefix(line, "\ufeff"))
			if at := slices.IndexFunc(words, func(word string) bool { return slices.Contains(commands, word) }); at >= 0 && words[at] == "quit" {
				break
			} else if at >= 0 && words[at] == "go" {
				searches++
			}
		}
		cancelled, cancel := context.WithCancel(t.Context())
		cancel()
		var out strings.Builder
		err := Run(cancelled, Options{Name: "Test"}, bufio.NewReader(strings.NewReader(script)), &out)
		fixtures.MustBeSafe(t, out.String())
		if err != nil || strings.Count("\n"+out.String(), "\nbestmove ") != searches {
			t.Fatalf("%v; %d searches were answered with:\n%s", err, searches, &out)
		}
	})
}

package uci

import (
	"bufio"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"
)

func TestPipedSessions(t *testing.T) {
	for script, want := range map[string]string{
		"uci": `(?s)^id name Test\nid author .*Hash type spin.*Threads.*MultiPV.*Move Overhead.*Ponder type check.*UCI_Chess960.*uciok\n$`,
		"position fen 7k/8/6K1/8/8/8/8/R7 w\ngo depth 3":                                        `depth 3 .*score mate 1 .*pv a1a8\nbestmove a1a8\n$`,
		"position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3":                               `^info depth 0 score mate 0\nbestmove 0000\n$`,
		"go depth 4 searchmoves a2a3":                                                           `bestmove a2a3 ponder`,
		"setoption name UCI_ShowWDL value true\nposition fen 7k/8/6K1/8/8/8/8/R7 w\ngo depth 3": `score mate 1 wdl 1000 0 0 nodes`,
		"setoption name UCI_ShowWDL value true\nposition fen 7k/8/8/8/8/8/8/KQ6 b\ngo depth 1":  `wdl 0 0 1000 nodes`,
		"position fen kbK5/pp6/1P6/8/8/8/8/R7 w\ngo mate 2":                                     `score mate 2 .*\nbestmove a1a6`, // Morphy's problem
		"position fen 7k/8/8/8/8/8/P7/K7 w\ngo mate 1":                                          `(?s)info depth 16 .*bestmove a`,
		"setoption name Level value 9\ngo depth 2":                                              `^info depth 2 .*\nbestmove`,
		"setoption name Level value 9\ngo nodes 900":                                            `^info .* nodes 9\d\d .*\nbestmove`,
		"setoption name Level value 1\ngo depth 25":                                             `^info .* nodes 1\d\d\d .*\nbestmove`,
		"setoption name Level value 1\nsetoption name UCI_AnalyseMode value true\ngo depth 5":   `\ninfo depth 5 `,
		"xboard\r\nprotover 2\r\nuci\r\n":                                                       `(?s)^id name .*UCI_AnalyseMode type check default false\n.*Clear Hash type button\nuciok`,
		"setoption name clear hash\nsetoption name Clear Hash value\nisready":                   `^readyok\n$`,
		"go nodes 0":                                    `bestmove [a-h]`,
		"go wtime -5 btime 100000":                      `bestmove [a-h]`,
		"go depth 2 movetime 99999999999999999999":      `info depth 2 `,
		"go depth x nodes 500":                          `^info string go depth needs a whole number`,
		"go infinite":                                   `bestmove [a-h]`,
		"setoption name multipv value 2\ngo depth 2":    `depth 2 .* multipv 2 `,
		"setoption name Hash value 0\nisready":          `^info string Hash must be a number from 1 to \d+, not "0"\nreadyok`,
		"setoption name Ponder value maybe":             `true or false`,
		"setoption name Nope value 1":                   `no option "Nope"`,
		"\x1b[2J":                                       `unknown command "\\x1b`,
		"xyzzy  isready\r":                              `^readyok\n$`,
		"position startpos moves e2e4 e7e4\ngo depth 1": `(?s)move 2 of the list: "e7e4" is not.*bestmove 0000`,
		"position fen 8/8/8/8/8/8/8/K7 w":               `Black has no king`,
		strings.Repeat("x", maxLine+1) + "\nisready":    `too long.*\nreadyok`,
		"setoption name UCI_Chess960 value true\nposition fen 4rkr1/4p1p1/8/8/8/8/8/6KR w H -\ngo depth 3": `bestmove g1h1`,
		"position fen 4rkr1/4p1p1/8/8/8/8/8/4K2R w K -\ngo depth 3 searchmoves e1g1":                       `bestmove e1g1`,
	} {
		var out strings.Builder
		if err := Run(t.Context(), Options{Name: "Test"}, bufio.NewReader(strings.NewReader(script)), &out); err != nil || !regexp.MustCompile(want).MatchString(out.String()) {
			t.Errorf("%.80q: got %q (%v), want %s", script, out.String(), err, want)
		}
	}
}

// connect starts a session. The function returned sends commands, and returns the lines before the one that it waits for.
func connect(t *testing.T) func(command, until string) string {
	commands, send := io.Pipe()
	replies, out := io.Pipe()
	done := make(chan error)
	go func() { done <- Run(t.Context(), Options{Name: "Test"}, bufio.NewReader(commands), out) }()
	t.Cleanup(func() {
		if err := errors.Join(send.Close(), replies.Close(), <-done); err != nil {
			t.Error(err)
		}
	})
	lines := bufio.NewScanner(replies)
	return func(command, until string) (before string) {
		t.Helper()
		go func() { _, _ = io.WriteString(send, command+"\n") }()
		for lines.Scan() && !strings.HasPrefix(lines.Text(), until) {
			if strings.HasPrefix(lines.Text(), "bestmove") {
				t.Fatalf("%q got an early %q", command, lines.Text())
			}
			before += lines.Text() + "\n"
		}
		return before
	}
}

func TestOpenEndedSearchesWaitToBeReleased(t *testing.T) {
	exchange := connect(t)
	exchange("setoption name Threads value 2\nposition fen 7k/8/6K1/8/8/8/8/R7 w\nisready", "readyok")
	for start, release := range map[string]string{"go infinite depth 3": "stop", "go ponder depth 3": "ponderhit", "go ponder wtime 50 btime 50 depth 3": "stop"} {
		exchange(start, "info depth 3 ")
		exchange("setoption name Clear Hash\nisready", "readyok")
		exchange(release, "bestmove a1a8")
	}
}

// On one thread, the nodes of a search show what the engine remembers.
func TestOnlyClearHashClearsTheHash(t *testing.T) {
	nodesAfter := func(commands, until string) string {
		exchange := connect(t)
		exchange("go depth 8", "bestmove")
		exchange(commands, until)
		return regexp.MustCompile(`depth 8 .* nodes (\d+)`).FindStringSubmatch(exchange("setoption name Level value 10\ngo depth 8", "bestmove"))[1]
	}
	kept, fresh := nodesAfter("isready", "readyok"), nodesAfter("setoption name Hash value 8\nisready\nsetoption name Hash value 16\nucinewgame\nuci", "uciok")
	if kept == fresh {
		t.Fatalf("%s nodes with a full table and with a new one", kept)
	}
	if got := nodesAfter("setoption name Level value 5\ngo", "bestmove"); got != kept {
		t.Errorf("%s nodes after a weak level's move, want %s", got, kept)
	}
	if got := nodesAfter("setoption name Clear Hash\nisready", "readyok"); got != fresh {
		t.Errorf("%s nodes after Clear Hash, want %s", got, fresh)
	}
}

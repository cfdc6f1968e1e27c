package gomocup

import (
	"bufio"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/plywood-games/plywood/internal/mnk/player"
)

func runScript(t *testing.T, commands string) string {
	var out strings.Builder
	in := bufio.NewReader(strings.NewReader("INFO max_node 2000\r\n" + strings.ReplaceAll(commands, ";", "\r\n")))
	if err := Run(t.Context(), Options{Version: "9", Level: 10, Threads: 1}, in, &out); err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(out.String(), "\n", ";")
}

func TestConversations(t *testing.T) {
	const point, refusal = `\d+,\d+;`, `ERROR [^;]*`
	// Ours on 0,0 to 2,0 and 4,0 to 5,0 would make six. Theirs needs a block on 4,9.
	const sixOrBlock = "BOARD;0,0,1;0,9,2;1,0,1;1,9,2;2,0,1;2,9,2;4,0,1;3,9,2;5,0,1;14,14,2;DONE"
	for commands, want := range map[string]string{
		"ABOUT":                                   `name="Plywood", version="9", author="[^;]+";`,
		"START 20;BEGIN;TURN 0,0;END;BEGIN":       "OK;" + point + point,
		"START 15;BEGIN":                          "OK;7,7;",
		"start 15;;  turn\t7, 7  ":                "OK;" + point,
		"RECTSTART 20,5;TURN 19,4;TURN 4,19":      "OK;" + point + refusal + "off the board[^;]*;",
		"START 15;TURN 7,7;TURN 7,7":              "OK;" + point + refusal + "taken;",
		"START 15;TURN 7,7;RESTART;TURN 7,7":      "OK;" + point + "OK;" + point,
		"START 15;TURN 0,0;TAKEBACK 0,0;TURN 0,0": "OK;" + point + "OK;" + point,
		"START 15;TAKEBACK 1,1":                   "OK;" + refusal + "no stone on 1,1;",
		"START 15;" + sixOrBlock:                  "OK;3,0;",
		"START 15;INFO rule 1;" + sixOrBlock:      "OK;4,9;",
		"INFO rule 4;START 15;" + sixOrBlock:      "OK;4,9;",
		// With the first stone theirs, we are White, whose six wins.
		"INFO rule 4;START 15;BOARD;14,0,2" + sixOrBlock[5:]:    "OK;3,0;",
		"INFO rule 2;START 15;BEGIN;INFO rule 0;BEGIN":          "OK;" + refusal + "rule[^;]*;" + point,
		"INFO max_memory 1000;START 15;BEGIN":                   "OK;" + refusal + "max_memory[^;]*;",
		"INFO colour blue;INFO;INFO time_left -5;START 5;BEGIN": "OK;" + point,
		"INFO timeout_turn 0;START 15;BEGIN":                    "OK;" + point,
		"START 15;BOARD;1,1,1;x;2,2,3;DONE;BEGIN":               "OK;" + refusal + "line 2 of BOARD[^;]*;" + point,
		"START 15;BOARD;1,1,1":                                  "OK;",
		"START 99;START;START x;BEGIN;TURN 1,1;RESTART":         "(" + refusal + ";){6}",
		"PONDER;" + strings.Repeat("x", 1e5) + ";START 9":       "UNKNOWN [^;]*;" + refusal + "too long;OK;",
	} {
		if got := runScript(t, commands); !regexp.MustCompile("^" + want + "$").MatchString(got) {
			t.Errorf("%.100s\n got %s\nwant %s", commands, got, want)
		}
	}
}

// The only empty point would give Black six in a row.
func TestAManagerGetsAPointEvenIfAllAreForbidden(t *testing.T) {
	rows := "xxx.xxooxxooxxo" + strings.Repeat("ooxxooxxooxxooxxxooxxooxxooxxo", 7)
	commands := "INFO rule 4;START 15;BOARD;"
	for i, mark := range rows {
		if mark != '.' {
			commands += fmt.Sprintf("%d,%d,%d;", i%15, i/15, strings.IndexRune(".xo", mark))
		}
	}
	if got := runScript(t, commands+"DONE"); !regexp.MustCompile("^OK;MESSAGE every empty point is forbidden[^;]*;3,0;$").MatchString(got) {
		t.Error(got)
	}
}

func TestTheBudgetKeepsBothClocks(t *testing.T) {
	for _, c := range []struct{ turn, match string }{{"100", "0"}, {"30000", "180000"}, {"5000", "1000"}} {
		s := defaultSettings(1)
		s.set("timeout_turn", c.turn)
		s.set("timeout_match", c.match)
		for empty := 400; empty > 0; empty -= 2 {
			budget := s.budget(empty, false)
			s.spend(max(budget, 0) + time.Millisecond)
			if budget >= s.turn || s.left <= 0 || empty == 400 && budget < 25*time.Millisecond {
				t.Fatalf("%+v: %s for a move leaves %s, with %d points empty", c, budget, s.left, empty)
			}
		}
	}
}

func TestTablesFitTheMemoryLimit(t *testing.T) {
	s := defaultSettings(64)
	s.set("max_memory", "83886080")
	if o := s.playerOptions(); baseMemory+o.Threads*threadMemory+o.Memory > 80 {
		t.Errorf("%+v does not fit 80 MB", o)
	}
}

// A search that ignored END would last for hours, and so fail by the test's timeout.
func TestEndCutsTheLastSearchShort(t *testing.T) {
	got := runScript(t, "INFO max_memory 40000000;INFO timeout_turn 2000000000;INFO max_node 0;START 15;TURN 7,7;INFO evaluate 1,1;end;ABOUT")
	if !regexp.MustCompile(`^OK;\d+,\d+;$`).MatchString(got) {
		t.Error(got)
	}
}

func TestEndLeavesAScriptsCountedSearchAlone(t *testing.T) {
	if testing.Short() {
		t.Skip("two long searches")
	}
	const script = "INFO max_node 1500000;INFO max_memory 40000000;INFO timeout_turn 600000;START 15;TURN 7,7"
	if ended, left := runScript(t, script+";END"), runScript(t, script); ended != left {
		t.Errorf("%s with END, and %s without", ended, left)
	}
}

func TestTablesStayWithinALimitThatComesLate(t *testing.T) {
	b := newBrain(Options{Level: 10, Threads: 1}, new(input))
	t.Cleanup(func() { _ = b.closePlayer() })
	for _, step := range []struct {
		command     string
		least, most int // megabytes of tables afterwards
	}{
		{"START 20", 0, player.MinMemory},
		{"INFO max_memory 83886080", 0, 80 - baseMemory},
		{"BEGIN", 16, 80 - baseMemory},
		{"START 15", 16, 80 - baseMemory},
		{"INFO max_memory 41943040", 0, 40 - baseMemory},
	} {
		word, argument, _ := strings.Cut(step.command, " ")
		_, err := handlers[word](b, t.Context(), argument)
		held := 0
		if b.player != nil {
			held = b.options.Memory
		}
		if err != nil || held < step.least || held > step.most {
			t.Errorf("%d MB after %s (%v)", held, step.command, err)
		}
	}
}

// The runtime's own count checks the estimates of what a player takes besides its tables.
func TestTheHeapAndTheTablesFitTheMemoryLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("under the race detector the tables are on the heap")
	}
	for _, limit := range []int{31, 80} {
		b := newBrain(Options{Level: 10, Threads: 64}, new(input))
		b.settings.set("max_memory", strconv.Itoa(limit<<20))
		b.settings.set("rule", "4")
		_, startErr := b.start(t.Context(), "20")
		_, moveErr := b.begin(t.Context(), "")
		var heap runtime.MemStats
		runtime.ReadMemStats(&heap)
		used := int(heap.HeapInuse>>20) + b.options.Memory
		if err := errors.Join(startErr, moveErr, b.closePlayer()); err != nil || used > limit {
			t.Errorf("%d MB of %d on %d threads (%v)", used, limit, b.options.Threads, err)
		}
	}
}

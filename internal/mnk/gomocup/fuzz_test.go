package gomocup

import (
	"bufio"
	"context"
	"regexp"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
)

var (
	manyThreads = regexp.MustCompile(`(?i)thread_num \+?\d\d`)
	replies     = regexp.MustCompile(`^((OK|SWAP|FORBID (\d{4})*\.|\d\d?,\d\d?( \d\d?,\d\d?){0,2}|(ERROR|UNKNOWN) .+|name=.+)\n)*$`)
)

func FuzzConversation(f *testing.F) {
	fixtures.Seed(f, 10,
		"ABOUT\nINFO timeout_turn 0\nINFO max_memory 40000000\nSTART 15\nBEGIN\nTURN 0,0\nTAKEBACK 0,0\nRESTART\nEND",
		"INFO rule 4\nINFO timeout_match 1000\nINFO time_left 5\nSTART 5\nBOARD\n0,0,1\n0,1,2\n1,0,1\n1,1,2\n2,0,1\n2,1,2\n3,0,1\n3,1,2\nDONE\nTURN 4,4",
		"INFO thread_num 2\nINFO max_depth 2\nINFO max_node 9\nINFO rule 1\nRECTSTART 26,3\nTURN 25,2",
		"INFO rule 9\nSTART 6\nSWAP2BOARD\nDONE\nSWAP2BOARD\n0,0\n1,1\n2,2\nDONE\nYXSTOP\nSWAP2BOARD\n0,0\n1,1\n2,2\n5,5\n3,0\nDONE\nTURN 4,4",
		"INFO rule 4\nSTART 9\nYXBOARD\n2,4,1\n0,0,2\n3,4,1\n0,8,2\n4,2,1\n8,0,2\n4,3,1\n8,8,2\nDONE\nYXSHOWFORBID\nTURN 1,1\nYXSTOP")
	f.Fuzz(func(t *testing.T, script string) {
		if manyThreads.MatchString(strings.Join(strings.Fields(script), " ")) {
			t.Skip()
		}
		hurried, cancel := context.WithCancel(t.Context())
		cancel()
		var out strings.Builder
		err := Run(hurried, Options{Level: 10, Threads: 1}, bufio.NewReader(strings.NewReader(script)), &out)
		fixtures.MustBeSafe(t, out.String())
		if err != nil || !replies.MatchString(out.String()) {
			t.Fatalf("%v:\n%s", err, &out)
		}
	})
}

package gomocup

import (
	"regexp"
	"testing"
)

func TestCaroSwap2AndYixin(t *testing.T) {
	const point, refusal = `\d+,\d+`, `ERROR [^;]*`
	// Ours on 4,0 would make a five that is closed at both ends, so in caro theirs has to be blocked on 4,9.
	const closedFive = "BOARD;1,0,1;0,0,2;2,0,1;6,0,2;3,0,1;0,9,2;5,0,1;1,9,2;14,14,1;2,9,2;12,14,1;3,9,2;DONE"
	// Black has two open twos that cross on 7,8.
	const crossing = "YXBOARD;5,8,2;0,0,1;6,8,2;0,2,1;7,9,2;0,4,1;7,10,2;"
	for commands, want := range map[string]string{
		"INFO rule 1;START 15;" + closedFive: "OK;4,0;",
		"INFO rule 8;START 15;" + closedFive: "OK;4,9;",
		"INFO rule 9;START 15;" + closedFive: "OK;4,9;",

		"START 15;SWAP2BOARD;DONE": "OK;" + point + " " + point + " " + point + ";",
		// Black's stones stand together in the middle and White's in a corner, or the other way round.
		"START 15;SWAP2BOARD;7,7;0,0;8,7;DONE":                     "OK;SWAP;",
		"START 15;SWAP2BOARD;0,0;7,7;14,14;DONE":                   "OK;" + point + ";",
		"START 15;SWAP2BOARD;7,7;0,0;8,7;14,0;8,8;DONE":            "OK;SWAP;",
		"START 15;SWAP2BOARD;0,0;7,7;14,14;8,7;0,14;DONE;TURN 7,7": "OK;" + point + ";" + refusal + "taken;",
		// After the swap its own open three wins, by 5,7 or 9,7.
		"START 15;SWAP2BOARD;7,7;0,0;8,7;14,0;6,7;DONE;TURN 0,14":  "OK;SWAP;[59],7;",
		"START 15;SWAP2BOARD;7,7;DONE;SWAP2BOARD;7,7;7,7;1,1;DONE": "OK;" + refusal + "not 1;" + refusal + "line 2 of SWAP2BOARD[^;]*;",
		"SWAP2BOARD;DONE;YXBOARD;DONE;YXSHOWFORBID;YXSTOP":         "(" + refusal + "START first;){3}",

		"INFO rule 4;START 15;" + crossing + "0,6,1;DONE;YXSHOWFORBID": `OK;FORBID 0708\.;`,
		"INFO rule 4;START 15;" + crossing + "DONE;YXSHOWFORBID":       `OK;FORBID \.;`,
		"START 15;" + crossing + "0,6,1;DONE;YXSHOWFORBID;TURN 0,6":    `OK;FORBID \.;` + refusal + "taken;",
		// A search that ignored YXSTOP would last for weeks, and so fail by the test's timeout.
		"INFO max_memory 60000000;INFO timeout_turn 2000000000;INFO max_node 0;START 15;TURN 7,7;YXSTOP;RESTART": "OK;" + point + ";OK;",
	} {
		if got := runScript(t, commands); !regexp.MustCompile("^" + want + "$").MatchString(got) {
			t.Errorf("%s\n got %s\nwant %s", commands, got, want)
		}
	}
}

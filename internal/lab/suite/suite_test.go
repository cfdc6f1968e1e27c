package suite

import (
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/mnkgame"
)

func TestEPDOperationsAreRead(t *testing.T) {
	const board = "6k1/5ppp/8/8/8/8/8/R3K2R w K - "
	p, listed, err := parseEPD(board + `id "x"; bm Ra8# O-O; am Kd1;`)
	if err != nil || len(listed["bm"]) != 2 || p.SAN(listed["bm"][0]) != "Ra8#" || p.SAN(listed["am"][0]) != "Kd1" {
		t.Errorf("%v, %v", listed, err)
	}
	for _, bad := range []string{board + `id "x";`, board + "bm Qa8;", "8/8"} {
		if _, _, err := parseEPD(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func TestOnlyAWinCounts(t *testing.T) {
	g, _ := mnkgame.Find("tictactoe")
	engine, err := g.NewEngine(game.EngineOptions{Threads: 1, Megabytes: 16})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = engine.Close() }()
	var failed []int
	solved, total, err := Run(strings.NewReader("b2 b1\t5\n\nb2 a1\n"), PlayOut(t.Context(), g, engine, engine, game.Limits{Nodes: 5000}),
		func(number int, _ string) { failed = append(failed, number) })
	if err != nil || solved != 1 || total != 2 || failed[0] != 3 {
		t.Errorf("%d of %d, missing lines %v: %v", solved, total, failed, err)
	}
}

func TestAMateIsFalseIfTooFastOrForTheWrongSide(t *testing.T) {
	var mates Mates
	for _, c := range []struct {
		claimed, known int
		solved         bool
	}{{3, 3, true}, {5, 3, true}, {-4, -3, true}, {0, 3, false}, {2, 3, false}, {-2, -3, false}, {-5, 3, false}} {
		if failure := mates.judge(c.claimed, c.known); (failure == "") != c.solved {
			t.Errorf("%+v: %q", c, failure)
		}
	}
	if mates != (Mates{Fastest: 1, False: 3}) {
		t.Errorf("%+v", mates)
	}
}

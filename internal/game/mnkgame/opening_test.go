package mnkgame

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/plywood-games/plywood/internal/game"
)

// reach returns an engine, and the position after some moves.
func reach(t *testing.T, id, setup, moves string) (game.Game, game.Engine, game.Position) {
	g, _ := Find(id)
	p, err := g.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	steps, err := game.PlayList(g, p, moves)
	if err != nil {
		t.Fatal(err)
	}
	e, err := g.NewEngine(game.EngineOptions{Threads: 1, Megabytes: 8})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = e.Close() })
	return g, e, game.TreeOf(g, p, steps).Position()
}

// A stone in a corner is all but thrown away.
func TestTheComputerMakesThePlainChoicesOfAnOpening(t *testing.T) {
	for _, c := range []struct{ id, rule, moves, want string }{
		{"gomoku", "swap2", "h8 a1 i8", "black"},
		{"caro", "swap2", "a1 h8 o15", "white"},
		{"gomoku", "swap2", "a1 h8 o15 add i8 a15", "white"},
		{"renju", "rif", "h8 h9 i9 white g7 a1 j10", "a1"},
		{"renju", "taraguchi10", "h8 white h9 black i9 white e5 black j10", "black"},
		{"renju", "taraguchi10", "h8 white h9 black i9 white e5", "offer"},
	} {
		_, e, p := reach(t, c.id, c.rule, c.moves)
		info, _ := e.Search(t.Context(), p, game.Limits{Nodes: 10_000}, nil)
		chosen, _ := e.Choose(t.Context(), p, game.AtLevel(8), game.Clock{}, rand.New(rand.NewPCG(1, 1)))
		if best := info.Lines[0]; string(best.Moves[0]) != c.want || string(chosen.Move) != c.want || best.Score.Centipawns < 0 {
			t.Errorf("%s: want %s, got %+v and %s", c.moves, c.want, best, chosen.Move)
		}
	}
}

func TestAnOfferIsWorthItsWorstPoint(t *testing.T) {
	score := func(offered string) int {
		_, e, p := reach(t, "renju", "rif", "h8 h9 i9 white e5 "+offered)
		info, _ := e.Search(t.Context(), p, game.Limits{Nodes: 5_000}, nil)
		return info.Lines[0].Score.Centipawns + 10_000*info.Lines[0].Score.Forced()
	}
	if open, spoilt := score(""), score("a15"); spoilt >= open {
		t.Errorf("Black has %d, and %d after offering a corner", open, spoilt)
	}
}

func TestProposedOpeningsVary(t *testing.T) {
	for id, rule := range map[string]string{"gomoku": "swap2", "renju": "rif"} {
		g, e, start := reach(t, id, rule, "")
		var boards []string
		for seed := range uint64(4) {
			p, random := start, rand.New(rand.NewPCG(seed, 1))
			for game.TaskAt(p).Kind == game.PlaceTask {
				chosen, _ := e.Choose(t.Context(), p, game.AtLevel(6), game.Clock{}, random)
				p, _ = p.Play(chosen.Move)
			}
			boards = append(boards, g.Setup(p))
		}
		if len(slices.Compact(slices.Sorted(slices.Values(boards)))) < 3 {
			t.Error(boards)
		}
	}
}

// The only empty point would give Black six in a row.
func TestBlackPassesWhenEveryPointIsForbidden(t *testing.T) {
	const a, b = "xxooxxooxxooxxo/", "ooxxooxxooxxoox/"
	board := "xxx.xxooxxooxxo/" + b + a + b + a + b + a + b + a + b + a + b + a + b + a[:15]
	_, e, p := reach(t, "renju", board+" x", "")
	info, _ := e.Search(t.Context(), p, game.Limits{Nodes: 100}, nil)
	chosen, _ := e.Choose(t.Context(), p, game.AtLevel(1), game.Clock{}, rand.New(rand.NewPCG(1, 1)))
	if chosen.Move != game.PassMove || !slices.Equal(info.Lines[0].Moves, []game.Move{game.PassMove, "d1"}) || p.Outcome().Over() {
		t.Errorf("%s, %+v", chosen.Move, info)
	}
}

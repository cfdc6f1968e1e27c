// Package gametest holds the test that every game must pass.
package gametest

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

const playouts = 4

// Conform checks a game against the contract, over random playouts.
func Conform(t *testing.T, g game.Game) {
	about := g.About()
	if about.ID == "" || about.Rules == "" || len(g.Pieces()) == 0 || game.CheckLevel(about.DefaultLevel) != nil {
		t.Errorf("the description is incomplete: %+v", about)
	}
	if _, err := g.Start("no position at all"); err == nil {
		t.Error("a senseless setup was accepted")
	}
	if _, err := game.PlayList(g, must(g.Start("")), about.Sample); err != nil {
		t.Errorf("the sample: %v", err)
	}
	engine := must(g.NewEngine(game.EngineOptions{Threads: 2, Megabytes: 8}))
	defer func() {
		if err := engine.Close(); err != nil {
			t.Error(err)
		}
	}()
	for seed := range uint64(playouts) {
		random := rand.New(rand.NewPCG(seed, 0))
		setup := g.RandomSetup(random)
		if int(seed) < len(about.OpeningRules) {
			setup = about.OpeningRules[seed]
		}
		positions := playOut(t, g, setup, random)
		if opening := slices.IndexFunc(positions, func(p game.Position) bool { return !game.TaskAt(p).IsSet() }); opening > 0 {
			checkEngine(t, g, engine, positions[random.IntN(opening)])
		}
		checkEngine(t, g, engine, positions[random.IntN(len(positions)-1)])
		checkEnd(t, g, engine, positions[len(positions)-1])
	}
}

// must is for calls that cannot fail in a game that conforms.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// playOut returns every position of a random game, the last one included.
func playOut(t *testing.T, g game.Game, setup string, random *rand.Rand) []game.Position {
	p := must(g.Start(setup))
	positions, views, labels := []game.Position{p}, []game.View{g.View(p)}, []string{}
	for !p.Outcome().Over() {
		moves := g.LegalMoves(p)
		m := moves[random.IntN(len(moves))]
		checkMove(t, g, p, m)
		if canonical := p.Moves(); len(canonical) != len(moves) || !slices.Contains(canonical, m.Move) {
			t.Fatalf("%s: the position has %v, and the notation %v", g.Setup(p), canonical, moves)
		}
		if reloaded := must(g.Start(g.Setup(p))); g.Setup(reloaded) != g.Setup(p) || !reflect.DeepEqual(g.LegalMoves(reloaded), moves) || reloaded.Key() != p.Key() {
			t.Fatalf("%s does not load as it was saved", g.Setup(p))
		}
		p = must(p.Play(m.Move))
		positions, views, labels = append(positions, p), append(views, g.View(p)), append(labels, m.Label)
	}
	if winner, won := p.Outcome().Result.Winner(); won && slices.ContainsFunc(positions, func(p game.Position) bool { return !g.CanWin(p, winner) }) {
		t.Fatalf("%v is won by a side that could not win", labels)
	}
	// Undo is going back to an earlier position, so those must not have changed.
	for i, earlier := range positions {
		if !reflect.DeepEqual(g.View(earlier), views[i]) {
			t.Fatalf("the position after %d plies was changed by later moves", i)
		}
	}
	steps := must(game.PlayList(g, must(g.Start(g.Setup(positions[0]))), strings.Join(labels, " ")))
	if end := steps[len(steps)-1].Position; g.Setup(end) != g.Setup(p) || end.Outcome() != p.Outcome() {
		t.Fatalf("replaying %v gives %s, not %s", labels, g.Setup(end), g.Setup(p))
	}
	return positions
}

func checkMove(t *testing.T, g game.Game, p game.Position, m game.MoveInfo) {
	for _, text := range []string{m.Label, string(m.Move)} {
		if read, err := g.Parse(p, text); err != nil || !reflect.DeepEqual(read, m) {
			t.Fatalf("%s: %q is read as %+v, %v", g.Setup(p), text, read, err)
		}
	}
	if step, err := g.Replay(p, m.Label); err != nil || !reflect.DeepEqual(step.MoveInfo, m) || g.Describe(p, m.Move).Form == "" || step.Position.Key() == p.Key() {
		t.Fatalf("%s: %s is replayed as %+v, %v", g.Setup(p), m.Label, step.MoveInfo, err)
	}
	view := g.View(p)
	if len(m.Cells) > 0 && !strings.Contains(string(m.Move), view.Name(m.Cells[0])) || len(view.Columns) != g.About().Width || len(view.Pieces) != len(view.Rows) || len(view.Pieces[0]) != len(view.Columns) {
		t.Fatalf("%s: the view does not fit %+v", g.Setup(p), m)
	}
	for _, junk := range []string{"", "?", "z99", "0 0 0 0", "-99999999 1", "\x1b[2J"} {
		_, parseErr := g.Parse(p, junk)
		_, playErr := p.Play(game.Move(junk))
		if refused, ok := errors.AsType[*game.MoveError](parseErr); !ok || playErr == nil || strings.Contains(refused.Error(), "\x1b") || refused.Class() == refusal.Malformed && refused.Game.ID == "" {
			t.Fatalf("%s: %q gives %v and %v", g.Setup(p), junk, parseErr, playErr)
		}
	}
}

func checkEngine(t *testing.T, g game.Game, engine game.Engine, p game.Position) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, info := range []game.Info{
		must(engine.Search(t.Context(), p, game.Limits{Nodes: 3000, MultiPV: 2}, nil)),
		must(engine.Search(cancelled, p, game.Limits{}, nil)),
	} {
		if !slices.Contains(p.Moves(), info.Lines[0].Moves[0]) {
			t.Errorf("%s: the search gives %v", g.Setup(p), info.Lines)
		}
	}
	for level := game.MinLevel; level <= game.MaxLevel; level++ {
		must(p.Play(must(engine.Choose(cancelled, p, game.AtLevel(level), game.Clock{}, rand.New(rand.NewPCG(1, 1)))).Move))
	}
	for _, level := range []int{1, 3, 6} {
		choose := func() game.Move {
			return must(engine.Choose(t.Context(), p, game.AtLevel(level), game.Clock{}, rand.New(rand.NewPCG(1, 1)))).Move
		}
		if first := choose(); first != choose() {
			t.Errorf("%s: level %d does not repeat %s from the same seed", g.Setup(p), level, first)
		}
	}
	must(p.Play(must(engine.Choose(t.Context(), p, game.AtLevel(game.MaxLevel), game.Clock{Remaining: 1}, rand.New(rand.NewPCG(1, 1)))).Move))
	if _, err := engine.Choose(t.Context(), p, game.AtLevel(game.MaxLevel+1), game.Clock{}, nil); err == nil {
		t.Error("a level that does not exist was accepted")
	}
}

func checkEnd(t *testing.T, g game.Game, engine game.Engine, p game.Position) {
	_, err := engine.Choose(t.Context(), p, game.AtLevel(game.MinLevel), game.Clock{}, nil)
	if p.Outcome().Ending == "" || len(p.Moves()) > 0 || err == nil || len(must(engine.Search(t.Context(), p, game.Limits{}, nil)).Lines) > 0 {
		t.Errorf("%s has ended (%+v), yet offers a move or gives no reason", g.Setup(p), p.Outcome())
	}
}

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
)

const playouts = 4

// Conform checks a game against the contract, over random playouts.
func Conform(t *testing.T, g game.Game) {
	about := g.About()
	if about.ID == "" || about.Title == "" || about.Goal == "" || about.MoveHelp == "" || game.CheckLevel(about.DefaultLevel) != nil {
		t.Errorf("the description is incomplete: %+v", about)
	}
	if _, err := g.Start("no position at all"); err == nil {
		t.Error("a senseless setup was accepted")
	}
	if _, err := game.PlayList(must(g.Start("")), about.Sample); err != nil {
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
		positions := playOut(t, g, random)
		checkEngine(t, engine, positions[random.IntN(len(positions)-1)])
		checkEnd(t, engine, positions[len(positions)-1])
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
func playOut(t *testing.T, g game.Game, random *rand.Rand) []game.Position {
	p := must(g.Start(g.Deal(random)))
	positions, views, labels := []game.Position{p}, []game.View{p.View()}, []string{}
	for !p.Outcome().Over() {
		moves := p.Moves()
		m := moves[random.IntN(len(moves))]
		checkMove(t, p, m)
		if reloaded := must(g.Start(p.Setup())); reloaded.Setup() != p.Setup() || !reflect.DeepEqual(reloaded.Moves(), moves) {
			t.Fatalf("%s does not load as it was saved", p.Setup())
		}
		p = must(p.Play(m.Move))
		positions, views, labels = append(positions, p), append(views, p.View()), append(labels, m.Label)
	}
	if winner, won := p.Outcome().Result.Winner(); won && p.Outcome().Reason != "no legal move" && slices.ContainsFunc(positions, func(p game.Position) bool { return !p.CanWin(winner) }) {
		t.Fatalf("%v is won by a side that could not win", labels)
	}
	// Undo is going back to an earlier position, so those must not have changed.
	for i, earlier := range positions {
		if !reflect.DeepEqual(earlier.View(), views[i]) {
			t.Fatalf("the position after %d plies was changed by later moves", i)
		}
	}
	steps := must(game.PlayList(must(g.Start(positions[0].Setup())), strings.Join(labels, " ")))
	if end := steps[len(steps)-1].After; end.Setup() != p.Setup() || end.Outcome() != p.Outcome() {
		t.Fatalf("replaying %v gives %s, not %s", labels, end.Setup(), p.Setup())
	}
	return positions
}

func checkMove(t *testing.T, p game.Position, m game.MoveInfo) {
	for _, text := range []string{m.Label, string(m.Move)} {
		if read, err := p.Parse(text); err != nil || !reflect.DeepEqual(read, m) {
			t.Fatalf("%s: %q is read as %+v, %v", p.Setup(), text, read, err)
		}
	}
	if step, err := p.Replay(m.Label); err != nil || !reflect.DeepEqual(step.MoveInfo, m) || p.Words(m.Move) == "" || game.Ply(step.After) != game.Ply(p)+1 {
		t.Fatalf("%s: %s is replayed as %+v, %v", p.Setup(), m.Label, step.MoveInfo, err)
	}
	view := p.View()
	if !strings.Contains(string(m.Move), view.Name(m.Cells[0])) || len(view.Pieces) != len(view.Rows) || len(view.Pieces[0]) != len(view.Columns) {
		t.Fatalf("%s: the view does not fit %+v", p.Setup(), m)
	}
	for _, junk := range []string{"", "?", "z99", "0 0 0 0", "-99999999 1", "\x1b[2J"} {
		_, parseErr := p.Parse(junk)
		_, playErr := p.Play(game.Move(junk))
		if refused, ok := errors.AsType[*game.MoveError](parseErr); !ok || playErr == nil || strings.Contains(refused.Reason, "\x1b") || refused.Refusal == game.Malformed && refused.Help == "" {
			t.Fatalf("%s: %q gives %v and %v", p.Setup(), junk, parseErr, playErr)
		}
	}
}

func checkEngine(t *testing.T, engine game.Engine, p game.Position) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, info := range []game.Info{
		must(engine.Search(t.Context(), p, game.Limits{Nodes: 3000, MultiPV: 2}, nil)),
		must(engine.Search(cancelled, p, game.Limits{}, nil)),
	} {
		if !slices.ContainsFunc(p.Moves(), func(m game.MoveInfo) bool { return m.Move == info.Lines[0].Moves[0] }) {
			t.Errorf("%s: the search gives %v", p.Setup(), info.Lines)
		}
	}
	for level := game.MinLevel; level <= game.MaxLevel; level++ {
		must(p.Play(must(engine.Choose(cancelled, p, level, rand.New(rand.NewPCG(1, 1))))))
	}
	for _, level := range []int{1, 3, 6} {
		choose := func() game.Move { return must(engine.Choose(t.Context(), p, level, rand.New(rand.NewPCG(1, 1)))) }
		if first := choose(); first != choose() {
			t.Errorf("%s: level %d does not repeat %s from the same seed", p.Setup(), level, first)
		}
	}
	if _, err := engine.Choose(t.Context(), p, game.MaxLevel+1, nil); err == nil {
		t.Error("a level that does not exist was accepted")
	}
}

func checkEnd(t *testing.T, engine game.Engine, p game.Position) {
	_, err := engine.Choose(t.Context(), p, game.MinLevel, nil)
	if p.Outcome().Reason == "" || len(p.Moves()) > 0 || err == nil || len(must(engine.Search(t.Context(), p, game.Limits{}, nil)).Lines) > 0 {
		t.Errorf("%s has ended (%+v), yet offers a move or gives no reason", p.Setup(), p.Outcome())
	}
}

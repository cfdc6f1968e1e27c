package search

import (
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
)

// From Win at Chess. Too much pruning hides a queen sacrifice, however short the mate behind it.
func TestShortMatesBehindSacrificesAreFoundEarly(t *testing.T) {
	engine, err := New(Options{Hash: 2, Threads: 1})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = engine.Close() }()
	for fen, want := range map[string]string{
		"r3kr2/1pp4p/1p1p4/7q/4P1n1/2PP2Q1/PP4P1/R1BB2K1 b q -":   "Qh1+",
		"2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w - -": "Qg6",
	} {
		p, _ := chess.ParseFEN(fen, chess.Standard)
		engine.NewGame()
		if got := p.SAN(engine.Search(t.Context(), new(chess.NewGame(p)), Limits{Nodes: 50_000}, nil).Lines[0].Moves[0]); got != want {
			t.Errorf("%s: %s, not %s", fen, got, want)
		}
	}
}

// 1. Kc7 Ka7 2. Ra1# is three plies, and the last is quiet.
func TestAWinningSideSeesAQuietMateBeyondTheHorizon(t *testing.T) {
	game := gameAt(t, "k7/8/2K5/8/8/8/8/1R6 w - -")
	line := newEngine(t, 1).Search(t.Context(), game, Limits{Depth: 2}, nil).Lines[0]
	for _, m := range line.Moves {
		*game, _ = game.Play(m)
	}
	if moves, _ := line.Score.Mate(); moves != 2 || game.Ending() != chess.Checkmate {
		t.Errorf("a score of %d, and a line to %s", line.Score, game.Position.FEN())
	}
}

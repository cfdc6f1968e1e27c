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
		"r3kr2/1pp4p/1p1p4/7q/4P1n1/2PP2Q1/PP4P1/R1BB2K1 b q -":  "Qh1+",
		"r3r1k1/pp1q1pp1/4b1p1/3p2B1/3Q1R2/8/PPP3PP/4R1K1 w - -": "Qxg7+",
	} {
		p, _ := chess.ParseFEN(fen, chess.Standard)
		engine.NewGame()
		if got := p.SAN(engine.Search(t.Context(), new(chess.NewGame(p)), Limits{Nodes: 50_000}, nil).Lines[0].Moves[0]); got != want {
			t.Errorf("%s: %s, not %s", fen, got, want)
		}
	}
}

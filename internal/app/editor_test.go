package app_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/gametest"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/refusal"
)

func TestTheEditorGivesAPositionOrItsReason(t *testing.T) {
	a := openApp(t, t.TempDir())
	for lines, want := range map[string]any{
		"clear; Ke1 ke8 R a1 h1 pb7; castling K; turn black": "4k3/1p6/8/8/8/8/8/R3K2R b K - 0 1",
		"remove h1 b8; Rh1":                                          "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w Qkq - 0 1",
		"4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9":                          "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9",
		"game chess960; clear; Kb1 Rc1 kg8 ra8; castling Kq":         "r5k1/8/8/8/8/8/8/1KR5 w Kq - 0 1",
		"game 4 3 3; x a1 b1 o d3; turn":                             "xx2/4/3o o",
		"game gomoku:5; black a1 white e5":                           "x4/5/5/5/4o x",
		"r5k1/8/8/8/8/8/8/1KR5 w Ca":                                 "r5k1/8/8/8/8/8/8/1KR5 w Kq - 0 1",
		"game gomoku; xxxxxx9/" + strings.Repeat("15/", 13) + "15 x": refusal.MoverHasWon,
		"clear; Ke1":                 refusal.NoKing,
		"Pa8":                        refusal.TooManyPieces,
		"remove e7 e2; Re4":          refusal.OpponentInCheck,
		"game tictactoe; x a1 b2 c3": refusal.MoverHasWon,
		"remove a1; castling KQ":     refusal.CannotCastle,
		"Ke9":                        refusal.NotAPlacement,
		"e4":                         refusal.NotAPlacement,
		"Q d4 N":                     refusal.NotAPlacement,
		"turn green":                 refusal.NotATurn,
	} {
		editor, err := app.Editor{Game: must(a.Games.Find("chess"))}.Reset(), error(nil)
		for line := range strings.SplitSeq(lines, "; ") {
			if err == nil {
				editor, err = a.EditTyped(editor, line)
			}
		}
		var s app.Study
		if err == nil {
			s, err = a.AnalyseEdited(editor)
		}
		if reason, isRefused := want.(refusal.Reason); isRefused && !errors.Is(err, reason) || !isRefused && err != nil {
			t.Errorf("%s: %v", lines, err)
		} else if !isRefused && (s.Tree.Game.Setup(s.Position()) != want || s.ID == "") {
			t.Errorf("%s: %s, saved as %q", lines, s.Tree.Game.Setup(s.Position()), s.ID)
		}
	}
}

func TestEveryGamesPositionsGoThroughTheEditor(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, g := range registry.Games().Menu {
		p := must(g.Start(g.RandomSetup(random)))
		for range 40 {
			gametest.CheckArrangement(t, g, p)
			if moves := p.Moves(); len(moves) > 0 {
				p = must(p.Play(moves[random.IntN(len(moves))]))
			}
		}
	}
	// In X-FEN, G names the inner of two rooks.
	g := must(registry.Games().Find("chess960"))
	if got := g.Arrangement(must(g.Start("4k3/8/8/8/8/8/8/4K1RR w G"))); got.Castling != "K" || got.Turn != game.First {
		t.Errorf("%+v", got)
	}
}

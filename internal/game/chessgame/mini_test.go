package chessgame_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/chessgame"
)

func miniAfter(t *testing.T, id, setup, moves string) (game.Position, error) {
	g := chessgame.Mini(id)
	p, err := g.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	steps, err := game.PlayList(g, p, moves)
	if len(steps) > 0 {
		p = steps[len(steps)-1].Position
	}
	return p, err
}

// The counts are those of any primer, for a piece in the centre of an empty board.
func TestThePiecesOfASmallGameMoveAsInChess(t *testing.T) {
	for letter, want := range map[string]int{"Q": 27, "R": 14, "B": 13, "N": 8, "K": 8, "P": 1} {
		if p, _ := miniAfter(t, "stars", "8/8/8/8/3"+letter+"4/8/8/8 a8", ""); len(p.Moves()) != want {
			t.Errorf("%s: %v", letter, p.Moves())
		}
	}
	if p, _ := miniAfter(t, "race", "", "e4 e5 d4"); len(p.Moves()) != 15 || !slices.Contains(p.Moves(), "e5d4") {
		t.Error(p.Moves())
	}
}

func TestHowASmallGameEnds(t *testing.T) {
	for _, c := range []struct {
		id, setup, moves string
		want             game.Outcome
	}{
		{"stars", "8/8/8/8/8/8/8/R7 a5 e5", "a5", game.Outcome{}},
		{"stars", "8/8/8/8/8/8/8/R7 a5 e5", "Ra5 a5-e5", game.Outcome{Result: game.FirstWon, Ending: game.AllTaken}},
		{"stars", "8/2b5/8/8/8/8/8/R7", "a5 Bxa5", game.Outcome{Result: game.SecondWon, Ending: game.PieceTaken}},
		{"race", "8/p6P/8/8/8/8/8/8", "h8", game.Outcome{Result: game.FirstWon, Ending: game.LastRank}},
		{"race", "8/8/p7/8/P7/8/8/8", "a5", game.Outcome{Result: game.Draw, Ending: game.Stuck}},
	} {
		if p, err := miniAfter(t, c.id, c.setup, c.moves); err != nil || p.Outcome() != c.want {
			t.Errorf("%s: %+v, %v", c.moves, p.Outcome(), err)
		}
	}
}

func TestASmallGameSaysWhyAMoveIsRefused(t *testing.T) {
	for move, want := range map[string]string{
		"a1b2": "a rook moves along ranks and files", "a1a4": "pawn on a3 is in the way", "Ra3": "your own pawn", "Rd1": "Ra1-d1 or Rh1-d1", "hello": "not a chess move",
	} {
		if _, err := miniAfter(t, "stars", "8/8/8/8/8/P7/8/R6R e5", move); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", move, err)
		}
	}
}

func FuzzMini(f *testing.F) {
	f.Add("8/2b5/8/8/8/8/P7/R7 w d4", "a4")
	f.Add("P7/8/8/8/8/8/8/7p b", "rook to h1")
	f.Fuzz(func(t *testing.T, setup, move string) {
		g := chessgame.Mini("stars")
		p, err := g.Start(setup)
		if err != nil {
			return
		}
		if again, err := g.Start(g.Setup(p)); err != nil || again.Key() != p.Key() {
			t.Errorf("%s: %v", g.Setup(p), err)
		}
		if arranged, err := g.Arrange(g.Arrangement(p)); err != nil || !strings.HasPrefix(g.Setup(p), g.Setup(arranged)) {
			t.Errorf("%s: %v", g.Setup(p), err)
		}
		if m, err := g.Parse(p, move); err == nil && !slices.Contains(p.Moves(), m.Move) {
			t.Errorf("%s is not legal", m.Move)
		}
	})
}

package mnktune

import (
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/mnk/mnktest"
)

func TestTuningOnSelfPlayLowersBothLosses(t *testing.T) {
	var text strings.Builder
	err := SelfPlay(t.Context(), mnktest.Gomoku, InitialWeights(), 200, rand.New(rand.NewPCG(1, 1)), func(g *Game) error {
		text.WriteString(g.String() + "\n")
		if strings.Count(text.String(), "\n") == 120 {
			return io.EOF
		}
		return nil
	})
	games, readErr := ReadGames(strings.NewReader(text.String()), mnktest.Gomoku)
	if !errors.Is(err, io.EOF) || readErr != nil || len(games) != 120 {
		t.Fatalf("%d games: %v, %v", len(games), err, readErr)
	}
	var epochs []Epoch
	err = Tune(t.Context(), games, Options{Rules: mnktest.Gomoku, Start: InitialWeights(), Epochs: 6, ResultShare: 0.3}, func(e Epoch) error {
		epochs = append(epochs, e)
		return nil
	})
	if first, last := epochs[0], epochs[5]; err != nil || last.EvalLoss >= first.EvalLoss || last.PolicyLoss >= first.PolicyLoss {
		t.Errorf("from %+v to %+v: %v", first, last, err)
	}
}

func TestABadGameIsRefusedWithItsLine(t *testing.T) {
	for _, bad := range []string{"3 h8", "1 h8 h8", "1 h8:x", "1 z99"} {
		if _, err := ReadGames(strings.NewReader("2 h8 i9:5\n"+bad), mnktest.Gomoku); err == nil || !strings.HasPrefix(err.Error(), "line 2") {
			t.Errorf("%q: %v", bad, err)
		}
	}
}

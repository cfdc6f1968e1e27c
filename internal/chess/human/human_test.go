package human

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func predictor(t *testing.T) func(Situation) []Prediction {
	searcher := must(NewSearcher())
	t.Cleanup(func() { _ = searcher.Close() })
	return func(s Situation) []Prediction { return must(Shipped()).Predict(&s, searcher.Candidates(&s.Game)) }
}

func after(moves string, rating int) Situation {
	s := Situation{Game: chess.NewGame(chess.Start()), Rating: rating}
	for text := range strings.FieldsSeq(moves) {
		s = s.After(must(s.Game.Position.ParseUCI(text)))
	}
	return s
}

func chanceOf(predictions []Prediction, moves ...string) (sum float64) {
	for _, p := range predictions {
		if slices.Contains(moves, p.Move.UCI(chess.Standard)) {
			sum += p.Probability
		}
	}
	return sum
}

func TestWhatEveryPlayerKnowsOfPeople(t *testing.T) {
	predict := predictor(t)
	if got := chanceOf(predict(after("", 1500)), "e2e4", "d2d4"); got < 0.7 {
		t.Errorf("e4 and d4 open %.2f of games", got)
	}
	if got := chanceOf(predict(after("e2e4 d7d5 e4d5 d8d5 d1f3 d5f3", 1100)), "g1f3", "g2f3"); got < 0.95 {
		t.Errorf("the queen is taken back %.2f of the time", got)
	}
	setUp := Situation{Game: chess.NewGame(must(chess.ParseFEN("rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 1", chess.Standard))), Rating: 1500}
	// So early, many play on by habit: Maia 1's network for 1500 takes it 61% of the time.
	if got := chanceOf(predict(setUp), "f3h4"); got < 0.6 {
		t.Errorf("without the last moves, a free queen is taken %.2f of the time", got)
	}
	// Nf6 allows the scholar's mate, and g6, Qe7 and Qf6 stop it.
	const scholars = "e2e4 e7e5 f1c4 b8c6 d1h5"
	weak, strong := chanceOf(predict(after(scholars, 800)), "g7g6", "d8e7", "d8f6"), chanceOf(predict(after(scholars, 2200)), "g7g6", "d8e7", "d8f6")
	if strong < 0.8 || weak > strong-0.1 {
		t.Errorf("the mate is stopped %.2f of the time at 800, and %.2f at 2200", weak, strong)
	}
}

func TestEveryLegalMoveGetsAProbabilityWhateverCameBefore(t *testing.T) {
	predict, fresh, random := predictor(t), predictor(t), rand.New(rand.NewPCG(1, 2))
	for round := range 3 {
		s := Situation{Game: chess.NewGame(chess.Chess960Start(uint(random.IntN(960)))), Rating: 1400 * round}
		for ply := 0; ply < 200 && s.Game.Ending() == chess.NotOver; ply++ {
			moves, predictions, sum := s.Game.Position.LegalMoves(), predict(s), 0.0
			for i, p := range predictions {
				sum += p.Probability
				if !slices.Contains(moves, p.Move) || i > 0 && p.Probability > predictions[i-1].Probability {
					t.Fatalf("%s: %v", s.Game.Position.FEN(), predictions)
				}
			}
			if len(predictions) != len(moves) || !(math.Abs(sum-1) < 1e-9) || ply%20 == 0 && !slices.Equal(predictions, fresh(s)) {
				t.Fatalf("%s: %v", s.Game.Position.FEN(), predictions)
			}
			s = s.After(moves[random.IntN(len(moves))])
		}
	}
}

func TestAFileIsWrittenAsItWasReadAndDamageIsRefused(t *testing.T) {
	if shipped := must(Shipped()); !slices.Equal(must(Decode(shipped.Encode())).Weights(), shipped.Weights()) {
		t.Error("the shipped model does not come back from its file")
	}
	for _, at := range []int{0, 8, 20, len(shippedFile) / 2} {
		damaged := slices.Clone(shippedFile)
		damaged[at]++
		if _, err := Decode(damaged); err == nil {
			t.Errorf("damage at byte %d was not noticed", at)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(shippedFile[:40])
	f.Fuzz(func(t *testing.T, file []byte) {
		if n, err := Decode(file); err == nil && !bytes.Equal(n.Encode()[:24], file[:24]) {
			t.Error("a file was taken whose header does not fit its weights")
		}
	})
}

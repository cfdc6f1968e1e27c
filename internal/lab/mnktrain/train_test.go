package mnktrain

import (
	"errors"
	"io"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/mnktest"
	"github.com/plywood-games/plywood/internal/mnk/nnue"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
	"github.com/plywood-games/plywood/internal/mnk/search"
)

func shipped(t *testing.T) *nnue.Network {
	network, err := nnue.Shipped()
	if err != nil {
		t.Fatal(err)
	}
	return network
}

// playGames returns games that have been through their file form.
func playGames(t *testing.T, count int, rules ...mnk.Rules) []Game {
	var text strings.Builder
	match := Match{Rules: rules, Network: shipped(t), Nodes: 50}
	err := match.Play(t.Context(), rand.New(rand.NewPCG(1, 1)), func(g *Game) error {
		text.WriteString(g.String() + "\n")
		if strings.Count(text.String(), "\n") == count {
			return io.EOF
		}
		return nil
	})
	games, readErr := ReadGames(strings.NewReader(text.String()), mnk.Rules{})
	if !errors.Is(err, io.EOF) || readErr != nil || len(games) != count || games[len(rules)-1].Rules != rules[len(rules)-1] {
		t.Fatalf("%d games: %v, %v", len(games), err, readErr)
	}
	return games
}

func TestTrainingOnSelfPlayLowersBothLosses(t *testing.T) {
	var epochs []Epoch
	options := Options{Targets: Targets{Lambda: 0.7}, Start: RandomNetwork(rand.New(rand.NewPCG(1, 1))), Epochs: 6, Rate: 0.004}
	err := Train(t.Context(), playGames(t, 60, mnktest.Gomoku, mnktest.Renju, mnktest.Caro), options, func(e Epoch) error {
		epochs = append(epochs, e)
		return nil
	})
	if first, last := epochs[0], epochs[5]; err != nil || last.Training.Value >= first.Training.Value || last.HeldOut.Policy >= first.HeldOut.Policy {
		t.Errorf("from %+v to %+v: %v", first, last, err)
	}
}

func TestTheEngineGetsWhatTheTrainerComputes(t *testing.T) {
	trainer := newTrainer(Options{Start: shipped(t)})
	for _, game := range playGames(t, 4, mnktest.Gomoku, mnktest.Exact, mnktest.Renju, mnktest.Caro) {
		s, table := newSampler(game.Rules), trainer.tables[game.Rules.Variant]
		evaluator := nnue.NewEvaluator(nnue.NewModel(shipped(t), game.Rules), s.board)
		ownLast, theirLast := pattern.NoCell, pattern.NoCell
		for _, m := range game.Moves {
			if s.board.StaticResult() == 0 && !s.board.MustBlock() {
				trainer.run(batch{table, []sample{s.sample(ownLast, theirLast)}}, new(Losses), false)
				logits := make([]int32, len(s.moves))
				evaluator.Policy(logits, s.moves, ownLast, theirLast)
				want := append([]float32{trainer.pass.value}, trainer.pass.logits[:len(logits)]...)
				for i, got := range append([]int32{int32(evaluator.Value())}, logits...) {
					if math.Abs(float64(got)/nnue.PointsPerLogit-float64(want[i])) > 0.4 {
						t.Fatalf("%s, before %s: output %d is %d points, and %v logits in the trainer", &game, m.Point, i, got, want[i])
					}
				}
			}
			ownLast, theirLast = theirLast, s.board.Cell(m.Point)
			s.board.Play(theirLast)
		}
	}
}

func TestGradientsMatchFiniteDifferences(t *testing.T) {
	game := playGames(t, 1, mnktest.Renju)[0]
	samples := newSampler(game.Rules).appendSamples(nil, &game, Targets{})[:2]
	defer func(fastest kernels) { kernel = fastest }(kernel)
	for _, kernel = range []kernels{kernel, goKernels} {
		trainer := newTrainer(Options{Start: shipped(t)})
		table, w := trainer.tables[mnk.Renju], trainer.optimiser.weights
		trainer.run(batch{table, samples}, new(Losses), true)
		loss := func(i int, change float32) float64 {
			var sums Losses
			w.Flat()[i] += change
			table.expand(w, samples)
			for _, s := range samples {
				trainer.pass.forward(&s, table.rows, &w.Buckets[table.buckets[s.turn]])
				trainer.pass.judge(&s, &sums)
				sums.Policy += valueWeight * (math.Log1p(math.Exp(float64(trainer.pass.value))) - float64(s.target*trainer.pass.value))
			}
			w.Flat()[i] -= change
			return sums.Policy
		}
		checked, wrong := 0, 0
		for i, gradient := range trainer.gradient.Flat() {
			const step = 0.0005
			if i%13 > 0 || math.Abs(float64(gradient)) < 0.03 {
				continue
			}
			checked++
			if math.Abs((loss(i, step)-loss(i, -step))/(2*step)/float64(gradient)-1) > 0.1 {
				wrong++
			}
		}
		// A few steps cross the kink of a clipped unit.
		if checked < 100 || wrong > checked/25 {
			t.Errorf("%d of %d gradients are wrong", wrong, checked)
		}
	}
}

func TestATargetReachesBackOnlyOverSearchedMoves(t *testing.T) {
	games, err := ReadGames(strings.NewReader("2 a1:0 a2 a3:0 a4:0 a5:29997"), mnktest.Gomoku)
	if err != nil {
		t.Fatal(err)
	}
	got := Targets{Lambda: 0.5}.of(&games[0])
	if got[0] != 0.5 || got[2] != 0.625 || got[3] != 0.25 || got[4] != 1 {
		t.Errorf("targets %v", got)
	}
}

// A score of 100 that wins three games of four is worth ln 3 logits.
func TestTheCurveFitsTheShareOfWins(t *testing.T) {
	games, _ := ReadGames(strings.NewReader("2 a1:100\n2 a1 a2:-100\n2 a1:100 a2:-29990\n0 a1:100"), mnktest.Gomoku)
	if scale, scores, err := FitCurve(games); err != nil || scores != 4 || math.Abs(scale-100/math.Log(3)) > 0.01 {
		t.Errorf("%v from %d scores: %v", scale, scores, err)
	}
}

func TestSPSAMovesTowardTheWinner(t *testing.T) {
	tuner, random := NewTuner(search.Tuned, 0.05), rand.New(rand.NewPCG(1, 1))
	best := search.Tuned.RazorBase + 300
	for range 400 {
		pair, learn := tuner.Try(random)
		if first, second := TunablesOf(pair[0]).RazorBase-best, TunablesOf(pair[1]).RazorBase-best; first*first < second*second {
			learn(1)
		} else {
			learn(-1)
		}
	}
	if got := TunablesOf(tuner.Values()).RazorBase; got < best-20 || got > best+20 {
		t.Errorf("%d, not about %d", got, best)
	}
}

func TestABadGameIsRefusedWithItsLine(t *testing.T) {
	for _, bad := range []string{"3 h8", "1 h8 h8", "1 h8:x", "1 z99", "chess:8 1 a1", "caro:99 1 a1", "caro:15"} {
		if _, err := ReadGames(strings.NewReader("2 h8 i9:5\n"+bad), mnktest.Gomoku); err == nil || !strings.HasPrefix(err.Error(), "line 2") {
			t.Errorf("%q: %v", bad, err)
		}
	}
}

func FuzzReadGames(f *testing.F) {
	f.Add("renju:15 2 h8 i9:-31\n1 a1")
	f.Fuzz(func(t *testing.T, text string) {
		games, err := ReadGames(strings.NewReader(text), mnktest.Gomoku)
		for i := 0; err == nil && i < len(games); i++ {
			if again, err := ReadGames(strings.NewReader(games[i].String()), mnk.Rules{}); err != nil || again[0].String() != games[i].String() {
				t.Errorf("%s does not read back: %v", &games[i], err)
			}
		}
	})
}

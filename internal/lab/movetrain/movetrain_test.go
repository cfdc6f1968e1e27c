package movetrain

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/chess/human"
)

const header, scholarsMate = "white\tblack\tspeed\tresult\tmoves\n", "1200\t1750\tblitz\t1-0\te2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7\n"

func examplesFrom(t *testing.T, file, labels string) [Test + 1][]Example {
	t.Helper()
	games, err := ReadGames(strings.NewReader(file))
	folder := t.TempDir()
	if err == nil {
		err = Score(t.Context(), games, folder, 2)
	}
	if err != nil {
		t.Fatal(err)
	}
	taught, err := ReadLabels(strings.NewReader(labels))
	if err != nil {
		t.Fatal(err)
	}
	parts, err := Examples(games, folder, taught)
	if err != nil {
		t.Fatal(err)
	}
	games[0].Moves = games[0].Moves[:2]
	if _, err := Examples(games, folder, nil); err == nil {
		t.Error("the scores of other games were taken")
	}
	return parts
}

func TestWholeGamesAreHeldOutAndAHabitIsLearned(t *testing.T) {
	parts := examplesFrom(t, header+strings.Repeat(scholarsMate, 100), "")
	if len(parts[Training]) != 85*7 || len(parts[Validation]) != 5*7 || len(parts[Test]) != 10*7 {
		t.Fatalf("%d, %d and %d examples", len(parts[Training]), len(parts[Validation]), len(parts[Test]))
	}
	n, err := Train(t.Context(), parts[Training], Options{Epochs: 6, Plenty: 1, Threads: 2, Rate: 0.03, Seed: 1}, func(int, *human.Network) {})
	if fit := Measure(n, parts[Test], 2, 1100, 1300); err != nil || fit.Examples != 30 || fit.Matches != 1 {
		t.Error(fit, err)
	}

	other := examplesFrom(t, strings.Repeat("1200\t1200\tblitz\t*\td2d4 d7d5 c2c4 e7e6\n", 200), "")
	refitted, err := Train(t.Context(), other[Training], Options{Epochs: 1, Plenty: 1, Threads: 1, Rate: 0.0001, From: n}, func(int, *human.Network) {})
	if fit := Measure(refitted, parts[Test], 2, 1100, 1300); err != nil || fit.Matches != 1 || *refitted == *n {
		t.Error("a refit must keep the habit, and move the weights:", fit, err)
	}
}

func TestGradientsAreThoseOfTheLoss(t *testing.T) {
	example, random := examplesFrom(t, scholarsMate, "")[Test][5:6], rand.New(rand.NewPCG(1, 2))
	n := newNetwork(random)
	weights := n.Weights()
	for i := range weights {
		weights[i] += float32(0.03 * random.NormFloat64())
	}
	w := worker{network: n, gradient: new(human.Network)}
	w.learn(&example[0])
	checked, wrong := 0, 0
	for i, got := range w.gradient.Weights() {
		if math.Abs(float64(got)) < 0.01 || random.IntN(10) > 0 {
			continue
		}
		const step = 0.002
		lossAt := func(weight float32) float64 {
			weights[i] = weight
			return Measure(n, example, 0, 0, 3000).Loss
		}
		was := weights[i]
		want := (lossAt(was+step) - lossAt(was-step)) / (2 * step)
		weights[i] = was
		checked++
		if math.Abs(float64(got)-want) > 0.05*math.Abs(want)+0.001 {
			wrong++
		}
	}
	// A step across a ReLU's corner spoils a few.
	if checked < 100 || wrong > checked/10 {
		t.Errorf("%d of %d gradients differ from finite differences", wrong, checked)
	}
}

func FuzzReadGames(f *testing.F) {
	f.Add(header + scholarsMate)
	f.Add("1\t2\tbullet\t*\te2e5\n")
	f.Fuzz(func(t *testing.T, file string) {
		games, err := ReadGames(strings.NewReader(file))
		if err != nil && !strings.Contains(err.Error(), "line ") {
			t.Fatalf("no place in %v", err)
		} else if err != nil {
			return
		}
		for _, g := range games {
			for ply, s := range g.situations() {
				if !s.Game.Position.IsLegal(g.Moves[ply]) {
					t.Fatalf("ply %d is not legal", ply+1)
				}
			}
		}
	})
}

func TestATeacherIsLearnedFromInTrainingGamesAlone(t *testing.T) {
	var labels strings.Builder
	for number := range 300 {
		fmt.Fprintf(&labels, "%d\t1\t1500\td2d4:0.35 c2c4:0.15\n", number)
	}
	parts := examplesFrom(t, strings.Repeat("1200\t1200\tblitz\t*\te2e4 e7e5 g1f3\n", 300), labels.String())
	if len(parts[Training]) != 255*4 || len(parts[Test]) != 30*3 {
		t.Fatalf("%d and %d examples", len(parts[Training]), len(parts[Test]))
	}
	taught := parts[Training][1]
	n, err := Train(t.Context(), parts[Training], Options{Epochs: 60, Plenty: 1, Threads: 1, Rate: 0.01, Seed: 1}, func(int, *human.Network) {})
	w := worker{network: n}
	w.predict(&taught, taught.Position)
	if got := w.probabilities[slices.Index(taught.Target, slices.Max(taught.Target))]; err != nil || math.Abs(got-0.7) > 0.1 {
		t.Errorf("d4 has %.2f, and the teacher's 0.7: %v", got, err)
	}
}

func FuzzReadLabels(f *testing.F) {
	f.Add("3\t1\t1500\te2e4:0.6 d2d4:0.4\n")
	f.Add("3\t1\t1500\te2e4:NaN\n")
	f.Fuzz(func(t *testing.T, file string) {
		labels, err := ReadLabels(strings.NewReader(file))
		if err != nil && !strings.Contains(err.Error(), "line ") {
			t.Fatalf("no place in %v", err)
		}
		for _, l := range labels {
			if slices.ContainsFunc(l.moves, func(m labelledMove) bool { return !(m.probability >= 0 && m.probability <= 1) }) {
				t.Fatal(l)
			}
		}
	})
}

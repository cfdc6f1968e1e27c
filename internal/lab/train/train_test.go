package train

import (
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/nnue"
	"github.com/plywood-games/plywood/internal/lab/shard"
)

// materialGames labels side lines of random games by their material. It also returns the held-out positions.
func materialGames(t *testing.T, games int) (data *Data, heldOut []chess.Position) {
	folder, random := t.TempDir(), rand.New(rand.NewPCG(1, 1))
	file, err := shard.Create(filepath.Join(folder, "a"+shard.Extension), "")
	if err != nil {
		t.Fatal(err)
	}
	anyMove := func(p *chess.Position) chess.Move { return p.LegalMoves()[random.IntN(p.CountMoves())] }
	for game := range games {
		g := shard.Game{Start: chess.Start(), Result: shard.WhiteWon}
		for p := g.Start; len(g.Plies) < 100 && p.CountMoves() > 0; {
			ply := shard.Ply{Move: anyMove(&p)}
			for length := 1; length <= 3 && len(g.Plies)%4 == 0; length++ {
				var line shard.Line
				end := p
				if length == 2 {
					line.Moves, end = slices.Clone(ply.Lines[0].Moves), after(&p, ply.Lines[0].Moves...) // a walk
				}
				for len(line.Moves) < length && end.CountMoves() > 0 {
					m := anyMove(&end)
					line.Moves, end = append(line.Moves, m), after(&end, m)
				}
				line.Score = int16(100 * (end.Side(end.Turn()).Count() - end.Side(end.Turn().Other()).Count()))
				ply.Lines = append(ply.Lines, line)
				if game%validationEvery == 0 {
					heldOut = append(heldOut, end)
				}
			}
			g.Plies, p = append(g.Plies, ply), after(&p, ply.Move)
		}
		err = errors.Join(err, file.Write(&g))
	}
	data, loadErr := Load(folder, func(err error) { t.Error(err) })
	if err = errors.Join(err, loadErr, file.Close()); err != nil {
		t.Fatal(err)
	}
	return data, heldOut
}

func familiesOf(t *testing.T, data *Data, blocks []block) (all []family, largestWindow int) {
	for _, part := range data.windows(blocks) {
		window, err := readWindow(part)
		if err != nil {
			t.Fatal(err)
		}
		_, positions := total(part)
		all, largestWindow = append(all, window...), max(largestWindow, positions)
	}
	return all, largestWindow
}

func TestSmallWindowsHoldTheSamePositions(t *testing.T) {
	data, heldOut := materialGames(t, 350)
	whole, all := familiesOf(t, data, data.training)
	data.window = 1
	parts, largest := familiesOf(t, data, data.training)
	if _, counted := total(data.training); !reflect.DeepEqual(parts, whole) || largest > all/3 || counted != all || all+len(heldOut) < 350*70 {
		t.Errorf("%s: %d positions, and %d in one window", data, all, largest)
	}
	if err := os.Truncate(data.training[0].path, data.training[1].Start); err != nil {
		t.Fatal(err)
	}
	if err := Run(t.Context(), data, quick, nil); !errors.Is(err, shard.ErrCutOff) {
		t.Errorf("after the shard has shrunk: %v", err)
	}
}

func TestGradientsMatchFiniteDifferences(t *testing.T) {
	data, _ := materialGames(t, 2)
	families, _ := familiesOf(t, data, data.training)
	families = families[len(families)-12:] // kings move in them, so some accumulators are refreshed
	random := rand.New(rand.NewPCG(2, 2))
	tr, _ := newTrainer(data, Options{Recipe: Recipe{Loss: Loss{ResultShare: 0.5, CommonShare: 0.3}, Epochs: 1}, Threads: 1})
	m, w := tr.weights, tr.workers[0]
	const part = 5
	for _, weights := range [][]float32{floatsOf(&m.heads), m.tiles[part].floats(biasRow, tileRows-biasRow)} {
		for i := range weights {
			weights[i] += float32(random.NormFloat64() * 0.2)
		}
	}
	defer func(fastest kernels) { kernel = fastest }(kernel)
	for _, kernel = range []kernels{kernel, goKernels} {
		tr.takeLosses()
		w.gradient = tile{}
		tr.forward(families)
		w.backward(&tr.batch, m, part)
		heads := w.headGradient
		lossAt := func(weight *float32, step float32) float64 {
			defer func(was float32) { *weight = was }(*weight)
			*weight += step
			tr.takeLosses()
			tr.forward(families)
			return w.loss
		}
		check := func(name string, weights, gradient []float32, stride int) {
			checked := 0
			for i := 0; i < len(weights) && checked < 60; i += stride {
				if got := float64(gradient[i]); math.Abs(got) > 1e-3 {
					const step = 0.004
					if want := (lossAt(&weights[i], step) - lossAt(&weights[i], -step)) / (2 * step); math.Abs(want-got) > 0.05*math.Abs(want)+1e-4 {
						t.Errorf("%s, weight %d: gradient %g, want %g", name, i, got, want)
					}
					checked++
				}
			}
			if checked < 20 {
				t.Errorf("%s: only %d weights had a gradient", name, checked)
			}
		}
		check("inputs", m.tiles[part].floats(0, biasRow), w.gradient.floats(0, biasRow), 67)
		check("bias and outputs", m.tiles[part].floats(biasRow, tileRows-biasRow), w.gradient.floats(biasRow, tileRows-biasRow), 5)
		check("heads", floatsOf(&m.heads), floatsOf(&heads), 11)
	}
}

var quick = Options{Recipe: Recipe{Loss: Loss{CommonShare: 1}, Epochs: 3, BatchSize: 256, Rate: 0.004}, Threads: 2}

func epochs(t *testing.T, data *Data, options Options) (all []Stage) {
	t.Helper()
	if err := Run(t.Context(), data, options, func(e Stage) error { all = append(all, e); return nil }); err != nil {
		t.Fatal(err)
	}
	return all
}

func TestTheQuantisedNetworkMatchesTheTrainer(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	data, positions := materialGames(t, 400)
	data.window = 10_000
	all := epochs(t, data, quick)
	first, last := all[0], all[len(all)-1]
	if last.ValidationLoss > first.ValidationLoss*0.7 {
		t.Fatalf("the loss went from %g to %g", first.ValidationLoss, last.ValidationLoss)
	}
	stack := nnue.NewAccumulatorStack(last.Network)
	tr, _ := newTrainer(data, Options{Recipe: quick.Recipe, Threads: 1, Start: last.Network})
	validation, _ := familiesOf(t, data, data.validation)
	for _, f := range validation {
		tr.forward([]family{f})
		for i, want := range tr.workers[0].predictions[:len(f.labels)] {
			p := &positions[i]
			stack.Reset(p)
			if got := sigmoid(float32(stack.Evaluate(p)) * forWhite(p.Turn()) / nnue.UnitsPerCentipawn / nnue.CentipawnsPerLogit); math.Abs(float64(got-want)) > 0.003 {
				t.Fatalf("%s: the engine says %g, the trainer %g", p.FEN(), got, want)
			}
		}
		positions = positions[len(f.labels):]
	}

	still := quick
	still.Start, still.Epochs, still.Rate = last.Network, 1, 0
	if *epochs(t, data, still)[0].Network != *last.Network {
		t.Error("a run that learns nothing changed the network that it started from")
	}
}

func TestAResumedRunEndsLikeAWholeOne(t *testing.T) {
	data, _ := materialGames(t, 3)
	options := quick
	options.Epochs = 2
	whole := epochs(t, data, options)
	options.Checkpoint = whole[0].Checkpoint
	if rest := epochs(t, data, options); len(rest) != 1 || *rest[0].Network != *whole[1].Network || *rest[0].Network == *whole[0].Network {
		t.Errorf("%d more epochs, with another network", len(rest))
	}
	otherRate, otherStart, damaged := options, options, options
	otherRate.Rate, otherStart.Start, damaged.Checkpoint = 0.5, whole[0].Network, options.Checkpoint[:999]
	for _, bad := range []Options{otherRate, otherStart, damaged} {
		if err := Run(t.Context(), data, bad, nil); !errors.Is(err, ErrCheckpoint) {
			t.Errorf("got %v", err)
		}
	}
}

func TestOutputBucketsLearnThroughTheirSharedFactor(t *testing.T) {
	m, p := new(model), new(worker)
	output := func(bucket, side int) *row { return &m.tiles[0][outputRow(bucket, side)] }
	output(5, 0)[1], output(0, 0)[2] = maxWeight, -maxWeight
	p.gradient[outputRow(3, 0)] = row{-1, -1}
	params := adam.Step(1, 1, 0.1, 0)
	newOptimiser(m).Tiles[0].step(&m.tiles[0], p, update{shared: params, own: params})
	for name, pair := range map[string][2]float32{
		"its own and the shared part": {output(3, 0)[0], 0.2},
		"the shared part alone":       {output(7, 0)[0], 0.1},
		"the other side":              {output(3, 1)[0], 0},
		"a weight at its limit":       {output(5, 0)[1], maxWeight},
		"a weight with no gradient":   {output(0, 0)[2], -maxWeight},
	} {
		if math.Abs(float64(pair[0]-pair[1])) > 1e-4 {
			t.Errorf("%s: got %g, want %g", name, pair[0], pair[1])
		}
	}
	if p.gradient != (tile{}) {
		t.Error("the step left a gradient behind")
	}
}

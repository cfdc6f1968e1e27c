package train

import (
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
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
				for len(line.Moves) < length && end.CountMoves() > 0 {
					m := anyMove(&end)
					line.Moves, end = append(line.Moves, m), after(end, m)
				}
				line.Score = int16(100 * (end.Side(end.Turn()).Count() - end.Side(end.Turn().Other()).Count()))
				ply.Lines = append(ply.Lines, line)
				if game%validationEvery == 0 {
					heldOut = append(heldOut, end)
				}
			}
			g.Plies, p = append(g.Plies, ply), after(p, ply.Move)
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
	if err := data.eachWindow(blocks, func(window []family) error {
		all, largestWindow = append(all, window...), max(largestWindow, countPositions(window))
		return nil
	}); err != nil {
		t.Fatal(err)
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
	m, loss := randomModel(rand.New(rand.NewPCG(2, 2))), Loss{ResultShare: 0.5, CommonShare: 0.3}
	// An unrelated position has other perspectives than the parent, so it needs a refresh.
	f := families[len(families)-1]
	f.children = append(f.children, families[0].children[0])
	defer func(fastest kernels) { kernel = fastest }(kernel)
	for _, kernel = range []kernels{kernel, goKernels} {
		p, probe := &worker{Loss: loss, gradient: new(model)}, &worker{Loss: loss}
		p.computeLoss(m, &f)
		p.backward(m, &f)
		lossAt := func(weight *float32, step float32) float64 {
			defer func(was float32) { *weight = was }(*weight)
			*weight, probe.loss = *weight+step, 0
			probe.computeLoss(m, &f)
			return probe.loss
		}
		checked := 0
		for r := range modelRows {
			for i := r % 97; i < nnue.Hidden; i += 97 {
				if got, weight := float64(p.gradient.rows()[r][i]), &m.rows()[r][i]; math.Abs(got) > 1e-4 {
					const step = 0.002
					if want := (lossAt(weight, step) - lossAt(weight, -step)) / (2 * step); math.Abs(want-got) > 0.05*math.Abs(want)+3e-5 {
						t.Errorf("row %d, weight %d: gradient %g, want %g", r, i, got, want)
					}
					checked++
				}
			}
		}
		if checked < 100 {
			t.Errorf("only %d weights had a gradient", checked)
		}
	}
}

var quick = Options{Recipe: Recipe{Loss: Loss{CommonShare: 1}, Epochs: 3, BatchSize: 512, Rate: 0.002}, Threads: 2}

func epochs(t *testing.T, data *Data, options Options) (all []Epoch) {
	t.Helper()
	if err := Run(t.Context(), data, options, func(e Epoch) error { all = append(all, e); return nil }); err != nil {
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
	stack, m, p := nnue.NewAccumulatorStack(last.Network), dequantise(last.Network), new(worker)
	validation, _ := familiesOf(t, data, data.validation)
	for _, f := range validation {
		p.computeLoss(m, &f)
		for i := range f.children {
			stack.Reset(&positions[i])
			if got, want := sigmoid(float32(stack.Evaluate(&positions[i]))/nnue.UnitsPerCentipawn/nnue.CentipawnsPerLogit), p.children[i].prediction; math.Abs(float64(got-want)) > 0.002 {
				t.Fatalf("%s: the engine says %g, the trainer %g", positions[i].FEN(), got, want)
			}
		}
		positions = positions[len(f.children):]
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
	m, o, p := new(model), new(optimiser), &worker{gradient: new(model)}
	m.output[5][0][1], m.output[0][0][2] = maxWeight, -maxWeight
	o.start(m)
	p.gradient.output[3][0] = row{-1, -1}
	params := adam.Step(1, 1, 0.1, 0)
	for part := range stepParts {
		o.step(m, []*worker{p}, part, params, params)
	}
	for name, pair := range map[string][2]float32{
		"its own and the shared part": {m.output[3][0][0], 0.2},
		"the shared part alone":       {m.output[7][0][0], 0.1},
		"the other side":              {m.output[3][1][0], 0},
		"a weight at its limit":       {m.output[5][0][1], maxWeight},
		"a weight with no gradient":   {m.output[0][0][2], -maxWeight},
	} {
		if math.Abs(float64(pair[0]-pair[1])) > 1e-4 {
			t.Errorf("%s: got %g, want %g", name, pair[0], pair[1])
		}
	}
	if *p.gradient != (model{}) {
		t.Error("the step left a gradient behind")
	}
}

// A checkpoint resumes only if this text matches, so renaming a field of Recipe must not change it.
func TestCheckpointsDescribeTheRunInFixedWords(t *testing.T) {
	const want = "{Loss:{ResultShare:0 CommonShare:1} Epochs:3 BatchSize:512 Rate:0.002 Decay:0 ZoneDecay:0 Seed:0} from random weights" +
		" on 0 games: 0 positions in 0 families for training, 0 for validation"
	trainer, err := newTrainer(new(Data), quick)
	if err != nil {
		t.Fatal(err)
	}
	if got := trainer.progress.Run; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

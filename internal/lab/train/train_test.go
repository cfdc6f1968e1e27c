package train

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/nnue"
	"github.com/plywood-games/plywood/internal/lab/shard"
)

// countedGames labels random games by their material.
func countedGames(games int) (data *Data, positions []chess.Position) {
	data, random := new(Data), rand.New(rand.NewPCG(1, 1))
	for range games {
		g := shard.Game{Start: chess.Start(), Result: shard.Drawn}
		for p := g.Start; len(g.Plies) < 100 && p.CountMoves() > 0; {
			m := p.LegalMoves()[random.IntN(p.CountMoves())]
			g.Plies = append(g.Plies, shard.Ply{Move: m, Score: int16(100 * (p.Side(p.Turn()).Count() - p.Side(p.Turn().Other()).Count()))})
			positions = append(positions, p)
			p, _ = p.Play(m)
		}
		data.add(&g)
	}
	return data, positions
}

func TestGradientsMatchFiniteDifferences(t *testing.T) {
	data, _ := countedGames(2)
	s, m := &data.training[len(data.training)-1], randomModel(rand.New(rand.NewPCG(2, 2)))
	defer func(fastest kernels) { kernel = fastest }(kernel)
	for _, kernel = range []kernels{kernel, goKernels} {
		p := &pass{gradient: new(model)}
		p.backward(m, p.measure(m, s, 0.5))
		lossAt := func(i int, step float32) float64 {
			defer func(was float32) { m.flat()[i] = was }(m.flat()[i])
			m.flat()[i] += step
			probe := new(pass)
			probe.measure(m, s, 0.5)
			return probe.loss
		}
		checked := 0
		for i, got := range p.gradient.flat() {
			if math.Abs(float64(got)) > 1e-4 && i%7 == 0 {
				const step = 0.004
				if want := (lossAt(i, step) - lossAt(i, -step)) / (2 * step); math.Abs(want-float64(got)) > 0.05*math.Abs(want)+1e-5 {
					t.Errorf("weight %d: gradient %g, want %g", i, got, want)
				}
				checked++
			}
		}
		if checked < 20 {
			t.Errorf("only %d weights had a gradient", checked)
		}
	}
}

func TestTheEngineGetsTheNetworkThatWasLearnt(t *testing.T) {
	data, positions := countedGames(300)
	var first, last Epoch
	err := Run(t.Context(), data, Options{Epochs: 5, BatchSize: 1024, Rate: 0.003, Threads: 2}, func(e Epoch) error {
		if last = e; e.Number == 1 {
			first = e
		}
		return nil
	})
	if err != nil || last.ValidationLoss > first.ValidationLoss/2 {
		t.Fatalf("the loss went from %g to %g: %v", first.ValidationLoss, last.ValidationLoss, err)
	}
	stack, m := nnue.NewStack(last.Network), modelOf(last.Network)
	for _, p := range positions[:300] {
		stack.Reset(&p)
		s := newSample(&p, 0, shard.Drawn)
		if got, want := float32(stack.Evaluate(&p))/nnue.UnitsPerCentipawn, new(pass).forward(m, &s)*nnue.CentipawnsPerLogit; math.Abs(float64(got-want)) > 2 {
			t.Fatalf("%s: the engine says %g, the trainer %g", p.FEN(), got, want)
		}
	}
}

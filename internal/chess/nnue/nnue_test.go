package nnue

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
)

func shipped(t testing.TB) *Network {
	t.Helper()
	network, err := Shipped()
	if err != nil {
		t.Fatal(err)
	}
	return network
}

// The rows use all 16 bits, so that overflow must agree too.
func TestSIMDKernelsMatchTheGoKernels(t *testing.T) {
	t.Log("kernels:", Kernels())
	random, rows := rand.New(rand.NewPCG(1, 1)), new([Inputs]Row)
	for r := range rows {
		for i := range rows[r] {
			rows[r][i] = int16(random.Uint32()) >> (r % 2 * 6)
		}
	}
	pick := func() *Row { return &rows[random.IntN(Inputs)] }
	for round := range 500 {
		var got, want [3]Row
		a, b, c, d := pick(), pick(), pick(), pick()
		inputs := make([]uint16, 1+round%32)
		for i := range inputs {
			inputs[i] = uint16(random.IntN(Inputs))
		}
		addSub(&got[0], a, b, c)
		addSubGo(&want[0], a, b, c)
		addSubSub(&got[1], a, b, c, d)
		addSubSubGo(&want[1], a, b, c, d)
		combine(&got[2], a, rows, inputs[round%2:], inputs[:round%32/2])
		combineGo(&want[2], a, rows, inputs[round%2:], inputs[:round%32/2])
		if weights := &[2]Row{*c, *d}; got != want || activate(a, b, weights) != activateGo(a, b, weights) {
			t.Fatalf("round %d differs", round)
		}
	}
}

// referenceEval follows the package's description, in floating point.
func referenceEval(n *Network, p *chess.Position) float64 {
	bucket := (p.Occupied().Count() - 1) / 4
	logit := float64(n.OutputBias[bucket]) / (255 * 64)
	for half, side := range []chess.Color{p.Turn(), p.Turn().Other()} {
		kingBucket := min(p.King(side).Relative(side).Rank()+1, 3)
		if file := p.King(side).File(); kingBucket == 1 && (file < 2 || file > 5) {
			kingBucket = 0
		}
		for i := range Hidden {
			sum := float64(n.Bias[i])
			for b := p.Occupied(); b != 0; b = b.Rest() {
				piece, file, rank := p.At(b.First()), b.First().File(), b.First().Relative(side).Rank()
				if p.King(side).File() > 3 {
					file = 7 - file
				}
				sum += float64(n.Input[kingBucket*768+int(piece.Kind()-1)*128+int(piece.Color()^side)*64+rank*8+file][i])
			}
			logit += math.Pow(min(max(sum/255, 0), 1), 2) * float64(n.Output[bucket][half][i]) / 64
		}
	}
	return logit * CentipawnsPerLogit * UnitsPerCentipawn
}

func TestIncrementalUpdatesMatchARefresh(t *testing.T) {
	network, random := shipped(t), rand.New(rand.NewPCG(2, 2))
	stack, fresh := NewAccumulatorStack(network), NewAccumulatorStack(network)
	for _, fen := range []string{
		"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -",
		"1r2k1r1/P2p3P/8/4P3/4p3/8/p2P3p/1RK3R1 w GBgb -",
	} {
		root, _ := chess.ParseFEN(fen, chess.Standard)
		line := []chess.Position{root}
		stack.Reset(&root)
		for step := range 20000 {
			p := &line[len(line)-1]
			if moves := p.LegalMoves(); len(moves) == 0 || random.IntN(6) < len(line)-1 {
				stack.Pop()
				line = line[:len(line)-1]
			} else {
				m := moves[random.IntN(len(moves))]
				next, _ := p.Play(m)
				stack.Push(p, m)
				line = append(line, next)
			}
			p = &line[len(line)-1]
			if random.IntN(3) == 0 {
				fresh.Reset(p)
				got := stack.Evaluate(p)
				if got != fresh.Evaluate(p) || step%50 == 0 && math.Abs(float64(got)-referenceEval(network, p)) > 1 {
					t.Fatalf("%s: updated %d, fresh %d, reference %f", p.FEN(), got, fresh.Evaluate(p), referenceEval(network, p))
				}
			}
		}
	}
}

func TestNetworkFiles(t *testing.T) {
	file := shipped(t).Encode()
	if string(file) != string(shippedFile) {
		t.Error("the shipped network does not encode to its own file")
	}
	changed := func(at int) []byte {
		copied := append([]byte(nil), file...)
		copied[at]++
		return copied
	}
	for want, bad := range map[string][]byte{
		"not a Plywood network": file[:10], "version 2": changed(8), "shape": changed(16), "bytes of weights": file[:5000], "checksum": changed(999),
	} {
		if _, err := Decode(bad); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

package nnue

import (
	"encoding/binary"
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
		head := new(Head)
		for i := range HeadWidth {
			head.Bias[i], head.Output[i] = int32(random.Uint32())>>(round%16), int32(random.Uint32())>>(round%32)
			for g := range Groups {
				head.Weights[g/2][i][g%2] = int16(random.Uint32()) >> (round % 16)
			}
		}
		if weights := &[2]Row{*c, *d}; got != want || activate(a, b, weights, head) != activateGo(a, b, weights, head) {
			t.Fatalf("round %d differs", round)
		}
	}
}

// referenceEval follows the package's description, in floating point. The head's rounding leaves a few centipawns.
func referenceEval(n *Network, p *chess.Position) float64 {
	bucket := (p.Occupied().Count() - 1) / 4
	logit, groups := float64(n.OutputBias[bucket])/(255*64), make([]float64, Groups)
	for half, side := range []chess.Color{p.Turn(), p.Turn().Other()} {
		king := p.King(side).Relative(side)
		fromEdge := min(king.File(), 7-king.File())
		kingBucket := []int{fromEdge, 4 + fromEdge/2, 6, 7}[min(king.Rank(), 3)]
		for i := range Hidden {
			sum := float64(n.Bias[i])
			for b := p.Occupied(); b != 0; b = b.Rest() {
				piece, file, rank := p.At(b.First()), b.First().File(), b.First().Relative(side).Rank()
				if p.King(side).File() > 3 {
					file = 7 - file
				}
				sum += float64(n.Input[kingBucket*768+int(piece.Kind()-1)*128+int(piece.Color()^side)*64+rank*8+file][i])
			}
			groups[i/256*8+half*4+i%8/2] += math.Pow(min(max(sum/255, 0), 1), 2) * float64(n.Output[bucket][half][i]) / 64
		}
	}
	head := &n.Heads[bucket]
	for i := range HeadWidth {
		unit := float64(head.Bias[i]) / HeadBiasScale
		for g, group := range groups {
			unit += group * float64(head.Weights[g/2][i][g%2]) / HeadWeightScale
		}
		logit += math.Pow(min(max(math.Floor(unit*255)/255, 0), 1), 2) * float64(head.Output[i]) / 64
	}
	for _, group := range groups {
		logit += group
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
				if got != fresh.Evaluate(p) || step%50 == 0 && math.Abs(float64(got)-referenceEval(network, p)) > 12 {
					t.Fatalf("%s: updated %d, fresh %d, reference %f", p.FEN(), got, fresh.Evaluate(p), referenceEval(network, p))
				}
			}
		}
	}
}

func TestNetworkFiles(t *testing.T) {
	file := shipped(t).Encode()
	if again, err := Decode(file); err != nil || *again != *shipped(t) {
		t.Errorf("the network does not come back from its file: %v", err)
	}
	changed := func(at int) []byte {
		copied := append([]byte(nil), file...)
		copied[at]++
		return copied
	}
	for want, bad := range map[string][]byte{
		"not a Plywood network": file[:10], "version 3": changed(8), "shape": changed(16), "cut off": file[:5000], "checksum": changed(999),
		"do not fit": withHeader(headerFor(file[28:5000]), file[28:5000]),
	} {
		if _, err := Decode(bad); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func withHeader(h header, body []byte) []byte {
	file, _ := binary.Append(nil, binary.LittleEndian, h)
	return append(file, body...)
}

// The expected scores are those that commit 5a1d16d gives with the same file.
func TestAVersion1NetworkKeepsItsScores(t *testing.T) {
	random, body := rand.New(rand.NewPCG(3, 3)), []byte(nil)
	for range (4*768+1+16)*512 + 16 {
		body = binary.LittleEndian.AppendUint16(body, uint16(random.IntN(61)-30))
	}
	clear(body[len(body)-32:])
	h := headerFor(body)
	h.Version, h.Inputs, h.Hidden = 1, 4*768, 512
	network, err := Decode(withHeader(h, body))
	if err != nil {
		t.Fatal(err)
	}
	stack := NewAccumulatorStack(network)
	for fen, want := range map[string]int{
		"4k3/pp6/8/8/8/8/5PPP/6K1 w": -170, "k7/pp6/8/8/8/8/5PPP/2K5 b": -237, "8/ppk5/8/8/8/8/5PPK/8 w": -134, "8/pp6/k7/8/4K3/8/5PP1/8 b": 15,
	} {
		p, _ := chess.ParseFEN(fen, chess.Standard)
		stack.Reset(&p)
		if stack.Evaluate(&p) != want {
			t.Errorf("%s: %d, not %d", fen, stack.Evaluate(&p), want)
		}
	}
}

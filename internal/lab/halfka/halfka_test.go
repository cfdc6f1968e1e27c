package halfka

import (
	"bufio"
	"bytes"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
)

var stockfish = flag.String("stockfish", "/usr/games/stockfish", "the engine whose network and scores are compared")

func ask(t *testing.T, commands string) string {
	t.Helper()
	cmd := exec.Command(*stockfish)
	// export_net also writes Stockfish's small network into its folder, which must not be ours.
	cmd.Dir, cmd.Stdin = t.TempDir(), strings.NewReader(commands)
	answer, err := cmd.Output()
	if err != nil {
		t.Skipf("needs Stockfish: %v", err)
	}
	return string(answer)
}

// Stockfish shows pawns, on a scale that depends on the material. So each series keeps its material, and fits its scale.
func TestScoresAreStockfishs(t *testing.T) {
	path := filepath.Join(t.TempDir(), "net")
	ask(t, "export_net "+path+"\n")
	network, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	var positions []chess.Position
	var commands string
	const series = 60
	random := rand.New(rand.NewPCG(1, 1))
	for _, fen := range []string{
		"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - -", "r2q1rk1/pp2bppp/2n1p3/8/3P4/2N2N2/PP3PPP/R2Q1RK1 b - -",
		"2r3k1/5ppp/p3p3/8/8/1P2B1P1/P4P1P/3R2K1 w - -", "8/5pk1/6p1/8/3N4/6P1/5PKP/2b5 b - -", "8/8/4k3/1r6/8/3KP3/8/R7 w - -",
	} {
		p, _ := chess.ParseFEN(fen, chess.Standard)
		for range series {
			for played := false; !played; {
				m := p.LegalMoves()[random.IntN(p.CountMoves())]
				if next, _ := p.Play(m); !m.IsNoisy() && !next.InCheck() {
					p, played = next, true
				}
			}
			positions, commands = append(positions, p), commands+"position fen "+p.FEN()+"\neval\n"
		}
	}
	answers := regexp.MustCompile(`NNUE evaluation +([-+0-9.]+)`).FindAllStringSubmatch(ask(t, commands), -1)
	defer func(fastest kernels) { kernel = fastest }(kernel)
	for _, kernel = range []kernels{kernel, goKernels} {
		e := NewEvaluator(network)
		for first := 0; first < len(positions); first += series {
			var ours, theirs [series]float64
			var product, square float64
			for i := range series {
				p := &positions[first+i]
				if i%7 == 0 {
					e.SetParent(p)
				}
				ours[i] = float64(e.Evaluate(p) * (1 - 2*int(p.Turn())))
				theirs[i], _ = strconv.ParseFloat(answers[first+i][1], 64)
				product, square = product+ours[i]*theirs[i], square+ours[i]*ours[i]
			}
			for i := range series {
				if got := ours[i] * product / square; math.Abs(got-theirs[i]) > 0.015 || square == 0 {
					t.Fatalf("%s: %.3f, and Stockfish has %.2f", positions[first+i].FEN(), got, theirs[i])
				}
			}
		}
	}

	file, _ := os.ReadFile(path)
	for want, bad := range map[string][]byte{"not a network": file[1:], "cut off": file[:9999], "more layers": append(file, 0)} {
		if _, err := Read(bytes.NewReader(bad)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// The examples are those of the DWARF standard.
func TestSignedLEB128(t *testing.T) {
	in := &reader{Reader: bufio.NewReader(strings.NewReader(packedMark + "size\x02\x7e\xff\x00\x81\x7f\x80\x01\x80\x7f\xff\x7e"))}
	got := make([]int16, 7)
	readNumbers(in, got)
	if in.err != nil || !slices.Equal(got, []int16{2, -2, 127, -127, 128, -128, -129}) {
		t.Errorf("got %v, %v", got, in.err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte("\x20\x2f\xf3\x7ahash\x01\x00\x00\x00a\xb8\x4e\x23\x7f" + packedMark + "size\x80\x7f"))
	f.Fuzz(func(t *testing.T, file []byte) {
		if _, err := Read(bytes.NewReader(file)); err == nil && len(file) < features*widthStep {
			t.Error("so small a file cannot be a network")
		}
	})
}

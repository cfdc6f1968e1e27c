package nnue

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/mnktest"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

var testRules = []mnk.Rules{mnktest.Gomoku, mnktest.Exact, mnktest.Renju, mnktest.Caro, {Width: 26, Height: 20, K: 5}, {Width: 7, Height: 9, K: 4}, {Width: 12, Height: 12, K: 8}}

func newEvaluator(t *testing.T, rules mnk.Rules) *Evaluator {
	model, err := ShippedModel(rules)
	if err != nil {
		t.Fatal(err)
	}
	return NewEvaluator(model, pattern.NewBoard(rules))
}

// outputs returns the value, and then the logits of some moves.
func outputs(e *Evaluator, cells []pattern.Cell) []int32 {
	logits := make([]int32, len(cells))
	e.Policy(logits, cells, pattern.NoCell, pattern.NoCell)
	return append([]int32{int32(e.Value())}, logits...)
}

func TestUpdatesMatchARefresh(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, rules := range testRules {
		e := newEvaluator(t, rules)
		b, stones, played := e.board, mnk.Stones{}, []pattern.Cell{}
		e.Value()
		for range 100 {
			if empty := b.AppendEmpty(nil); len(played) == 0 || random.IntN(3) > 0 {
				played = append(played, empty[random.IntN(len(empty))])
				stones.Toggle(b.Turn(), b.Point(played[len(played)-1]))
				b.Play(played[len(played)-1])
			} else {
				b.Undo()
				stones.Toggle(b.Turn(), b.Point(played[len(played)-1]))
				played = played[:len(played)-1]
			}
			if random.IntN(4) == 0 {
				fresh := newEvaluator(t, rules)
				fresh.board.Load(stones, b.Turn())
				if cells := b.AppendEmpty(nil); !slices.Equal(outputs(e, cells), outputs(fresh, cells)) {
					t.Fatalf("%+v after %v: %d by updates, and %d afresh", rules, played, e.Value(), fresh.Value())
				}
			}
		}
	}
}

func TestMirrorsAndSwappedColoursChangeNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, rules := range testRules[:4] {
		e, board := newEvaluator(t, rules), mnktest.Random(t, rules, 190, false, random)
		outputsOf := func(move func(mnk.Point) mnk.Point, swap mnk.Side) []int32 {
			var stones mnk.Stones
			var cells []pattern.Cell
			for p := range board.Points() {
				if side, taken := board.At(p); taken {
					stones.Toggle(side^swap, move(p))
				} else {
					cells = append(cells, e.board.Cell(move(p)))
				}
			}
			e.board.Load(stones, board.Turn()^swap)
			return outputs(e, cells)
		}
		same := func(p mnk.Point) mnk.Point { return p }
		want := outputsOf(same, 0)
		transposed := outputsOf(func(p mnk.Point) mnk.Point { return mnk.Point{X: p.Y, Y: p.X} }, 0)
		mirrored := outputsOf(func(p mnk.Point) mnk.Point { return mnk.Point{X: 14 - p.X, Y: p.Y} }, 0)
		if !slices.Equal(transposed, want) || !slices.Equal(mirrored, want) || slices.Equal(outputsOf(same, 1), want) == (rules.Variant == mnk.Renju) {
			t.Errorf("%+v: %s is not judged as its images are", rules, board.Diagram())
		}
	}
}

// The weights take every value, so that sums wrap around and outputs saturate.
func TestTheKernelsGiveTheBitsOfTheirGoTwins(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for _, limit := range []int{100, 2000, math.MaxInt16} {
		fill := func(values []int16) {
			for i := range values {
				values[i] = int16(random.IntN(2*limit) - limit)
			}
		}
		rows, l := make([]row, 50), new(layer)
		for i := range rows {
			fill(rows[i][:])
		}
		for output := range Hidden {
			l.set(output, rows[0][output], Width, func(input int) int16 { return rows[output][input] })
		}
		changes, cells := make([]pattern.Change, 9), make([]pattern.Lines, 9)
		for i := range cells {
			for range 4 {
				cells[i] = cells[i]<<16 | pattern.Lines(random.IntN(len(rows)))
			}
			changes[i] = pattern.Change{Lines: cells[i], Old: cells[i].At(i % 4), New: pattern.Line(random.IntN(len(rows)))}
		}
		var got, want struct {
			sum, inputs    row
			hidden, linear [Hidden]int16
			scores         [9]int32
		}
		accumulate(&got.sum, &got.inputs, &rows[1], rows, changes)
		accumulateGo(&want.sum, &want.inputs, &rows[1], rows, changes)
		dense(&got.hidden, rows[2][:], l, 0)
		denseGo(&want.hidden, rows[2][:], l, 0)
		dense(&got.linear, rows[3][:Hidden], l, math.MinInt16)
		denseGo(&want.linear, rows[3][:Hidden], l, math.MinInt16)
		score(got.scores[:], cells, rows, &rows[4])
		scoreGo(want.scores[:], cells, rows, &rows[4])
		if got != want || dot(&rows[5], &rows[6]) != dotGo(&rows[5], &rows[6]) {
			t.Errorf("weights up to %d:\n%v\nin Go:\n%v", limit, got, want)
		}
	}
}

func TestADamagedNetworkIsRefused(t *testing.T) {
	flipped := slices.Clone(shippedFile)
	flipped[1000] ^= 1
	for _, file := range [][]byte{nil, shippedFile[:500], flipped, slices.Concat(shippedFile, []byte{0})} {
		if _, err := Decode(file); err == nil {
			t.Errorf("a file of %d bytes was accepted", len(file))
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(shippedFile)
	f.Add([]byte(signature))
	f.Fuzz(func(t *testing.T, file []byte) {
		if n, err := Decode(file); err == nil && !slices.Equal(Encode(n), file) {
			t.Error("the network does not give its file back")
		}
	})
}

package nnue

import (
	"math"

	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

// Evaluator runs a model on the position that a board has. It updates the accumulator only when asked for a result,
// from the board's undo log, so a search that only plays threats pays nothing for it.
type Evaluator struct {
	model *Model
	board *pattern.Board
	grid  *Grid
	stack []accumulator // by ply

	hiddenKey uint64 // the position that hidden belongs to
	hidden    [Hidden]int16
	lines     []pattern.Lines
}

// accumulator is the sum of all cells' activations. It is unsigned, which leaves room for 255 cells at their fullest.
type accumulator struct {
	sum row
	key uint64 // of the stones
}

// noKey marks what has not been computed. Zero would not do: it is the empty board's key.
const noKey = 1

// NewEvaluator returns an evaluator for a board with the model's rules. It allocates nothing afterwards.
func NewEvaluator(model *Model, b *pattern.Board) *Evaluator {
	e := &Evaluator{model: model, board: b, grid: NewGrid(b), stack: make([]accumulator, b.Size()+1), lines: make([]pattern.Lines, b.Size())}
	e.hiddenKey = noKey
	for i := range e.stack {
		e.stack[i].key = noKey
	}
	return e
}

// Value returns the mover's expected result as a logit, in points.
func (e *Evaluator) Value() int {
	h := e.runHidden()
	var values row
	dense((*[Hidden]int16)(values[:]), e.hidden[:], &h.value[0], 0)
	dense((*[Hidden]int16)(values[Hidden:]), e.hidden[:], &h.value[1], 0)
	return int(int64(dot(&values, &h.output)+h.outputBias) * PointsPerLogit >> (headBits + weightBits))
}

// Policy sets the logits of the mover's moves on some empty cells, in points. It is told the last two moves, which may
// be NoCell.
func (e *Evaluator) Policy(logits []int32, cells []pattern.Cell, ownLast, theirLast pattern.Cell) {
	h := e.runHidden()
	var weights row
	dense((*[Hidden]int16)(weights[:]), e.hidden[:], &h.policy[0], math.MinInt16)
	dense((*[Hidden]int16)(weights[Hidden:]), e.hidden[:], &h.policy[1], math.MinInt16)
	lines, logits := e.lines[:len(cells)], logits[:len(cells)]
	for i, c := range cells {
		lines[i] = e.board.LinesAt(c)
	}
	score(logits, lines, e.model.rows, &weights)
	for i, c := range cells {
		logits[i] = logits[i]>>activationBits*PointsPerLogit>>headBits +
			h.distances[0][e.grid.Distance(c, ownLast)] + h.distances[1][e.grid.Distance(c, theirLast)]
	}
}

// runHidden brings the hidden layer up to date, and returns the mover's head.
func (e *Evaluator) runHidden() *head {
	h := &e.model.heads[e.board.Turn()]
	if key := e.board.Key(); key != e.hiddenKey {
		e.hiddenKey = key
		var inputs row
		e.update(&inputs)
		dense(&e.hidden, inputs[:], &h.hidden, 0)
	}
	return h
}

// update computes the accumulator from the latest ply that has the right one, and sets the head's inputs from it.
func (e *Evaluator) update(inputs *row) {
	b := e.board
	now, from := &e.stack[b.Ply()], b.Ply()
	for from >= 0 && e.stack[from].key != b.StonesKey(from) {
		from--
	}
	if from < 0 {
		e.refresh(&now.sum)
		from = b.Ply()
	}
	accumulate(&now.sum, inputs, &e.stack[from].sum, e.model.rows, b.ChangesSince(from))
	now.key = b.StonesKey(b.Ply())
}

func (e *Evaluator) refresh(sum *row) {
	*sum = row{}
	for c := range e.board.Size() {
		if lines := e.board.LinesAt(c); lines != 0 {
			for i, value := range sumOf(e.model.rows, lines) {
				sum[i] += activate(value)
			}
		}
	}
}

package human

import (
	"fmt"

	"github.com/plywood-games/plywood/internal/chess"
)

// Input is the number of a fact that holds, and of its row in the network.
type Input uint16

// Inputs is how many there are. Encode checks that the facts fill it exactly.
const Inputs = 14420

// encoder numbers facts. Each call of one claims the next block of inputs, so the calls must come in the same order every time.
type encoder struct {
	inputs []Input
	next   int
}

// value is one of so many.
type value struct{ index, of int }

// one sets the input for a combination of values.
func (e *encoder) one(values ...value) { e.oneIf(true, values...) }

// oneIf is one, or else leaves its block without an input.
func (e *encoder) oneIf(holds bool, values ...value) {
	index, size := 0, 1
	for _, v := range values {
		index, size = index*v.of+v.index, size*v.of
	}
	if holds {
		e.inputs = append(e.inputs, Input(e.next+index))
	}
	e.next += size
}

func flag(holds bool) value {
	if holds {
		return value{1, 2}
	}
	return value{0, 2}
}

// upTo counts from 0, and stops at most.
func upTo(count, most int) value { return value{min(max(count, 0), most), most + 1} }

// band tells between which of some rising limits a number lies.
func band(number int, limits ...int) value {
	v := value{0, len(limits) + 1}
	for v.index < len(limits) && number >= limits[v.index] {
		v.index++
	}
	return v
}

// kind may be NoKind.
func kind(k chess.Kind) value { return value{int(k), int(chess.King) + 1} }

// piece may not.
func piece(k chess.Kind) value { return value{max(int(k-chess.Pawn), 0) % 6, 6} }

// Encoded is a situation as the network takes it.
type Encoded struct {
	Position []Input
	Moves    [][]Input // in the order of the candidates
}

// Encode finds the inputs of a position and of each of its candidates, of which there must be some.
func Encode(s *Situation, candidates []Candidate) Encoded {
	const usualInputs = 52
	v := newView(s, candidates)
	e := encoder{inputs: make([]Input, 0, usualInputs*(len(candidates)+1))}
	v.encodePosition(&e)
	encoded, firstOfMove := Encoded{Position: e.inputs, Moves: make([][]Input, len(candidates))}, e.next
	for i, c := range candidates {
		start := len(e.inputs)
		e.next = firstOfMove
		v.encodeMove(&e, c)
		encoded.Moves[i] = e.inputs[start:]
	}
	if e.next != Inputs {
		panic(fmt.Sprintf("the move model has %d inputs, and rows for %d", e.next, Inputs))
	}
	return encoded
}

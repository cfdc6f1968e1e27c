package opening

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/refusal"
)

// Stage writes how far an opening has got, to follow the board's diagram: "rif offer g9". It is "" once the opening is over.
func (s *State) Stage() string {
	if s.Task == Done {
		return ""
	}
	return strings.Join(append([]string{string(s.Rule), string(s.Task)}, names(s.Offered)...), " ")
}

// stonesAt holds the numbers of stones at which each rule sets each task.
var stonesAt = map[Rule]map[Task][]int{
	Swap2:       {Place: {0, 1, 2, 3, 4}, Choose: {3, 5}},
	RIF:         {Place: {0, 1, 2, 3}, Choose: {3}, Offer: {4}, Keep: {4}},
	Taraguchi10: {Place: {0, 1, 2, 3, 4}, Choose: {1, 2, 3, 4, 5}, Offer: {4}, Keep: {4}},
}

// ParseStage reads what Stage writes, for a board. A rule's name alone is its first task.
func ParseStage(board mnk.Board, text string) (State, error) {
	refused, fields := refusal.DiagramStage.With(refusal.Facts{"Text": text}), strings.Fields(text)
	if len(fields) == 1 {
		fields = append(fields, string(Place))
	}
	if len(fields) == 0 || !slices.Contains(RulesFor(board.Rules().Variant), Rule(fields[0])) {
		return State{}, refused
	}
	s := State{Board: board, Rule: Rule(fields[0]), Task: Task(fields[1])}
	if !slices.Contains(stonesAt[s.Rule][s.Task], s.Stones()) || !tookTurns(&board) {
		return State{}, refused
	}
	if s.Task == Keep {
		s.Task = Offer
	}
	for _, name := range fields[2:] {
		p, ok := mnk.ParsePoint(name)
		if !ok || s.Task != Offer {
			return State{}, refused
		}
		var err error
		if s, err = s.Play(Move{Point: p}); err != nil {
			return State{}, err
		}
	}
	if s.Task != Task(fields[1]) {
		return State{}, refused
	}
	return s, nil
}

// tookTurns reports whether the stones and the side to move are those of colours that have alternated.
func tookTurns(b *mnk.Board) bool {
	var counts [2]int
	for p := range b.Points() {
		if side, taken := b.At(p); taken {
			counts[side]++
		}
	}
	return counts[mnk.Black]-counts[mnk.White] == int(b.Turn())
}

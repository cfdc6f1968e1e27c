package player

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/opening"
	"github.com/plywood-games/plywood/internal/mnk/search"
)

// openingSearch scores the moves of an opening by ordinary searches of the boards that they lead to.
//
// A player whose opponent chooses a colour next gets the worse one, and so wants a level board. Black gets the worst
// of the fifth moves on offer. A stone that can still be levelled by a later one scores nothing.
type openingSearch struct {
	search func(*mnk.Board, search.Limits) search.Info
	// cancelled is the context's Err.
	cancelled func() error
	random    *rand.Rand
	wanted    int // lines

	depth int
	nodes uint64
}

// share returns a part of the nodes, and of the time that is left.
func share(limits search.Limits, part float64) search.Limits {
	if limits.Nodes > 0 {
		limits.Nodes = uint64(float64(limits.Nodes)*part) + 1
	}
	if !limits.Deadline.IsZero() {
		limits.Deadline = time.Now().Add(time.Duration(float64(time.Until(limits.Deadline)) * part))
	}
	return limits
}

// inTurn returns the limits for one of several searches that run one after another, and share the limits evenly.
func inTurn(limits search.Limits, index, count int) search.Limits {
	part := share(limits, 1/float64(count))
	part.Deadline = share(limits, 1/float64(count-index)).Deadline
	return part
}

func (o *openingSearch) isOver(limits search.Limits) bool {
	return o.cancelled() != nil || !limits.Deadline.IsZero() && time.Now().After(limits.Deadline)
}

// best returns a board's best lines, for the colour to move.
func (o *openingSearch) best(b *mnk.Board, count int, limits search.Limits) (lines []OpeningLine) {
	limits.MultiPV = count
	info := o.search(b, limits)
	o.depth, o.nodes = max(o.depth, info.Depth), o.nodes+info.Nodes
	for _, found := range info.Lines {
		line := OpeningLine{Score: found.Score, Own: found.Score}
		for _, p := range found.Moves {
			line.Moves = append(line.Moves, opening.Move{Point: p})
		}
		lines = append(lines, line)
	}
	return lines
}

// lines scores at least one legal move, and returns the best first.
func (o *openingSearch) lines(s *opening.State, limits search.Limits) (lines []OpeningLine) {
	switch s.Task {
	case opening.Choose:
		lines = o.choices(s, limits)
	case opening.Offer:
		lines = o.offers(s, limits)
	case opening.Keep:
		lines = o.compare(s, s.Moves(), limits)
	case opening.Place:
		lines = o.compare(s, o.candidates(s, share(limits, 0.15)), share(limits, 0.85))
	case opening.Done:
		lines = o.best(&s.Board, 1, limits)
	}
	return lines
}

func sortLines(lines []OpeningLine) {
	slices.SortStableFunc(lines, func(a, b OpeningLine) int { return cmp.Compare(b.Own, a.Own) })
}

// after returns the line that starts with a legal move, given the best line after it.
func after(s *opening.State, m opening.Move, rest func(next *opening.State) OpeningLine) OpeningLine {
	next, _ := s.Play(m)
	line := rest(&next)
	if sameColour := next.Mover() == s.Mover(); sameColour != (next.Swapped == s.Swapped) {
		line.Score = -line.Score
	}
	return OpeningLine{slices.Concat([]opening.Move{m}, line.Moves), line.Score, line.Score}
}

// outlook is a cheaper lines for a state that a move leads to. It tries only one fourth stone, and takes it that an
// opening can be levelled while a choice of colour is still to come.
func (o *openingSearch) outlook(s *opening.State, limits search.Limits) OpeningLine {
	switch {
	case s.Task != opening.Place:
		return o.lines(s, limits)[0]
	case isFourth(s):
		fourth := o.candidates(s, inTurn(limits, 0, 2))[0]
		return after(s, fourth, func(next *opening.State) OpeningLine { return o.outlook(next, inTurn(limits, 1, 2)) })
	default:
		return OpeningLine{}
	}
}

// isFourth reports whether the next stone is one that Black may answer with an offer of fifth moves.
func isFourth(s *opening.State) bool { return s.Rule != opening.Swap2 && s.Stones() == 3 }

func (o *openingSearch) choices(s *opening.State, limits search.Limits) (lines []OpeningLine) {
	// Either colour leads to the same board, so one search serves both.
	var coloured *OpeningLine
	for _, choice := range s.Choices() {
		lines = append(lines, after(s, opening.Move{Choice: choice}, func(next *opening.State) OpeningLine {
			if choice != opening.TakeBlack && choice != opening.TakeWhite {
				return o.outlook(next, limits)
			}
			if coloured == nil {
				coloured = new(o.outlook(next, limits))
			}
			return *coloured
		}))
	}
	sortLines(lines)
	return lines
}

// offers takes the best moves that are not symmetrical. Every offer of one opening asks for the same search, so that they agree.
func (o *openingSearch) offers(s *opening.State, limits search.Limits) (lines []OpeningLine) {
	b, missing := &s.Board, s.Offers()-len(s.Offered)
	isSame := func(p mnk.Point) func(OpeningLine) bool {
		return func(line OpeningLine) bool { return opening.Symmetrical(b, p, line.Moves[0].Point) }
	}
	main := limits
	if len(s.Offered) > 0 {
		main = share(limits, 0.8)
	}
	found := o.best(b, max(s.Offers(), o.wanted)*len(opening.Images(b, mnk.Point{})), main)
	for _, line := range found {
		if _, err := s.Play(line.Moves[0]); err == nil && !slices.ContainsFunc(lines, isSame(line.Moves[0].Point)) {
			lines = append(lines, OpeningLine{line.Moves[:1], line.Score, line.Score})
		}
	}
	worst := lines[min(missing, len(lines))-1].Score
	for i, p := range s.Offered {
		if at := slices.IndexFunc(found, isSame(p)); at >= 0 {
			worst = min(worst, found[at].Score)
			continue
		}
		next, _ := b.Play(p) // it was offered
		worst = min(worst, -o.best(&next, 1, inTurn(share(limits, 0.2), i, len(s.Offered)))[0].Score)
	}
	for i := range lines {
		lines[i].Score = min(lines[i].Score, worst)
	}
	return lines
}

// compare scores some moves by successive halving: each round searches the better half of the last for longer.
func (o *openingSearch) compare(s *opening.State, moves []opening.Move, limits search.Limits) (lines []OpeningLine) {
	finalists := max(o.wanted, 3)
	rounds := 1
	for count := len(moves); count > finalists; count = max(count/2, finalists) {
		rounds++
	}
	for round := range rounds {
		roundLimits := inTurn(limits, round, rounds)
		var scored []OpeningLine
		for i, m := range moves {
			// Even the shortest search takes a while, and dozens of them would lose on time.
			if round > 0 && o.isOver(limits) {
				return lines
			} else if i > 0 && o.isOver(limits) {
				break
			}
			scored = append(scored, after(s, m, func(next *opening.State) OpeningLine { return o.outlook(next, inTurn(roundLimits, i, len(moves))) }))
		}
		lines = scored
		sortLines(lines)
		moves = nil
		for _, line := range lines[:min(len(lines), max(len(lines)/2, finalists))] {
			moves = append(moves, line.Moves[0])
		}
	}
	return lines
}

// candidates returns the stones to compare. A fourth stone has to be strong, so the search picks those. Any other has
// to be level, which a weak one may be as well as a strong one, so those are picked at random near the others.
func (o *openingSearch) candidates(s *opening.State, limits search.Limits) (moves []opening.Move) {
	const strong, sampled = 6, 24
	legal := s.Moves()
	add := func(m opening.Move) {
		isSame := func(other opening.Move) bool {
			return other == m || s.Rule != opening.Swap2 && s.Stones() > 1 && opening.Symmetrical(&s.Board, other.Point, m.Point)
		}
		if slices.Contains(legal, m) && !slices.ContainsFunc(moves, isSame) {
			moves = append(moves, m)
		}
	}
	if isFourth(s) || s.Stones() == 4 {
		for _, line := range o.best(&s.Board, strong, limits) {
			add(line.Moves[0])
		}
	}
	if isFourth(s) && len(moves) > 0 {
		return moves
	}
	o.random.Shuffle(len(legal), func(i, j int) { legal[i], legal[j] = legal[j], legal[i] })
	slices.SortStableFunc(legal, func(a, b opening.Move) int { return cmp.Compare(remoteness(s, a.Point), remoteness(s, b.Point)) })
	for i := 0; i < len(legal) && len(moves) < max(sampled, o.wanted); i++ {
		add(legal[i])
	}
	return moves
}

// remoteness is 0 where a proposed stone looks natural, and more the further a point is from there. Black's first
// stone in swap2 stays off the centre, from where no third stone could level the game without lying far away.
func remoteness(s *opening.State, p mnk.Point) int {
	const nearEdge, farFromEdge, nearStone = 1, 4, 3
	rules := s.Board.Rules()
	if s.Stones() == 0 {
		edge := min(p.X, p.Y, rules.Width-1-p.X, rules.Height-1-p.Y)
		return max(nearEdge-edge, edge-farFromEdge, 0)
	}
	nearest := mnk.MaxSize
	for other := range s.Board.Points() {
		if _, taken := s.Board.At(other); taken {
			nearest = min(nearest, p.Distance(other))
		}
	}
	return max(nearest-nearStone, 0)
}

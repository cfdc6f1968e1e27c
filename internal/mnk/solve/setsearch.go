package solve

// role says whether a side is the one whose win is in question.
type role uint8

const (
	attacker role = iota
	defender
)

// node is a position, reduced to each side's live winning sets.
type node struct {
	sets       [2]winningSets
	turn       role
	ply        int
	key        uint64 // set once the node has been looked up
	symmetries uint8  // a bit for each of setSearch.permutations that leaves the position unchanged
}

// result says whether the attacker wins a node.
type result struct {
	// zone is the relevance zone of a failed attack: the attack would fail even if the attacker were given every cell
	// outside it. It is allCells if the defence relies on threats of its own.
	zone  cellSet
	move  int // a cell's index; meaningful only if the side to move succeeds
	wins  bool
	exact bool // no move that could change the answer was left out
}

// iteration is one search of iterative broadening, in which each side tries only its best few moves. Few defending
// moves prove a draw cheaply, and few attacking moves a win.
type iteration struct {
	number int
	widths [2]int // by role: the most moves tried at a node
	// weights orders the moves. It weighs the attacker's sets and the defender's.
	weights [2]weightTable
}

// setSearch is a depth-first AND/OR search on winning sets of at most 64 cells in all. It asks whether the attacker
// can force a win. The defender's own sets matter only as threats that gain time. Without them this is the
// Maker–Breaker game, in which the defender only blocks.
type setSearch struct {
	iteration
	tt           *transpositionTable
	team         *team // nil for a search on one thread
	soloNodes    uint64
	pairer       pairer
	permutations [][64]uint8
	arena        winningSets   // a stack of the sets of the nodes on the current line
	stats        [66]cellStats // by ply
	control      *control
}

func attackerWins(move int) result                { return result{move: move, wins: true, exact: true} }
func defenderHolds(zone cellSet, move int) result { return result{zone: zone, move: move, exact: true} }

// successFor is the result when a side is certain to complete a set.
func successFor(who role, move int) result {
	if who == attacker {
		return attackerWins(move)
	}
	return defenderHolds(allCells, move)
}

// search solves a node. Its steps go on in searchUnforced. Once control has stopped, its results are meaningless.
func (s *setSearch) search(n node) result {
	// Step 1. Count the node, and poll the limits.
	if s.control.tick() {
		return result{}
	}

	// Step 2. Immediate threats: a win in one, two threats that cannot both be blocked, a forced block, or a fork.
	ours, theirs := n.sets[n.turn].threats(), n.sets[n.turn^1].threats()
	switch {
	case ours.wins != 0:
		return successFor(n.turn, ours.wins.first())
	case theirs.wins.count() > 1:
		return successFor(n.turn^1, theirs.wins.first())
	case theirs.wins != 0:
		r := s.searchMove(&n, theirs.wins.first())
		if n.turn == attacker {
			r.zone = allCells
		}
		return r
	case ours.forks != 0:
		return successFor(n.turn, ours.forks.first())
	}

	// Step 3. Partial pairing: drop the sets that pairs of equivalent cells cover. If none is left, the attack fails.
	stats := &s.stats[n.ply]
	paired := stats.dropEquivalentPairs(&n)
	r := defenderHolds(0, paired.first())
	if len(n.sets[attacker]) > 0 {
		// Step 4. Transposition table lookup, and a store after the search.
		var found bool
		k, before := keyOf(&n), s.control.ticks
		n.key = k.index
		if r, found = s.tt.probe(k, s.number); !found {
			r = s.searchUnforced(&n, stats, ours, theirs)
			if !s.control.stopped {
				s.tt.store(k, s.number, r, s.control.ticks-before)
			}
		}
	}
	r.zone |= paired
	return r
}

// searchUnforced solves a node in which neither side has a win in one, and the mover has no fork.
func (s *setSearch) searchUnforced(n *node, stats *cellStats, ours, theirs threats) result {
	// Step 5. Pairing strategy: if disjoint pairs cover all the sets, the defender answers within each pair.
	makerBreaker, steps := len(n.sets[defender]) == 0, counterplaySteps
	if makerBreaker {
		steps = makerBreakerSteps
	}
	if used, stone, found := s.pairer.find(n.sets[attacker], n.turn == defender, steps); found {
		return defenderHolds(used, stone)
	}

	if n.turn == attacker {
		// Step 6. Erdős–Selfridge criterion: with so low a potential, the defender blocks every set.
		if stats.erdosSelfridgeDraw() {
			return defenderHolds(stats.live, 0)
		}

		// Step 7. Decomposition: in the Maker–Breaker game, unconnected groups of sets are independent games.
		if makerBreaker {
			if part := n.sets[attacker].component(); part != stats.live {
				return s.searchComponents(n, part)
			}
		}
	}

	// Step 8. Move generation: leave out dominated cells, and against a fork keep only defences and forcing moves.
	stats.reset()
	stats.add(n.sets[attacker], &s.weights[attacker])
	stats.add(n.sets[defender], &s.weights[defender])
	moves := stats.undominated()
	if theirs.forks != 0 {
		moves &= n.sets[n.turn^1].forkDefences(theirs.forks) | ours.forcing
	}

	// Step 9. Search the moves.
	if n.turn == defender {
		if makerBreaker {
			stats.weighBlocks(n.sets[attacker])
		}
		return s.searchDefender(n, stats, moves)
	}
	r := s.searchAttacker(n, stats, moves)
	if theirs.forks != 0 {
		r.zone = allCells
	}
	return r
}

// searchComponents solves one connected component and the rest separately. The attacker must win one of them, because
// the defender can answer each stone in the part where it was played.
func (s *setSearch) searchComponents(n *node, part cellSet) result {
	combined := defenderHolds(0, 0)
	for _, other := range [2]cellSet{^part, part} {
		top := len(s.arena)
		s.arena = n.sets[attacker].appendDisjoint(s.arena, other)
		r := s.search(node{sets: [2]winningSets{attacker: s.arena[top:]}, ply: n.ply + 1})
		s.arena = s.arena[:top]
		if r.wins {
			return r
		}
		combined.zone, combined.exact = combined.zone|r.zone, combined.exact && r.exact
	}
	return combined
}

// searchAttacker searches an OR node: it tries moves until one wins. Relevance zone pruning: a defence that refutes
// one move also refutes every move outside its zone.
func (s *setSearch) searchAttacker(n *node, stats *cellStats, moves cellSet) result {
	combined, unrefuted := defenderHolds(0, 0), stats.live
	for tried := 0; moves&unrefuted != 0; tried++ {
		if tried == s.widths[attacker] {
			return result{zone: allCells}
		}
		if level := n.ply / 2; level < shownMoves {
			s.control.line[level] = moveCount{tried, min(s.countDistinct(n, moves&unrefuted), s.widths[attacker]-tried)}
			clear(s.control.line[level+1:])
		}
		r := s.searchNext(n, stats, moves&unrefuted, tried)
		if r.wins || s.control.stopped {
			return r
		}
		combined.zone, combined.exact = combined.zone|r.zone, combined.exact && r.exact
		unrefuted &= r.zone &^ s.symmetricMoves(n, r.move)
		if n.symmetries != 0 {
			combined.zone = allCells // extra attacking stones would break the symmetry that pruned moves
		}
	}
	// The moves left were skipped as dominated. That holds only while their dominators are empty, so the zone must
	// include those.
	for ; unrefuted != 0; unrefuted &= unrefuted - 1 {
		combined.zone |= stats.dominators[unrefuted.first()] & moves
	}
	return combined
}

// searchDefender searches an AND node: it tries moves until one holds.
func (s *setSearch) searchDefender(n *node, stats *cellStats, moves cellSet) result {
	combined := attackerWins(stats.heaviest(stats.live))
	for tried := 0; moves != 0; tried++ {
		if tried == s.widths[defender] {
			return result{wins: true}
		}
		r := s.searchNext(n, stats, moves, tried)
		if !r.wins || s.control.stopped {
			return r
		}
		combined.exact, moves = combined.exact && r.exact, moves&^s.symmetricMoves(n, r.move)
	}
	return combined
}

// symmetricMoves returns a move and its images under the node's symmetries.
func (s *setSearch) symmetricMoves(n *node, move int) cellSet {
	moves := cellSet(1) << move
	for rest := cellSet(n.symmetries); rest != 0; rest &= rest - 1 {
		moves |= 1 << s.permutations[rest.first()][move]
	}
	return moves
}

// countDistinct counts moves, and a move's images with it as one.
func (s *setSearch) countDistinct(n *node, moves cellSet) (count int) {
	for ; moves != 0; moves &^= s.symmetricMoves(n, moves.first()) {
		count++
	}
	return count
}

// searchMove solves the child after a move. The child keeps the symmetries that fix the move.
func (s *setSearch) searchMove(n *node, move int) result {
	cell, top := cellSet(1)<<move, len(s.arena)
	child := node{turn: n.turn ^ 1, ply: n.ply + 1}
	for rest := cellSet(n.symmetries); rest != 0; rest &= rest - 1 {
		if int(s.permutations[rest.first()][move]) == move {
			child.symmetries |= uint8(rest & -rest)
		}
	}
	s.arena = n.sets[n.turn].appendAfterClaim(s.arena, cell)
	middle := len(s.arena)
	s.arena = n.sets[n.turn^1].appendDisjoint(s.arena, cell)
	child.sets[n.turn], child.sets[n.turn^1] = s.arena[top:middle], s.arena[middle:]
	r := s.search(child)
	s.arena, r.move = s.arena[:top], move
	if n.turn == defender {
		r.zone |= cell
	}
	return r
}

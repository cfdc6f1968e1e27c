package search

// elect returns the worker whose best move the threads favour. Each votes for its own, the more
// strongly the deeper it searched and the higher it scored. A proven mate needs no votes.
func elect(workers []*worker) *worker {
	lowest, winner, most := infinity, workers[0], -1
	for _, w := range workers {
		if w.completed > 0 {
			lowest = min(lowest, w.roots[0].settled)
		}
	}
	for _, candidate := range workers {
		if candidate.completed == 0 {
			continue
		}
		best, votes := &candidate.roots[0], 0
		for _, w := range workers {
			if w.roots[0].move() == best.move() {
				votes += (w.roots[0].settled - lowest + voteBase) * w.completed
			}
		}
		switch leading := winner.roots[0].settled; {
		case most >= 0 && (isMate(leading) || isMate(best.settled)):
			// Where a mate is in sight, a higher score leads if it is a win, or belongs to another move.
			if best.settled > leading && (best.settled >= mateBound || best.move() != winner.roots[0].move()) {
				winner, most = candidate, votes
			}
		case votes > most:
			winner, most = candidate, votes
		}
	}
	return winner
}

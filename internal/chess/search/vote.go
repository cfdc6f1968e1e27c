package search

// voteBase is added to a thread's lead over the lowest score, so that depth counts even among equal scores.
const voteBase = 20

// bestThread returns the worker whose move to play, by thread voting: each thread votes for its best move,
// with more weight the deeper it searched and the higher it scored. A proven mate needs no votes.
func bestThread(workers []*worker) *worker {
	lowest, winner, most := infinity, workers[0], -1
	for _, w := range workers {
		if w.completedDepth > 0 {
			lowest = min(lowest, w.roots[0].reportedScore)
		}
	}
	for _, candidate := range workers {
		if candidate.completedDepth == 0 {
			continue
		}
		best, votes := &candidate.roots[0], 0
		for _, w := range workers {
			if w.roots[0].move() == best.move() {
				votes += (w.roots[0].reportedScore - lowest + voteBase) * w.completedDepth
			}
		}
		switch leading := winner.roots[0].reportedScore; {
		case most >= 0 && (isDecisive(leading) || isDecisive(best.reportedScore)):
			// With a mate score on either side, the higher score wins if it is a mate for us or belongs to another move.
			if best.reportedScore > leading && (best.reportedScore >= decisiveBound || best.move() != winner.roots[0].move()) {
				winner, most = candidate, votes
			}
		case votes > most:
			winner, most = candidate, votes
		}
	}
	return winner
}

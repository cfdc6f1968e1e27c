package search

import "github.com/plywood-games/plywood/internal/chess"

// quiesce plays out captures, promotions and answers to check, until the position is calm enough to evaluate.
func (w *worker) quiesce(ply, alpha, beta int, onPV bool) int {
	f := w.at(ply)
	if score, over := w.enter(f, ply, onPV); over {
		return score
	}
	p := &f.position
	w.classify(ply)
	hashed := w.table.probe(p.Key())
	hashScore, wasPV := hashed.score(ply), hashed.wasPV()
	if !onPV && hashed.bound().settles(hashScore, beta) {
		return hashScore
	}

	// Out of check, the mover may stand pat.
	best, rawEval := matedAt(ply), noScore
	if !p.InCheck() {
		rawEval = hashed.eval()
		if rawEval == noScore {
			rawEval = w.evaluate(p)
		}
		best = corrected(p, rawEval, w.histories.correctionFor(&f.likeness))
		if hashed.bound().settles(hashScore, best) && !isMate(hashScore) {
			best = hashScore
		}
		if best >= beta {
			if hashed == noEntry {
				w.table.store(p.Key(), newEntry(chess.NoMove, noScore, rawEval, -1, ply, noBound, false))
			}
			return towardBeta(best, beta, 1)
		}
		alpha = max(alpha, best)
	}

	picker, hashMove := &w.pickers[0][ply], hashed.move()
	if hashMove != chess.NoMove && !p.IsLegal(hashMove) {
		hashMove = chess.NoMove
	}
	if p.InCheck() {
		f.threats = p.Threats()
		picker.start(hashMove, chess.NoMove)
	} else {
		picker.startNoisy(hashMove)
	}

	hope, bestMove, moveCount := best+quiescenceFutility, chess.NoMove, 0
	for m := w.nextMove(picker, ply); m != chess.NoMove; m = w.nextMove(picker, ply) {
		w.table.prefetch(p.KeyAfter(m))
		if best > -mateBound {
			if !p.InCheck() && hope+gain(p, m) <= alpha && !checksDirectly(p, m) {
				best = max(best, hope+gain(p, m))
				continue
			}
			if moveCount >= quiescenceMoves {
				break
			}
			if !winsAtLeast(p, m, quiescenceExchange) {
				continue
			}
		}
		moveCount++
		w.play(ply, m)
		score := -w.quiesce(ply+1, -beta, -alpha, onPV)
		w.network.Pop()
		if w.stopped {
			return drawn
		}
		best = max(best, score)
		if score > alpha {
			alpha, bestMove = score, m
			if onPV {
				w.lines[ply].set(m, &w.lines[ply+1])
			}
			if score >= beta {
				best = towardBeta(best, beta, 1)
				break
			}
		}
		picker.skipQuiets = best > -mateBound
	}
	w.table.store(p.Key(), newEntry(bestMove, best, rawEval, 0, ply, UpperBound<<one(best >= beta), wasPV))
	return best
}

package search

import "github.com/plywood-games/plywood/internal/chess"

// quiescence is the quiescence search (qsearch). It searches captures, promotions and check evasions
// until the position is quiet, because the evaluation is unreliable in the middle of an exchange.
func (w *worker) quiescence(ply, alpha, beta int, onPV bool) int {
	f := w.at(ply)

	// Step 1. Limits and draws, as in the main search.
	if score, over := w.enterNode(f, ply, onPV); over {
		return score
	}
	p := &f.position
	w.setCorrectionKeys(ply)

	// Step 2. Transposition table cutoff: an entry of any depth is deep enough here.
	entry := w.tt.probe(p.Key())
	ttScore, ttPV := entry.score(ply, p.HalfmoveClock()), entry.ttPV()
	if !onPV && entry.bound().isConclusive(ttScore, beta) {
		return ttScore
	}

	// Step 3. Stand pat: out of check the side to move need not capture, so the static evaluation is a lower bound.
	best, rawEval := matedAt(ply), noScore
	if !p.InCheck() {
		rawEval = entry.eval()
		if rawEval == noScore {
			rawEval = w.evaluate(p)
		}
		best = correctedEval(p, rawEval, w.histories.correctionFor(&f.correctionKeys))
		if entry.bound().isConclusive(ttScore, best) && !isDecisive(ttScore) {
			best = ttScore
		}
		if best >= beta {
			if entry == ttMiss {
				w.tt.store(p.Key(), newTTEntry(chess.NoMove, noScore, rawEval, -1, ply, noBound, false))
			}
			return towardBeta(best, beta, 1)
		}
		alpha = max(alpha, best)
		if m := w.mateInOne(ply); m != chess.NoMove {
			if onPV {
				w.pvs[ply].set(m, &pvLine{})
			}
			return -matedAt(ply + 1)
		}
	}

	// Step 4. Move ordering: all evasions in check, and otherwise only captures and promotions.
	picker, ttMove := &w.pickers[0][ply], entry.move()
	if ttMove != chess.NoMove && !p.IsLegal(ttMove) {
		ttMove = chess.NoMove
	}
	if p.InCheck() {
		f.threats = p.Threats()
		picker.start(ttMove, chess.NoMove)
	} else {
		picker.startNoisy(ttMove)
	}

	// On a nearly empty board any capture or evasion may be the one that reaches a known draw, so none is skipped.
	mayPrune := p.Occupied().Count() >= quiescencePruningPieces
	futilityValue, bestMove, moveCount := best+quiescenceFutilityMargin, chess.NoMove, 0
	for m := w.nextMove(picker, ply); m != chess.NoMove; m = w.nextMove(picker, ply) {
		w.tt.prefetch(p.KeyAfter(m))
		if mayPrune && best > -decisiveBound {
			// Step 5. Delta (futility) pruning: skip a capture that would stay below alpha even if it won the piece for free,
			// or that wins nothing when something is needed.
			if !p.InCheck() && futilityValue <= alpha && !givesDirectCheck(p, m) {
				if hoped := futilityValue + materialGain(p, m); hoped <= alpha {
					best = max(best, hoped)
					continue
				} else if !seeAtLeast(p, m, 1) {
					best = max(best, futilityValue)
					continue
				}
			}

			// Step 6. Move count pruning: if the first few moves fail, the rest rarely succeed.
			if moveCount >= quiescenceMoveLimit {
				break
			}

			// Step 7. SEE pruning: skip a move that loses material.
			if !seeAtLeast(p, m, quiescenceSEEThreshold) {
				continue
			}
		}

		// Step 8. Search the move, then raise alpha or cut off.
		moveCount++
		w.makeMove(ply, m)
		score := -w.quiescence(ply+1, -beta, -alpha, onPV)
		w.accumulators.Pop()
		if w.stopped {
			return drawScore
		}
		best = max(best, score)
		if score > alpha {
			alpha, bestMove = score, m
			if onPV {
				w.pvs[ply].set(m, &w.pvs[ply+1])
			}
			if score >= beta {
				best = towardBeta(best, beta, 1)
				break
			}
		}
		// Once one evasion avoids mate, the quiet ones are skipped.
		if mayPrune && best > -decisiveBound {
			picker.skipQuiets = true
		}
	}

	// Step 9. Store the result in the transposition table.
	w.tt.store(p.Key(), newTTEntry(bestMove, best, rawEval, 0, ply, UpperBound<<b2i(best >= beta), ttPV))
	return best
}

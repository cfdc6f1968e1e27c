package search

import (
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/syzygy"
)

// tableDepthBonus is added to the depth of a TT entry from the endgame tables, which spares a probe.
const tableDepthBonus = 6

// tableScore turns a result of the endgame tables into a score. What the fifty-move rule draws leans a little toward
// the side that could otherwise win.
func tableScore(result syzygy.WDL, ply int) (int, Bound) {
	switch result {
	case syzygy.Win:
		return tableWin - ply, LowerBound // a mate would score higher
	case syzygy.Loss:
		return ply - tableWin, UpperBound
	default:
		return drawScore + int(result), Exact
	}
}

// probeTables looks a node up in the WDL tables, which are exact only straight after a capture or a pawn move. If the
// result does not end the node, it limits the node's score while the search looks for a mate.
func (w *worker) probeTables(n *node) (score int, cutoff bool) {
	if !w.job.probes(&n.position) {
		return 0, false
	}
	result, found := w.job.tables.WDL(&n.position)
	if !found {
		return 0, false
	}
	w.tableHits.Add(1)
	score, bound := tableScore(result, n.ply)
	if bound == Exact || bound == LowerBound && score >= n.beta || bound == UpperBound && score <= n.alpha {
		w.tt.store(n.position.Key(), newTTEntry(n.ttMove, score, n.entry.eval(), min(n.depth+tableDepthBonus, MaxDepth), n.ply, bound, n.ttPV))
		return score, true
	}
	if bound == LowerBound {
		n.best, n.alpha = score, max(n.alpha, score)
	} else {
		n.ceiling = score
	}
	return 0, false
}

func (j *job) probes(p *chess.Position) bool {
	return p.HalfmoveClock() == 0 && !j.judged && j.tables.Covers(p)
}

// judgeRoots ranks the root moves by the DTZ tables, if they have the root. The search then picks only among moves of
// one rank, and no longer probes: to the WDL tables all wins look alike, so they would lead it nowhere.
func (j *job) judgeRoots(moves []chess.Move) {
	if !j.tables.Covers(&j.game.Position) {
		return
	}
	var verdicts []syzygy.Verdict
	verdicts, j.judged = j.tables.Judge(j.game, moves)
	for i, verdict := range verdicts {
		j.roots[i].verdict = verdict
	}
	sortRoots(j.roots)
}

// peersOf returns the first root move, with those after it that the tables rank alike.
func peersOf(roots []rootMove) []rootMove {
	if end := slices.IndexFunc(roots, func(r rootMove) bool { return r.verdict.Rank != roots[0].verdict.Rank }); end >= 0 {
		return roots[:end]
	}
	return roots
}

// judgedLine puts the tables' verdict in place of the search's guess. A mate that bears the verdict out says more.
func judgedLine(line Line, verdict syzygy.Verdict) Line {
	score, _ := tableScore(verdict.Result, 1)
	if _, mates := line.Score.Mate(); !mates || !isDecisive(score) {
		line.Score, line.Bound = Score(score), Exact
	}
	return line
}

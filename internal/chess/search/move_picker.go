package search

import (
	"math"

	"github.com/plywood-games/plywood/internal/chess"
)

type stage uint8

const (
	stageTTMove stage = iota
	stageGenerateNoisy
	stageGoodNoisy
	stageKiller
	stageGenerateQuiet
	stageQuiet
	stageBadNoisy
)

// movePicker is the move picker, which does the move ordering: the TT move, good captures, the killer move,
// quiet moves, then bad captures. It generates and scores them in stages, because most nodes cut off before
// they need them all. A noisy move is a capture or a promotion.
type movePicker struct {
	stage      stage
	skipQuiets bool
	skipSEE    bool // the caller applies SEE itself, so bad captures are not deferred
	ttMove     chess.Move
	killer     chess.Move
	left       int // how many of moves are still to be picked
	badCount   int
	badNext    int
	moves      [chess.MaxMoves]scoredMove
	bad        [chess.MaxMoves / 2]chess.Move
}

// scoredMove packs a score above a move, so that integer comparison orders by score.
type scoredMove int64

func newScoredMove(m chess.Move, score int) scoredMove {
	return scoredMove(score)<<32 | scoredMove(m)<<16
}
func (s scoredMove) move() chess.Move { return chess.Move(s >> 16) }
func (s scoredMove) score() int       { return int(s >> 32) }

// start prepares for all moves. The TT move must be legal or NoMove; the killer may be anything.
func (mp *movePicker) start(ttMove, killer chess.Move) {
	mp.stage, mp.ttMove, mp.killer = stageTTMove, ttMove, killer
	mp.skipQuiets, mp.skipSEE, mp.badCount, mp.badNext = false, false, 0, 0
}

// startNoisy prepares for captures and promotions alone.
func (mp *movePicker) startNoisy(ttMove chess.Move) {
	if !ttMove.IsNoisy() {
		ttMove = chess.NoMove
	}
	mp.start(ttMove, chess.NoMove)
	mp.skipQuiets, mp.skipSEE = true, true
}

// takeBest removes and returns the best of the moves left. Each one's index is put in its low bits,
// so the scan has no branch to mispredict.
func (mp *movePicker) takeBest() scoredMove {
	best := scoredMove(math.MinInt64)
	for i, r := range mp.moves[:mp.left] {
		best = max(best, r|scoredMove(i))
	}
	mp.left--
	mp.moves[best&(chess.MaxMoves-1)] = mp.moves[mp.left&(chess.MaxMoves-1)]
	return best
}

// nextMove returns NoMove when there are no more.
func (w *worker) nextMove(mp *movePicker, ply int) chess.Move {
	p := &w.at(ply).position
	switch mp.stage {
	case stageTTMove:
		mp.stage++
		if mp.ttMove != chess.NoMove {
			return mp.ttMove
		}
		fallthrough
	case stageGenerateNoisy:
		w.scoreNoisy(mp, p)
		mp.stage++
		fallthrough
	case stageGoodNoisy:
		for mp.left > 0 {
			best := mp.takeBest()
			if mp.skipSEE || seeAtLeast(p, best.move(), -best.score()/goodCaptureDivisor) {
				return best.move()
			}
			mp.bad[mp.badCount] = best.move()
			mp.badCount++
		}
		mp.stage++
		fallthrough
	case stageKiller:
		mp.stage++
		if !mp.skipQuiets && mp.killer != chess.NoMove && mp.killer != mp.ttMove && p.IsLegal(mp.killer) {
			return mp.killer
		}
		fallthrough
	case stageGenerateQuiet:
		mp.stage++
		if !mp.skipQuiets {
			w.scoreQuiet(mp, ply)
		}
		fallthrough
	case stageQuiet:
		if !mp.skipQuiets && mp.left > 0 {
			return mp.takeBest().move()
		}
		mp.stage++
		fallthrough
	default:
		if mp.badNext == mp.badCount {
			return chess.NoMove
		}
		mp.badNext++
		return mp.bad[mp.badNext-1]
	}
}

// scoreNoisy generates the noisy moves, and scores them by most valuable victim (MVV) and capture history.
func (w *worker) scoreNoisy(mp *movePicker, p *chess.Position) {
	w.generated.Clear()
	p.GenerateNoisy(&w.generated)
	count := 0
	for _, m := range w.generated.Moves() {
		score := victimWeight*materialGain(p, m) + int(*w.histories.captureEntry(p, m))
		if m.IsPromotion() && m.Promotion() != chess.Queen {
			score -= underpromotionMalus
		}
		mp.moves[count&(chess.MaxMoves-1)] = newScoredMove(m, score)
		count += b2i(m != mp.ttMove)
	}
	mp.left = count
}

// scoreQuiet generates the quiet moves, and scores them by main, continuation and pawn history.
// Checks get a bonus, as do moves that escape the threat of a cheaper piece; moves into such a threat get a malus.
func (w *worker) scoreQuiet(mp *movePicker, ply int) {
	h, f := w.histories, w.at(ply)
	p := &f.position
	prefetchHalf(h.pawnHistory(f), p.Turn())
	w.generated.Clear()
	p.GenerateQuiet(&w.generated, f.threats.ByAny)

	king := p.King(p.Turn().Other())
	diagonal, straight := chess.BishopAttacks(king, p.Occupied()), chess.RookAttacks(king, p.Occupied())
	checks := [8]chess.Bitboard{
		chess.Pawn: chess.PawnAttacks(p.Turn().Other(), king), chess.Knight: chess.KnightAttacks(king),
		chess.Bishop: diagonal, chess.Rook: straight, chess.Queen: diagonal | straight,
	}
	threatened := [8]chess.Bitboard{chess.Knight: f.threats.ByPawn, chess.Bishop: f.threats.ByPawn, chess.Rook: f.threats.ByMinor, chess.Queen: f.threats.ByRook}
	counterHistory, followUpHistory, fourPlyHistory := h.continuations(w.at(ply-1)), h.continuations(w.at(ply-2)), h.continuations(w.at(ply-4))

	pawnHistory, count := h.pawnHistory(f), 0
	for _, m := range w.generated.Moves() {
		kind, index := p.At(m.From()).Kind(), pieceToOf(p, m)
		score := (mainHistoryWeight*int(*h.quietEntry(f, m)) + counterHistoryWeight*int(counterHistory[index]) + followUpHistoryWeight*int(followUpHistory[index]) +
			fourPlyHistoryWeight*int(fourPlyHistory[index]) + pawnHistoryWeight*int(pawnHistory[index])) >> 5
		score += checkBonus * int(checks[kind]>>m.To()&1)
		score += threatWeight * pieceValue[kind] * (int(threatened[kind]>>m.From()&1) - int(threatened[kind]>>m.To()&1))
		mp.moves[count&(chess.MaxMoves-1)] = newScoredMove(m, score)
		count += b2i(m != mp.ttMove) & b2i(m != mp.killer)
	}
	mp.left = count
}

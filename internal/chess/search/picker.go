package search

import (
	"math"

	"github.com/plywood-games/plywood/internal/chess"
)

type stage uint8

const (
	stageHashMove stage = iota
	stageGenerateNoisy
	stageGoodNoisy
	stageKiller
	stageGenerateQuiet
	stageQuiet
	stageBadNoisy
)

// picker hands out a node's moves, the most promising first. It generates and scores them in stages,
// because most nodes are cut off before they need them all.
type picker struct {
	stage      stage
	skipQuiets bool
	keepOrder  bool // the caller tests exchanges itself, so losing captures are not put off
	hashMove   chess.Move
	killer     chess.Move
	left       int // how many of ranked are still to be handed out
	badCount   int
	badNext    int
	ranked     [chess.MaxMoves]ranked
	bad        [chess.MaxMoves / 2]chess.Move
}

// ranked holds a score above a move, so that plain comparison orders it.
type ranked int64

func rank(m chess.Move, score int) ranked { return ranked(score)<<32 | ranked(m)<<16 }
func (r ranked) move() chess.Move         { return chess.Move(r >> 16) }
func (r ranked) score() int               { return int(r >> 32) }

// start prepares for all moves. The hash move must be legal or NoMove; the killer may be anything.
func (k *picker) start(hashMove, killer chess.Move) {
	k.stage, k.hashMove, k.killer = stageHashMove, hashMove, killer
	k.skipQuiets, k.keepOrder, k.badCount, k.badNext = false, false, 0, 0
}

// startNoisy prepares for captures and promotions alone.
func (k *picker) startNoisy(hashMove chess.Move) {
	if !hashMove.IsNoisy() {
		hashMove = chess.NoMove
	}
	k.start(hashMove, chess.NoMove)
	k.skipQuiets, k.keepOrder = true, true
}

// takeBest removes and returns the best of the moves left. Each one's index rides in its low bits,
// so the scan has no branch to mispredict.
func (k *picker) takeBest() ranked {
	best := ranked(math.MinInt64)
	for i, r := range k.ranked[:k.left] {
		best = max(best, r|ranked(i))
	}
	k.left--
	k.ranked[best&(chess.MaxMoves-1)] = k.ranked[k.left&(chess.MaxMoves-1)]
	return best
}

// nextMove returns NoMove when there are no more.
func (w *worker) nextMove(k *picker, ply int) chess.Move {
	for {
		m := w.pick(k, ply)
		if w.overlooks == nil || m == chess.NoMove || !w.overlooks(&w.at(ply).position, m, w.at(ply-1).move, ply) {
			return m
		}
	}
}

func (w *worker) pick(k *picker, ply int) chess.Move {
	p := &w.at(ply).position
	switch k.stage {
	case stageHashMove:
		k.stage++
		if k.hashMove != chess.NoMove {
			return k.hashMove
		}
		fallthrough
	case stageGenerateNoisy:
		w.rankNoisy(k, p)
		k.stage++
		fallthrough
	case stageGoodNoisy:
		for k.left > 0 {
			best := k.takeBest()
			if k.keepOrder || winsAtLeast(p, best.move(), -best.score()/goodCaptureShare) {
				return best.move()
			}
			k.bad[k.badCount] = best.move()
			k.badCount++
		}
		k.stage++
		fallthrough
	case stageKiller:
		k.stage++
		if !k.skipQuiets && k.killer != chess.NoMove && k.killer != k.hashMove && p.IsLegal(k.killer) {
			return k.killer
		}
		fallthrough
	case stageGenerateQuiet:
		k.stage++
		if !k.skipQuiets {
			w.rankQuiet(k, ply)
		}
		fallthrough
	case stageQuiet:
		if !k.skipQuiets && k.left > 0 {
			return k.takeBest().move()
		}
		k.stage++
		fallthrough
	default:
		if k.badNext == k.badCount {
			return chess.NoMove
		}
		k.badNext++
		return k.bad[k.badNext-1]
	}
}

func (w *worker) rankNoisy(k *picker, p *chess.Position) {
	w.generated.Clear()
	p.GenerateNoisy(&w.generated)
	count := 0
	for _, m := range w.generated.Moves() {
		score := victimWeight*gain(p, m) + int(*w.histories.noisyTally(p, m))
		if m.IsPromotion() && m.Promotion() != chess.Queen {
			score -= underpromotionMalus
		}
		k.ranked[count&(chess.MaxMoves-1)] = rank(m, score)
		count += one(m != k.hashMove)
	}
	k.left = count
}

func (w *worker) rankQuiet(k *picker, ply int) {
	h, f := w.histories, w.at(ply)
	p := &f.position
	w.generated.Clear()
	p.GenerateQuiet(&w.generated, f.threats.ByAny)

	king := p.King(p.Turn().Other())
	diagonal, straight := chess.BishopAttacks(king, p.Occupied()), chess.RookAttacks(king, p.Occupied())
	checks := [8]chess.Bitboard{
		chess.Pawn: chess.PawnAttacks(p.Turn().Other(), king), chess.Knight: chess.KnightAttacks(king),
		chess.Bishop: diagonal, chess.Rook: straight, chess.Queen: diagonal | straight,
	}
	unsafe := [8]chess.Bitboard{chess.Knight: f.threats.ByPawn, chess.Bishop: f.threats.ByPawn, chess.Rook: f.threats.ByMinor, chess.Queen: f.threats.ByRook}
	reply, followUp, plan := h.followUps(w.at(ply-1)), h.followUps(w.at(ply-2)), h.followUps(w.at(ply-4))

	count := 0
	for _, m := range w.generated.Moves() {
		kind, at := p.At(m.From()).Kind(), arrivalOf(p, m)
		score := 2*int(*h.quietTally(f, m)) + int(reply[at]) + int(followUp[at]) + int(plan[at])/2
		score += checkBonus * int(checks[kind]>>m.To()&1)
		score += threatWeight * pieceValue[kind] * (int(unsafe[kind]>>m.From()&1) - int(unsafe[kind]>>m.To()&1))
		k.ranked[count&(chess.MaxMoves-1)] = rank(m, score)
		count += one(m != k.hashMove) & one(m != k.killer)
	}
	k.left = count
}

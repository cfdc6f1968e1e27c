package syzygy

import (
	"cmp"
	"math"

	"github.com/plywood-games/plywood/internal/chess"
)

// WDL is the result for the side to move, if the halfmove clock is at zero.
type WDL int8

// The results. The fifty-move rule draws a blessed loss and a cursed win.
const (
	Loss WDL = iota - 2
	BlessedLoss
	Draw
	CursedWin
	Win
)

// WDL returns the result of a position that the tables cover. It fails if a table that it needs is missing or damaged.
func (t *Tables) WDL(p *chess.Position) (result WDL, ok bool) {
	result, _, ok = t.resolve(p, false)
	return result, ok
}

// resolve finds a result, and whether a capture keeps it, or if asked a pawn move. To compress better, a table may
// understate a position in which a capture is best, and it knows nothing of en passant. So captures are searched.
func (t *Tables) resolve(p *chess.Position, withPawnMoves bool) (result WDL, byZeroing, ok bool) {
	if p.Occupied().Count() == 2 {
		return Draw, false, true
	}
	var list chess.MoveList
	p.GenerateNoisy(&list)
	if withPawnMoves {
		p.GenerateQuiet(&list, p.Threats().ByAny)
	}
	var next chess.Position // inside the loop it would escape to the heap
	best, searched := Loss, 0
	for _, m := range list.Moves() {
		if !m.IsCapture() && (!withPawnMoves || p.At(m.From()).Kind() != chess.Pawn) {
			continue
		}
		p.PlayUnchecked(m, &next)
		reply, _, ok := t.resolve(&next, false)
		if best, searched = max(best, -reply), searched+1; !ok || best == Win {
			return best, true, ok
		}
	}
	if searched > 0 && searched == p.CountMoves() {
		return best, true, true
	}
	ok = t.withTable(p, wdlKind, func(tb *table) error {
		v := tb.viewOf(p)
		part := &tb.parts[tb.fileGroup(v)][v.turn()]
		value := part.at(part.index(v))
		if value > int(Win-Loss) {
			return errDamaged
		}
		result = Loss + WDL(value)
		return nil
	})
	return max(best, result), best >= result && best > Draw, ok
}

// zeroingDTZ is the DTZ of a position with that result, whose best move is a capture or a pawn move.
func zeroingDTZ(result WDL) int {
	return [...]int{-1, -1 - chess.FiftyMovePlies, 0, 1 + chess.FiftyMovePlies, 1}[result-Loss]
}

// DTZ returns the plies to zeroing: negative for a loss, and 0 for a draw. A cursed win or a blessed loss has 100 more.
// Most tables count in moves, so the true distance may be a ply longer.
func (t *Tables) DTZ(p *chess.Position) (plies int, ok bool) {
	result, byZeroing, ok := t.resolve(p, true)
	if !ok || result == Draw || byZeroing {
		return zeroingDTZ(result), ok
	}
	plies, stored, ok := t.storedDTZ(p, result)
	if !ok || stored {
		return plies, ok
	}
	// The table has only the other side's turn, so look a ply ahead. The winner hurries, and the loser does not.
	plies = math.MaxInt
	if result < Draw {
		plies = -1 // which stays if it is mate
	}
	for _, m := range p.LegalMoves() {
		after, ok := t.dtzOfMove(p, m)
		if !ok {
			return 0, false
		}
		if cmp.Compare(after, 0) == cmp.Compare(result, Draw) {
			plies = min(plies, after)
		}
	}
	return plies, plies != math.MaxInt
}

func (t *Tables) storedDTZ(p *chess.Position, result WDL) (plies int, stored, ok bool) {
	ok = t.withTable(p, dtzKind, func(tb *table) error {
		v := tb.viewOf(p)
		part := &tb.parts[tb.fileGroup(v)][0]
		stored = chess.Color(part.flags&blackToMove) == v.turn() || tb.symmetric()
		if stored {
			plies = zeroingDTZ(result) + cmp.Compare(result, Draw)*(part.plies(part.at(part.index(v)), result)-1)
		}
		return nil
	})
	return plies, stored, ok
}

// dtzOfMove returns the DTZ that a position would have if a move were its only one.
func (t *Tables) dtzOfMove(p *chess.Position, m chess.Move) (plies int, ok bool) {
	var next chess.Position
	p.PlayUnchecked(m, &next)
	if next.HalfmoveClock() == 0 || next.CountMoves() == 0 {
		result, ok := t.WDL(&next)
		return zeroingDTZ(-result), ok
	}
	plies, ok = t.DTZ(&next)
	return -plies - cmp.Compare(plies, 0), ok
}

package level

import "github.com/plywood-games/plywood/internal/chess"

// moveFilter decides which moves one search overlooks. A move that is missed is missed throughout
// the search, as a person who forgets a bishop forgets it in every line.
type moveFilter struct {
	missRate float64
	seed     uint64
}

// Factors on the chance of missing a move, relative to a short quiet one.
const (
	missPerSquare        = 0.3 // for each square that a long move passes
	missBackward         = 1.6
	missKnightMove       = 1.3
	missCapture          = 0.45
	missLastMoverCapture = 0.35 // a capture of the piece that has just moved
	missQueenCapture     = 0.5
	missOwnMove          = 0.3 // one's own moves are easier to see than the replies
	missPerPly           = 0.25
	maxMissChance        = 0.9
)

// overlooks reports whether a move goes unnoticed, some plies into the search and after a last move.
// Nobody misses a way out of check, a king's move, a promotion, a recapture, or a capture that is on offer right now.
func (f moveFilter) overlooks(p *chess.Position, m, last chess.Move, ply int) bool {
	kind, takesLastMover := p.At(m.From()).Kind(), last != chess.NoMove && m.To() == last.To()
	if p.InCheck() || kind == chess.King || m.IsPromotion() || m.IsCapture() && (ply == 0 || takesLastMover && last.IsCapture()) {
		return false
	}
	// A piece that is under attack is always seen to escape, or the level would think that it can take it later.
	if ply == 1 && !m.IsCapture() && p.AttackersOf(m.From(), p.Occupied())&p.Side(p.Turn().Other()) != 0 {
		return false
	}
	chance := f.missRate * (1 + missPerPly*float64(max(ply-1, 0))) *
		factor(ply == 0, missOwnMove) * factor(retreats(p, m), missBackward) * factor(kind == chess.Knight, missKnightMove)
	if kind > chess.Knight {
		chance *= 1 + missPerSquare*float64(m.From().Distance(m.To())-1)
	}
	if m.IsCapture() {
		chance *= missCapture * factor(takesLastMover, missLastMoverCapture) * factor(p.Victim(m) == chess.Queen, missQueenCapture)
	}
	return f.hashToUnit(uint64(m.FromTo())<<8|uint64(p.At(m.From()))) < min(chance, maxMissChance)
}

func factor(applies bool, value float64) float64 {
	if applies {
		return value
	}
	return 1
}

// hashToUnit hashes a key to a number from 0 to 1, so that the same move always gets the same decision.
func (f moveFilter) hashToUnit(key uint64) float64 {
	x := (f.seed ^ key) * 0x9e3779b97f4a7c15
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	return float64(x>>11) / (1 << 53)
}

func retreats(p *chess.Position, m chess.Move) bool {
	return m.To().Relative(p.Turn()).Rank() < m.From().Relative(p.Turn()).Rank()
}

// movePrior is how much a move attracts a person apart from its score, as a logit to add in the softmax.
func movePrior(p *chess.Position, m chess.Move) float64 {
	kind, fromHome := p.At(m.From()).Kind(), m.From().Relative(p.Turn()).Rank() == 0
	switch {
	case m.IsNoisy():
		return 2
	case m.IsCastle():
		return 1.5
	case kind == chess.King && p.OfKind(chess.Queen) != 0:
		return -2
	case retreats(p, m):
		return -1
	case fromHome && (kind == chess.Knight || kind == chess.Bishop):
		return 0.8
	case kind == chess.Pawn && p.MoveNumber() <= openingMoves:
		return float64(min(m.To().File(), 7-m.To().File()))*0.8 - 1
	default:
		return 0
	}
}

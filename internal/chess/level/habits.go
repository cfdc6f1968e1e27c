package level

import "github.com/plywood-games/plywood/internal/chess"

// sight decides which moves go unnoticed during one decision. A move that is missed is missed all
// through the search, as a person who forgets a bishop forgets it in every line.
type sight struct {
	blindness float64
	seed      uint64
}

// How much more or less easily a kind of move is missed than a short quiet one.
const (
	perSquare    = 0.3 // for each square that a long move passes
	backward     = 1.6
	byKnight     = 1.3
	capture      = 0.45
	ofLastMover  = 0.35 // a capture of the piece that has just moved
	ofQueen      = 0.5
	ownMove      = 0.3 // one's own options are plainer than the replies to them
	perPlyDeeper = 0.25
	mostLikely   = 0.9
)

// overlooks reports whether a move goes unnoticed, some plies into the search and after a last move.
// Nobody misses a way out of check, a king's move, a promotion, a recapture, or a capture that is on offer right now.
func (s sight) overlooks(p *chess.Position, m, last chess.Move, ply int) bool {
	kind, retakes := p.At(m.From()).Kind(), last != chess.NoMove && m.To() == last.To()
	if p.InCheck() || kind == chess.King || m.IsPromotion() || m.IsCapture() && (ply == 0 || retakes && last.IsCapture()) {
		return false
	}
	// A piece that is under attack is expected to run, or there would be no hurry to take it.
	if ply == 1 && !m.IsCapture() && p.AttackersOf(m.From(), p.Occupied())&p.Side(p.Turn().Other()) != 0 {
		return false
	}
	chance := s.blindness * (1 + perPlyDeeper*float64(max(ply-1, 0))) *
		factor(ply == 0, ownMove) * factor(retreats(p, m), backward) * factor(kind == chess.Knight, byKnight)
	if kind > chess.Knight {
		chance *= 1 + perSquare*float64(m.From().Distance(m.To())-1)
	}
	if m.IsCapture() {
		chance *= capture * factor(retakes, ofLastMover) * factor(p.Victim(m) == chess.Queen, ofQueen)
	}
	return s.roll(uint64(m.Path())<<8|uint64(p.At(m.From()))) < min(chance, mostLikely)
}

func factor(applies bool, value float64) float64 {
	if applies {
		return value
	}
	return 1
}

// roll returns a number from 0 to 1 that is the same for the same thing.
func (s sight) roll(thing uint64) float64 {
	x := (s.seed ^ thing) * 0x9e3779b97f4a7c15
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	return float64(x>>11) / (1 << 53)
}

func retreats(p *chess.Position, m chess.Move) bool {
	return m.To().SeenBy(p.Turn()).Rank() < m.From().SeenBy(p.Turn()).Rank()
}

// appeal is how much a move attracts a person beyond its worth, as the logarithm of the odds.
func appeal(p *chess.Position, m chess.Move) float64 {
	kind, fromHome := p.At(m.From()).Kind(), m.From().SeenBy(p.Turn()).Rank() == 0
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

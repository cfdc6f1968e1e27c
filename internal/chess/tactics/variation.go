package tactics

import (
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/finding"
)

// variation is a line of play, seen from the side that profits by it.
type variation struct {
	winner    chess.Color
	first     int // the ply of the winner's first move: 0 or 1
	moves     []chess.Move
	positions []*chess.Position // before each move, and after the last

	gain int // the material that the winner gains and keeps, in pawns
	end  int // the plies until it is gained

	acceptedAt int // the ply at which the loser takes a piece that the engine would leave, or 0

	read     bool // readings is set
	readings []*variation
}

const (
	// horizon is how many plies a beginner can be asked to follow.
	horizon = 9
	// keptFor is how many plies a gain must outlast.
	keptFor = 6
)

func newVariation(start *chess.Position, moves []chess.Move, first int) *variation {
	v := &variation{winner: start.Turn() ^ chess.Color(first), first: first, positions: []*chess.Position{start}}
	for _, m := range moves {
		v.add(m)
	}
	// A line that stops in the middle of an exchange would count a piece that is about to be taken back.
	for {
		m, _ := bestCapture(v.last(), v.moves[len(v.moves)-1].To())
		if m == chess.NoMove {
			break
		}
		v.add(m)
	}
	for ply := first + 1; ply <= min(len(v.moves), first+horizon); ply++ {
		// A longer line must gain clearly more than a shorter one. A quarter of the gain may be lost again, since an engine that is far ahead gives pawns away.
		more := min(v.gain+1, 2)
		if v.gain >= 2 && ply > v.end+2 {
			if !v.isForcedBetween(v.end, ply) {
				break
			}
			more = v.gain + 1
		}
		if kept := v.keptFrom(ply); v.isQuiet(ply) && 4*kept >= 3*v.won(ply) && kept >= v.gain+more {
			v.gain, v.end = v.won(ply), ply
		}
	}
	return v
}

func (v *variation) add(m chess.Move) {
	v.moves, v.positions = append(v.moves, m), append(v.positions, after(v.last(), m))
}

func (v *variation) last() *chess.Position { return v.positions[len(v.moves)] }

func (v *variation) hasNoMove() bool { return v.last().CountMoves() == 0 }

func (v *variation) endsInMate() bool {
	return v.hasNoMove() && v.last().InCheck() && v.last().Turn() != v.winner
}

// won is the winner's gain in material after some plies.
func (v *variation) won(plies int) int {
	return materialBalance(v.positions[min(plies, len(v.moves))], v.winner) - materialBalance(v.positions[0], v.winner)
}

// isQuiet reports whether no exchange is under way after some plies.
func (v *variation) isQuiet(plies int) bool {
	if plies == len(v.moves) {
		return true
	}
	last, next := v.moves[plies-1], v.moves[plies]
	return !next.IsCapture() || !last.IsNoisy() || next.To() != last.To()
}

// isForcedBetween reports whether each of the winner's moves in some plies checks, captures or promotes, or gets out of check.
func (v *variation) isForcedBetween(from, to int) bool {
	for ply := from + (from+v.first)%2; ply < to; ply += 2 {
		if !v.moves[ply].IsNoisy() && !v.positions[ply].InCheck() && !v.positions[ply+1].InCheck() {
			return false
		}
	}
	return true
}

// isReply reports whether the move at a ply answers a check or a capture.
func (v *variation) isReply(ply int) bool {
	return v.positions[ply].InCheck() || isRecapture(v.moves[ply-1], v.moves[ply])
}

// hasDesperado reports whether the loser throws a piece away, as an engine may when something is lost anyway.
func (v *variation) hasDesperado() bool {
	for ply := v.first + 1; ply < v.end; ply += 2 {
		p, m := v.positions[ply], v.moves[ply]
		wasSafe := !p.InCheck() && loses(p, m.From()) == 0
		if loss := -see(p, m); m.To() != v.moves[ply-1].To() && (loss >= 2 && (m.IsCapture() || wasSafe) || loss == 1 && m.IsCapture() && wasSafe) {
			return true
		}
	}
	return false
}

// givesQueenByChoice reports whether the loser sells its queen, or leaves her to be taken, where another move would keep her.
// Then only the size of the loss is forced.
func (v *variation) givesQueenByChoice() bool {
	for ply := v.first + 1; ply < v.end; ply += 2 {
		p, m := v.positions[ply], v.moves[ply]
		queen := m.From()
		if ply+1 < v.end && v.moves[ply+1].To() != m.To() && v.positions[ply+1].Victim(v.moves[ply+1]) == chess.Queen {
			queen = v.moves[ply+1].To()
		} else if !m.IsCapture() || see(p, m) > -2 {
			continue
		}
		keepsHer := func(other chess.Move) bool {
			if other.From() == queen {
				return see(p, other) >= 0
			}
			return loses(after(p, other), queen) == 0
		}
		if p.At(queen).Kind() == chess.Queen && slices.ContainsFunc(p.LegalMoves(), keepsHer) {
			return true
		}
	}
	return false
}

// takesAPiece reports whether the winner starts by taking a piece, and comes out of that exchange well ahead.
func (v *variation) takesAPiece() bool {
	return v.first < len(v.moves) && v.moves[v.first].IsCapture() && v.firstVictimWorth() >= 3 && see(v.positions[v.first], v.moves[v.first]) >= 2
}

// firstExchange returns the variation up to the end of an exchange that wins a piece at once, or nil if there is none or the gain does not last.
// It adds the recaptures that the engine puts off.
func (v *variation) firstExchange() *variation {
	if !v.takesAPiece() {
		return nil
	}
	part := newVariation(v.positions[0], v.moves[:v.firstCalm()], v.first)
	if part.gain < 2 || max(v.won(part.end+2), v.won(part.end+3))+1 < part.gain {
		return nil
	}
	return part
}

// keptFrom is the least that the winner stays ahead by, apart from the moments before it takes back.
func (v *variation) keptFrom(plies int) int {
	kept := v.won(plies)
	for later := plies + 1; later <= min(len(v.moves), plies+keptFor); later++ {
		if v.positions[later].Turn() == v.winner {
			kept = min(kept, max(v.won(later), v.won(later+1)))
		}
	}
	return kept
}

// lasting is the winner's gain, or what it keeps of its first exchange if part of that is won back.
func (v *variation) lasting() int {
	if v.first >= len(v.moves) {
		return 0
	}
	return max(v.gain, v.keptFrom(v.firstCalm()))
}

// firstCalm returns the plies until the exchange that the winner starts with is over.
func (v *variation) firstCalm() int {
	plies := v.first + 1
	for !v.isQuiet(plies) {
		plies++
	}
	return plies
}

// capturedAt follows the piece on a square from a ply on, and returns the ply at which it is taken before the gain is complete, or -1.
func (v *variation) capturedAt(square chess.Square, ply int) int {
	for ; ply < v.end; ply++ {
		if m := v.moves[ply]; m.IsCapture() && m.VictimSquare() == square {
			return ply
		} else if m.From() == square {
			square = m.To()
		}
	}
	return -1
}

// capturesWithin reports whether the man that starts on a square is taken there in the first few plies.
func (v *variation) capturesWithin(square chess.Square, plies int) bool {
	moves := v.moves[:min(len(v.moves), plies)]
	at := slices.IndexFunc(moves, func(m chess.Move) bool { return m.From() == square || m.To() == square })
	return at >= 0 && moves[at].To() == square
}

func (v *variation) san(ply int) string { return v.positions[ply].SAN(v.moves[ply]) }

// sans returns the moves from one ply up to another.
func (v *variation) sans(from, to int) (labels []string) {
	for ply := from; ply < to; ply++ {
		labels = append(labels, v.san(ply))
	}
	return labels
}

// netGain lists the material that changes hands, less the even trades.
func (v *variation) netGain() finding.Gain {
	var taken [2][]chess.Kind // by the winner, and from it
	var promoted [2]chess.Kind
	for ply, m := range v.moves[:v.end] {
		by := (ply + v.first) % 2
		if m.IsPromotion() {
			promoted[by] = m.Promotion()
		}
		if !m.IsCapture() {
			continue
		}
		victim := v.positions[ply].Victim(m)
		if even := slices.IndexFunc(taken[1-by], func(k chess.Kind) bool { return k.Worth() == victim.Worth() }); even >= 0 {
			taken[1-by] = slices.Delete(taken[1-by], even, even+1)
		} else {
			taken[by] = append(taken[by], victim)
		}
	}
	switch {
	case slices.Contains(taken[0], chess.Queen) && v.givesQueenByChoice():
		return finding.Gain{Pawns: v.gain}
	case promoted == [2]chess.Kind{}:
		return finding.Gain{Won: countKinds(taken[0]), Given: countKinds(taken[1]), Pawns: v.gain}
	case promoted[1] == chess.NoKind && len(taken[0])+len(taken[1]) == 0:
		return finding.Gain{Promoted: promoted[0].String(), Pawns: v.gain}
	default:
		return finding.Gain{Pawns: v.gain}
	}
}

func countKinds(kinds []chess.Kind) (counts []finding.Count) {
	var numbers [chess.King]int
	for _, kind := range kinds {
		numbers[kind]++
	}
	for kind := chess.Queen; kind >= chess.Pawn; kind-- {
		if numbers[kind] > 0 {
			counts = append(counts, finding.Count{Kind: kind.String(), Number: numbers[kind]})
		}
	}
	return counts
}

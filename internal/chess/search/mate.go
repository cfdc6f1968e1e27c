package search

import "github.com/plywood-games/plywood/internal/chess"

// mateInOne returns a hunting side's mate by a piece's direct check, if it has one.
// That shows a quiet mate a ply beyond the horizon, at a cost that only a decided game repays.
func (w *worker) mateInOne(ply int) chess.Move {
	p, next := &w.at(ply).position, &w.at(ply+1).position
	if !w.hunting[ply&1] {
		return chess.NoMove
	}
	king, ours := p.King(p.Turn().Other()), p.Side(p.Turn())
	for pieces := ours &^ p.OfKind(chess.King) &^ p.OfKind(chess.Pawn); pieces != 0; pieces = pieces.Rest() {
		from := pieces.First()
		piece := p.At(from)
		for checks := chess.Attacks(piece, from, p.Occupied()) & chess.Attacks(piece, king, p.Occupied()) &^ ours; checks != 0; checks = checks.Rest() {
			if m := p.MoveBetween(from, checks.First(), chess.NoKind); p.IsLegal(m) {
				p.PlayUnchecked(m, next)
				if next.CountMoves() == 0 {
					return m
				}
			}
		}
	}
	return chess.NoMove
}

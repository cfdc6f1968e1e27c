package chess

// Premoves returns the moves that a side might have after its opponent's next one: all that its pieces
// could make on an empty board, with any pawn capture. Only their squares mean anything.
func (p *Position) Premoves(c Color) (moves []Move) {
	for b := p.Side(c); b != 0; b = b.Rest() {
		from := b.First()
		targets := Attacks(p.At(from), from, 0)
		if p.At(from).Kind() == Pawn {
			step := from.Bit().shifted(forward(c))
			targets |= step
			if from.Relative(c).Rank() == 1 {
				targets |= step.shifted(forward(c))
			}
		}
		for ; targets != 0; targets = targets.Rest() {
			moves = append(moves, newMove(from, targets.First(), flagQuiet))
		}
	}
	for rooks := p.castleRooks & p.Side(c); rooks != 0; rooks = rooks.Rest() {
		moves = append(moves, newMove(p.King(c), rooks.First(), flagCastle))
	}
	return moves
}

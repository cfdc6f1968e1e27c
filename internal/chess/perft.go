package chess

type perftFrame struct {
	list MoveList
	next Position
}

// Perft counts the sequences of legal moves of the given length.
func (p *Position) Perft(depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	return p.perft(make([]perftFrame, depth-1))
}

// perft counts the paths that are one ply longer than the stack is deep.
func (p *Position) perft(stack []perftFrame) (paths uint64) {
	if len(stack) == 0 {
		return uint64(p.CountMoves())
	}
	frame := &stack[0]
	frame.list.Clear()
	p.generateAll(&frame.list)
	for _, m := range frame.list.Moves() {
		p.PlayUnchecked(m, &frame.next)
		paths += frame.next.perft(stack[1:])
	}
	return paths
}

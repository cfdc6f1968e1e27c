package coach

import "github.com/plywood-games/plywood/internal/game"

// praise finds what makes the engine's own move worth a word, in a game that is not yet lost.
func (s *session) praise(p game.Position, line game.Line) game.Explanation {
	const leastChance = 35
	if s.WinChance(line.Score) < leastChance {
		return game.Explanation{}
	}
	// A short search rules most moves out.
	return s.game.Praise(p, line, func() bool { return s.isOnlyMove(p, line, 15_000) && s.isOnlyMove(p, line, secondPassNodes/2) })
}

// isOnlyMove reports whether every move but the line's first would be a blunder that changes who stands better.
func (s *session) isOnlyMove(p game.Position, line game.Line, nodes uint64) bool {
	const stillWinning = 70
	lines := s.bestLines(p, nodes, 2)
	return len(lines) == 2 && lines[0].Moves[0] == line.Moves[0] && s.Judge(lines[0].Score, lines[1].Score) == Blunder && s.WinChance(lines[1].Score) < stillWinning
}

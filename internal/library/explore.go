package library

import (
	"cmp"
	"slices"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library/index"
)

// ExploredMove is a move that was played from a position, with the results of its games.
type ExploredMove struct {
	Move                        game.Move
	Games, First, Draws, Second int // Games also counts those without a result
}

// Explore returns the moves that were played from a position, the most played first. A game counts once, with the
// first move that it had there. Analyses never count. The filter's Game and Position are not used.
func (l *Library) Explore(g game.Game, p game.Position, f Filter) (moves []ExploredMove, err error) {
	f.Game, f.Position, f.WithoutAnalyses = "", "", true
	err = l.search(f, func(_ *Library, s *scan) error {
		moves = nil
		places, played := map[string]uint16{}, make([]uint16, s.blocks*index.BlockSize) // in moves; the second by game
		s.onlyReaching(g, p, func(number int, move []byte) {
			place, known := places[string(move)]
			if !known {
				place, moves = uint16(len(moves)), append(moves, ExploredMove{Move: game.Move(move)})
				places[string(move)] = place
			}
			played[number] = place
		})
		return s.run(func(number int, card *index.Card) { moves[played[number]].count(game.Result(card.Result)) })
	})
	moves = slices.DeleteFunc(moves, func(m ExploredMove) bool { return m.Games == 0 || m.Move == "" })
	slices.SortFunc(moves, func(a, b ExploredMove) int { return cmp.Or(b.Games-a.Games, cmp.Compare(a.Move, b.Move)) })
	return moves, err
}

func (m *ExploredMove) count(result game.Result) {
	m.Games++
	switch result {
	case game.FirstWon:
		m.First++
	case game.SecondWon:
		m.Second++
	case game.Draw:
		m.Draws++
	default:
	}
}

package chessgame

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/game"
)

// miniEngine ignores limits: its searches take a moment at most.
type miniEngine struct{}

// The depth of a race's search, the score of a won one, and the most positions in a search for stars.
const raceDepth, raceWon, mostStarPositions = 6, 100_000, 200_000

func (mini) NewEngine(game.EngineOptions) (game.Engine, error) { return miniEngine{}, nil }

func (miniEngine) Clear() {}

func (miniEngine) Close() error { return nil }

func (miniEngine) Search(_ context.Context, at game.Position, _ game.Limits, _ func(game.Info)) (game.Info, error) {
	switch p := at.(*miniPosition); {
	case p.Outcome().Over():
		return game.Info{}, nil
	case p.solo:
		return game.Info{Lines: []game.Line{p.shortestWin()}}, nil
	default:
		best, score := p.negamax(p.moves(), raceDepth, -2*raceWon, 2*raceWon)
		return game.Info{Lines: []game.Line{{Moves: []game.Move{best.canonical()}, Score: game.Score{Centipawns: score}}}, Depth: raceDepth}, nil
	}
}

// Choose looks as many plies ahead as its level's number, and takes any of the moves that are equal.
func (miniEngine) Choose(_ context.Context, at game.Position, strength game.Strength, _ game.Clock, random *rand.Rand) (game.Decision, error) {
	if err := game.CheckChoice(mini{}, at, strength); err != nil {
		return game.Decision{}, err
	}
	p := at.(*miniPosition)
	moves := p.moves()
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	best, _ := p.negamax(moves, min(strength.Level, raceDepth), -2*raceWon, 2*raceWon)
	return game.Decision{Move: best.canonical()}, nil
}

// shortestWin is a breadth-first search.
func (p *miniPosition) shortestWin() game.Line {
	type visit struct {
		*miniPosition
		line []game.Move
	}
	type key struct {
		board [64]chess.Piece
		stars chess.Bitboard
	}
	seen := map[key]bool{}
	for queue := []visit{{p, nil}}; len(queue) > 0 && len(seen) < mostStarPositions; queue = queue[1:] {
		for _, m := range queue[0].moves() {
			next := queue[0].after(m)
			if k := (key{next.board, next.stars}); next.won.Over() || next.turn == p.turn && !seen[k] {
				seen[k], queue = true, append(queue, visit{next, append(slices.Clip(queue[0].line), m.canonical())})
			}
			if line := queue[len(queue)-1].line; next.won.Over() {
				return game.Line{Moves: line, Score: game.Score{MateIn: len(line)}}
			}
		}
	}
	return game.Line{Moves: []game.Move{p.moves()[0].canonical()}, Score: game.Score{Proven: game.Lost}}
}

// negamax is an alpha-beta search. A side without a move has a draw.
func (p *miniPosition) negamax(moves []miniMove, depth, alpha, beta int) (best miniMove, score int) {
	if len(moves) == 0 {
		return best, 0
	}
	for _, m := range moves {
		switch next := p.after(m); {
		case next.won.Over():
			return m, raceWon + depth
		case depth == 1:
			score = -next.evaluate()
		default:
			_, score = next.negamax(next.moves(), depth-1, -beta, -alpha)
			score = -score
		}
		if score > alpha {
			best, alpha = m, score
		}
		if alpha >= beta {
			break
		}
	}
	return best, alpha
}

// evaluate counts material, and a pawn in the opponent's half for more.
func (p *miniPosition) evaluate() (score int) {
	for square, piece := range p.board {
		if piece == chess.NoPiece {
			continue
		}
		worth := 100 * piece.Kind().Worth()
		if past := chess.Square(square).Relative(piece.Color()).Rank() - 3; piece.Kind() == chess.Pawn && past > 0 {
			worth += 15 * past * past
		}
		if piece.Color() != p.turn {
			worth = -worth
		}
		score += worth
	}
	return score
}

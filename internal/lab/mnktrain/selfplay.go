package mnktrain

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/plywood-games/plywood/internal/lab/spsa"
	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/nnue"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
	"github.com/plywood-games/plywood/internal/mnk/search"
)

// Random openings make the games varied.
const (
	minOpening, maxOpening = 2, 7
	maxOpeningScore        = 260 // most openings that are more lopsided are thrown away
	lopsidedRate           = 0.02
	drawnMoveTemperature   = 1.3 * nnue.PointsPerLogit
	maxPlies               = 120 // then the game counts as drawn
)

// Match says how the engine plays itself.
type Match struct {
	Rules   []mnk.Rules // taken in turn
	Network *nnue.Network
	Nodes   uint64 // for each move
	// Explore is the share of moves that are drawn from the policy. They lead to the positions that a search must refute.
	Explore float64
	// Tuner, if set, gives the two sides different search numbers, and learns from their results.
	Tuner *spsa.Tuner
}

// selfPlayer plays games by one set of rules.
type selfPlayer struct {
	Match
	engines   [2]*search.Engine
	board     *pattern.Board
	evaluator *nnue.Evaluator
	random    *rand.Rand
}

// Play goes on until ctx ends or keep fails. For a tuner it plays each opening twice, with the colours swapped.
func (m Match) Play(ctx context.Context, random *rand.Rand, keep func(*Game) error) (err error) {
	players, tunables := make([]selfPlayer, len(m.Rules)), [2]search.Tunables{search.Tuned, search.Tuned}
	for i, rules := range m.Rules {
		model, board := nnue.NewModel(m.Network, rules), pattern.NewBoard(rules)
		players[i] = selfPlayer{board: board, evaluator: nnue.NewEvaluator(model, board), Match: m, random: random}
		for side := range tunables {
			engine, newErr := search.New(rules, search.Options{Hash: 1, Threads: 1, Model: model, Tunables: &tunables[side]})
			if newErr != nil {
				return newErr
			}
			defer func() { err = errors.Join(err, engine.Close()) }()
			players[i].engines[side] = engine
		}
	}
	for pair := 0; err == nil; pair++ {
		p, learn := &players[pair%len(players)], func(int) {}
		if m.Tuner != nil {
			var values [2][]int
			values, learn = m.Tuner.Try(random)
			tunables = [2]search.Tunables{TunablesOf(values[0]), TunablesOf(values[1])}
		}
		opening := p.findOpening(ctx)
		games := []*Game{p.playGame(ctx, opening, 0)}
		if m.Tuner != nil {
			games = append(games, p.playGame(ctx, opening, 1))
		}
		if ctx.Err() != nil {
			return nil
		}
		learn(games[0].Result - games[len(games)-1].Result)
		for _, game := range games {
			err = errors.Join(err, keep(game))
		}
	}
	return err
}

func (p *selfPlayer) search(ctx context.Context, engine int, board *mnk.Board) Move {
	best := p.engines[engine].Search(ctx, search.Position{Stones: board.Stones(), Turn: board.Turn()}, search.Limits{Nodes: p.Nodes, SkipLosingMoves: true}, nil).Lines[0]
	return Move{best.Moves[0], best.Score, true}
}

// opening is some random moves, and the board after them.
type opening struct {
	moves []Move
	board mnk.Board
}

func (p *selfPlayer) findOpening(ctx context.Context) (o opening) {
	rules := p.board.Rules()
	for {
		o.board, _ = mnk.NewBoard(rules) // the engine has checked the rules
		o.moves = o.moves[:0]
		centre, radius := p.near(rules.Centre(), 1), 2+p.random.IntN(2)
		if p.random.IntN(3) > 0 {
			centre = p.near(rules.Centre(), rules.Width/2-1)
		}
		for length := minOpening + p.random.IntN(maxOpening-minOpening+1); len(o.moves) < length; {
			point := p.near(centre, radius)
			if next, err := o.board.Play(point); err == nil {
				o.moves, o.board = append(o.moves, Move{Point: point}), next
			}
		}
		p.board.Load(o.board.Stones(), o.board.Turn())
		if p.random.Float64() < lopsidedRate || ctx.Err() != nil {
			return o
		}
		// The network alone spares most of the searches.
		if isLevel(p.evaluator.Value()) && isLevel(int(p.search(ctx, 0, &o.board).Score)) {
			return o
		}
	}
}

func isLevel(score int) bool { return max(score, -score) <= maxOpeningScore }

// playGame has one of the engines play Black.
func (p *selfPlayer) playGame(ctx context.Context, o opening, black int) *Game {
	board, game := o.board, &Game{Rules: p.board.Rules(), Result: 1, Moves: slices.Clone(o.moves)}
	p.engines[0].NewGame()
	p.engines[1].NewGame()
	for ply := len(game.Moves); ply < maxPlies && !board.Over(); ply++ {
		var m Move
		drawn := false
		if p.random.Float64() < p.Explore {
			m.Point, drawn = p.drawMove(&board, game.Moves[ply-2].Point, game.Moves[ply-1].Point)
		}
		if !drawn {
			m = p.search(ctx, black^int(board.Turn()), &board)
		}
		game.Moves = append(game.Moves, m)
		next, _ := board.Play(m.Point) // the search's moves and the policy's are legal
		if plies := m.Score.PliesToWin(); plies > 0 && plies <= 5 || next.WinningRow() != nil {
			game.Result = 2 - 2*int(board.Turn())
			break
		}
		board = next
	}
	return game
}

func (p *selfPlayer) near(centre mnk.Point, radius int) mnk.Point {
	return mnk.Point{X: centre.X + p.random.IntN(2*radius+1) - radius, Y: centre.Y + p.random.IntN(2*radius+1) - radius}
}

// drawMove samples a move from the policy. It fails where a search would have no choice.
func (p *selfPlayer) drawMove(board *mnk.Board, ownLast, theirLast mnk.Point) (choice mnk.Point, ok bool) {
	b, best := p.board, math.Inf(-1)
	b.Load(board.Stones(), board.Turn())
	if b.StaticResult() != 0 || b.MustBlock() {
		return choice, false
	}
	cells := slices.DeleteFunc(search.GenerateMoves(b, nil), b.Forbidden)
	logits := make([]int32, len(cells))
	p.evaluator.Policy(logits, cells, b.Cell(ownLast), b.Cell(theirLast))
	for i, c := range cells {
		if noisy := float64(logits[i]) - drawnMoveTemperature*math.Log(p.random.ExpFloat64()); noisy > best { // the Gumbel-max trick
			choice, best = b.Point(c), noisy
		}
	}
	return choice, len(cells) > 0
}

package coach

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/plywood-games/plywood/internal/game"
)

// Review is the judgement of a game's main line.
type Review struct {
	game.Tree
	Moves    []Move
	Chances  []float64  // First's, before each move and after the last
	Accuracy [2]float64 // by colour
}

// Move is the judgement of one move.
type Move struct {
	Color     game.Color // that its player holds at the end of the game
	Best      game.MoveInfo
	Judgement Judgement
	Drop      float64          // in the mover's win chance
	Score     game.Score       // of the line that starts with the move, for its player
	Fault     game.Explanation // unless the move is OK
}

// A review searches every position once, and then deeper wherever a judgement may be at stake.
const (
	firstPassNodes, secondPassNodes = 50_000, 250_000
	doubtfulDrop                    = 0.7 * dropPerJudgement
)

// Review judges every move of a game. If progress is set, it is told the share that is done, by one goroutine at a time.
func (c *Coach) Review(ctx context.Context, tree game.Tree, progress func(share float64)) (*Review, error) {
	r := &reviewer{Coach: c, Tree: tree, progress: progress, best: make([]game.Line, tree.Plies()+1), deepened: make([]bool, tree.Plies()+1)}
	all := make([]int, len(r.best))
	for i := range all {
		all[i] = tree.Plies() - i // from the end, so that the transposition table knows what is coming
	}
	if err := r.search(ctx, all, firstPassNodes, 0, 0.45); err != nil {
		return nil, err
	}
	// A deeper search of one position can make the move next to it doubtful.
	for done := 0.45; ; done = (done + 1) / 2 {
		doubtful := r.doubtful()
		if len(doubtful) == 0 {
			return r.conclude(ctx)
		}
		if err := r.search(ctx, doubtful, secondPassNodes, done, (done+1)/2); err != nil {
			return nil, err
		}
	}
}

type reviewer struct {
	*Coach
	game.Tree
	progress func(float64)
	best     []game.Line // in the position after that many plies
	deepened []bool      // by the second pass
}

// position returns the one after some plies. Where play went on past an unclaimed draw, it drops the history, so that a search can run.
func (r *reviewer) position(ply int) game.Position {
	p := r.After(ply)
	if p.Outcome().Over() && ply < r.Plies() {
		if fresh, err := r.Game.Start(r.Game.Setup(p)); err == nil {
			return fresh
		}
	}
	return p
}

func (r *reviewer) search(ctx context.Context, plies []int, nodes uint64, from, to float64) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(r.workers)
	var mutex sync.Mutex
	done := 0
	for _, ply := range plies {
		group.Go(func() (err error) {
			r.best[ply], err = r.bestLine(ctx, r.Game, r.position(ply), nodes)
			mutex.Lock()
			defer mutex.Unlock()
			done++
			if r.progress != nil && err == nil {
				r.progress(from + (to-from)*float64(done)/float64(len(plies)))
			}
			return err
		})
	}
	return group.Wait()
}

// played returns the line that starts with the game's move after some plies.
func (r *reviewer) played(ply int) game.Line {
	return prepend(r.After(ply), r.Node(ply+1).Step, r.best[ply+1])
}

// lines returns a move's line and the best one. They are the same where there is nothing to compare:
// the move is the engine's own, or a null move, or the rules had already ended the game.
func (r *reviewer) lines(ply int) (played, best game.Line) {
	played, best = r.played(ply), r.best[ply]
	if m := played.Moves[0]; len(best.Moves) == 0 || best.Moves[0] == m || m == game.NullMove {
		return played, played
	}
	return played, best
}

func (r *reviewer) doubtful() (plies []int) {
	for ply := range slices.Backward(r.MainLine()) {
		// The engine's own move is doubtful too, if the position after it turns out worse.
		if best, played := r.best[ply].Score, r.played(ply).Score; WinChance(best)-WinChance(played) < doubtfulDrop && Judge(best, played) == OK {
			continue
		}
		for _, around := range []int{ply + 1, ply} {
			if !r.deepened[around] {
				plies, r.deepened[around] = append(plies, around), true
			}
		}
	}
	return plies
}

func (r *reviewer) conclude(ctx context.Context) (*Review, error) {
	review, end := &Review{Tree: r.Tree}, r.Position().Turn()
	for ply, line := range r.best {
		review.Chances = append(review.Chances, WinChance(line.Score.For(end.PlayerOf(game.First), r.After(ply).Turn())))
	}
	for ply, node := range r.MainLine() {
		p := r.position(ply)
		played, best := r.lines(ply)
		m := Move{
			Color: end.ColorOf(r.After(ply).Turn().Player), Best: node.MoveInfo, Judgement: Judge(best.Score, played.Score),
			Drop: max(WinChance(best.Score)-WinChance(played.Score), 0), Score: played.Score,
		}
		if steps := game.Follow(r.Game, p, best.Moves[:1]); len(steps) > 0 {
			m.Best = steps[0].MoveInfo
		}
		if m.Judgement != OK {
			var err error
			if m.Fault, err = r.fault(ctx, r.Game, p, played, best); err != nil {
				return nil, err
			}
		}
		review.Moves = append(review.Moves, m)
	}
	review.Accuracy = gameAccuracy(review.Chances, review.Moves)
	return review, nil
}

// TurningPoints returns the indexes in Moves of the few mistakes that cost most, in the order of play.
func (r *Review) TurningPoints() (plies []int) {
	const most = 3
	for ply, m := range r.Moves {
		if m.Judgement >= Mistake && m.Drop >= float64(Mistake)*dropPerJudgement {
			plies = append(plies, ply)
		}
	}
	slices.SortStableFunc(plies, func(a, b int) int { return cmp.Compare(r.Moves[b].Drop, r.Moves[a].Drop) })
	plies = plies[:min(len(plies), most)]
	slices.Sort(plies)
	return plies
}

// Count returns how many of a colour's moves have a judgement.
func (r *Review) Count(color game.Color, judgement Judgement) (count int) {
	for _, m := range r.Moves {
		if m.Color == color && m.Judgement == judgement {
			count++
		}
	}
	return count
}

// FaultLine returns the steps that show the fault of Moves[ply], from the position before it.
func (r *Review) FaultLine(ply int) []game.Step {
	steps, _ := game.ReplayAll(r.Game, r.After(ply), r.Moves[ply].Fault.Line) // a search's line is legal
	return steps
}

package coach

import (
	"context"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/plywood-games/plywood/internal/game"
)

// A review searches every position once, and then deeper wherever a judgement may be at stake.
const (
	firstPassNodes, secondPassNodes = 50_000, 250_000
	doubtfulDrop                    = 0.7 * dropPerJudgement
)

// Neighbouring positions share a session, whose transposition table then knows what is coming. The batches are
// the same on any number of cores, and so is the review.
const firstPassBatch, secondPassBatch = 8, 2

// Review judges every move of a game. If progress is set, it is told the share that is done, by one goroutine at a time.
func (c *Coach) Review(ctx context.Context, tree game.Tree, progress func(share float64)) (*Review, error) {
	return c.ReviewAt(ctx, tree, [2]int{tree.RatingOf(game.First), tree.RatingOf(game.Second)}, progress)
}

// ReviewAt is Review for players of some ratings, by colour, with 0 for one that is not known.
func (c *Coach) ReviewAt(ctx context.Context, tree game.Tree, ratings [2]int, progress func(share float64)) (_ *Review, err error) {
	r := &reviewer{Coach: c, Tree: tree, Curve: CurveOf(tree.Game), progress: progress, best: make([]game.Line, tree.Plies()+1), deepened: make([]bool, tree.Plies()+1)}
	all := make([]int, len(r.best))
	for i := range all {
		all[i] = tree.Plies() - i
	}
	if err := r.search(ctx, all, firstPassBatch, firstPassNodes, 0.35); err != nil {
		return nil, err
	}
	// A deeper search of one position can make the move next to it doubtful.
	for doubtful := r.doubtful(); len(doubtful) > 0; doubtful = r.doubtful() {
		if err := r.search(ctx, doubtful, secondPassBatch, secondPassNodes, 0.6); err != nil {
			return nil, err
		}
	}
	if err := r.inSession(ctx, r.Game, r.findLastChances); err != nil {
		return nil, err
	}
	if r.people, err = r.predict(ctx, ratings); err != nil {
		return nil, err
	}
	return r.conclude(ctx)
}

type reviewer struct {
	*Coach
	game.Tree
	Curve
	best     []game.Line // in the position after that many plies
	deepened []bool      // by the second pass
	people   people

	progress func(float64)
	done     float64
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

// inBatches works on some plies in parallel, with a session for each batch. That takes a share of the progress that is left.
func (r *reviewer) inBatches(ctx context.Context, plies []int, batchSize int, share float64, work func(s *session, ply int)) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(r.workers)
	var mutex sync.Mutex
	step := (1 - r.done) * share / float64(len(plies))
	for batch := range slices.Chunk(plies, batchSize) {
		group.Go(func() error {
			return r.inSession(ctx, r.Game, func(s *session) {
				for _, ply := range batch {
					work(s, ply)
					mutex.Lock()
					r.done = min(r.done+step, 1)
					if r.progress != nil && s.err == nil {
						r.progress(r.done)
					}
					mutex.Unlock()
				}
			})
		})
	}
	return group.Wait()
}

func (r *reviewer) search(ctx context.Context, plies []int, batchSize int, nodes uint64, share float64) error {
	return r.inBatches(ctx, plies, batchSize, share, func(s *session, ply int) { r.best[ply] = s.bestLine(r.position(ply), nodes) })
}

// played returns the line that starts with the game's move after some plies.
func (r *reviewer) played(ply int) game.Line {
	return prepend(r.After(ply), r.Node(ply+1).Step, r.best[ply+1])
}

// lines returns a move's line and the best one. They are the same where there is nothing to compare:
// the move is the engine's own, or a null move, or the rules had already ended the game, or mate is only a matter of time.
func (r *reviewer) lines(ply int) (played, best game.Line) {
	played, best = r.played(ply), r.best[ply]
	if m := played.Moves[0]; len(best.Moves) == 0 || best.Moves[0] == m || m == game.NullMove || isAsGoodAsMated(best.Score, played.Score) {
		return played, played
	}
	return played, best
}

// isAsGoodAsMated reports whether a distant mate comes or goes where one side is as good as mated either way. The search has then
// only seen one mate sooner than the others.
func isAsGoodAsMated(best, played game.Score) bool {
	const hopeless, nearMate = 2000, 3
	return best.Forced() == 0 && best.Centipawns <= -hopeless && played.MateIn < -nearMate ||
		played.Forced() == 0 && played.Centipawns >= hopeless && best.MateIn > nearMate
}

func (r *reviewer) doubtful() (plies []int) {
	for ply := range slices.Backward(r.MainLine()) {
		// The engine's own move is doubtful too, if the position after it turns out worse.
		if best, played := r.best[ply].Score, r.played(ply).Score; r.drop(best, played) < doubtfulDrop && r.Judge(best, played) == OK {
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

// findLastChances carries forced wins back through the game. A move that loses by force is a fault only if another
// holds, and a search of the position itself sees less far than one that starts after that other move.
func (r *reviewer) findLastChances(s *session) {
	const mostTries, nodes = 4, secondPassNodes / 2
	for ply := range slices.Backward(r.MainLine()) {
		p, played, best := r.position(ply), r.played(ply), &r.best[ply]
		if len(best.Moves) == 0 || played.Moves[0] == game.NullMove {
			continue
		}
		if played.Score.Forced() > 0 && best.Score.Forced() <= 0 {
			*best = played
		}
		for try := 0; try < mostTries && played.Score.Forced() < 0 && best.Score.Forced() >= 0 && s.err == nil; try++ {
			if s.lineAfter(p, best.Moves[0], nodes).Score.Forced() >= 0 && best.Moves[0] != played.Moves[0] {
				break
			}
			if again := s.bestLine(p, nodes); s.err == nil {
				*best = again
			}
		}
	}
}

func (r *reviewer) conclude(ctx context.Context) (*Review, error) {
	review, end := &Review{Tree: r.Tree, Estimates: r.people.estimates}, r.Position().Turn()
	for ply, line := range r.best {
		review.Chances = append(review.Chances, r.WinChance(line.Score.For(end.PlayerOf(game.First), r.After(ply).Turn())))
	}
	var faults, defeats, sound, bestMoves []int
	for ply, node := range r.MainLine() {
		played, best := r.lines(ply)
		m := Move{Best: node.MoveInfo, Assessment: Assessment{
			Color: end.ColorOf(r.After(ply).Turn().Player), Judgement: r.Judge(best.Score, played.Score),
			Drop: r.drop(best.Score, played.Score), Score: played.Score, WasLost: best.Score.Forced() < 0,
			Accuracy: moveAccuracy(r.WinChance(best.Score) - r.WinChance(played.Score)),
		}}
		if steps := game.Follow(r.Game, r.position(ply), best.Moves[:1]); len(steps) > 0 {
			m.Best = steps[0].MoveInfo
		}
		switch {
		case m.Judgement != OK:
			faults = append(faults, ply)
		case m.WasLost:
			defeats = append(defeats, ply)
		case (m.Best.Move == node.Move || played.Score.Forced() > 0) && node.Move != game.NullMove && len(r.best[ply].Moves) > 0:
			bestMoves = append(bestMoves, ply)
		}
		if m.Judgement == OK && !m.WasLost && node.Move != game.NullMove && len(r.best[ply].Moves) > 0 {
			sound = append(sound, ply)
		}
		review.Moves = append(review.Moves, m)
	}
	review.Accuracy = gameAccuracy(review.Chances, review.Moves)
	err := r.inBatches(ctx, faults, 1, 0.6, func(s *session, ply int) { r.explainFault(s, ply, &review.Moves[ply]) })
	if err != nil {
		return nil, err
	}
	err = r.inBatches(ctx, defeats, firstPassBatch, 0.2, func(s *session, ply int) {
		review.Moves[ply].Defeat = s.defeat(r.Node(ply+1).Step, r.best[ply+1])
	})
	if err != nil {
		return nil, err
	}
	err = r.inBatches(ctx, sound, firstPassBatch, 0, func(_ *session, ply int) {
		review.Moves[ply].Seen = r.Game.Merit(r.position(ply), r.played(ply)).Takes()
	})
	if err != nil {
		return nil, err
	}
	return review, r.inBatches(ctx, bestMoves, firstPassBatch, 1, func(s *session, ply int) {
		review.Moves[ply].Praise = s.praise(r.position(ply), r.played(ply))
	})
}

// hopelessChance is the win chance under which a position counts as lost. In chess it is about four pawns down.
const hopelessChance = 100 - winningChance

func (r *reviewer) explainFault(s *session, ply int, m *Move) {
	p := r.position(ply)
	played, best := r.lines(ply)
	if r.people.forecasts != nil {
		rating := r.people.ratings[m.Color]
		predictions := r.people.forecasts[ply](rating)
		best = s.naturalBest(p, played, best, predictions)
		m.Best = game.Follow(r.Game, p, best.Moves[:1])[0].MoveInfo
		m.Peers = Peers{rating, game.ProbabilityOf(played.Moves[0], predictions), game.ProbabilityOf(best.Moves[0], predictions)}
	}
	m.Fault = s.fault(p, played, best)
	m.Hopeless = r.WinChance(best.Score) < hopelessChance || played.Score.Forced() < 0 && s.lineAfter(p, best.Moves[0], secondPassNodes).Score.Forced() < 0
}

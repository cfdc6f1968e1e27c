package coach

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/record"
)

// Review is the verdict on a game.
type Review struct {
	*record.Record
	Moves    []Move
	Chances  []float64 // First's, before each move and after the last
	Accuracy [2]float64
}

// Move is the verdict on one move.
type Move struct {
	Side      game.Side
	Best      game.MoveInfo
	Judgement Judgement
	Drop      float64     // in the mover's win chance
	Score     game.Score  // after the move, for its side
	Lesson    game.Lesson // unless the move is OK
}

// A review looks at every position once, and then harder wherever a judgement may be at stake.
const (
	firstLook, secondLook = 50_000, 250_000
	doubtfulDrop          = 0.7 * dropPerJudgement
)

// Review judges every move of a game. If progress is set, it is told the share that is done, by one goroutine at a time.
func (c *Coach) Review(ctx context.Context, r *record.Record, progress func(share float64)) (*Review, error) {
	j := &reviewer{Coach: c, Record: r, progress: progress, worths: make([]worth, len(r.Turns)+1), looked: make([]bool, len(r.Turns)+1)}
	all := make([]int, len(j.worths))
	for i := range all {
		all[i] = len(r.Turns) - i // from the end, so that the tables know what is coming
	}
	if err := j.look(ctx, all, firstLook, 0, 0.45); err != nil {
		return nil, err
	}
	// A harder look at one position can make the move next to it doubtful.
	for done := 0.45; ; done = (done + 1) / 2 {
		doubtful := j.doubtful()
		if len(doubtful) == 0 {
			return j.conclude(ctx)
		}
		if err := j.look(ctx, doubtful, secondLook, done, (done+1)/2); err != nil {
			return nil, err
		}
	}
}

type reviewer struct {
	*Coach
	*record.Record
	progress func(float64)
	worths   []worth // of the position after that many plies
	looked   []bool  // for a second time
}

// position forgets the history of a game that went on past a repetition.
func (j *reviewer) position(plies int) game.Position {
	p := j.After(plies)
	if p.Outcome().Over() && plies < len(j.Turns) {
		if fresh, err := j.Game.Start(p.Setup()); err == nil {
			return fresh
		}
	}
	return p
}

func (j *reviewer) look(ctx context.Context, positions []int, nodes uint64, from, to float64) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(j.workers)
	var mutex sync.Mutex
	done := 0
	for _, plies := range positions {
		group.Go(func() (err error) {
			j.worths[plies], err = j.appraise(ctx, j.Game, j.position(plies), nodes)
			mutex.Lock()
			defer mutex.Unlock()
			done++
			if j.progress != nil && err == nil {
				j.progress(from + (to-from)*float64(done)/float64(len(positions)))
			}
			return err
		})
	}
	return group.Wait()
}

// lines returns a move's line and the best one. They are the same where there is nothing to compare:
// the move is the engine's own, or no move at all, or the rules had already ended the game.
func (j *reviewer) lines(ply int) (played, best game.Line) {
	m := j.Turns[ply].Move
	played, best = through(m, j.worths[ply+1]), j.worths[ply]
	if len(best.Moves) == 0 || best.Moves[0] == m || m == game.NullMove {
		return played, played
	}
	return played, best
}

func (j *reviewer) doubtful() (positions []int) {
	for ply := range slices.Backward(j.Turns) {
		// The engine's own move is doubtful too, if the position after it turns out worse.
		if best, played := j.worths[ply].Score, through("", j.worths[ply+1]).Score; Chance(best)-Chance(played) < doubtfulDrop && Judge(best, played) == OK {
			continue
		}
		for _, plies := range []int{ply + 1, ply} {
			if !j.looked[plies] {
				positions, j.looked[plies] = append(positions, plies), true
			}
		}
	}
	return positions
}

func (j *reviewer) conclude(ctx context.Context) (*Review, error) {
	review := &Review{Record: j.Record}
	for plies, w := range j.worths {
		if j.After(plies).Turn() == game.Second {
			w.Score = w.Score.Reversed()
		}
		review.Chances = append(review.Chances, Chance(w.Score))
	}
	for ply, turn := range j.Turns {
		p := j.position(ply)
		played, best := j.lines(ply)
		m := Move{Side: p.Turn(), Best: turn.MoveInfo, Judgement: Judge(best.Score, played.Score), Drop: max(Chance(best.Score)-Chance(played.Score), 0), Score: played.Score}
		if steps := game.Follow(p, best.Moves[:1]); len(steps) > 0 {
			m.Best = steps[0].MoveInfo
		}
		if m.Judgement != OK {
			var err error
			if m.Lesson, err = j.fault(ctx, j.Game, p, played, best); err != nil {
				return nil, err
			}
		}
		review.Moves = append(review.Moves, m)
	}
	review.Accuracy = gameAccuracy(review.Chances, review.Moves)
	return review, nil
}

// TurningPoints returns the plies of the few mistakes that cost most, in the order of play.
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

// FirstLesson returns the plies after which a review should open: just past the learners' first
// mistake, or else their first inaccuracy, or else at the end.
func (r *Review) FirstLesson(learners game.Seats) int {
	for _, least := range []Judgement{Mistake, Inaccuracy} {
		if ply := slices.IndexFunc(r.Moves, func(m Move) bool { return learners[m.Side] && m.Judgement >= least }); ply >= 0 {
			return ply + 1
		}
	}
	return len(r.Moves)
}

// Count returns how many of a side's moves have a judgement.
func (r *Review) Count(side game.Side, judgement Judgement) (count int) {
	for _, m := range r.Moves {
		if m.Side == side && m.Judgement == judgement {
			count++
		}
	}
	return count
}

// Shown returns the steps of the line that shows a move's fault.
func (r *Review) Shown(ply int) (steps []game.Step) {
	p := r.After(ply)
	for _, m := range r.Moves[ply].Lesson.Line {
		step, err := p.Replay(string(m))
		if err != nil {
			break
		}
		steps, p = append(steps, step), step.After
	}
	return steps
}

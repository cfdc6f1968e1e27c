package app

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/refusal"
)

// Play is a game in progress. It makes the computer's moves and watches the clocks by itself,
// and saves each change before anybody can see it. It is safe for concurrent use.
type Play struct {
	app    *App
	config PlayConfig
	first  *PlayState

	mutex   sync.Mutex
	state   *PlayState
	changed chan struct{}
	slot    *library.Slot
	saved   game.Tree // as the slot's file had it last
	closed  bool
	held    bool
	// revisionCtx is cancelled by each change to the game, which stops the background work for the old position.
	revisionCtx    context.Context
	cancelRevision context.CancelFunc
	background     sync.WaitGroup
}

func (a *App) startPlay(tree game.Tree, slot *library.Slot, config PlayConfig) *Play {
	p := &Play{app: a, config: config, slot: slot, saved: tree, changed: make(chan struct{}), cancelRevision: func() {}}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.install(&PlayState{Tree: tree}, config.SaveAtOnce && !slot.Used())
	p.first = p.state
	return p
}

// First returns the state in which play began. The computer may have moved since.
func (p *Play) First() *PlayState { return p.first }

// State returns the latest state.
func (p *Play) State() *PlayState {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.state
}

// Close stops the clocks and the computer, and saves the time that was used. The state says whether that failed.
func (p *Play) Close() {
	p.mutex.Lock()
	if !p.closed {
		p.checkFlag()
		p.closed = true
		p.install(p.draft(), p.slot.Used() && p.state.ClockRuns() || p.state.SaveErr != nil)
	}
	p.mutex.Unlock()
	p.background.Wait()
}

// Hold stops or restarts the clocks and the computer, for a game that nobody is looking at but that cannot be closed.
func (p *Play) Hold(held bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if held != p.held && !p.closed {
		p.checkFlag()
		p.held = held
		p.install(p.draft(), false)
	}
}

// draft returns a copy of the state to change, with its clock read and stopped, and without the reply for this position.
func (p *Play) draft() *PlayState {
	next := *p.state
	next.Spent, next.clockStarted = next.spentNow(), time.Time{}
	next.Reply, next.hintPending = Reply{}, false
	return &next
}

// change applies an edit to the game, unless the edit refuses.
func (p *Play) change(edit func(next *PlayState) error) error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.closed {
		return refusal.Closed
	}
	p.checkFlag()
	next := p.draft()
	if err := edit(next); err != nil {
		return err
	}
	p.commit(next)
	return nil
}

// commit installs a changed game, and saves it unless it has never had a move.
func (p *Play) commit(next *PlayState) {
	// A rating depends on the order of its games, and a copy of the data folder may lose the files' times.
	if next.Rated {
		next.keepResult(time.Now())
	}
	p.install(next, p.slot.Used() || next.Plies() > 0)
}

// install makes a changed game the current one, and starts whatever it waits for.
func (p *Play) install(next *PlayState, save bool) {
	p.cancelRevision()
	p.revisionCtx, p.cancelRevision = context.WithCancel(context.Background())
	if save {
		next.SaveErr = p.save(next)
	}
	next.ID, next.Saved, next.Failure = p.slot.ID(), p.slot.Used(), nil
	next.Revision++
	running := !p.closed && !p.held && !next.Paused && !next.Outcome().Over()
	_, solo := next.Seats.Solo()
	next.drawOffered = next.drawOffered && running && solo
	if running && next.TimeControl.Timed() {
		next.clockStarted = time.Now()
	}
	p.publish(next)
	if !running {
		p.cancelRevision()
		return
	}
	if next.TimeControl.Timed() {
		p.watchFlag()
	}
	if next.drawOffered {
		p.answerDrawOffer()
	}
	if next.ComputersTurn() {
		p.startComputersMove()
	}
}

func (p *Play) publish(next *PlayState) {
	close(p.changed)
	p.changed = make(chan struct{})
	next.Serial++
	next.Changed, p.state = p.changed, next
}

// update publishes a change that leaves the game as it is.
func (p *Play) update(edit func(next *PlayState)) {
	next := *p.state
	edit(&next)
	p.publish(&next)
}

// inBackground runs work outside the lock. What it returns runs inside, unless the game has changed meanwhile.
func (p *Play) inBackground(work func(ctx context.Context, at *PlayState) (then func())) {
	ctx, at := p.revisionCtx, p.state
	p.background.Go(func() {
		then := p.recovering(func() func() { return work(ctx, at) })
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.checkFlag()
		if ctx.Err() == nil {
			then()
		}
	})
}

// recovering turns a panic into a failure that the front end shows, so that the terminal and the game survive it.
func (p *Play) recovering(work func() (then func())) (then func()) {
	defer func() {
		if cause := recover(); cause != nil {
			then = func() { p.fail(refusal.Reason("engine_fault.bug").With(refusal.Facts{"Panic": fmt.Sprint(cause)})) }
		}
	}()
	return work()
}

func (p *Play) fail(err error) {
	p.update(func(next *PlayState) { next.hintPending, next.drawOffered, next.Failure = false, false, err })
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}

func (p *Play) watchFlag() {
	p.inBackground(func(ctx context.Context, at *PlayState) func() {
		sleep(ctx, at.moversClock())
		return func() {} // inBackground checks the flag
	})
}

// checkFlag ends the game if the mover's time is up. It is a draw if the opponent could never win.
func (p *Play) checkFlag() {
	if !p.state.ClockRuns() || p.state.moversClock() > 0 {
		return
	}
	next, result := p.draft(), game.Draw
	if opponent := next.Position().Turn().ColorOf(next.Mover().Other()); next.Game.CanWin(next.Position(), opponent) {
		result = game.WinFor(opponent)
	}
	next.Spent, next.OffBoard = next.TimeLeft(next.Mover()), game.Outcome{Result: result, Ending: game.OutOfTime}
	p.commit(next)
}

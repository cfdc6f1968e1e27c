package web

import (
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/ui/api"
)

// How long a game stays open after its last request. A timed game closes a second after its last page has left:
// long enough for a reload, and too short to lose on time unseen.
const linger, timedLinger = 30 * time.Second, time.Second

var playConfig = app.PlayConfig{Paced: true, SaveAtOnce: true}

// openGame is a game that pages share.
type openGame struct {
	*app.Play
	opened  time.Time
	frames  api.FrameCache
	watched atomic.Bool // a page has followed it

	// These belong to the mutex of openGames.
	users int
	idle  *time.Timer
}

// openGames holds the open games, by the ID that each had when it was opened.
type openGames struct {
	app   *app.App
	mutex sync.Mutex
	open  map[string]*openGame

	// studies holds each page's analysis board, for what no file has: its undo, and the edits that could not be saved.
	studies recent[app.Study]
}

// find also knows a game by the ID to which a save has moved it.
func (gs *openGames) find(id string) *openGame {
	if g := gs.open[id]; g != nil {
		return g
	}
	for _, g := range gs.open {
		if g.State().ID == id {
			return g
		}
	}
	return nil
}

// peek returns nil unless the game is open.
func (gs *openGames) peek(id string) *openGame {
	gs.mutex.Lock()
	defer gs.mutex.Unlock()
	return gs.find(id)
}

// use keeps a saved game open during some work.
func (gs *openGames) use(id string, work func(*openGame) error) error {
	return gs.useOrOpen(id, func() (*app.Play, error) { return gs.app.Resume(id, playConfig) }, work)
}

func (gs *openGames) useOrOpen(id string, begin func() (*app.Play, error), work func(*openGame) error) error {
	g, err := gs.take(id, begin)
	if err != nil {
		return err
	}
	defer gs.release(g)
	return work(g)
}

func (gs *openGames) take(id string, begin func() (*app.Play, error)) (*openGame, error) {
	gs.mutex.Lock()
	defer gs.mutex.Unlock()
	g := gs.find(id)
	if g == nil {
		for _, other := range gs.open {
			if len(gs.open) >= maxOpenGames && other.State().Outcome().Over() {
				gs.closeIfUnused(other)
			}
		}
		if len(gs.open) >= maxOpenGames {
			return nil, statusError{http.StatusTooManyRequests, tooManyGames.With(refusal.Facts{"Most": maxOpenGames, "Seconds": int(linger.Seconds())})}
		}
		play, err := begin()
		if err != nil {
			return nil, err
		}
		g = &openGame{Play: play, opened: time.Now()}
		g.idle = time.AfterFunc(linger, func() { gs.expire(g) })
		gs.open[play.First().ID] = g
	}
	g.users++
	g.Hold(false)
	return g, nil
}

func (gs *openGames) release(g *openGame) {
	gs.mutex.Lock()
	defer gs.mutex.Unlock()
	g.users--
	if g.watched.Load() && g.State().TimeControl.Timed() {
		g.idle.Reset(timedLinger)
	} else {
		g.idle.Reset(linger)
	}
}

func (gs *openGames) expire(g *openGame) {
	gs.mutex.Lock()
	defer gs.mutex.Unlock()
	gs.closeIfUnused(g)
}

// closeIfUnused only holds a game that could not be saved, since closing would lose it.
func (gs *openGames) closeIfUnused(g *openGame) {
	switch id := g.First().ID; {
	case g.users > 0 || gs.open[id] != g:
	case g.State().SaveErr != nil:
		g.Hold(true)
	default:
		g.Close()
		delete(gs.open, id)
	}
}

func (gs *openGames) closeAll() {
	gs.mutex.Lock()
	defer gs.mutex.Unlock()
	for _, g := range gs.open {
		g.idle.Stop()
		g.Close()
	}
}

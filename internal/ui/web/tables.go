package web

import (
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/plywood-games/plywood/internal/play"
)

// How long a game stays open after its last request. One whose last page leaves while its clock runs
// only waits out a reload, so that nobody loses on time unseen.
const linger, timedLinger = 30 * time.Second, time.Second

var manner = play.Manner{Paced: true, SaveAtOnce: true}

// table is a game that pages share.
type table struct {
	*play.Session
	opened  time.Time
	frames  frameCache
	watched atomic.Bool // a page has followed it

	// These belong to the tables' mutex.
	users int
	idle  *time.Timer
}

// tables holds the open games, by the ID that each had when it was opened.
type tables struct {
	lobby *play.Lobby
	mutex sync.Mutex
	open  map[string]*table
}

// find also knows a game by the ID to which a save has moved it.
func (ts *tables) find(id string) *table {
	if t := ts.open[id]; t != nil {
		return t
	}
	for _, t := range ts.open {
		if t.State().ID == id {
			return t
		}
	}
	return nil
}

// peek returns nil unless the game is open.
func (ts *tables) peek(id string) *table {
	ts.mutex.Lock()
	defer ts.mutex.Unlock()
	return ts.find(id)
}

// use keeps a saved game open during some work.
func (ts *tables) use(id string, work func(*table) error) error {
	return ts.useOr(id, func() (*play.Session, error) { return ts.lobby.Open(id, manner) }, work)
}

func (ts *tables) useOr(id string, begin func() (*play.Session, error), work func(*table) error) error {
	t, err := ts.take(id, begin)
	if err != nil {
		return err
	}
	defer ts.release(t)
	return work(t)
}

func (ts *tables) take(id string, begin func() (*play.Session, error)) (*table, error) {
	ts.mutex.Lock()
	defer ts.mutex.Unlock()
	t := ts.find(id)
	if t == nil {
		for _, other := range ts.open {
			if len(ts.open) >= maxTables && other.State().Outcome().Over() {
				ts.closeIfUnused(other)
			}
		}
		if len(ts.open) >= maxTables {
			return nil, refuse(http.StatusTooManyRequests, "%d games are open, which is the most; a game closes %.0f seconds after its last page", maxTables, linger.Seconds())
		}
		session, err := begin()
		if err != nil {
			return nil, err
		}
		t = &table{Session: session, opened: time.Now()}
		t.idle = time.AfterFunc(linger, func() { ts.expire(t) })
		ts.open[session.First().ID] = t
	}
	t.users++
	return t, nil
}

func (ts *tables) release(t *table) {
	ts.mutex.Lock()
	defer ts.mutex.Unlock()
	t.users--
	if t.watched.Load() && t.State().Control.Timed() {
		t.idle.Reset(timedLinger)
	} else {
		t.idle.Reset(linger)
	}
}

func (ts *tables) expire(t *table) {
	ts.mutex.Lock()
	defer ts.mutex.Unlock()
	ts.closeIfUnused(t)
}

// closeIfUnused keeps a game that could not be saved, since closing would lose it.
func (ts *tables) closeIfUnused(t *table) {
	if id := t.First().ID; t.users == 0 && ts.open[id] == t && t.State().Unsaved == nil {
		t.Close()
		delete(ts.open, id)
	}
}

func (ts *tables) closeAll() {
	ts.mutex.Lock()
	defer ts.mutex.Unlock()
	for _, t := range ts.open {
		t.idle.Stop()
		t.Close()
	}
	clear(ts.open)
}

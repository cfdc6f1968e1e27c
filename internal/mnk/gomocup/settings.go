package gomocup

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/player"
	"github.com/plywood-games/plywood/internal/mnk/search"
	"github.com/plywood-games/plywood/internal/usertext"
)

// settings holds the values that INFO commands have set.
type settings struct {
	turn, match, left time.Duration
	megabytes         int // 0 for no limit
	variant           mnk.Variant
	threads, depth    int
	nodes             uint64
	// refused holds, by key, the values that cannot be honoured. INFO has no reply, so the next request for a move reports them.
	refused map[string]error
}

const (
	unlimited   = math.MaxInt32 * time.Millisecond
	defaultTurn = 5 * time.Second

	// What the process takes besides its tables, in megabytes. A thread takes the most under exact fives and renju.
	baseMemory, threadMemory = 21, 6
	// leastSpare is kept out of the tables for garbage and for the system's thread stacks, which Wine commits in full.
	leastSpare = 28
	maxTables  = 1024
)

func defaultSettings(threads int) settings {
	return settings{turn: defaultTurn, match: unlimited, left: unlimited, threads: threads, refused: map[string]error{}}
}

var variants = map[int64]mnk.Variant{0: mnk.Freestyle, 1: mnk.Exact, 4: mnk.Renju, 5: mnk.Renju, 8: mnk.Caro, 9: mnk.Caro}

// set ignores a key that it does not know.
func (s *settings) set(key, value string) {
	n, err := strconv.ParseInt(value, 10, 64)
	valid, wanted := err == nil && n >= 0, "a whole number, 0 or more"
	duration := time.Duration(min(max(n, 0), math.MaxInt32)) * time.Millisecond
	switch key {
	case "timeout_turn":
		s.turn = duration
	case "timeout_match":
		s.match = duration
		if n == 0 {
			s.match = unlimited
		}
		s.left = s.match
	case "time_left":
		s.left, valid, wanted = duration, err == nil, "a whole number"
	case "max_memory":
		const least = (baseMemory + threadMemory + player.MinMemory) << 20
		s.megabytes, valid, wanted = int(min(n>>20, math.MaxInt32)), valid && (n == 0 || n >= least), fmt.Sprintf("0, or at least %d", least)
	case "rule":
		variant, known := variants[n]
		s.variant, valid, wanted = variant, valid && known, "0 (freestyle), 1 (exactly five), 4 (renju), or 8 or 9 (caro)"
	case "thread_num":
		s.threads = int(min(max(n, 1), search.MaxThreads))
	case "max_depth":
		s.depth = int(min(n, search.MaxDepth))
	case "max_node":
		s.nodes = uint64(n)
	default:
		return
	}
	delete(s.refused, key)
	if !valid {
		s.refused[key] = fmt.Errorf("INFO %s must be %s, not %s", key, wanted, usertext.Quote(value))
	}
}

func (s *settings) refusal() error {
	if len(s.refused) == 0 {
		return nil
	}
	return s.refused[slices.Min(slices.Collect(maps.Keys(s.refused)))]
}

// playerOptions sizes the tables by the time, since a large table slows a short search. Memory limits them and the threads.
func (s *settings) playerOptions() player.Options {
	const megabytesPerSecond, leastMegabytes = 24, 8
	o := player.Options{Threads: s.threads}
	o.Memory = min(leastMegabytes+int(min(s.turn, s.match/search.MovesToGo).Seconds()*megabytesPerSecond)*s.threads, maxTables)
	if s.megabytes > 0 {
		room := s.megabytes - baseMemory
		o.Threads = max(min(o.Threads, (room-player.MinMemory)/threadMemory), 1)
		room -= o.Threads * threadMemory
		o.Memory = max(min(o.Memory, room-max(room/8, leastSpare)), player.MinMemory)
	}
	return o
}

// budget is how long to think, with a margin for the pipe and the scheduler. New tables need a wider one: the
// system hands their pages over as the search first touches them, and on a loaded machine each can stall it.
func (s *settings) budget(empty int, newTables bool) time.Duration {
	turn := s.turn
	if s.match != unlimited || s.left < unlimited/2 {
		turn = min(turn, search.Clock{Remaining: s.left}.Budget(empty))
	}
	if newTables {
		turn -= min(turn/2, 250*time.Millisecond)
	}
	return turn - min(turn/20+5*time.Millisecond, 200*time.Millisecond)
}

// spend and newGame keep the game clock for a manager that does not send time_left.
func (s *settings) spend(d time.Duration) { s.left -= d }
func (s *settings) newGame()              { s.left = s.match }

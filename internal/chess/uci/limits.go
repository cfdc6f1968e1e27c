package uci

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/search"
	"github.com/plywood-games/plywood/internal/usertext"
)

// goCommand is a parsed go command.
type goCommand struct {
	limits           search.Limits
	infinite, ponder bool
}

var numericParameters = []string{"wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime"}

// maxMilliseconds is a year. Longer times are cut to it, which keeps the arithmetic on them in range.
const maxMilliseconds = 365 * 24 * 3600 * 1000

// parseGo reads the words after go. It leaves out what it cannot use, and says so in the error.
func parseGo(args []string, p *chess.Position, s settings) (r goCommand, problems error) {
	numbers, listingMoves := map[string]int64{}, false
	for i := 0; i < len(args); i++ {
		switch word := args[i]; {
		case word == "infinite":
			r.infinite = true
		case word == "ponder":
			r.ponder = true
		case word == "searchmoves":
			listingMoves = true
		case slices.Contains(numericParameters, word):
			value, err := strconv.ParseInt(append(args, "")[i+1], 10, 64)
			if errors.Is(err, strconv.ErrSyntax) {
				problems = errors.Join(problems, fmt.Errorf("go %s needs a whole number", word))
				continue
			}
			numbers[word] = value
			i++
		case listingMoves:
			m, err := p.ParseUCI(word)
			r.limits.Moves, problems = append(r.limits.Moves, m), errors.Join(problems, err)
		default:
			problems = errors.Join(problems, fmt.Errorf("go does not know %s", usertext.Quote(word)))
		}
	}

	// A limit that is given counts as at least 1, since 0 would mean no limit.
	limit := func(word string, most int64) int64 {
		if value, given := numbers[word]; given {
			return min(max(value, 1), most)
		}
		return 0
	}
	duration := func(word string) time.Duration { return time.Duration(limit(word, maxMilliseconds)) * time.Millisecond }
	r.limits.MultiPV = s.multiPV
	r.limits.Depth, r.limits.Mate = int(limit("depth", search.MaxDepth)), int(limit("mate", search.MaxDepth))
	r.limits.Careful = s.analyseMode == 1 || r.limits.Mate > 0
	r.limits.Nodes, r.limits.Time = uint64(limit("nodes", 1<<62)), duration("movetime")
	side := "wb"[p.Turn() : p.Turn()+1]
	if duration(side+"time") > 0 && !r.infinite {
		r.limits.Clock = &search.Clock{
			Remaining: duration(side + "time"), Increment: duration(side + "inc"),
			MovesToGo: int(min(numbers["movestogo"], 1000)), Overhead: time.Duration(s.moveOverhead) * time.Millisecond,
		}
	}
	return r, problems
}

// bounded reports whether the search has a limit that it is sure to reach.
func (r *goCommand) bounded() bool {
	l := &r.limits
	return l.Depth > 0 || l.Nodes > 0 || l.Time > 0 || l.Clock != nil
}

// mateDepth is the depth at which a mate that has not shown is given up. Reductions hide a mate far beyond its own length.
func (r *goCommand) mateDepth() int { return 4*r.limits.Mate + 12 }

package suite

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/chess/uciclient"
)

// Mates counts the mates that an engine claims in a suite whose lines say "bm #N", with the fastest that is known.
type Mates struct {
	Fastest int // as fast as the suite's
	False   int // faster than that, or for the wrong side
}

// Check counts a position as solved by any true mate, even a slower one.
func (m *Mates) Check(engine *uciclient.Engine, nodes int) Check {
	return func(line string) (string, error) {
		p, operations, err := splitEPD(line)
		if err != nil {
			return "", err
		}
		moves, isMate := strings.CutPrefix(operations["bm"], " #")
		known, err := strconv.Atoi(moves)
		if !isMate || err != nil || known == 0 {
			return "", errors.New("it names no mate, such as bm #3 or bm #-2")
		}
		analysis, err := analyseInNewGame(engine, &p, fmt.Sprint("nodes ", nodes))
		if err != nil {
			return "", err
		}
		return m.judge(analysis.Lines[0].Mate, known), nil
	}
}

func (m *Mates) judge(claimed, known int) (failure string) {
	switch {
	case claimed == 0:
		return fmt.Sprintf("no mate, for %d", known)
	case claimed/known < 1:
		m.False++
		return fmt.Sprintf("a false mate in %d, for %d", claimed, known)
	case claimed == known:
		m.Fastest++
	}
	return ""
}

package suite

import (
	"fmt"
	"time"

	"github.com/plywood-games/plywood/internal/lab/uciclient"
)

// Race has engines take turns at each position, so that they meet the same machine.
type Race struct {
	Engines     []*uciclient.Engine
	nodes, time map[*uciclient.Engine]int
}

// Question searches a line's position with every engine. It has no wrong answer.
func (r *Race) Question(limit time.Duration) Question {
	r.nodes, r.time = map[*uciclient.Engine]int{}, map[*uciclient.Engine]int{}
	return func(line string) (string, error) {
		p, _, err := splitEPD(line)
		if err != nil {
			return "", err
		}
		for _, engine := range r.Engines {
			analysis, err := analyseAfresh(engine, &p, fmt.Sprint("movetime ", limit.Milliseconds()))
			if err != nil {
				return "", err
			}
			r.nodes[engine] += analysis.Nodes
			r.time[engine] += analysis.Milliseconds
		}
		return "", nil
	}
}

// NodesPerSecond is by the engine's own reports.
func (r *Race) NodesPerSecond(engine *uciclient.Engine) float64 {
	return 1000 * float64(r.nodes[engine]) / float64(max(r.time[engine], 1))
}

package suite

import (
	"fmt"
	"time"

	"github.com/plywood-games/plywood/internal/chess/uciclient"
)

// SpeedTest compares the nodes per second of engines. They take turns at each position, so that the machine's load affects them alike.
type SpeedTest struct {
	Engines     []*uciclient.Engine
	nodes, time map[*uciclient.Engine]int
}

// Check searches a line's position with every engine. It never reports a failure.
func (s *SpeedTest) Check(limit time.Duration) Check {
	s.nodes, s.time = map[*uciclient.Engine]int{}, map[*uciclient.Engine]int{}
	return func(line string) (string, error) {
		p, _, err := splitEPD(line)
		if err != nil {
			return "", err
		}
		for _, engine := range s.Engines {
			analysis, err := analyseInNewGame(engine, &p, fmt.Sprint("movetime ", limit.Milliseconds()))
			if err != nil {
				return "", err
			}
			s.nodes[engine] += analysis.Nodes
			s.time[engine] += analysis.Milliseconds
		}
		return "", nil
	}
}

// NodesPerSecond is by the engine's own reports.
func (s *SpeedTest) NodesPerSecond(engine *uciclient.Engine) float64 {
	return 1000 * float64(s.nodes[engine]) / float64(max(s.time[engine], 1))
}

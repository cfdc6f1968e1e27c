package player

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/opening"
	"github.com/plywood-games/plywood/internal/mnk/search"
	"github.com/plywood-games/plywood/internal/mnk/solve"
)

// openingLevels gives each level its nodes for a decision in an opening, and the temperature of the softmax that picks
// the move, in logits. The top level goes by its limits. It keeps a little noise, so that its openings vary.
var openingLevels = [MaxLevel]struct {
	nodes       uint64
	temperature float64
}{{200, 3}, {300, 1.5}, {500, 0.8}, {1_000, 0.5}, {2_000, 0.3}, {5_000, 0.2}, {12_000, 0.12}, {30_000, 0.08}, {80_000, 0.05}, {0, 0.02}}

// ChooseOpening is Choose for a state whose opening is not over.
func (p *Player) ChooseOpening(ctx context.Context, s *opening.State, level int, limits search.Limits, random *rand.Rand) opening.Move {
	l, o := openingLevels[level-1], openingSearch{random: random, search: p.strongSearch(ctx), cancelled: ctx.Err}
	if level < MaxLevel {
		p.weak.NewGame()
		limits = search.Limits{Nodes: l.nodes}
		o.search = func(b *mnk.Board, limits search.Limits) search.Info {
			return p.weak.Search(ctx, search.Position{Stones: b.Stones(), Turn: b.Turn()}, limits, nil)
		}
	}
	// Each offer searches the same board again, and finds the tables filled by those before it.
	if s.Task == opening.Offer && len(s.Offered) > 0 && level == MaxLevel {
		limits = share(limits, 1/float64(s.Offers()))
	}
	var choice opening.Move
	best := math.Inf(-1)
	for _, line := range o.lines(s, limits) {
		if noisy := float64(line.Own) - l.temperature*search.PointsPerLogit*math.Log(random.ExpFloat64()); noisy > best {
			choice, best = line.Moves[0], noisy
		}
	}
	return choice
}

// OpeningLine is a move of an opening, with the play that is expected after it if that is known.
type OpeningLine struct {
	Moves []opening.Move
	// Score is for the player who makes the move, whichever colour they end up with.
	Score search.Score
	// Own is Score, but for an offer it leaves out the other offers, of which White may keep a worse one.
	Own search.Score
}

// OpeningInfo is the state of a search in an opening. Its lines come best first.
type OpeningInfo struct {
	Lines []OpeningLine
	Depth int
	Nodes uint64
}

// AnalyseOpening is Analyse for a state whose opening is not over.
func (p *Player) AnalyseOpening(ctx context.Context, s *opening.State, limits search.Limits, report func(OpeningInfo)) (info OpeningInfo) {
	// The budget has to be shared among the candidates, so a search without an end starts again with ever more nodes.
	const firstNodes, growth = 20_000, 3
	endless := limits.Nodes == 0 && limits.Depth == 0 && limits.Deadline.IsZero()
	if endless {
		limits.Nodes = firstNodes
	}
	for ; ; limits.Nodes *= growth {
		o := openingSearch{random: rand.New(rand.NewPCG(0, 0)), search: p.strongSearch(ctx), cancelled: ctx.Err, wanted: limits.MultiPV}
		lines := o.lines(s, limits)
		if ctx.Err() != nil && info.Lines != nil {
			return info
		}
		info = OpeningInfo{lines[:min(len(lines), max(limits.MultiPV, 1))], o.depth, info.Nodes + o.nodes}
		if report != nil {
			report(info)
		}
		if !endless || ctx.Err() != nil || o.nodes < limits.Nodes/100 { // more nodes would go unused too
			return info
		}
	}
}

// strongSearch returns the search at full strength. A value that only the solver knows becomes a score.
func (p *Player) strongSearch(ctx context.Context) func(*mnk.Board, search.Limits) search.Info {
	const certain = 10 * search.PointsPerLogit
	return func(b *mnk.Board, limits search.Limits) search.Info {
		a := p.Analyse(ctx, b, limits, nil)
		if best := &a.Lines[0]; a.Value != solve.Unknown && best.Score.PliesToWin() == 0 {
			best.Score = [...]search.Score{solve.Loss: -certain, solve.Draw: 0, solve.Win: certain}[a.Value]
		}
		return a.Info
	}
}

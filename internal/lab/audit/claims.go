package audit

import (
	"context"
	"fmt"
	"strings"

	"github.com/plywood-games/plywood/internal/chess/uciclient"
	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
)

// Claims counts the faults that have no named reason, and the claims of material that a referee bears out.
type Claims struct{ Unnamed, Held Share }

// Add reviews a chess game. It reports each fault as a row: the position, the move, the sentence, and the referee's verdict on its material.
func (c *Claims) Add(ctx context.Context, by *coach.Coach, tree game.Tree, referee *uciclient.Engine, nodes int, report func(row string)) error {
	review, err := by.Review(ctx, tree, nil)
	if err != nil {
		return err
	}
	for ply, m := range review.Moves {
		if m.Judgement == coach.OK {
			continue
		}
		c.Unnamed.add(len(m.Fault.Motifs) == 0)
		verdict := "no claim"
		if m.Fault.Gain.Pawns > 0 {
			gained, err := refereesGain(review, ply, referee, nodes)
			if err != nil {
				return err
			}
			// The best defence may give up something a little smaller.
			held := gained >= m.Fault.Gain.Pawns-m.Fault.Gain.Pawns/3
			c.Held.add(held)
			verdict = fmt.Sprintf("claims %d, gains %d, holds: %v", m.Fault.Gain.Pawns, gained, held)
		}
		report(strings.Join([]string{tree.Game.Setup(tree.After(ply)), tree.Node(ply + 1).Label, m.Judgement.String(), m.Best.Label, i18n.English.Finding(m.Fault.Finding), verdict}, "\t"))
	}
	return nil
}

// refereesGain plays a claim's first winning move, lets the referee play both sides from there, and returns the
// winner's largest gain in pawns at a calm point. A mate counts as any gain.
func refereesGain(review *coach.Review, ply int, referee *uciclient.Engine, nodes int) (pawns int, err error) {
	const mate, longest = 99, 14
	g, fault, from, steps := review.Game, review.Moves[ply].Fault, review.After(ply), review.FaultLine(ply)
	winner, opening := from.Turn().Color, 1
	if fault.Frame != finding.Misses {
		winner, opening = winner.Other(), 2
	}
	if fault.Frame == finding.Poisoned {
		from = steps[0].Position
	}
	lead := func(p game.Position) int { return new(g.View(p)).Lead(winner) }
	line := steps[opening-1 : opening]
	for len(line) < longest && !line[len(line)-1].Position.Outcome().Over() {
		end := line[len(line)-1].Position
		analysis, err := referee.Analyse("fen "+g.Setup(end), fmt.Sprintf("nodes %d", nodes))
		if err != nil {
			return 0, err
		}
		// The far end of a principal variation is only a guess.
		moves := strings.Fields(analysis.Lines[0].Moves)
		more, _ := game.ReplayAll(g, end, moves[:min(len(moves), longest/2)])
		if len(more) == 0 {
			break
		}
		line = append(line[:len(line):len(line)], more...)
	}
	pawns = -mate
	for i, step := range line {
		if step.Position.Outcome().Result == game.WinFor(winner) {
			return mate, nil
		}
		if i+2 < len(line) && line[i+1].Captures.Kind == "" && line[i+2].Captures.Kind == "" || i == len(line)-1 && pawns == -mate {
			pawns = max(pawns, lead(step.Position)-lead(from))
		}
	}
	return pawns, nil
}

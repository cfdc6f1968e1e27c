package datagen

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/uciclient"
	"github.com/plywood-games/plywood/internal/lab/shard"
)

// maxScore drops labels so large that they say only that the game is won.
const maxScore = 2500

// labelPosition returns the teacher's move with its labelled lines, and its score for the mover.
func (g *generator) labelPosition(p *chess.Position) (ply shard.Ply, score int, err error) {
	// The network sees neither the earlier moves nor the halfmove clock, so the teacher must not.
	fen := strings.Join(strings.Fields(p.FEN())[:4], " ") + " 0 1"
	analysis, err := g.teacher.Analyse("fen "+fen, "depth "+strconv.Itoa(g.Depth))
	if err != nil {
		return ply, 0, err
	}
	if ply.Move, err = p.ParseUCI(analysis.Move); err != nil {
		return ply, 0, fmt.Errorf("%s: %w", g.teacher.Name, err)
	}
	for _, line := range analysis.Lines[:min(len(analysis.Lines), shard.MaxLines)] {
		label, quiet, err := cutAtQuietPosition(*p, line)
		if err != nil {
			return ply, 0, fmt.Errorf("%s: %w", g.teacher.Name, err)
		}
		if quiet && max(line.Score, -line.Score) <= maxScore {
			ply.Lines = append(ply.Lines, label)
		}
	}
	return ply, analysis.Lines[0].Score, nil
}

// cutAtQuietPosition cuts a PV at the first quiet position after its start: one that is not in check, and in which
// the teacher would not capture, promote or check. Quiescence search resolves the others, so the network need not learn them.
func cutAtQuietPosition(p chess.Position, line uciclient.Line) (label shard.Line, quiet bool, err error) {
	label.Score = int16(line.Score)
	for text := range strings.FieldsSeq(line.Moves) {
		m, err := p.ParseUCI(text)
		if err != nil {
			return label, false, err
		}
		var next chess.Position
		p.PlayUnchecked(m, &next)
		if len(label.Moves) > 0 && !p.InCheck() && !m.IsNoisy() && !next.InCheck() {
			break
		}
		label.Moves, label.Score, p = append(label.Moves, m), -label.Score, next
	}
	return label, len(label.Moves) > 0 && len(label.Moves) <= shard.MaxLines && !p.InCheck(), nil
}

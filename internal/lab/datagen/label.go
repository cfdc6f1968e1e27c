package datagen

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/lab/shard"
	"github.com/plywood-games/plywood/internal/lab/uciclient"
)

// maxScore is where the teacher's scores begin to say only "won".
const maxScore = 2500

// ask returns the teacher's move with its labelled lines, and its score for the mover.
func (l *lesson) ask(p *chess.Position) (ply shard.Ply, score int, err error) {
	// The network sees neither the earlier moves nor the fifty-move counter, so the teacher must not.
	fen := strings.Join(strings.Fields(p.FEN())[:4], " ") + " 0 1"
	analysis, err := l.teacher.Analyse("fen "+fen, "depth "+strconv.Itoa(l.Depth))
	if err != nil {
		return ply, 0, err
	}
	if ply.Move, err = p.ParseUCI(analysis.Move); err != nil {
		return ply, 0, fmt.Errorf("%s: %w", l.teacher.Name, err)
	}
	for _, line := range analysis.Lines[:min(len(analysis.Lines), shard.MaxLines)] {
		label, calm, err := untilCalm(*p, line)
		if err != nil {
			return ply, 0, fmt.Errorf("%s: %w", l.teacher.Name, err)
		}
		if calm && max(line.Score, -line.Score) <= maxScore {
			ply.Lines = append(ply.Lines, label)
		}
	}
	return ply, analysis.Lines[0].Score, nil
}

// untilCalm cuts a line at the first position after its start that is not in check, and in which the
// teacher would neither capture, promote nor check. The search never trusts the network in the middle of a fight.
func untilCalm(p chess.Position, line uciclient.Line) (label shard.Line, calm bool, err error) {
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

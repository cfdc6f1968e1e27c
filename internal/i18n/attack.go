package i18n

import (
	"math"
	"strconv"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
)

// Attack says what a search of the position for fours or threats has found.
func (p PositionPrinter) Attack(found game.FoundAttack) string {
	facts := args{"Name": p.Mover(), "Kind": found.Kind}
	switch {
	case len(found.Moves) > 0:
		facts["First"] = found.Moves[0]
		return p.Text("attack.found", facts)
	case found.Stopped:
		return p.Text("attack.stopped", facts)
	default:
		return p.Text("attack.none", facts)
	}
}

// Found is Attack for the search that a study has just made, or "".
func (p Printer) Found(s app.Study) string {
	if s.Found.From == nil {
		return ""
	}
	return p.At(s.Tree.Game, s.Found.From).Attack(s.Found.FoundAttack)
}

// Candidates returns what to write on the first cell of each line, which is the mover's chance, as in 54%,
// or W or L for a forced result. Only a board of stones has any.
func (p PositionPrinter) Candidates(lines []game.Line) map[game.Cell]string {
	if p.Game.About().Style != game.Crossings {
		return nil
	}
	labels := map[game.Cell]string{}
	for _, line := range lines {
		if m, err := p.Game.Parse(p.Position, string(line.Moves[0])); err == nil && len(m.Cells) == 1 {
			label := strconv.Itoa(int(math.Round(coach.CurveOf(p.Game).WinChance(line.Score)))) + "%"
			labels[m.Cells[0]] = [...]string{p.Text("score.loss_letter", nil), label, p.Text("score.win_letter", nil)}[line.Score.Forced()+1]
		}
	}
	return labels
}

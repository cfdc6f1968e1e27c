package tui

import (
	"fmt"
	"strconv"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// moveList shows the moves around the last of some plies.
func (f *frame) moveList(box canvas.Box, tree game.Tree, plies int, goTo func(plies int)) {
	const numberWidth, moveWidth, stoneWidth = 5, 10, 7
	if tree.Plies() == 0 || box.H == 0 {
		return
	}
	// A row has a move of each colour. The moves of an opening rule may leave one of its halves empty.
	rows := make([]int, tree.Plies())
	for ply := 1; ply < len(rows); ply++ {
		rows[ply] = rows[ply-1]
		if tree.After(ply).Turn().Color <= tree.After(ply-1).Turn().Color {
			rows[ply]++
		}
	}
	rowOf := func(ply int) int { return rows[ply] }
	first := max(min(rowOf(max(plies-1, 0))-box.H/2, rowOf(tree.Plies()-1)+1-box.H), 0)
	for ply, n := range tree.MainLine() {
		if rowOf(ply) < first || rowOf(ply) >= first+box.H {
			continue
		}
		before, row := tree.After(ply), box.Row(rowOf(ply)-first)
		column, number := moveWidth*int(before.Turn().Color), strconv.Itoa(tree.Game.MoveNumber(before))
		numberAt := row
		if tree.Game.About().CountsSingly {
			column, number = (numberWidth+stoneWidth)*int(before.Turn().Color), i18n.Ordinal(before)
			numberAt = row.Inset(column, 0, 0, 0)
		}
		if number != "" {
			f.Text(numberAt, fmt.Sprintf("%3s.", number), f.dim)
		}
		row.X, row.W = row.X+numberWidth+column, moveWidth
		f.Text(row, f.words.Move(n.Label), f.or(ply == plies-1, f.text))
		f.onClick(row, func() { goTo(ply + 1) })
	}
}

// captures shows what a side has taken, and by how much it leads.
func (f *frame) captures(row canvas.Box, tree game.Tree, side game.Color, plies int) {
	for _, piece := range tree.Captures(side, plies) {
		row = f.Text(row, f.figurine(piece), f.dim)
	}
	view := tree.Game.View(tree.After(plies))
	if lead := view.Lead(side); lead > 0 {
		f.Text(row, fmt.Sprintf(" +%d", lead), f.dim)
	}
}

// graph draws First's winning chances through a game, and marks one moment below it.
func (f *frame) graph(box canvas.Box, chances []float64, plies int, goTo func(plies int)) {
	eighths := []rune(" ▁▂▃▄▅▆▇█")
	bars := box.H - 1
	for x := range box.W {
		at := x * len(chances) / box.W
		height := int(chances[at]/100*float64(8*bars) + 0.5)
		column := canvas.Box{X: box.X + x, Y: box.Y, W: 1, H: box.H}
		for y := range bars {
			f.Text(column.Row(bars-1-y), string(eighths[min(max(height-8*y, 0), 8)]), canvas.Style{Ink: f.text.Ink, Paper: f.slate})
		}
		f.onClick(column, func() { goTo(at) })
	}
	f.Text(box.Row(-1).Inset((2*plies+1)*box.W/(2*len(chances)), 0, 0, 0), "^", f.title)
}

// evaluationBar fills a row from the left by First's chance of winning.
func (f *frame) evaluationBar(row canvas.Box, chance float64) {
	filled := int(chance/100*float64(row.W) + 0.5)
	f.Fill(row, "─", f.dim)
	f.Fill(row.Inset(0, 0, row.W-filled, 0), "█", f.text)
}

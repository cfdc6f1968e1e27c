package tui

import (
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// drawMoves shows the notes on the move, the variations from here, and then the tree.
func (s *studyScreen) drawMoves(f *frame, box canvas.Box) {
	const noteRows = 4
	note := box
	note.H = min(box.H, max(noteRows, box.H/3))
	text := strings.TrimSpace(s.study.Node().Note() + "\n" + s.words.Shapes(s.study.Node().Shapes))
	box = box.Inset(0, note.H-f.Paragraph(note, text, f.key).H, 0, 0)
	if variations := s.words.Variations(s.study); len(variations) > 0 && box.H > 0 {
		row := f.Text(box, strings.TrimSpace(s.words.Text("study.also", "")), f.dim)
		for i, move := range variations {
			rest := f.Text(row, " "+move, f.key)
			f.onClick(row.Inset(0, 0, rest.W, 0), s.do("variation", i))
			row = rest
		}
		box = box.Inset(0, 1, 0, 0)
	}
	s.drawOutline(f, box)
}

// placedMove is where a move of an outline stands, counted from the outline's top left.
type placedMove struct {
	text string
	x, y int
	bars int // before the move, if it starts a row of a variation
}

// layOutline runs each line's moves on, and gives each variation rows of its own behind a bar for each level.
func (s *studyScreen) layOutline(outline game.Outline, width int) []placedMove {
	const deepest = 6
	placed := make([]placedMove, len(outline))
	var x, y int
	for i, e := range outline {
		text := s.words.OutlineMove(s.study, outline, i)
		if e.Comment() != "" {
			text += "*"
		}
		bars := 0
		if i > 0 && (e.Parent != i-1 || x+canvas.Width(text) > width) {
			bars = min(e.Level, deepest)
			x, y = 2*bars, y+1
		}
		placed[i] = placedMove{text, x, y, bars}
		x += canvas.Width(text) + 1
	}
	return placed
}

// drawOutline shows the rows around the move on the board.
func (s *studyScreen) drawOutline(f *frame, box canvas.Box) {
	outline := s.study.Tree.Outline()
	if len(outline) == 0 || box.H == 0 {
		return
	}
	placed, current := s.layOutline(outline, box.W), outline.Index(s.study.KeptNode())
	first := max(min(placed[max(current, 0)].y-box.H/2, placed[len(placed)-1].y+1-box.H), 0)
	for i, move := range placed {
		if move.y < first || move.y >= first+box.H {
			continue
		}
		row, style := box.Row(move.y-first), f.judgements[s.study.Judgement(outline[i])]
		if move.bars > 0 {
			corner := "│ "
			if outline[i].Opens {
				corner = "├ "
			}
			f.Text(row, strings.Repeat("│ ", move.bars-1)+corner, f.dim)
		}
		if outline[i].Level > 0 {
			style = f.dim
		}
		row = row.Inset(move.x, 0, 0, 0)
		rest := f.Text(row, move.text, f.or(i == current, style))
		f.onClick(row.Inset(0, 0, rest.W, 0), func() { s.show(s.study.GoToPath(outline.Path(i))) })
	}
}

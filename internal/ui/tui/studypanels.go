package tui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/ui/canvas"
	"github.com/plywood-games/plywood/internal/ui/words"
)

func (s *study) drawReview(f *frame, box canvas.Box) {
	if s.review != nil {
		const graphRows = 4
		scene := s.scene()
		f.Text(box, fmt.Sprintf("Accuracy: %s %.0f%%, %s %.0f%%", scene.SideName(game.First), s.review.Accuracy[game.First], scene.SideName(game.Second), s.review.Accuracy[game.Second]), f.text)
		f.graph(box.Inset(0, 1, 0, box.H-1-graphRows), s.review.Chances, s.plies, s.goTo)
		box = box.Inset(0, 1+graphRows, 0, 0)
		if s.aside != nil {
			box = f.Paragraph(box, s.about, f.text)
		} else if ply := s.plies - 1; ply >= 0 {
			heading := words.Judged(s.review, ply)
			if slices.Contains(s.review.TurningPoints(), ply) {
				heading += "  A turning point"
			}
			box = f.Paragraph(f.Paragraph(box, heading, f.title), words.Comment(s.review, ply), f.text)
		}
		box = box.Inset(0, 1, 0, 0)
	}
	f.moveList(box, s.record, s.plies, s.review, s.goTo)
}

func (s *study) drawLines(f *frame, box canvas.Box) {
	const lineRows = 3
	p := s.position()
	if info := s.lines.Load(); info != nil && len(info.Lines) > 0 {
		f.Text(box, fmt.Sprintf("The best moves, at depth %d", info.Depth), f.dim)
		for i, line := range info.Lines {
			rows := box.Inset(0, 1+i*lineRows, 0, 0)
			rows.H = min(rows.H, lineRows)
			f.Paragraph(f.Paragraph(rows, s.scene().Verdict(line.Score), f.title), words.Line(p, game.Follow(p, line.Moves)), f.text)
			f.onClick(rows, func() { s.board.send(string(line.Moves[0])) })
		}
	}
	f.moveList(box.Inset(0, 2+coach.LiveLines*lineRows, 0, 0), s.record, s.plies, s.review, s.goTo)
}

func (s *study) drawTree(f *frame, box canvas.Box) {
	if !s.settled {
		f.Text(box, "Searching…", f.dim)
	}
	rows := s.tree.rows()
	if len(rows) == 0 {
		return
	}
	below := box.Inset(0, len(rows)+1, 0, 0)
	s.tree.draw(f, box.Inset(0, 0, 0, max(box.H-len(rows), 0)), len(rows), func(i int, line canvas.Box, chosen bool) {
		row, style := rows[i], f.text
		if row.Branch == nil {
			f.Text(line, s.scene().SideName(s.position().Turn())+" chooses (* marks the path)", f.or(chosen, f.dim))
			return
		}
		mark, fold := " ", " "
		if row.onPath {
			mark, style = "*", f.title
		}
		if row.Replies != nil {
			fold = map[bool]string{true: "-", false: "+"}[s.tree.unfolded[row.Branch]]
		}
		f.Text(line, mark+strings.Repeat("  ", row.depth)+fold+" "+s.scene().SideName(row.Side)+" "+row.Label, f.or(chosen, style))
		f.right(line, words.Score(row.Score), f.or(chosen, style))
	}, func() { s.tree.key("enter"); s.showBranch() })
	f.Paragraph(below, s.scene().TreeLesson(), f.dim)
}

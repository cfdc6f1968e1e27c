package tui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

func (s *studyScreen) drawReview(f *frame, box canvas.Box) {
	if review := s.study.Review; review != nil {
		const graphRows = 4
		at := s.analysisRoot()
		f.Text(box, fmt.Sprintf("Accuracy: %s %.0f%%, %s %.0f%%", at.Name(game.First), review.Accuracy[game.First], at.Name(game.Second), review.Accuracy[game.Second]), f.text)
		f.graph(box.Inset(0, 1, 0, box.H-1-graphRows), review.Chances, s.study.Ply, s.goTo)
		box = box.Inset(0, 1+graphRows, 0, 0)
		index, judged := s.study.Judged()
		if s.study.ShowsFault {
			box = f.Paragraph(box, at.Finding(review.Moves[index].Fault.Finding), f.text)
		} else if judged {
			heading := at.Judged(review, index)
			if slices.Contains(review.TurningPoints(), index) {
				heading += "  A turning point"
			}
			box = f.Paragraph(f.Paragraph(box, heading, f.title), at.Comment(review, index), f.text)
		}
		box = box.Inset(0, 1, 0, 0)
	}
	s.drawMoves(f, box)
}

// drawMoves shows the game's own note on the move, its variations from here, and then the main line.
func (s *studyScreen) drawMoves(f *frame, box canvas.Box) {
	const noteRows = 4
	note := box
	note.H = min(box.H, noteRows)
	box = box.Inset(0, note.H-f.Paragraph(note, s.study.Node().Note(), f.key).H, 0, 0)
	if variations := s.study.Variations(); len(variations) > 0 && box.H > 0 {
		row := f.Text(box, "Also:", f.dim)
		for i, n := range variations {
			rest := f.Text(row, " "+s.words.At(s.study.Tree.Game, s.study.Position()).Numbered(n.Label), f.key)
			f.onClick(row.Inset(0, 0, rest.W, 0), func() { s.show(s.study.EnterVariation(i)) })
			row = rest
		}
		box = box.Inset(0, 1, 0, 0)
	}
	f.moveList(box, s.study.Tree, s.study.Ply, s.study.Review, s.goTo)
}

func (s *studyScreen) drawLines(f *frame, box canvas.Box) {
	const lineRows = 3
	at := s.analysisRoot()
	if info := s.lines.Load(); info != nil && len(info.Lines) > 0 {
		f.Text(box, fmt.Sprintf("The best moves, at depth %d", info.Depth), f.dim)
		for i, line := range info.Lines {
			rows := box.Inset(0, 1+i*lineRows, 0, 0)
			rows.H = min(rows.H, lineRows)
			f.Paragraph(f.Paragraph(rows, at.Verdict(line.Score), f.title), at.Line(game.Follow(at.Game, at.Position, line.Moves)), f.text)
			f.onClick(rows, func() { s.board.send(string(line.Moves[0])) })
		}
	}
	s.drawMoves(f, box.Inset(0, 2+coach.LiveLines*lineRows, 0, 0))
}

func (s *studyScreen) drawTree(f *frame, box canvas.Box) {
	if s.searching {
		f.Text(box, "Searching…", f.dim)
	}
	at, rows := s.analysisRoot(), s.outline.rows()
	if len(rows) == 0 {
		return
	}
	below := box.Inset(0, len(rows)+1, 0, 0)
	s.outline.draw(f, box.Inset(0, 0, 0, max(box.H-len(rows), 0)), len(rows), func(i int, line canvas.Box, chosen bool) {
		row, style := rows[i], f.text
		if row.Branch == nil {
			f.Text(line, at.Mover()+" chooses (* marks the path)", f.or(chosen, f.dim))
			return
		}
		mark, fold := " ", " "
		if row.onPath {
			mark, style = "*", f.title
		}
		if row.Replies != nil && s.outline.unfolded[row.Branch] {
			fold = "-"
		} else if row.Replies != nil {
			fold = "+"
		}
		f.Text(line, mark+strings.Repeat("  ", len(row.path)-1)+fold+" "+at.NameOf(row.Turn.Player)+" "+row.Label, f.or(chosen, style))
		f.right(line, at.Score(row.Score), f.or(chosen, style))
	}, func() {
		s.outline.key("enter")
		s.pickBranch()
	})
	f.Paragraph(below, at.MinimaxLesson(), f.dim)
}

package tui

import (
	"math"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n/messages"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

func (s *studyScreen) drawReview(f *frame, box canvas.Box) {
	if review := s.study.Review; review != nil {
		const graphRows = 4
		at := s.analysisRoot()
		f.Text(box, at.Text("screen.accuracy", args{
			"FirstName": at.Name(game.First), "First": math.RoundToEven(review.Accuracy[game.First]),
			"SecondName": at.Name(game.Second), "Second": math.RoundToEven(review.Accuracy[game.Second]),
		}), f.text)
		f.graph(box.Inset(0, 1, 0, box.H-1-graphRows), review.Chances, s.study.Ply, s.goTo)
		box = box.Inset(0, 1+graphRows, 0, 0)
		index, judged := s.study.Judged()
		if s.study.ShowsFault {
			box = f.Paragraph(box, at.Finding(review.Moves[index].Fault.Finding), f.text)
		} else if judged {
			heading := at.Judged(review, index)
			if slices.Contains(review.TurningPoints(), index) {
				heading += "  " + at.Text("screen.turning_point", nil)
			}
			box = f.Paragraph(f.Paragraph(box, heading, f.title), at.Comment(review, index), f.text)
		}
		// The comments need the room in between.
		for _, c := range []game.Color{game.First, game.Second} {
			if estimate := at.Estimate(review, c); estimate != "" && (s.study.Ply == 0 || s.study.Ply == len(review.Moves)) {
				box = f.Paragraph(box, at.Text("screen.estimate", args{"Name": at.Name(c), "Estimate": estimate}), f.dim)
			}
		}
		box = box.Inset(0, 1, 0, 0)
	}
	s.drawMoves(f, box)
}

func (s *studyScreen) drawLines(f *frame, box canvas.Box) {
	at, info := s.analysisRoot(), s.lines.Load()
	chance, known := s.study.Chance()
	switch {
	case at.Position.Outcome().Over():
		f.Text(box, at.Status(at.Position.Outcome()), f.title)
	case s.study.Lines == 0:
		f.Text(box, s.words.Text("study.paused", nil), f.dim)
	case info != nil && len(info.Lines) > 0:
		chance, known = app.Chance(at.Game, at.Position, info.Lines[0].Score), true
		f.right(box, s.words.Depth(*info), f.dim)
		f.Text(box, messages.Capitalised(at.Verdict(info.Lines[0].Score))+" ", f.title)
		for i, line := range info.Lines[:min(len(info.Lines), max(box.H-2, 0))] {
			row := box.Row(2 + i)
			f.Text(f.Text(row, canvas.PadRight(at.Evaluation(line.Score), 6)+" ", f.key), at.Line(game.Follow(at.Game, at.Position, line.Moves)), f.text)
			f.onClick(row, func() { s.board.send(string(line.Moves[0])) })
		}
	default:
		f.Text(box, s.words.Text("screen.searching", nil), f.dim)
	}
	if known && box.H > 1 {
		f.evaluationBar(box.Row(1), chance)
	}
	s.drawMoves(f, box.Inset(0, 3+s.study.Lines, 0, 0))
}

func (s *studyScreen) drawTree(f *frame, box canvas.Box) {
	if s.searching {
		f.Text(box, s.words.Text("screen.searching", nil), f.dim)
	}
	at, rows := s.analysisRoot(), s.minimax.rows()
	if len(rows) == 0 {
		return
	}
	below := box.Inset(0, len(rows)+1, 0, 0)
	s.minimax.draw(f, box.Inset(0, 0, 0, max(box.H-len(rows), 0)), len(rows), func(i int, line canvas.Box, chosen bool) {
		row, style := rows[i], f.text
		if row.Branch == nil {
			f.Text(line, at.Text("screen.tree_root", at.Mover()), f.or(chosen, f.dim))
			return
		}
		mark, fold := " ", " "
		if row.onPath {
			mark, style = "*", f.title
		}
		if row.Replies != nil && s.minimax.unfolded[row.Branch] {
			fold = "-"
		} else if row.Replies != nil {
			fold = "+"
		}
		f.Text(line, mark+strings.Repeat("  ", len(row.path)-1)+fold+" "+at.NameOf(row.Turn.Player)+" "+at.Move(row.Label), f.or(chosen, style))
		f.right(line, at.Score(row.Score), f.or(chosen, style))
	}, func() {
		s.minimax.key("enter")
		s.pickBranch()
	})
	f.Paragraph(below, at.MinimaxLesson(), f.dim)
}

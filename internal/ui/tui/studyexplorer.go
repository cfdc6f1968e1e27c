package tui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// explorer is the list of what was played in a position: the moves, and then the games.
type explorer struct {
	list
	app.Explored
}

func (e *explorer) count() int { return len(e.Moves) + len(e.Games) }

func (s *studyScreen) nextScope() {
	scopes := app.ExplorerScopes
	next, _ := s.study.SetScope(scopes[(slices.Index(scopes, s.study.Scope)+1)%len(scopes)]) // it is one of them
	s.show(next)
}

// pickExplored plays the chosen move, or opens the chosen game.
func (s *studyScreen) pickExplored() {
	switch e := &s.explorer; {
	case e.at < len(e.Moves):
		s.board.send(string(e.Moves[e.at].Move))
	case e.at < e.count():
		opened, err := s.app.OpenExplored(e.Games[e.at-len(e.Moves)])
		if err != nil {
			s.board.showError(err)
			return
		}
		screen := newStudyScreen(s.Terminal, opened)
		screen.board.flipped = s.board.flipped
		s.cover(screen)
	}
}

func (s *studyScreen) drawExplorer(f *frame, box canvas.Box) {
	const leastMoveRows = 3
	at, e := s.analysisRoot(), &s.explorer
	head := [4]string{at.Text("screen.explorer_games", nil), at.Name(game.First), at.Text("screen.explorer_drawn", nil), at.Name(game.Second)}
	row := func(move string, cells [4]string) string {
		for i, least := range [4]int{5, 6, 5, 6} {
			cells[i] = canvas.PadLeft(cells[i], max(least, canvas.Width(head[i])))
		}
		return canvas.PadRight(move, 8) + strings.Join(cells[:], " ")
	}
	f.Text(box, at.Scope(s.study.Scope), f.title)
	f.onClick(box.Row(0), s.nextScope)
	if box = box.Inset(0, 1, 0, 0); !s.searching {
		box = f.Paragraph(box, s.words.Reached(e.Explored), f.dim)
	}
	if len(e.Book) > 0 {
		box = f.Paragraph(box, s.words.Book(e.Book), f.text)
	}
	if len(e.Moves) > 0 {
		f.Text(box, row("", head), f.dim)
		box = box.Inset(0, 1, 0, 0)
	}
	rows := min(e.count(), max(box.H-leastMoveRows-1, 1), box.H)
	e.draw(f, box.Inset(0, 0, 0, box.H-rows), e.count(), func(i int, line canvas.Box, chosen bool) {
		if i < len(e.Moves) {
			m := e.Moves[i]
			counts := [4]string{strconv.Itoa(m.Games), strconv.Itoa(m.First), strconv.Itoa(m.Draws), strconv.Itoa(m.Second)}
			f.Text(line, row(at.Move(m.Info.Label), counts), f.or(chosen, f.text))
			return
		}
		players, details := s.words.ExploredGame(e.Games[i-len(e.Moves)])
		f.Text(line.Inset(0, 0, canvas.Width(details)+1, 0), players, f.or(chosen, f.text))
		f.right(line, details, f.or(chosen, f.dim))
	}, s.pickExplored)
	s.drawMoves(f, box.Inset(0, rows+1, 0, 0))
}

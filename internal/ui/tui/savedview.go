package tui

import (
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// mostRows is the height of the list of games in a tall window.
const mostRows = 44

func (s *savedScreen) draw(f *frame) {
	if !f.requireSize(leastWidth, leastHeight) {
		return
	}
	box, title := f.Inset(1, 0, 1, 2).Centred(140, mostRows), s.words.Text("menu.saved_games", nil)
	if s.inBin() {
		title = s.words.Text("screen.bin", nil)
	}
	f.centre(box.Row(0), title, f.title)
	s.drawSearch(f, box.Row(1))
	rows := box.Inset(0, 2, 0, 3)
	if !s.loaded {
		f.centre(rows.Row(1), s.words.Text("listing.reading", nil), f.dim)
	} else if s.held.Total == 0 && s.problem == "" {
		f.centre(rows.Row(1), s.words.Listing(s.held), f.dim)
	}
	s.list.draw(f, rows, s.held.Total, func(i int, row canvas.Box, chosen bool) {
		if g, held := s.game(i); held {
			s.drawRow(f, row, g, chosen)
		}
	}, s.withChosen(s.pick))
	below := box.Inset(1, box.H-3, 0, 0)
	if g, held := s.game(s.at); held {
		f.Text(below, s.words.Clauses(s.words.Title(g.Game.About()), s.words.ListedDetails(s.held.Person, g)), f.dim)
		below = below.Inset(0, 1, 0, 0)
	}
	style := f.text
	if s.status() == s.problem {
		style = f.alert
	}
	f.Paragraph(below, s.status(), style)
	main, more := s.actions()
	f.helpAbove(more...)
	f.help(main...)
}

func (s *savedScreen) drawSearch(f *frame, row canvas.Box) {
	if s.held.Total > 0 {
		count := s.words.Text("listing.place", []int{min(s.at+1, s.held.Total), s.held.Total})
		f.right(row, count+" ", f.dim)
		row = row.Inset(0, 0, canvas.Width(count)+2, 0)
	}
	if s.searching {
		s.box.draw(f, f.Text(row, " "+s.words.Text("listing.search", ""), f.key), f.text)
	} else if s.search.Narrows() {
		f.Text(row, " "+s.words.Text("listing.search", s.words.Search(s.search)), f.text)
	}
}

// drawRow gives the players and the opening what room the other columns leave. A narrow window drops columns.
func (s *savedScreen) drawRow(f *frame, row canvas.Box, g library.Summary, chosen bool) {
	players, progress := s.words.SummaryFor(s.held.Person, g)
	about := s.words.ListedOpening(g)
	if about == "" {
		about = s.words.Title(g.Game.About())
	}
	row = row.Inset(1, 0, 0, 0)
	column := func(text string, width int, style canvas.Style) {
		f.Text(row.Inset(0, 0, max(row.W-width, 0), 0), text, f.or(chosen, style))
		row = row.Inset(width+1, 0, 0, 0)
	}
	const dateWidth = 10
	progressWidth := canvas.Width(s.words.LongProgress(99))
	if row.W < 70 {
		column(players, row.W-progressWidth-1, f.text)
		column(progress, progressWidth, f.dim)
		return
	}
	accuracy := s.words.ListedAccuracy(s.held.Person, g)
	free := row.W - dateWidth - progressWidth - 4
	column(g.Date.String(), dateWidth, f.dim)
	column(players, min(free*3/5, 40), f.text)
	column(progress, progressWidth, f.dim)
	if accuracy != "" {
		column(about, row.W-canvas.Width(accuracy)-2, f.dim)
		f.right(row, accuracy+" ", f.or(chosen, f.text))
	} else {
		column(about, row.W-1, f.dim)
	}
}

// helpAbove writes a second row of actions, above that of help.
func (f *frame) helpAbove(actions ...action) {
	if len(actions) > 0 {
		whole := f.Box
		f.Box = whole.Inset(0, 0, 0, 1)
		f.help(actions...)
		f.Box = whole
	}
}

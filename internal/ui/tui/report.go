package tui

import (
	"math"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// reportPage is one long page, on which the arrows go from link to link and scroll between them.
type reportPage struct {
	*Terminal
	report i18n.Report
	notice string

	lines             []pageLine // as they were last drawn
	first, at, height int        // at is the line of the chosen link, or -1 if none is in view
}

// pageLine is a row of the page. One that acts is a link.
type pageLine struct {
	draw func(row canvas.Box, chosen bool)
	act  func()
}

// gameAfter goes round some games.
func gameAfter(current game.Game, games []game.Game) game.Game {
	at := slices.IndexFunc(games, func(g game.Game) bool { return g.About().ID == current.About().ID })
	return games[(at+1)%len(games)]
}

func (s *reportPage) follow() {
	if s.at >= 0 && s.at < len(s.lines) && s.lines[s.at].act != nil {
		s.lines[s.at].act()
	}
}

func (s *reportPage) key(k key, actions []action) {
	s.notice = ""
	switch {
	case pressed(actions, k.name):
	case k.name == "down":
		s.step(1)
	case k.name == "up":
		s.step(-1)
	default:
		s.first += map[string]int{"wheelup": -2, "wheeldown": 2, "pgup": -s.height, "pgdown": s.height, "space": s.height, "home": -len(s.lines), "end": len(s.lines)}[k.name]
	}
}

func (s *reportPage) inView(line int) bool {
	return line >= s.first && line < min(s.first+s.height, len(s.lines))
}

// step goes to the next link in view. If there is none, it scrolls.
func (s *reportPage) step(by int) {
	line := s.at + by
	if !s.inView(s.at) {
		line = s.first + max(-by, 0)*(s.height-1)
	}
	for ; s.inView(line); line += by {
		if s.lines[line].act != nil {
			s.at = line
			return
		}
	}
	s.first += 2 * by
}

// draw lets its screen put something between the summary and the sections.
func (s *reportPage) draw(f *frame, actions []action, lead func(*pageWriter)) {
	if !f.requireSize(leastWidth, leastHeight) {
		return
	}
	box := f.Inset(1, 1, 1, 1).Centred(78, f.H)
	if s.report.Title == "" {
		f.centre(box.Row(box.H/2), s.words.Text("screen.reading_games", nil), f.dim)
	}
	f.centre(box.Row(0), s.report.Title, f.title)
	box = box.Inset(0, 2, 0, 1)
	s.lines, s.height = s.page(f, box.W, lead), box.H
	s.first = max(min(s.first, len(s.lines)-s.height), 0)
	if !s.inView(s.at) || s.lines[s.at].act == nil {
		s.at = -1
	}
	for i := s.first; s.inView(i); i++ {
		if s.at < 0 && s.lines[i].act != nil {
			s.at = i
		}
		row := box.Row(i - s.first)
		s.lines[i].draw(row, i == s.at)
		if act := s.lines[i].act; act != nil {
			f.onClick(row, func() { s.at = i; act() })
		}
	}
	if s.notice != "" {
		f.centre(f.Row(-2), s.notice, f.alert)
	} else if s.first+s.height < len(s.lines) {
		f.centre(f.Row(-2), s.words.Text("screen.more_below", nil), f.dim)
	}
	f.help(actions...)
}

// pageWriter lays lines out for a width.
type pageWriter struct {
	*frame
	width int
	lines []pageLine
}

func (w *pageWriter) paragraph(style canvas.Style, sentences ...string) {
	if text := w.words.Sentences(sentences...); text != "" {
		for _, line := range canvas.Wrap(text, w.width) {
			w.lines = append(w.lines, pageLine{draw: func(row canvas.Box, _ bool) { w.Text(row, line, style) }})
		}
	}
}

func (w *pageWriter) gap() { w.lines = append(w.lines, pageLine{draw: func(canvas.Box, bool) {}}) }

// link runs on over further lines if it has to.
func (w *pageWriter) link(label string, act func()) {
	lead := " › "
	for _, part := range canvas.Wrap(label, w.width-4) {
		text := lead + part + " "
		w.lines = append(w.lines, pageLine{func(row canvas.Box, chosen bool) { w.Text(row, text, w.or(chosen, w.key)) }, act})
		lead, act = "   ", nil
	}
}

func (w *pageWriter) chart(chart i18n.Chart) {
	full := 100.0
	if chart.Kind == i18n.History {
		for _, row := range chart.Rows {
			full = max(full, row.Values[0])
		}
	}
	// Long figures take their room from the labels, which can wrap.
	caption := captionWidth
	for _, row := range chart.Rows {
		caption = min(caption, w.width-barWidth-1-canvas.Width(row.Text))
	}
	for _, row := range chart.Rows {
		if w.width < captionWidth+barWidth+figuresWidth || caption < captionWidth/2 {
			w.paragraph(w.text, w.words.Labelled(row.Label, row.Text))
			continue
		}
		// A label that is cut off would lose the colour at its end.
		label := canvas.Wrap(row.Label, caption-2)
		for i, part := range label {
			w.lines = append(w.lines, pageLine{draw: func(box canvas.Box, _ bool) {
				w.Text(box, " "+part, w.text)
				if i == len(label)-1 {
					w.chartBar(box.Inset(caption, 0, 0, 0), row, full)
				}
			}})
		}
	}
}

func (s *reportPage) page(f *frame, width int, lead func(*pageWriter)) []pageLine {
	w := &pageWriter{frame: f, width: width}
	w.paragraph(f.text, s.report.Summary...)
	lead(w)
	for _, section := range s.report.Sections {
		w.gap()
		w.paragraph(f.title, section.Title)
		w.paragraph(f.text, section.Sentences...)
		w.paragraph(f.dim, section.Tip)
		w.chart(section.Chart)
		for _, e := range section.Examples {
			w.link(s.words.Text("insights.example", e), func() { s.notice = s.openAt(e.ID, e.Ply) })
		}
		if section.Topic.Motif != "" {
			w.link(s.words.Text("insights.practise", nil), func() { s.notice = s.startRound(app.Round{Topic: section.Topic}) })
		}
	}
	return w.lines
}

// openAt opens a saved game's review at a move, or returns why it cannot.
func (t *Terminal) openAt(id string, ply int) (problem string) {
	study, err := t.app.OpenStudy(id, app.ReviewPanel)
	if err != nil {
		return t.words.Sentence(err)
	}
	t.open(newStudyScreen(t, study.GoTo(ply)))
	return ""
}

// The columns of a chart.
const captionWidth, barWidth, figuresWidth = 33, 16, 29

// chartBar draws a bar and its figures. The bar's parts differ in shade, so they need no colour.
func (f *frame) chartBar(box canvas.Box, row i18n.Row, full float64) {
	bar, sum, drawn := box, 0.0, 0
	for i, value := range row.Values {
		sum += value
		cells := int(math.Round(sum*barWidth/full)) - drawn
		bar, drawn = f.Text(bar, strings.Repeat([...]string{"█", "▒", "░"}[i], max(cells, 0)), f.key), drawn+cells
	}
	f.Text(box.Inset(barWidth+1, 0, 0, 0), row.Text, f.dim)
}

package tui

import (
	"context"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// insightsScreen is one long page, on which the arrows go from link to link and scroll between them.
type insightsScreen struct {
	*Terminal
	insights app.Insights
	report   i18n.Report
	progress app.ReviewProgress
	notice   string

	lines             []pageLine // as they were last drawn
	first, at, height int        // at is the line of the chosen link, or -1 if none is in view
	stop              context.CancelFunc
}

// pageLine is a row of the page. One that acts is a link.
type pageLine struct {
	draw func(row canvas.Box, chosen bool)
	act  func()
}

func newInsightsScreen(t *Terminal) *insightsScreen {
	s := &insightsScreen{Terminal: t, at: -1, stop: func() {}}
	s.refresh()
	return s
}

func (s *insightsScreen) leave() { s.stop() }

func (s *insightsScreen) refresh() { s.load(s.insights.Game, 0) }

// load reads the insights after a wait, and again every few seconds while games are being reviewed.
func (s *insightsScreen) load(g game.Game, wait time.Duration) {
	s.stop()
	ctx, stop := context.WithCancel(s.ctx)
	s.stop = stop
	a := s.app
	s.inBackground(ctx, func() func() {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(wait):
		}
		progress := a.BackgroundReview()
		insights, err := a.Insights(ctx, "", g)
		return func() {
			s.insights, s.report, s.progress, s.notice = insights, s.words.Report(insights), progress, ""
			if err != nil {
				s.notice = s.words.Sentence(err)
			}
			if progress.Running && s.top() == screen(s) {
				s.load(g, 5*time.Second)
			}
		}
	})
}

func (s *insightsScreen) nextGame() {
	kinds := s.insights.Kinds
	at := slices.IndexFunc(kinds, func(g game.Game) bool { return g.About().ID == s.insights.Filter().Game })
	s.first, s.at = 0, -1
	s.load(kinds[(at+1)%len(kinds)], 0)
}

func (s *insightsScreen) reviewRest() {
	if err := s.app.ReviewInBackground(s.insights.Filter()); err != nil {
		s.notice = s.words.Sentence(err)
	} else {
		s.refresh()
	}
}

func (s *insightsScreen) actions() []action {
	actions := []action{{"↑↓", "choose", nil}, {"enter", "open", s.follow}}
	if len(s.insights.Kinds) > 1 {
		actions = append(actions, action{"g", "other game", s.nextGame})
	}
	return append(actions, action{"esc", "back", s.back})
}

func (s *insightsScreen) follow() {
	if s.at >= 0 && s.at < len(s.lines) && s.lines[s.at].act != nil {
		s.lines[s.at].act()
	}
}

func (s *insightsScreen) key(k key) {
	s.notice = ""
	switch {
	case pressed(s.actions(), k.name):
	case k.name == "down":
		s.step(1)
	case k.name == "up":
		s.step(-1)
	default:
		s.first += map[string]int{"wheelup": -2, "wheeldown": 2, "pgup": -s.height, "pgdown": s.height, "space": s.height, "home": -len(s.lines), "end": len(s.lines)}[k.name]
	}
}

func (s *insightsScreen) inView(line int) bool {
	return line >= s.first && line < min(s.first+s.height, len(s.lines))
}

// step goes to the next link in view. If there is none, it scrolls.
func (s *insightsScreen) step(by int) {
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

func (s *insightsScreen) draw(f *frame) {
	if !f.requireSize(leastWidth, leastHeight) {
		return
	}
	box := f.Inset(1, 1, 1, 1).Centred(78, f.H)
	if s.report.Title == "" {
		f.centre(box.Row(box.H/2), "Reading your games…", f.dim)
	}
	f.centre(box.Row(0), s.report.Title, f.title)
	box = box.Inset(0, 2, 0, 1)
	s.lines, s.height = s.page(f, box.W), box.H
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
		f.centre(f.Row(-2), "↓ more", f.dim)
	}
	f.help(s.actions()...)
}

// page lays the report out for a width.
func (s *insightsScreen) page(f *frame, width int) (lines []pageLine) {
	paragraph := func(style canvas.Style, sentences ...string) {
		if text := strings.Join(sentences, " "); text != "" {
			for _, line := range canvas.Wrap(text, width) {
				lines = append(lines, pageLine{draw: func(row canvas.Box, _ bool) { f.Text(row, line, style) }})
			}
		}
	}
	link := func(label string, act func()) {
		lines = append(lines, pageLine{func(row canvas.Box, chosen bool) { f.Text(row, " › "+label+" ", f.or(chosen, f.key)) }, act})
	}
	paragraph(f.text, s.report.Summary...)
	paragraph(f.dim, s.words.ReviewProgress(s.progress))
	if s.insights.Unreviewed > 0 && !s.progress.Running {
		link(s.words.ReviewOffer(s.insights.Unreviewed), s.reviewRest)
	}
	for _, section := range s.report.Sections {
		lines = append(lines, pageLine{draw: func(canvas.Box, bool) {}})
		paragraph(f.title, section.Title)
		paragraph(f.text, section.Sentences...)
		paragraph(f.dim, section.Tip)
		for _, row := range section.Chart.Rows {
			if width < captionWidth+barWidth+figuresWidth {
				paragraph(f.text, row.Label+":", row.Text)
				continue
			}
			// A label that is cut off would lose the colour at its end.
			label := canvas.Wrap(row.Label, captionWidth-2)
			for i, part := range label {
				lines = append(lines, pageLine{draw: func(box canvas.Box, _ bool) {
					f.Text(box, " "+part, f.text)
					if i == len(label)-1 {
						f.chartBar(box.Inset(captionWidth, 0, 0, 0), row)
					}
				}})
			}
		}
		for _, e := range section.Examples {
			link(s.words.Text("insights.example", e), func() { s.notice = s.openExample(e) })
		}
		if section.Topic.Motif != "" {
			link(s.words.Text("insights.practise", nil), func() { s.open(newPracticeScreen(s.Terminal, section.Topic)) })
		}
	}
	return lines
}

func (s *insightsScreen) openExample(e i18n.Example) (problem string) {
	study, err := s.app.OpenStudy(e.ID, app.ReviewPanel)
	if err != nil {
		return s.words.Sentence(err)
	}
	s.open(newStudyScreen(s.Terminal, study.GoTo(e.Ply)))
	return ""
}

// The columns of a chart.
const captionWidth, barWidth, figuresWidth = 33, 16, 29

// chartBar draws a bar and its figures. The bar's parts differ in shade, so they need no colour.
func (f *frame) chartBar(box canvas.Box, row i18n.Row) {
	bar, sum, drawn := box, 0.0, 0
	for i, value := range row.Values {
		sum += value
		cells := int(math.Round(sum*barWidth/100)) - drawn
		bar, drawn = f.Text(bar, strings.Repeat([...]string{"█", "▒", "░"}[i], max(cells, 0)), f.key), drawn+cells
	}
	f.Text(box.Inset(barWidth+1, 0, 0, 0), row.Text, f.dim)
}

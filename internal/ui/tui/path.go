package tui

import (
	"slices"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/i18n"
)

// linksScreen is a page that its load function fills, at first and on each return to it.
type linksScreen struct {
	reportPage
	load func(*linksScreen) func(*pageWriter)
	lead func(*pageWriter)
}

func newLinksScreen(t *Terminal, title string, load func(*linksScreen) func(*pageWriter)) *linksScreen {
	s := &linksScreen{reportPage: reportPage{Terminal: t, at: -1, report: i18n.Report{Title: title}}, load: load}
	s.refresh()
	return s
}

func (s *linksScreen) refresh() { s.lead = s.load(s) }

func (s *linksScreen) actions() []action {
	return []action{s.shortcut("↑↓", "key.choose", nil), s.shortcut("enter", "key.open", s.follow), s.shortcut("esc", "key.back", s.back)}
}

func (s *linksScreen) key(k key) { s.reportPage.key(k, s.actions()) }

func (s *linksScreen) leave() {}

func (s *linksScreen) draw(f *frame) { s.reportPage.draw(f, s.actions(), s.lead) }

func (s *linksScreen) offers(groups ...i18n.Group) func(*pageWriter) {
	return func(w *pageWriter) {
		for _, group := range groups {
			if group.Title != "" {
				w.gap()
				w.paragraph(w.title, group.Title)
			}
			for _, o := range group.Offers {
				w.link(s.words.OfferLine(o), func() { s.notice = s.take(o) })
			}
		}
	}
}

// newPathScreen lists the lessons and the ways to practise.
func newPathScreen(t *Terminal) *linksScreen {
	return newLinksScreen(t, t.words.Text("path.title", nil), func(s *linksScreen) func(*pageWriter) {
		path := t.app.Path()
		if len(path.Problems) > 0 {
			s.notice = t.words.Sentence(path.Problems[0])
		}
		return s.offers(slices.Insert(t.words.Path(path), 0, i18n.Group{Offers: []i18n.Offer{t.words.NextStep(path)}})...)
	})
}

// take follows an offer, or returns why it cannot.
func (t *Terminal) take(o i18n.Offer) (problem string) {
	switch {
	case o.Themes != nil:
		t.open(newLinksScreen(t, o.Label, func(s *linksScreen) func(*pageWriter) { return s.offers(i18n.Group{Offers: o.Themes}) }))
	case o.Leads == i18n.ToDrillList:
		t.open(newLinksScreen(t, o.Label, (*linksScreen).drills))
	case o.Leads == i18n.ToSparring:
		play, err := t.app.Spar(o.Round.Motif, t.PlayConfig())
		if err != nil {
			return t.words.Sentence(err)
		}
		t.open(newPlayScreen(t, play))
	default:
		return t.startRound(o.Round)
	}
	return ""
}

// drills opens any one of them, where it can also be removed.
func (s *linksScreen) drills() func(*pageWriter) {
	schedule := s.app.Schedule(app.Topic{})
	drills := s.app.Drills(slices.Concat(schedule.Due, schedule.Later))
	labels := make([]string, len(drills))
	for i, d := range drills {
		what, when := s.words.DrillRow(d)
		labels[i] = when + " · " + what
	}
	return func(w *pageWriter) {
		for i, d := range drills {
			w.link(labels[i], func() { s.notice = s.startRound(app.Round{Queue: []string{d.ID()}}) })
		}
	}
}

// newChancesScreen follows a sparring game.
func newChancesScreen(t *Terminal, state *app.PlayState) *linksScreen {
	s := newLinksScreen(t, "", func(*linksScreen) func(*pageWriter) { return func(*pageWriter) {} })
	a := t.app
	t.inBackground(t.ctx, func() func() {
		sparred, err := a.Sparred(t.ctx, state.SavedID(), state.Tree)
		return func() {
			if err != nil {
				s.notice = t.words.Sentence(err)
			} else {
				s.report = t.words.Sparred(sparred)
			}
		}
	})
	return s
}

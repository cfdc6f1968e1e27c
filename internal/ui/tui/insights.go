package tui

import (
	"context"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
)

type insightsScreen struct {
	reportPage
	insights app.Insights
	progress app.ReviewProgress
	stop     context.CancelFunc
}

func newInsightsScreen(t *Terminal) *insightsScreen {
	s := &insightsScreen{reportPage: reportPage{Terminal: t, at: -1}, stop: func() {}}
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
	s.first, s.at = 0, -1
	s.load(gameAfter(s.insights.Game, s.insights.Kinds), 0)
}

func (s *insightsScreen) reviewRest() {
	if err := s.app.ReviewInBackground(s.insights.Filter()); err != nil {
		s.notice = s.words.Sentence(err)
	} else {
		s.refresh()
	}
}

func (s *insightsScreen) actions() []action {
	actions := []action{s.shortcut("↑↓", "key.choose", nil), s.shortcut("enter", "key.open", s.follow)}
	if len(s.insights.Kinds) > 1 {
		actions = append(actions, s.shortcut("g", "key.other_game", s.nextGame))
	}
	return append(actions, s.shortcut("esc", "key.back", s.back))
}

func (s *insightsScreen) key(k key) { s.reportPage.key(k, s.actions()) }

func (s *insightsScreen) draw(f *frame) {
	s.reportPage.draw(f, s.actions(), func(w *pageWriter) {
		w.paragraph(f.dim, s.words.ReviewProgress(s.progress))
		if s.insights.Unreviewed > 0 && !s.progress.Running {
			w.link(s.words.ReviewOffer(s.insights.Unreviewed), s.reviewRest)
		}
	})
}

package tui

import (
	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
)

// scoresScreen shows the person's rating with its history, and their score against every level.
type scoresScreen struct {
	reportPage
	board app.Scoreboard
	games []game.Game
}

// newScoresScreen takes nil for the game that the person has played most.
func newScoresScreen(t *Terminal, g game.Game) *scoresScreen {
	s := &scoresScreen{reportPage: reportPage{Terminal: t, at: -1}}
	s.load(g)
	return s
}

func (s *scoresScreen) load(g game.Game) {
	a := s.app
	s.inBackground(s.ctx, func() func() {
		board, games := a.Scoreboards(g)
		return func() { s.board, s.games, s.report, s.first = board, games, s.words.Scores(board), 0 }
	})
}

func (s *scoresScreen) actions() []action {
	actions := []action{s.shortcut("↑↓", "key.scroll", nil)}
	if len(s.games) > 1 {
		actions = append(actions, s.shortcut("g", "key.other_game", func() { s.load(gameAfter(s.board.Game, s.games)) }))
	}
	return append(actions, s.shortcut("esc", "key.back", s.back))
}

func (s *scoresScreen) key(k key) { s.reportPage.key(k, s.actions()) }

func (s *scoresScreen) leave() {}

func (s *scoresScreen) draw(f *frame) { s.reportPage.draw(f, s.actions(), func(*pageWriter) {}) }

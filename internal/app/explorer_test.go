package app_test

import (
	"fmt"
	"testing"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

func TestTheExplorerCountsGamesInAnyMoveOrderAndOpensThem(t *testing.T) {
	a := openApp(t, t.TempDir())
	check(t, a.Rename("Ann"))
	importInto(t, a, `[White "Ann"][Black "Bob"][Date "2020.01.03"] 1. d4 Nf6 2. c4 e6 1-0

[White "Bob"][Black "ann"][Date "2020.01.02"] 1. c4 Nf6 2. d4 e6 1/2-1/2

[White "Cy"][Black "Di"][Date "2020.01.01"] 1. Nf3 Nf6 2. Ng1 Ng8 3. d4 Nf6 4. c4 g6 0-1

[White "Cy"][Black "Di"] 1. e4 e5 1-0`)
	s := typed(t, newAnalysis(a, "chess", ""), "d4 Nf6 c4 c5", "back")
	for whose, want := range map[string]string{
		"all": "e6 2 +1 =1 -0, g6 1 +0 =0 -1, 3 games", "mine": "e6 2 +1 =1 -0, 2 games", "white": "e6 1 +1 =0 -0, 1 games", "Black": "e6 1 +0 =1 -0, 1 games",
	} {
		found, got := must(a.Explore(s.Tree.Game, s.Position(), typed(t, s, "explore "+whose).Scope)), ""
		for _, m := range found.Moves {
			got += fmt.Sprintf("%s %d +%d =%d -%d, ", m.Info.Label, m.Games, m.First, m.Draws, m.Second)
		}
		if got += fmt.Sprint(found.Total, " games"); got != want || len(found.Games) != found.Total {
			t.Errorf("%s: %s", whose, got)
		}
		if listed := must(a.List(found.Search, 0, 0)).Total; listed != found.Total {
			t.Errorf("%s: the explorer counts %d games, and its search lists %d", whose, found.Total, listed)
		}
	}
	opened := must(a.OpenExplored(must(a.Explore(s.Tree.Game, s.Position(), app.AllGames)).Games[2]))
	if opened.Ply != 7 || opened.Tree.Players() != [2]string{"Cy", "Di"} {
		t.Errorf("%v opens after %d plies", opened.Tree.Players(), opened.Ply)
	}
	refused(t, s, "explore theirs", refusal.ExplorerScope)
}

func TestPlayingOnIsANewGameThatDoesNotCount(t *testing.T) {
	a := openApp(t, t.TempDir())
	id := importInto(t, a, "1. e4 e5 (1... f6 2. d4 g5) (1... -- 2. d4) 0-1")[0]
	s := typed(t, must(a.OpenStudy(id, app.LinesPanel)), "back", "f6 d4 g5")
	play := must(a.PlayOn(s, "", game.AtLevel(9), app.PlayConfig{}))
	check(t, play.Move(play.State().Revision, "Qh5"))
	play.Close()
	last := play.State()
	expectFile(t, a, last.ID, "1. e4 f6 2. d4 g5 3. Qh5# 1-0")
	if last.ID == id || last.Level != 9 || a.Scoreboard(last.Game).Levels[9] != (app.Tally{}) {
		t.Errorf("%s at level %d counts as %+v", last.ID, last.Level, a.Scoreboard(last.Game))
	}
	afterAPass := must(a.PlayOn(s.GoToPath(game.Path{"e2e4", "0000", "d2d4"}), "both", game.AtLevel(1), app.PlayConfig{}))
	defer afterAPass.Close()
	if state := afterAPass.State(); state.Plies() != 0 || state.Game.Setup(state.Position()) != "rnbqkbnr/pppppppp/8/8/3PP3/8/PPP2PPP/RNBQKBNR b KQkq - 0 2" {
		t.Errorf("after a null move, play starts at %s", state.Game.Setup(state.Position()))
	}
}

func TestTheNumberOfLinesIsRememberedAndThePauseIsNot(t *testing.T) {
	a := openApp(t, t.TempDir())
	s := typed(t, newAnalysis(a, "chess", ""), "lines 5").TogglePause()
	if again := newAnalysis(a, "gomoku", ""); s.Lines != 0 || again.Lines != 5 || s.TogglePause().Lines != 5 {
		t.Errorf("%d lines, and %d on a new board", s.Lines, again.Lines)
	}
	refused(t, s, "lines 6", refusal.LineCount)
}

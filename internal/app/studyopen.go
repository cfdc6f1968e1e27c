package app

import (
	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/refusal"
)

// OpenStudy opens a saved game at its end, with its review if one is stored.
func (a *App) OpenStudy(id string, panel Panel) (Study, error) {
	tree, _, err := a.Library.Load(id)
	if err != nil {
		return Study{}, err
	}
	return a.study(id, tree, panel), nil
}

// StudyOf opens a game that is being played. If that cannot be saved, neither can the edits.
func (a *App) StudyOf(state *PlayState, panel Panel) Study {
	if state.SavedID() != "" {
		if s, err := a.OpenStudy(state.ID, panel); err == nil {
			return s
		}
	}
	s := a.study("", state.Tree, panel)
	s.SaveErr = state.SaveErr
	return s
}

// study turns a game without a move into a new analysis, since a variation needs a move to stand beside.
func (a *App) study(id string, tree game.Tree, panel Panel) Study {
	if tree.Plies() == 0 && !library.IsAnalysis(tree) {
		id, tree = "", analysisOf(tree)
	}
	s := NewStudy(tree, panel)
	s.app, s.ID, s.Lines = a, id, a.preferredLines()
	if id != "" {
		s.Review, _ = a.StoredReview(id, tree, Learner{})
	}
	return s
}

// analysisOf returns a tree's moves and notes, and the names of players from elsewhere, as a new analysis.
func analysisOf(tree game.Tree) game.Tree {
	analysis := game.NewTree(tree.Game, tree.Node(0))
	analysis.Tags = game.Tags{{Name: "Event", Value: "Analysis"}}
	for _, name := range []string{"White", "Black", "First", "Second"} {
		if player := tree.Tags.Value(name); player != "" {
			analysis.Tags = analysis.Tags.With(name, player)
		}
	}
	return library.AsAnalysis(analysis)
}

// NewAnalysis opens a position, or with "" the usual start, after some moves as game.PlayList reads them.
// It is saved once it has a move, a note or a position that was set up.
func (a *App) NewAnalysis(g game.Game, setup, moves string) (Study, error) {
	start, err := g.Start(setup)
	if err != nil {
		return Study{}, err
	}
	steps, err := game.PlayList(g, start, moves)
	if err != nil {
		return Study{}, err
	}
	return a.saveAnalysis(game.TreeOf(g, start, steps), LinesPanel)
}

func (a *App) saveAnalysis(tree game.Tree, panel Panel) (Study, error) {
	s := a.study("", analysisOf(tree), panel)
	if s.IsBlank() {
		return s, nil
	}
	return s.create(s.Tree)
}

// IsAnother reports whether an action has left an earlier study's tree for another.
func (s Study) IsAnother(was Study) bool {
	return was.ID != "" && s.ID != was.ID || s.Tree.SharedMoves(was.Tree) < 0 || s.IsAnalysis() != was.IsAnalysis()
}

// IsAnalysis reports whether the main line is the person's to change. That of a game is not.
func (s Study) IsAnalysis() bool { return library.IsAnalysis(s.Tree) }

// IsBlank reports whether the board has the usual start and nothing else.
func (s Study) IsBlank() bool {
	g, root := s.Tree.Game, s.Tree.Node(0)
	usual, _ := g.Start(s.Tree.OpeningRule()) // the usual start is always legal
	return s.Tree.Plies()+len(root.Comments)+len(root.Shapes) == 0 && g.Setup(root.Position) == g.Setup(usual)
}

// Copy saves the tree as a new analysis, and goes on there at the same place.
func (s Study) Copy() (Study, error) {
	if s.app == nil {
		return s, refusal.NoSuchAction.With(refusal.Facts{"Text": "copy"})
	}
	copied, err := s.app.saveAnalysis(s.Tree, s.Panel)
	if err != nil {
		return s, err
	}
	if copied = copied.At(s.Cursor()); copied.Panel == ReviewPanel {
		copied.Panel = LinesPanel
	}
	return copied, nil
}

// Reload takes in what other windows have saved, unless it would lose edits that could not be saved.
func (s Study) Reload() (Study, error) {
	if s.ID == "" || len(s.pending) > 0 {
		return s, nil
	}
	tree, _, err := s.app.Library.Load(s.ID)
	switch {
	case err != nil:
		return s, err
	case tree.Plies() == 0 && !library.IsAnalysis(tree):
		return s.app.study(s.ID, tree, s.Panel), nil
	default:
		return s.withTree(tree).At(s.Cursor()), nil
	}
}

// withTree goes to the start of another version of the tree. A review holds while the main line does.
func (s Study) withTree(tree game.Tree) Study {
	if s.Review != nil && !s.Review.HasMovesOf(tree) {
		s.Review = nil
	}
	s.Tree = tree
	return s.GoTo(0)
}

// Extension is that of a game's files.
func Extension(g game.Game) string { return pgn.Extension(g) }

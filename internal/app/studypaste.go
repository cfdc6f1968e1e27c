package app

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// rowsOfAPosition is how a FEN and a diagram of stones start, and no game does.
var rowsOfAPosition = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^["']?[\w.]+(/[\w.]+){2,}[^\n]*$`) })

// IsPosition tells a pasted position from a pasted game.
func IsPosition(text string) bool {
	return rowsOfAPosition().MatchString(usertext.Plain(text)) && !strings.HasPrefix(strings.TrimSpace(text), "1/2-")
}

// StartOf reads a position as one of the likely game. One that cannot be, by its rows or its castling rights, is of the first on the menu that it fits.
func (a *App) StartOf(likely game.Game, text string) (game.Game, game.Position, error) {
	start, err := likely.Start(text)
	rows := strings.Count(strings.Fields(text + " .")[0], "/") + 1
	for _, g := range a.Games.Menu {
		if err != nil && g.About().Height == rows && (likely.About().Height != rows || errors.Is(err, refusal.FENNeeds960)) {
			likely = g
			start, err = g.Start(text)
		}
	}
	return likely, start, err
}

// IsPaste reports whether a typed text is a position or a whole game, rather than moves from here.
func (s Study) IsPaste(text string) bool {
	text = strings.TrimSpace(text)
	if strings.HasPrefix(text, "1.") && !strings.HasPrefix(text, "1..") {
		_, err := readMoves(s.Tree.Game, s.Position(), text)
		return err != nil && strings.Contains(text, "2.")
	}
	return IsPosition(text) || strings.HasPrefix(text, "[") && strings.Contains(text, `"`)
}

// DoOrPaste is Do, or Paste for the action of that name and for a typed position or game, or FindAttack.
func (s Study) DoOrPaste(ctx context.Context, a StudyAction, exported Exporter) (Study, ImportResult, error) {
	s.Found = FoundAttack{}
	if kind, asks := a.Attack(); asks {
		next, err := s.FindAttack(ctx, kind)
		return next, ImportResult{}, err
	}
	if a.Action == "paste" || a.Action == "typed" && s.IsPaste(a.Text) {
		return s.Paste(ctx, a.Text, exported)
	}
	next, err := s.Do(a)
	return next, ImportResult{}, err
}

// Paste leaves the tree for a new analysis of a position, or for a game, which it imports. Of several games it opens the first.
// The result has the import's warnings.
func (s Study) Paste(ctx context.Context, text string, exported Exporter) (_ Study, result ImportResult, err error) {
	var pasted Study
	switch {
	case s.app == nil:
		err = refusal.NoSuchAction.With(refusal.Facts{"Text": "paste"})
	case IsPosition(text):
		pasted, err = s.app.AnalysePosition(s.Tree.Game, text)
	default:
		var id string
		if id, result, err = s.app.importPasted(ctx, s.Tree.Game, text, exported); err == nil {
			pasted, err = s.app.OpenStudy(id, LinesPanel)
		}
	}
	if err != nil {
		return s, result, err
	}
	return pasted, result, nil
}

// AnalysePosition is NewAnalysis for a position that may be one of another game.
func (a *App) AnalysePosition(likely game.Game, position string) (Study, error) {
	g, start, err := a.StartOf(likely, position)
	if err != nil {
		return Study{}, err
	}
	return a.saveAnalysis(game.TreeOf(g, start, nil), LinesPanel)
}

func (a *App) importPasted(ctx context.Context, board game.Game, text string, exported Exporter) (first string, result ImportResult, err error) {
	// A board opens on chess unasked, so only another game says what bare moves are meant as.
	named := board.About().ID
	if named == a.Games.Default().About().ID {
		named = ""
	}
	options, err := a.Reading(named, "")
	if err != nil {
		return "", result, err
	}
	im := a.NewImport(exported)
	im.Saved = func(id string) { first = cmp.Or(first, id) }
	readErr := im.Read(ctx, strings.NewReader(text), int64(len(text)), options)
	result, err = im.Close()
	if err = errors.Join(readErr, err); err == nil && first == "" {
		err = append(result.Problems, refusal.NothingPasted)[0]
	}
	return first, result, err
}

package api

import (
	"cmp"
	"strings"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// EditorRequest is a board that is being set up: a position, or else pieces as a Frame has them. With neither it is the usual start.
type EditorRequest struct {
	Game     string `json:"game,omitempty"`
	Position string `json:"position,omitempty"`
	Board    string `json:"board,omitempty"`
	Turn     int    `json:"turn,omitempty"`
	Castling string `json:"castling,omitempty"` // FEN's letters; those that cannot hold are dropped
}

// Editor returns the board that the request describes.
func (r EditorRequest) Editor(a *app.App) (e app.Editor, err error) {
	if e.Game, err = a.FindBoard(cmp.Or(r.Game, "chess")); err != nil {
		return e, err
	}
	switch e = e.Reset(); {
	case r.Turn != int(game.First) && r.Turn != int(game.Second):
		return e, refusal.BadArrangement
	case r.Board != "":
		e.Castling, e.Turn = r.Castling, game.Color(r.Turn)
		return e.WithBoard(r.Board)
	default:
		return a.LoadEditor(e, r.Position)
	}
}

// Editor is a board that is being set up.
type Editor struct {
	About    About       `json:"about"`
	Board    string      `json:"board"`
	Turn     game.Color  `json:"turn"`
	Castling string      `json:"castling"`
	Rights   []Choice    `json:"rights"` // to castle, which the pieces stand right for
	Turns    [2]string   `json:"turns"`
	Palette  []Choice    `json:"palette"` // by sign
	Games    []GameTitle `json:"games"`
	// Position is set if the board is legal, and otherwise Problem.
	Position string `json:"position"`
	Problem  string `json:"problem"`
}

// Editor describes an editor.
func (w Writer) Editor(a *app.App, e app.Editor) Editor {
	editor := Editor{
		About: w.About(e.Game), Board: boardOf(e.View()), Turn: e.Turn, Castling: e.Castling, Turns: [2]string{w.ToMove(e, game.First), w.ToMove(e, game.Second)},
		Rights:  each(strings.Split(e.CastlingRights(), ""), func(right string) Choice { return Choice{right, w.CastlingRight(e, rune(right[0]))} }),
		Palette: each(e.Palette(), func(piece game.Piece) Choice { return Choice{app.Sign(piece), w.PaletteName(e, piece)} }),
		Games:   each(a.Games.Menu, w.gameTitle),
	}
	if p, err := e.Position(); err != nil {
		editor.Problem = w.Sentence(err)
	} else {
		editor.Position = e.Game.Setup(p)
	}
	return editor
}

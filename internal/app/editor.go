package app

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Editor is a position that is being set up. It is a value, and each action returns the next.
type Editor struct {
	Game game.Game
	game.Arrangement
	// given is the position that was loaded, until the first edit. Only it has move counters and en passant.
	given game.Position
}

// NewEditor starts from a position.
func NewEditor(g game.Game, p game.Position) Editor { return Editor{g, g.Arrangement(p), p} }

// Reset returns to the usual start.
func (e Editor) Reset() Editor {
	usual, _ := e.Game.Start("") // the usual start is always legal
	return NewEditor(e.Game, usual)
}

// edited returns the editor after a change to a copy of its arrangement. A right to castle goes when its king or rook does.
func (e Editor) edited(change func(a *game.Arrangement)) Editor {
	e.Pieces, e.given = slices.Clone(e.Pieces), nil
	for r, row := range e.Pieces {
		e.Pieces[r] = slices.Clone(row)
	}
	change(&e.Arrangement)
	e.Castling = strings.Map(func(right rune) rune {
		if strings.ContainsRune(e.Castling, right) {
			return right
		}
		return -1
	}, e.CastlingRights())
	return e
}

// CastlingRights returns those that can be given.
func (e Editor) CastlingRights() string { return e.Game.CastlingRights(e.Arrangement) }

// Clear empties the board.
func (e Editor) Clear() Editor {
	return e.edited(func(a *game.Arrangement) {
		for _, row := range a.Pieces {
			clear(row)
		}
	})
}

// Put sets a piece on some cells, or with the zero Piece empties them.
func (e Editor) Put(piece game.Piece, cells ...game.Cell) Editor {
	return e.edited(func(a *game.Arrangement) {
		for _, cell := range cells {
			a.Pieces[cell.Row][cell.Column] = piece
		}
	})
}

// Toggle is Put, but takes the piece away if it stands there.
func (e Editor) Toggle(piece game.Piece, cell game.Cell) Editor {
	if e.Pieces[cell.Row][cell.Column] == piece {
		piece = game.Piece{}
	}
	return e.Put(piece, cell)
}

// SetTurn says which colour is to move.
func (e Editor) SetTurn(c game.Color) Editor {
	return e.edited(func(a *game.Arrangement) { a.Turn = c })
}

// SetCastling gives the rights that FEN's letters name, and no others.
func (e Editor) SetCastling(rights string) (Editor, error) {
	if rights == "-" || rights == "none" {
		rights = ""
	}
	if strings.Trim(rights, e.CastlingRights()) != "" {
		return e, refusal.CannotCastle.With(refusal.Facts{"Text": rights, "Rights": e.CastlingRights()})
	}
	return e.edited(func(a *game.Arrangement) { a.Castling = rights }), nil
}

// View returns the board to draw.
func (e Editor) View() game.View {
	view := e.Game.View(e.Reset().given)
	view.Pieces = e.Pieces
	return view
}

// Position returns the one that has been set up, or why it is not legal.
func (e Editor) Position() (game.Position, error) {
	if e.given != nil {
		return e.given, nil
	}
	return e.Game.Arrange(e.Arrangement)
}

// AnalyseEdited opens the editor's position as a new analysis.
func (a *App) AnalyseEdited(e Editor) (Study, error) {
	p, err := e.Position()
	if err != nil {
		return Study{}, err
	}
	return a.NewAnalysis(e.Game, e.Game.Setup(p), "")
}

// Sign returns the letter by which a piece is typed: FEN's, or x and o for stones, or a dot for none.
func Sign(piece game.Piece) string {
	switch {
	case piece.Kind == "":
		return "."
	case piece.Letter != "":
		return piece.Letter
	default:
		return "xo"[piece.Color : piece.Color+1]
	}
}

// Palette returns the game's pieces by colour, and last the zero Piece, which empties a cell.
func (e Editor) Palette() []game.Piece {
	pieces := slices.Clone(e.Game.Pieces())
	slices.SortStableFunc(pieces, func(a, b game.Piece) int { return int(a.Color) - int(b.Color) })
	return append(pieces, game.Piece{})
}

// pieceSigned returns the piece of the palette with a sign.
func (e Editor) pieceSigned(sign string) (piece game.Piece, found bool) {
	if c, isStone := colorNamed(e.Game, strings.ToLower(sign)); isStone && e.Game.About().Style != game.Chequered {
		return game.Stone(c), true
	}
	for _, piece := range e.Palette() {
		if Sign(piece) == sign {
			return piece, true
		}
	}
	return piece, false
}

// WithBoard replaces the pieces by those that some signs give, row by row from the top left.
func (e Editor) WithBoard(signs string) (Editor, error) {
	about := e.Game.About()
	pieces := make([]game.Piece, 0, about.Width*about.Height)
	for _, sign := range signs {
		piece, found := e.pieceSigned(string(sign))
		if !found || len(pieces) == cap(pieces) {
			return e, refusal.BadArrangement
		}
		pieces = append(pieces, piece)
	}
	if len(pieces) < cap(pieces) {
		return e, refusal.BadArrangement
	}
	return e.edited(func(a *game.Arrangement) { a.Pieces = slices.Collect(slices.Chunk(pieces, about.Width)) }), nil
}

// LoadEditor puts a position into an editor. It may be one of another game.
func (a *App) LoadEditor(e Editor, position string) (Editor, error) {
	g, p, err := a.StartOf(e.Game, position)
	if err != nil {
		return e, err
	}
	return NewEditor(g, p), nil
}

// EditTyped carries out a typed line in the editor: a command, a position, or pieces with their cells such as "Ke1 pa7 b7".
func (a *App) EditTyped(e Editor, text string) (Editor, error) {
	text = usertext.Plain(text)
	switch word, rest := SplitCommand(text); {
	case word == "clear" && rest == "":
		return e.Clear(), nil
	case word == "start" && rest == "":
		return e.Reset(), nil
	case word == "turn":
		c, found := colorNamed(e.Game, strings.ToLower(rest))
		if rest == "" {
			c = e.Turn.Other()
		} else if !found {
			return e, refusal.NotATurn.With(refusal.Facts{"Text": rest})
		}
		return e.SetTurn(c), nil
	case word == "castling":
		return e.SetCastling(rest)
	case word == "remove":
		return e.place(". " + rest)
	case word == "game":
		g, err := a.FindBoard(rest)
		if err != nil {
			return e, err
		}
		return Editor{Game: g}.Reset(), nil
	case IsPosition(text):
		return a.LoadEditor(e, text)
	default:
		return e.place(text)
	}
}

// place reads signs and cells. A sign holds for the cells that follow it.
func (e Editor) place(text string) (Editor, error) {
	next, view := e, e.View()
	var piece game.Piece
	var signed, placed bool
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		if named, isSign := e.pieceSigned(word); isSign {
			piece, signed, placed = named, true, false
			continue
		}
		cell, isCell := view.Find(word)
		if !isCell {
			piece, signed = e.pieceSigned(word[:1])
			cell, isCell = view.Find(word[1:])
		}
		if placed = signed && isCell; !placed {
			break
		}
		next = next.Put(piece, cell)
	}
	if !placed {
		return e, refusal.NotAPlacement.With(refusal.Facts{"Text": text, "Chess": view.Style == game.Chequered})
	}
	return next, nil
}

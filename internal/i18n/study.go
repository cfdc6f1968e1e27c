package i18n

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n/messages"
)

// StudyUnsaved warns that a study's edits are only in memory, or is "".
func (p Printer) StudyUnsaved(s app.Study) string {
	if s.SaveErr == nil {
		return ""
	}
	return p.Text("study.unsaved", p.Cause(s.SaveErr))
}

// Pasted tells what the import of a pasted game had to say, or is "".
func (p Printer) Pasted(result app.ImportResult) string {
	var sentences []string
	if result.Importer != nil && result.Games() > 1 {
		sentences = append(sentences, p.Imported(result.Importer))
	}
	if faults := slices.Concat(result.Problems, result.Warnings); len(faults) > 0 {
		sentences = append(sentences, p.Sentence(faults[0]))
	}
	return p.Sentences(sentences...)
}

// Marked writes a move with its symbols, as books do: "Nf3!? ±".
func Marked(label string, nags []game.NAG, symbol func(game.NAG) string) string {
	for i, nag := range nags {
		if text := symbol(nag); i > 0 || strings.Trim(text, "!?") != "" {
			label += " " + text
		} else {
			label += text
		}
	}
	return label
}

// OutlineMove writes a move of a study's outline for a terminal, with its number where a reader needs one.
func (p Printer) OutlineMove(s app.Study, outline game.Outline, index int) string {
	e := outline[index]
	text := Marked(e.Label, s.Symbols(e), game.NAG.Typed)
	if startsMove(e.Before) || e.Parent != index-1 || index == 0 {
		return p.At(s.Tree.Game, e.Before).Numbered(text)
	}
	return p.Move(text)
}

// LastMove writes the move on a study's board with its number and symbols, or says that there is none.
func (p Printer) LastMove(s app.Study) string {
	nodes := s.Nodes()
	if len(nodes) == 1 {
		return p.Text("study.start", nil)
	}
	return p.At(s.Tree.Game, nodes[len(nodes)-2].Position).Numbered(Marked(s.Node().Label, s.Node().NAGs, game.NAG.Typed))
}

// Variations writes the first move of each variation from a study's board.
func (p Printer) Variations(s app.Study) []string {
	var moves []string
	for _, n := range s.Variations() {
		moves = append(moves, p.At(s.Tree.Game, s.Position()).Numbered(n.Label))
	}
	return moves
}

// ShownLine writes each move of the line that a study only shows.
func (p Printer) ShownLine(s app.Study) []string { return p.SideLine(s)[s.Kept:] }

// Shapes lists arrows and circles, or is "".
func (p Printer) Shapes(shapes []game.Shape) string {
	if len(shapes) == 0 {
		return ""
	}
	var parts []string
	for _, shape := range shapes {
		parts = append(parts, p.Text("study.shape", args{"Color": p.Text("brush."+shape.Brush.Name(), nil), "From": shape.From, "To": shape.To}))
	}
	return p.Text("study.drawn", p.List("comma", parts))
}

// StudyHelp says what a command of the analysis board does.
func (p Printer) StudyHelp(name string) string { return p.Text("study_help."+name, nil) }

func (p PositionPrinter) names() args {
	return args{"First": p.Name(game.First), "Second": p.Name(game.Second)}
}

// NAG says what one of game.MoveNAGs or game.PositionNAGs means.
func (p PositionPrinter) NAG(nag game.NAG) string { return p.Text("nag."+string(nag[1:]), p.names()) }

// Evaluation writes a score for the player to move as engines do: for First, with # before the moves to a forced win.
func (p PositionPrinter) Evaluation(score game.Score) string {
	switch score = score.For(p.Position.Turn().PlayerOf(game.First), p.Position.Turn()); {
	case score.MateIn != 0:
		return "#" + strconv.Itoa(score.MateIn)
	case score.Forced() > 0:
		return game.FirstWon.Notation()
	case score.Forced() < 0:
		return game.SecondWon.Notation()
	case score.Proven == game.Drawn:
		return p.Score(score)
	default:
		return pawns(score)
	}
}

// Chance gives First's chance of winning.
func (p PositionPrinter) Chance(percent float64) string {
	return p.Text("study.chance", args{"Percent": math.Round(percent), "Name": p.NameOf(p.Position.Turn().PlayerOf(game.First))})
}

// Scope names one of app.ExplorerScopes.
func (p PositionPrinter) Scope(scope string) string { return p.Text("explorer."+scope, p.names()) }

// Reached says how many games the explorer has found.
func (p Printer) Reached(e app.Explored) string {
	switch {
	case e.Total > 0:
		return p.Plural("explorer.reached", e.Total, nil)
	case e.Search.Mine != "":
		return p.Text("explorer.none_mine", nil)
	default:
		return p.Text("explorer.none", nil)
	}
}

// Depth says how deep a search has gone, and whose it is if it is not ours.
func (p Printer) Depth(info game.Info) string {
	if info.Engine != "" {
		return p.Text("study.depth_of", args{"Engine": info.Engine, "Depth": info.Depth})
	}
	return p.Text("study.depth", info.Depth)
}

// BookShare gives a move's share of the opening book.
func (p Printer) BookShare(m game.BookMove) string {
	if percent := math.Round(100 * m.Share); percent > 0 {
		return p.Text("explorer.share", percent)
	}
	return p.Text("explorer.small_share", nil)
}

// Book lists the opening book's moves.
func (p Printer) Book(moves []game.BookMove) string {
	var listed []string
	for _, m := range moves {
		listed = append(listed, p.Move(m.Label)+" "+p.BookShare(m))
	}
	return p.Text("explorer.book", p.List("comma", listed))
}

// Results gives those of the games with a move.
func (p PositionPrinter) Results(m app.ExploredMove) string {
	return p.Text("explorer.results", args{"FirstName": p.Name(game.First), "SecondName": p.Name(game.Second), "First": m.First, "Draws": m.Draws, "Second": m.Second})
}

// ExploredGame names a game of the explorer by its players, and then by its result and date.
func (p Printer) ExploredGame(g app.ExploredGame) (players, details string) {
	players, _ = p.Summary(g.Summary)
	result := strings.NewReplacer("1/2", "½", "*", "").Replace(g.Result.Notation())
	return players, strings.TrimSpace(result + "  " + g.Date.String())
}

// editorPrinter is for a board that need not be a position.
func (p Printer) editorPrinter(e app.Editor) PositionPrinter {
	usual, _ := e.Reset().Position() // the usual start is always legal
	return p.At(e.Game, usual)
}

// PaletteName names a piece of an editor's palette.
func (p Printer) PaletteName(e app.Editor, piece game.Piece) string {
	if piece.Kind == "" {
		return p.Text("editor.empty", nil)
	}
	return messages.Capitalised(p.editorPrinter(e).Piece(piece))
}

// ToMove says that it is a colour's turn in an editor.
func (p Printer) ToMove(e app.Editor, c game.Color) string {
	return p.Text("editor.turn", p.editorPrinter(e).Name(c))
}

// CastlingRight names one of FEN's letters.
func (p Printer) CastlingRight(e app.Editor, right rune) string {
	at := strings.IndexRune("KQkq", right)
	return p.Text("editor.right", args{"Name": p.editorPrinter(e).Name(game.Color(at / 2)), "Kingside": at%2 == 0})
}

// EditorStatus says whose turn it is and who may castle.
func (p Printer) EditorStatus(e app.Editor) string {
	status := p.Closed(p.ToMove(e, e.Turn))
	if e.CastlingRights() != "" {
		status = p.Sentences(status, p.Closed(p.Text("editor.castling", e.Castling)))
	}
	return status
}

// EditorHelp says what can be typed in an editor.
func (p Printer) EditorHelp(e app.Editor) string {
	return p.Text("editor.help", args{"Chess": e.Game.About().Style == game.Chequered})
}

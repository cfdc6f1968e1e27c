package tui

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// editorScreen sets a position up, for the analysis board that is under it.
type editorScreen struct {
	*Terminal
	editor app.Editor
	board  board
	held   int // the palette's piece that a click places
}

func newEditorScreen(t *Terminal, editor app.Editor, flipped bool) *editorScreen {
	s := &editorScreen{Terminal: t}
	s.show(editor)
	s.board.flipped = flipped
	return s
}

func (s *editorScreen) show(editor app.Editor) {
	if s.editor.Game == nil || s.editor.Game.About().ID != editor.Game.About().ID {
		usual, _ := editor.Reset().Position() // the usual start is always legal
		s.board, s.held = newBoard(s.words, editor.Game, s.submit), 0
		s.board.show(usual, false)
		s.board.edit = func(cell game.Cell) { s.show(s.editor.Toggle(s.editor.Palette()[s.held], cell)) }
	}
	s.editor, s.board.view = editor, editor.View()
}

func (s *editorScreen) submit(text string) error {
	next, err := s.app.EditTyped(s.editor, text)
	s.show(next)
	return err
}

func (s *editorScreen) typing(command string) func() { return func() { s.board.send(command) } }

// finish puts the new analysis in the place of the board that it was set up from.
func (s *editorScreen) finish() {
	study, err := s.app.AnalyseEdited(s.editor)
	if err != nil {
		s.board.showError(err)
		return
	}
	s.back()
	s.replace(newStudyScreen(s.Terminal, study))
}

func (s *editorScreen) askGame() {
	var games []action
	for _, g := range s.app.Games.Menu {
		games = append(games, action{"", s.words.Title(g.About()), s.typing("game " + g.About().ID)})
	}
	s.board.ask("Which game?", append(games, action{"", "Another board", func() { s.board.typed = newField("game 7 6 4") }})...)
}

func (s *editorScreen) toggleRight(right rune) {
	rights := s.editor.Castling + string(right)
	if strings.ContainsRune(s.editor.Castling, right) {
		rights = strings.ReplaceAll(rights, string(right), "")
	}
	s.board.send("castling " + rights)
}

func (s *editorScreen) shortcuts() []action {
	return []action{
		{"ctrl+d", "done", s.finish},
		{"tab", "next piece", func() { s.held = (s.held + 1) % len(s.editor.Palette()) }},
		{"←↑↓→", "Enter place", nil},
		{"ctrl+t", "turn", s.typing("turn")},
		{"ctrl+g", "game", s.askGame},
		{"esc", "cancel", s.back},
	}
}

func (s *editorScreen) key(k key) {
	switch {
	case s.board.intercept(k) || s.board.typed.isEmpty() && pressed(s.shortcuts(), k.name):
	case k.name == "paste" && app.IsPosition(k.text):
		s.board.send(k.text)
	default:
		s.board.key(k, []action{{"", "done", s.finish}, {"", "cancel", s.back}, {"", "flip", s.board.flip}, {"", "game", s.askGame}})
	}
}

func (s *editorScreen) leave() {}

func (s *editorScreen) draw(f *frame) {
	if !f.requireSize(widthWithPanel(&s.board.view), 1) {
		return
	}
	l, fits := s.board.draw(f, "Click a piece and then the board, or type")
	if !fits {
		return
	}
	if s.board.notice != "" {
		f.Paragraph(l.status, s.board.notice, f.alert)
	} else if _, err := s.editor.Position(); err != nil {
		f.Paragraph(l.status, s.words.Sentence(err), f.key)
	}
	s.drawPanel(f, l.panel)
	f.help(s.shortcuts()...)
	s.board.question.draw(f)
}

func (s *editorScreen) drawPanel(f *frame, box canvas.Box) {
	e := s.editor
	button := func(row canvas.Box, label string, on bool, act func()) (rest canvas.Box) {
		rest = f.Text(row, label, f.or(on, f.text))
		f.onClick(row.Inset(0, 0, rest.W, 0), act)
		return rest.Inset(1, 0, 0, 0)
	}
	f.Text(box, s.words.Text("editor.title", s.words.Title(e.Game.About())), f.title)
	palette, rows := e.Palette(), [2]canvas.Box{box.Row(2), box.Row(3)}
	for i, piece := range palette {
		rows[piece.Color] = button(rows[piece.Color], " "+app.Sign(piece)+" ", i == s.held, func() { s.held = i })
	}
	f.Text(box.Row(4), s.words.PaletteName(e, palette[s.held]), f.dim)
	button(box.Row(6), "[ "+s.words.ToMove(e, e.Turn)+" ]", false, s.typing("turn"))
	rows = [2]canvas.Box{box.Row(7), box.Row(8)}
	for _, right := range e.CastlingRights() {
		tick, color := "[ ] ", slices.Index([]rune("KQkq"), right)/2
		if strings.ContainsRune(e.Castling, right) {
			tick = "[x] "
		}
		rows[color] = button(rows[color], tick+s.words.CastlingRight(e, right), false, func() { s.toggleRight(right) })
	}
	row := button(box.Row(10), "[ Clear ]", false, s.typing("clear"))
	button(button(row, "[ Start ]", false, s.typing("start")), "[ Done ]", false, s.finish)
	f.Paragraph(box.Inset(0, 12, 0, 0), s.words.EditorHelp(e), f.dim)
}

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
		s.board.readLine = func(text string) string { return text } // placements have the letters of a FEN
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
	s.board.ask(s.words.Text("screen.which_game", nil), append(games, action{"", s.words.Text("menu.another_board", nil), func() { s.board.typed = newField("game 7 6 4") }})...)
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
		s.shortcut("ctrl+d", "key.done", s.finish),
		s.shortcut("tab", "key.next_piece", func() { s.held = (s.held + 1) % len(s.editor.Palette()) }),
		s.shortcut("←↑↓→", "key.enter_place", nil),
		s.shortcut("ctrl+t", "key.turn", s.typing("turn")),
		s.shortcut("ctrl+g", "key.game", s.askGame),
		s.shortcut("esc", "key.cancel", s.back),
	}
}

func (s *editorScreen) key(k key) {
	switch {
	case s.board.intercept(k) || s.board.typed.isEmpty() && pressed(s.shortcuts(), k.name):
	case k.name == "paste" && app.IsPosition(k.text):
		s.board.send(k.text)
	default:
		s.board.key(k, []command{typedOnly("done", s.finish), typedOnly("cancel", s.back), typedOnly("flip", s.board.flip), typedOnly("game", s.askGame)})
	}
}

func (s *editorScreen) leave() {}

func (s *editorScreen) draw(f *frame) {
	if !f.requireSize(widthWithPanel(&s.board.view), 1) {
		return
	}
	l, fits := s.board.draw(f)
	if !fits {
		return
	}
	status, style := s.board.notice, f.alert
	if _, err := s.editor.Position(); err != nil && status == "" {
		status, style = s.words.Sentence(err), f.key
	}
	s.board.drawBelow(f, &l, status, style, s.words.Text("screen.editor_prompt", nil))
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
		rows[piece.Color] = button(rows[piece.Color], " "+s.words.BoardLetter(app.Sign(piece))+" ", i == s.held, func() { s.held = i })
	}
	f.Text(box.Row(4), s.words.PaletteName(e, palette[s.held]), f.dim)
	button(box.Row(6), bracketed(s.words.ToMove(e, e.Turn)), false, s.typing("turn"))
	rows = [2]canvas.Box{box.Row(7), box.Row(8)}
	for _, right := range e.CastlingRights() {
		tick, color := "[ ] ", slices.Index([]rune("KQkq"), right)/2
		if strings.ContainsRune(e.Castling, right) {
			tick = "[x] "
		}
		rows[color] = button(rows[color], tick+s.words.CastlingRight(e, right), false, func() { s.toggleRight(right) })
	}
	row := button(box.Row(10), bracketed(s.words.Text("screen.clear_board", nil)), false, s.typing("clear"))
	button(button(row, bracketed(s.words.Text("screen.start_position", nil)), false, s.typing("start")), bracketed(s.words.Text("screen.done", nil)), false, s.finish)
	f.Paragraph(box.Inset(0, 12, 0, 0), s.words.EditorHelp(e), f.dim)
}

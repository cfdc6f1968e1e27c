package tui

import (
	"errors"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/i18n/messages"
	"github.com/plywood-games/plywood/internal/usertext"
)

// board turns keys and clicks into moves, for whichever screen shows a position.
type board struct {
	words    i18n.Printer
	game     game.Game
	position game.Position
	view     game.View
	moves    []game.MoveInfo // those that may be made now
	// submit is given a move, or a line of text that is no command.
	submit func(text string) error
	// readLine, if it is set, gives English piece letters to a typed line that may be more than a move.
	readLine func(text string) string
	// edit, if it is set, gets the cells that are touched, and no move is made of them.
	edit func(game.Cell)

	flipped    bool
	cursor     game.Cell
	showCursor bool
	from       []game.Cell          // the piece that has been picked up, if any
	pointed    []game.Cell          // by a hint
	numbered   []game.Cell          // the stones of a game or a side line, in the order of play
	scores     map[game.Cell]string // of the engine's candidates
	shapes     []game.Shape         // that somebody has drawn
	typed      field
	notice     string
	question
}

func newBoard(words i18n.Printer, g game.Game, submit func(text string) error) board {
	return board{words: words, game: g, submit: submit, typed: newField("")}
}

// show sets the position, and whether a move may be made in it.
func (b *board) show(p game.Position, movable bool) {
	if p != b.position {
		b.view = b.game.View(p)
		if b.position == nil {
			b.cursor = game.Cell{Row: len(b.view.Rows) / 2, Column: len(b.view.Columns) / 2}
		}
		b.position, b.from, b.pointed, b.moves = p, nil, nil, nil
	}
	if !movable {
		b.from, b.moves = nil, nil
	} else if b.moves == nil {
		b.moves = b.game.LegalMoves(p)
		for _, other := range b.game.OtherGestures(p) {
			b.moves = append(b.moves, game.MoveInfo{Move: other.Move, Cells: other.Cells})
		}
	}
}

func (b *board) flip() { b.flipped = !b.flipped }

// turned maps a cell to its place on the screen, and back.
func (b *board) turned(cell game.Cell) game.Cell {
	if b.flipped {
		return game.Cell{Row: len(b.view.Rows) - 1 - cell.Row, Column: len(b.view.Columns) - 1 - cell.Column}
	}
	return cell
}

// movesStartingWith returns the moves that start with those cells.
func (b *board) movesStartingWith(cells ...game.Cell) (moves []game.MoveInfo) {
	for _, m := range b.moves {
		if len(m.Cells) >= len(cells) && slices.Equal(m.Cells[:len(cells)], cells) {
			moves = append(moves, m)
		}
	}
	return moves
}

func (b *board) isTarget(cell game.Cell) bool {
	return b.from != nil && b.movesStartingWith(b.from[0], cell) != nil
}

func (b *board) isOwn(cell game.Cell) bool {
	piece := b.view.Pieces[cell.Row][cell.Column]
	return piece.Letter != "" && piece.Color == b.position.Turn().Color
}

// touch is a click on a cell, or Enter with the cursor there.
func (b *board) touch(cell game.Cell) {
	from := b.from
	b.cursor, b.from, b.notice = cell, nil, ""
	switch moves := b.movesStartingWith(append(from, cell)...); {
	case b.edit != nil:
		b.edit(cell)
	case b.moves == nil || from != nil && from[0] == cell:
	case b.view.Style != game.Chequered:
		b.send(b.view.Name(cell))
	case from != nil && len(moves) == 1:
		b.send(string(moves[0].Move))
	case b.isOwn(cell) && (from == nil || moves == nil):
		b.from = []game.Cell{cell}
		if b.movesStartingWith(cell) == nil {
			b.notice = b.words.Text("screen.stuck_piece", b.view.Pieces[cell.Row][cell.Column].Kind)
		}
	case from != nil:
		b.send(b.view.Name(from[0]) + b.view.Name(cell)) // for the promotion's choices, or the reason why not
	}
}

func (b *board) ask(title string, actions ...action) { b.open(b.words, title, actions...) }

// askCommand lists the commands, with the words that can be typed for them.
func (b *board) askCommand(commands []command) {
	b.ask(b.words.Text("screen.pick_command", nil), withWords(commands)...)
}

func (b *board) send(text string) {
	if rules := b.words.At(b.game, b.position).Rules(text); rules != "" {
		title := messages.Capitalised(strings.ToLower(usertext.OneLine(text)))
		if strings.EqualFold(title, "rules") {
			title = b.words.Text("screen.rules", nil)
		}
		b.ask(title)
		b.text, b.actions[0].label = rules, b.words.Text("screen.close", nil)
	} else {
		b.showError(b.submit(text))
	}
}

// showError tells of an error, if there is one. For an ambiguous move it asks which was meant.
func (b *board) showError(err error) {
	refused, _ := errors.AsType[*game.MoveError](err)
	if refused == nil || refused.Choices == nil {
		if err != nil {
			b.notice = b.words.Refusal(err)
		}
		return
	}
	var actions []action
	for _, choice := range refused.Choices {
		label := b.words.At(b.game, b.position).Aloud(choice.Move)
		if choice.Becomes.Kind != "" {
			label = b.words.Kind(choice.Becomes.Kind, 1)
		}
		actions = append(actions, action{strings.ToLower(b.words.BoardLetter(choice.Piece.Letter)), messages.Capitalised(label), func() { b.send(string(choice.Move)) }})
	}
	b.ask(b.words.Text("screen.which_move", nil), actions...)
}

// read gives a typed line the English piece letters that the moves of clicks and choices have already.
func (b *board) read(text string) string {
	if b.readLine != nil {
		return b.readLine(text)
	}
	return b.words.At(b.game, b.position).TypedMove(text)
}

var arrows = map[string]game.Cell{"up": {Row: -1}, "down": {Row: 1}, "left": {Column: -1}, "right": {Column: 1}}

// key handles what a screen has not. A typed line may be one of the commands.
func (b *board) key(k key, commands []command) {
	step, isArrow := arrows[k.name]
	switch line := usertext.Plain(b.typed.Value()); {
	case isArrow:
		if b.showCursor {
			at := b.turned(b.cursor)
			at.Row, at.Column = min(max(at.Row+step.Row, 0), len(b.view.Rows)-1), min(max(at.Column+step.Column, 0), len(b.view.Columns)-1)
			b.cursor = b.turned(at)
		}
		b.showCursor = true
	case line == "" && (k.name == "enter" || k.name == "space"):
		if choices := b.choiceActions(); choices != nil {
			b.ask(b.words.Text("screen.your_choice", nil), choices...)
			b.text = b.task()
		} else if b.showCursor {
			b.touch(b.cursor)
		}
	case k.name == "enter":
		typed := b.typed.Value()
		b.typed.Reset()
		b.showCursor = false
		if at := slices.IndexFunc(commands, func(c command) bool { return strings.EqualFold(c.word, line) }); at >= 0 {
			commands[at].act()
		} else {
			b.send(b.read(strings.TrimSpace(typed)))
		}
	default:
		b.typed.key(k)
	}
}

// intercept gives a key to an open question or to the text that is being typed, and lets Esc drop what has been begun.
// It reports whether the key is used up.
func (b *board) intercept(k key) bool {
	b.notice = ""
	switch {
	case b.isOpen():
		b.choices.key(k.name)
	case k.name == "esc" && (!b.typed.isEmpty() || b.from != nil):
		b.typed.Reset()
		b.from = nil
	case (k.name == "left" || k.name == "right") && !b.typed.isEmpty():
		b.typed.key(k)
	default:
		return false
	}
	return true
}

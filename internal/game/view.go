package game

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/usertext"
)

// Viewer gives the front ends a board to draw.
type Viewer interface {
	View(Position) View
	// Pieces returns each piece of both colours, the most important first.
	Pieces() []Piece
	// OtherGestures returns the ways to make a legal move by other cells than its own, such as castling by king and rook.
	OtherGestures(Position) []Gesture
	// Premoves returns every way to make a move that a waiting colour might have after the next one.
	Premoves(p Position, waiting Color) []Gesture
}

// Gesture is what a person picks on the board to make a move.
type Gesture struct {
	Cells   []Cell
	Becomes Piece
	Move    Move // empty in a premove, which has no position yet
}

// View is all that a front end needs to draw a position.
type View struct {
	Style   Style
	Columns []string  // labels, from the left
	Rows    []string  // labels, from the top
	Pieces  [][]Piece // by row, then column
	Marks   []Mark
	// WinningLines holds the cells of each, in order. They also have marks.
	WinningLines [][]Cell
}

// Style is the look of a board.
type Style uint8

// The styles.
const (
	Boxes     Style = iota // marks between ruled lines, as in tic-tac-toe
	Chequered              // squares of two colours; Second sees the board upside down
	Crossings              // stones where lines cross
)

func (s Style) String() string { return [...]string{"boxes", "chequered", "crossings"}[s] }

// Flips reports whether people who hold those colours see such a board upside down.
func (s Style) Flips(people Colors) bool { return s == Chequered && people == Colors{Second: true} }

// Cell is a place on the board, counted from 0 at the top left.
type Cell struct{ Row, Column int }

// Piece is what stands on a cell. The zero Piece is nothing.
type Piece struct {
	Kind   string // "knight", "stone"
	Letter string // empty where a colour has only one kind of piece
	Color  Color
	Worth  int // in pawns, as players count captures
}

// Stone returns the piece of a colour that has only one kind.
func Stone(c Color) Piece { return Piece{Kind: "stone", Color: c} }

// Mark draws the eye to a cell.
type Mark struct {
	Cell
	Kind MarkKind
}

// MarkKind is the reason for a mark.
type MarkKind uint8

// The kinds of mark.
const (
	LastMove MarkKind = iota
	Check
	WinningLine
	Forbidden
	Star    // to collect, in a lesson
	Allowed // by an opening rule that keeps the next stone near the centre
	Offered // as a fifth move
)

// Marked returns the cells that have a kind of mark.
func (v *View) Marked(kind MarkKind) []Cell {
	var cells []Cell
	for _, mark := range v.Marks {
		if mark.Kind == kind && !slices.Contains(cells, mark.Cell) {
			cells = append(cells, mark.Cell)
		}
	}
	return cells
}

// Has reports whether a cell has a kind of mark.
func (v *View) Has(kind MarkKind, cell Cell) bool { return slices.Contains(v.Marks, Mark{cell, kind}) }

// Find returns the cell that a name such as "e4" stands for.
func (v *View) Find(name string) (cell Cell, found bool) {
	if name == "" {
		return cell, false
	}
	cell = Cell{slices.Index(v.Rows, name[1:]), slices.Index(v.Columns, strings.ToLower(name[:1]))}
	return cell, cell.Row >= 0 && cell.Column >= 0
}

// Lead returns by how much a colour's pieces are worth more than the other's.
func (v *View) Lead(c Color) (lead int) {
	for _, piece := range slices.Concat(v.Pieces...) {
		if piece.Color == c {
			lead += piece.Worth
		} else {
			lead -= piece.Worth
		}
	}
	return lead
}

// Name returns a cell's column and row label together: "e4".
func (v *View) Name(c Cell) string { return v.Columns[c.Column] + v.Rows[c.Row] }

// Shape returns an arrow along a move's cells, or a circle round its only one. Without cells it is on no board.
func (v *View) Shape(brush Brush, cells []Cell) Shape {
	if len(cells) == 0 {
		return Shape{Brush: brush}
	}
	shape := Shape{Brush: brush, From: v.Name(cells[0])}
	if len(cells) > 1 {
		shape.To = v.Name(cells[1])
	}
	return shape
}

// Cells returns those of a shape, and none if it is off this board.
func (v *View) Cells(shape Shape) []Cell {
	from, onBoard := v.Find(shape.From)
	switch to, isArrow := v.Find(shape.To); {
	case !onBoard || !isArrow && shape.To != "":
		return nil
	case isArrow && to != from:
		return []Cell{from, to}
	default:
		return []Cell{from}
	}
}

// ReadShape reads one or two cells and perhaps a colour, as people type them: "e2 e4 red".
func (v *View) ReadShape(text string) (shape Shape, ok bool) {
	var brushes []Brush
	var cells []Cell
	for word := range strings.FieldsFuncSeq(strings.ToLower(usertext.Plain(text)), func(r rune) bool { return strings.ContainsRune(" ,->", r) }) {
		if at := slices.IndexFunc(Brushes, func(b Brush) bool { return b.Name() == word }); at >= 0 {
			brushes = append(brushes, Brushes[at])
			continue
		}
		for word != "" {
			end := len(word) - len(strings.TrimLeft(word[1:], "0123456789"))
			cell, found := v.Find(word[:end])
			if !found {
				return shape, false
			}
			cells, word = append(cells, cell), word[end:]
		}
	}
	if cells = slices.Compact(cells); len(cells) == 0 || len(cells) > 2 || len(brushes) > 1 {
		return shape, false
	}
	return v.Shape(append(brushes, Green)[0], cells), true
}

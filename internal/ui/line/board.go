package line

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// Draw returns a game's last board as lines of text, from First's side.
func Draw(words i18n.Printer, tree game.Tree, numbered bool) string {
	return drawLine(words, tree.Game, tree.Node(0).MainLine(), numbered, game.Colors{}, false)
}

// Candidates returns a board of stones with the score of each line on its first cell.
func Candidates(at i18n.PositionPrinter, lines []game.Line) string {
	return draw(at.Printer, at.Game.View(at.Position), game.Colors{}, false, at.Candidates(lines)) + paragraph(at.Text("study.candidates", at.Mover()), "")
}

// drawLine draws the board at the end of a line from the root.
func drawLine(words i18n.Printer, g game.Game, line []*game.Node, numbered bool, people game.Colors, flipped bool) string {
	view := g.View(line[len(line)-1].Position)
	if !numbered {
		return draw(words, view, people, flipped, nil)
	}
	return draw(words, view, people, flipped, stoneLabels(view, line))
}

// draw shows a board as people who hold those colours should see it, or flipped from that. A label stands in for a cell's sign.
func draw(words i18n.Printer, view game.View, people game.Colors, flipped bool, labels map[game.Cell]string) string {
	signs := make([][]string, len(view.Rows))
	for r, row := range view.Pieces {
		for _, piece := range row {
			sign := words.BoardLetter(piece.Letter)
			if piece.Kind == "" {
				sign = [...]string{game.Boxes: " ", game.Chequered: ".", game.Crossings: "."}[view.Style]
			} else if sign == "" {
				sign = i18n.TextMark(view.Style, piece.Color, people)
			}
			signs[r] = append(signs[r], sign)
		}
	}
	for _, cell := range view.Marked(game.Star) {
		signs[cell.Row][cell.Column] = "*"
	}
	for cell, label := range labels {
		signs[cell.Row][cell.Column] = label
	}
	var lines []string
	switch view.Style {
	case game.Boxes:
		lines = drawBoxes(view, signs)
	case game.Chequered:
		lines = drawSquares(view, signs, flipped != view.Style.Flips(people))
	case game.Crossings:
		lines = drawCrossings(words, view, signs)
	}
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}

// spaced right-aligns each item in a field of the given width.
func spaced(items []string, width int) string {
	var text strings.Builder
	for _, item := range items {
		text.WriteString(canvas.PadLeft(item, width))
	}
	return text.String()
}

func columnNumbers(view game.View) []string {
	numbers := make([]string, len(view.Columns))
	for i := range numbers {
		numbers[i] = strconv.Itoa(i + 1)
	}
	return numbers
}

func drawBoxes(view game.View, signs [][]string) []string {
	lines := []string{"  " + spaced(columnNumbers(view), 4)}
	for r, row := range signs {
		if r > 0 {
			lines = append(lines, "    ---"+strings.Repeat("|---", len(row)-1))
		}
		lines = append(lines, fmt.Sprintf("%3s  %s", view.Rows[r], strings.Join(row, " | ")))
	}
	return append(lines, "  "+spaced(view.Columns, 4))
}

func drawSquares(view game.View, signs [][]string, flipped bool) []string {
	oriented := func(items []string) []string {
		if flipped {
			items = slices.Clone(items)
			slices.Reverse(items)
		}
		return items
	}
	var rows []string
	for r, row := range signs {
		rows = append(rows, fmt.Sprintf("%3s |%s |", view.Rows[r], spaced(oriented(row), 2)))
	}
	edge := "    +" + strings.Repeat("-", 2*len(view.Columns)+1) + "+"
	return slices.Concat([]string{edge}, oriented(rows), []string{edge, "     " + spaced(oriented(view.Columns), 2)})
}

// drawCrossings puts the last move and the winning row in brackets, since a large board hides them.
func drawCrossings(words i18n.Printer, view game.View, signs [][]string) []string {
	var legend []string
	for _, m := range []struct {
		kind         game.MarkKind
		sign, legend string
	}{{game.Forbidden, "!", "line.forbidden"}, {game.Allowed, "+", "line.allowed"}, {game.Offered, "?", "line.offered"}} {
		var names []string
		for _, cell := range view.Marked(m.kind) {
			names = append(names, view.Name(cell))
			if signs[cell.Row][cell.Column] == "." {
				signs[cell.Row][cell.Column] = m.sign
			}
		}
		if names != nil {
			legend = append(legend, wrap(slices.Insert(names, 0, words.Text(m.legend, m.sign)), "", " "))
		}
	}
	width := 1
	for _, sign := range slices.Concat(signs...) {
		width = max(width, canvas.Width(sign))
	}
	stressed := append(view.Marked(game.LastMove), view.Marked(game.WinningLine)...)
	lines := []string{"   " + spaced(columnNumbers(view), width+2)}
	for r, row := range signs {
		cells := make([]string, len(row))
		for c, sign := range row {
			cells[c] = sign + " "
			if slices.Contains(stressed, game.Cell{Row: r, Column: c}) {
				cells[c] = "(" + sign + ")"
			}
		}
		lines = append(lines, fmt.Sprintf("%3s %s", view.Rows[r], spaced(cells, width+2)))
	}
	return slices.Concat(lines, []string{"   " + spaced(view.Columns, width+2)}, legend)
}

// stoneLabels returns the labels that number the stones of a line from the root: X1, O2.
func stoneLabels(view game.View, line []*game.Node) map[game.Cell]string {
	labels := map[game.Cell]string{}
	for i, cell := range game.StonesInOrder(line) {
		if cell != game.NoCell {
			labels[cell] = i18n.CrossAndNought[view.Pieces[cell.Row][cell.Column].Color] + strconv.Itoa(i+1)
		}
	}
	return labels
}

package line

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
)

// Draw returns a board as lines of text, from First's side.
func Draw(view game.View) string { return draw(view, game.Colors{}, false) }

// draw shows a board as people who hold those colours should see it, or flipped from that.
func draw(view game.View, people game.Colors, flipped bool) string {
	signs := make([][]string, len(view.Rows))
	for r, row := range view.Pieces {
		for _, piece := range row {
			sign := piece.Letter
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
	var lines []string
	switch view.Style {
	case game.Boxes:
		lines = drawBoxes(view, signs)
	case game.Chequered:
		lines = drawSquares(view, signs, flipped != view.Style.Flips(people))
	case game.Crossings:
		lines = drawCrossings(view, signs)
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
		fmt.Fprintf(&text, "%*s", width, item)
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
func drawCrossings(view game.View, signs [][]string) []string {
	forbidden := view.Marked(game.Forbidden)
	for _, cell := range forbidden {
		signs[cell.Row][cell.Column] = "!"
	}
	stressed := append(view.Marked(game.LastMove), view.Marked(game.WinningLine)...)
	lines := []string{"   " + spaced(columnNumbers(view), 3)}
	for r, row := range signs {
		line := fmt.Sprintf("%3s ", view.Rows[r])
		for c, sign := range row {
			if slices.Contains(stressed, game.Cell{Row: r, Column: c}) {
				line += "(" + sign + ")"
			} else {
				line += " " + sign + " "
			}
		}
		lines = append(lines, line)
	}
	lines = append(lines, "   "+spaced(view.Columns, 3))
	if len(forbidden) > 0 {
		var names []string
		for _, cell := range forbidden {
			names = append(names, view.Name(cell))
		}
		lines = append(lines, "Forbidden (!): "+strings.Join(names, " "))
	}
	return lines
}

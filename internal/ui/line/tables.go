package line

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/ui/canvas"
	"github.com/plywood-games/plywood/internal/usertext"
)

// ListLines returns the function that writes a saved game as the command lists it.
func ListLines(words i18n.Printer) func(library.Summary) string {
	progressWidth := canvas.Width(words.LongProgress(100))
	return func(g library.Summary) string {
		if g.Source != library.Played {
			g.People = game.Colors{} // it is nobody's here that was won or lost
		}
		players, progress := words.Summary(g)
		line := fmt.Sprintf("%s  %-10s %s %s", canvas.PadRight(usertext.OneLine(g.ID), 23), g.Game.About().ID, canvas.PadRight(progress, progressWidth), players)
		if details := words.ListedDetails(library.Person{}, g); details != "" {
			line += "  (" + details + ")"
		}
		return line
	}
}

// ExplorerTable lists the moves that were played from a position, under the name of its opening.
func ExplorerTable(at i18n.PositionPrinter, moves []library.ExploredMove, book []game.BookMove) (text string) {
	if name := at.Game.Opening(at.Position); name != "" {
		text += name + "\n"
	}
	if len(book) > 0 {
		text += at.Book(book) + "\n"
	}
	if len(moves) == 0 {
		return text + at.Text("library.unexplored", nil) + "\n"
	}
	rows := [][]string{strings.Split(at.Text("library.explorer_head", [2]string{at.Name(game.First), at.Name(game.Second)}), "\t")}
	for _, m := range moves {
		label := string(m.Move)
		if step, err := at.Game.Replay(at.Position, label); err == nil {
			label = at.Move(step.Label)
		}
		rows = append(rows, []string{label, strconv.Itoa(m.Games), strconv.Itoa(m.First), strconv.Itoa(m.Draws), strconv.Itoa(m.Second)})
	}
	return text + alignedRight(rows)
}

func alignedRight(rows [][]string) string {
	var text strings.Builder
	for _, row := range rows {
		for column, cell := range row {
			text.WriteString(canvas.PadLeft(cell, 2+columnWidth(rows, column)))
		}
		text.WriteString("\n")
	}
	return text.String()
}

func columnWidth(rows [][]string, column int) (width int) {
	for _, row := range rows {
		if column < len(row) {
			width = max(width, canvas.Width(row[column]))
		}
	}
	return width
}

// helpRow is a command with its argument, and what it does. A word in capitals stands for what the person chooses.
func (c *Console) helpRow(name, argument, help string) []string {
	words := strings.Fields(argument)
	for i, word := range words {
		if len(word) > 1 && unicode.IsUpper(rune(word[0])) {
			words[i] = c.words.Text("argument."+strings.ToLower(word), nil)
		}
	}
	return []string{name + " " + strings.Join(words, " "), help}
}

func (c *Console) listHelp(rows [][]string, leastWidth int) {
	width := max(leastWidth, columnWidth(rows, 0))
	for _, row := range rows {
		c.say("  %s %s", canvas.PadRight(row[0], width), row[1])
	}
}

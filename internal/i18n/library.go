package i18n

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/usertext"
)

// ListLine is a saved game as the command lists it.
func (p Printer) ListLine(g library.Summary) string {
	if g.Source != library.Played {
		g.People = game.Colors{} // it is nobody's here that was won or lost
	}
	players, progress := p.Summary(g)
	line := fmt.Sprintf("%-23s  %-10s %-21s %s", usertext.OneLine(g.ID), g.Game.About().ID, progress, players)
	if details := p.ListedDetails(library.Person{}, g); details != "" {
		line += "  (" + details + ")"
	}
	return line
}

// NothingListed says why the command's list is empty.
func (p Printer) NothingListed(f library.Filter, offset int, home string) string {
	switch {
	case offset > 0 || f != library.Filter{Binned: f.Binned}:
		return p.Text("library.none_fits", nil)
	case f.Binned:
		return p.Text("library.empty_bin", nil)
	default:
		return p.Text("library.empty", home)
	}
}

// Moved says how many games have gone to the bin, or have come back.
func (p Printer) Moved(count int, restored bool) string {
	if restored {
		return p.Text("library.restored", count)
	}
	return p.Text("library.deleted", count)
}

// ExplorerTable lists the moves that were played from a position, under the name of its opening.
func (p Printer) ExplorerTable(g game.Game, at game.Position, moves []library.ExploredMove, book []game.BookMove) string {
	var text strings.Builder
	if name := g.Opening(at); name != "" {
		text.WriteString(name + "\n")
	}
	if len(book) > 0 {
		text.WriteString(p.Book(book) + "\n")
	}
	if len(moves) == 0 {
		return text.String() + p.Text("library.unexplored", nil) + "\n"
	}
	words := p.At(g, at)
	rows := p.Text("library.explorer_head", [2]string{words.Name(game.First), words.Name(game.Second)}) + "\t\n"
	for _, m := range moves {
		label := string(m.Move)
		if step, err := g.Replay(at, label); err == nil {
			label = p.Move(step.Label)
		}
		rows += fmt.Sprintf("%s\t%d\t%d\t%d\t%d\t\n", label, m.Games, m.First, m.Draws, m.Second)
	}
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	_, _ = table.Write([]byte(rows)) // a builder takes any write
	_ = table.Flush()
	return text.String()
}

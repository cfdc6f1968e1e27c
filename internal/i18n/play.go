package i18n

import (
	"fmt"
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Clock writes the time left as a chess clock does, with tenths near the end.
func Clock(left time.Duration) string {
	switch seconds := int(left.Seconds()); {
	case seconds >= 3600:
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	case seconds < 10:
		return fmt.Sprintf("0:%02d.%d", seconds, left.Milliseconds()/100%10)
	default:
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
}

// PlayStatus says how a game ended, that it is paused, or whose turn it is.
func (p Printer) PlayStatus(s *app.PlayState) string {
	if s.Paused {
		return p.Text("play.paused", nil)
	}
	return p.InGame(s.Tree, s.Plies()).Status(s.Outcome())
}

// Reply gives the computer's answer to a request for a hint or to a draw offer, or "" if there is none.
func (p PositionPrinter) Reply(reply app.Reply) string {
	switch {
	case reply.Declined != "":
		return p.Text("draw_declined."+string(reply.Declined), nil)
	case reply.HintStep == app.HintIdea:
		return p.Text("hint.idea", p.Idea(reply.Hint))
	case reply.HintStep == app.HintMove:
		return p.Text("hint.move", args{"Move": p.Spoken(reply.Hint.Move), "Why": p.Finding(reply.Hint.Merit.Finding)})
	default:
		return ""
	}
}

// Unsaved warns that a game is not being saved.
func (p Printer) Unsaved(err error) string { return p.Text("play.unsaved", p.Cause(err)) }

// Summary describes a saved game: who played, and how far it got.
func (p Printer) Summary(g library.Summary) (players, progress string) {
	if g.Source == library.Analysis && g.Players == [2]string{game.UnknownPlayer, game.UnknownPlayer} {
		return p.Text("listing.analysis", nil), p.Count(g.Moves, "move")
	}
	state := g.Result.Notation()
	switch person, solo := g.People.Only(); {
	case g.Result == game.Unfinished:
		state = p.Text("saved.unfinished", nil)
	case g.Result == game.Draw:
		state = p.Text("saved.drawn", nil)
	case solo && g.Result == game.WinFor(person):
		state = p.Text("saved.won", nil)
	case solo:
		state = p.Text("saved.lost", nil)
	}
	return p.Versus(g.Players), p.Text("saved.progress", args{"State": state, "Moves": g.Moves})
}

// Captures says what a colour has taken in a game.
func (p Printer) Captures(tree game.Tree, by game.Color) string {
	var counts []finding.Count
	for _, piece := range tree.Captures(by, tree.Plies()) {
		if at := slices.IndexFunc(counts, func(c finding.Count) bool { return c.Kind == piece.Kind }); at >= 0 {
			counts[at].Number++
		} else {
			counts = append(counts, finding.Count{Kind: piece.Kind, Number: 1})
		}
	}
	return p.Text("play.captures", args{"Name": p.InGame(tree, tree.Plies()).Name(by), "Counts": counts})
}

// Serving tells where the browser's board is.
func (p Printer) Serving(url string) string { return p.Text("play.serving", url) }

// Imported sums up an import.
func (p Printer) Imported(importer *library.Importer) string {
	return p.Text("saved.imported", importer)
}

// Farewell says what can be done with a saved game after leaving it.
func (p Printer) Farewell(last *app.PlayState) string {
	if last.Outcome().Over() {
		return p.Text("play.leave_finished", usertext.OneLine(last.ID))
	}
	return p.Text("play.leave_unfinished", nil)
}

// Player names the holder of a colour beside a board.
func (p Printer) Player(tree game.Tree, c game.Color) string {
	switch _, solo := tree.Seats.Solo(); {
	case tree.Own && !tree.People()[c]:
		return p.Text("player.computer", tree.Strength)
	case solo && tree.Name == "":
		return p.Text("player.you", nil)
	case tree.Players()[c] == game.UnknownPlayer:
		return p.ColorName(tree.Game.About(), c, tree.People())
	default:
		return p.PlayerName(tree.Players()[c])
	}
}

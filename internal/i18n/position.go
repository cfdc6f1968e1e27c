package i18n

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
)

// PositionPrinter writes the sentences that depend on a position, and on who is playing it.
type PositionPrinter struct {
	Printer
	Game     game.Game
	Position game.Position
	Seats    game.Seats
}

// At returns the printer for a position whose players go by their colours.
func (p Printer) At(g game.Game, position game.Position) PositionPrinter {
	return PositionPrinter{Printer: p, Game: g, Position: position}
}

// InGame returns the printer for the position after some plies of a game, in which a person is "you".
func (p Printer) InGame(tree game.Tree, ply int) PositionPrinter {
	return PositionPrinter{p, tree.Game, tree.After(ply), tree.Seats}
}

// People returns the colours that people hold.
func (p PositionPrinter) People() game.Colors { return p.Seats.Colors(p.Position.Turn()) }

// Name names a colour.
func (p PositionPrinter) Name(c game.Color) string { return p.ColorName(p.Game.About(), c, p.People()) }

// NameOf names a player by the colour that they hold, or by a number while that may still change.
func (p PositionPrinter) NameOf(player game.Player) string {
	if game.TaskAt(p.Position).MaySwap {
		return p.Text("player.numbered", int(player)+1)
	}
	return p.Name(p.Position.Turn().ColorOf(player))
}

// Mover names the player to move.
func (p PositionPrinter) Mover() string { return p.NameOf(p.Position.Turn().Player) }

// subject returns the facts for a sentence about a player: who that is to the reader, and their name.
func (p PositionPrinter) subject(player game.Player) (who string, facts args) {
	switch person, solo := p.Seats.Solo(); {
	case solo && player == person:
		who = "you"
	case solo:
		who = "computer"
	default:
		who = "color"
	}
	return who, args{"Who": who, "Name": p.NameOf(player)}
}

// Aloud gives a move as it is said: "knight from g1 to f3".
func (p PositionPrinter) Aloud(m game.Move) string {
	description := p.Game.Describe(p.Position, m)
	return p.Text("spoken."+string(description.Form), description)
}

// Spoken gives a move as it is written, and then as it is said.
func (p PositionPrinter) Spoken(m game.MoveInfo) string {
	if aloud := p.Aloud(m.Move); aloud != m.Label {
		return p.Text("spoken.both", args{"Written": p.Move(m.Label), "Said": aloud})
	}
	return m.Label
}

// Announce tells of a move in the position.
func (p PositionPrinter) Announce(m game.MoveInfo) string {
	who, facts := p.subject(p.Position.Turn().Player)
	if d := p.Game.Describe(p.Position, m.Move); slices.Contains([]game.Form{game.Passes, game.Chooses, game.OffersCell, game.KeepsCell}, d.Form) {
		facts["To"] = d.To
		return p.Text("does."+string(d.Form), facts)
	}
	facts["Move"] = p.Spoken(m)
	return p.Text("plays."+who, facts)
}

// Status says how the game ended, or whose turn it is.
func (p PositionPrinter) Status(outcome game.Outcome) string {
	if !outcome.Over() {
		who, facts := p.subject(p.Position.Turn().Player)
		facts["Check"] = p.InCheck()
		return p.Text("status."+who, facts)
	}
	winner, won := outcome.Result.Winner()
	_, facts := p.subject(p.Position.Turn().PlayerOf(winner))
	facts["Outcome"], facts["Mover"] = outcome, p.Mover()
	switch {
	case outcome.Result.IsPenalty():
		return p.Text("outcome.penalty", outcome.Result.Notation())
	case outcome.Ending == game.AsRecorded && won:
		return p.Text("outcome.won_somehow", facts)
	case outcome.Ending == game.AsRecorded:
		return p.Text("outcome.drawn_somehow", nil)
	case !won:
		return p.Text("outcome.drawn", facts)
	case outcome.Ending == game.OutOfTime:
		return p.Text("outcome.won_on_time", facts)
	default:
		return p.Text("outcome.won", facts)
	}
}

// InCheck reports whether the side to move is in check.
func (p PositionPrinter) InCheck() bool {
	return len(new(p.Game.View(p.Position)).Marked(game.Check)) > 0
}

// Verdict puts a score for the player to move into words.
func (p PositionPrinter) Verdict(score game.Score) string {
	turn := p.Position.Turn()
	subject := turn.PlayerOf(game.First) // an estimate keeps one point of view from move to move
	if score.Forced() > 0 {
		subject = turn.Player
	} else if score.Forced() < 0 {
		subject = turn.Player.Other()
	}
	_, facts := p.subject(subject)
	facts["Moves"], facts["Pawns"] = score.Forced()*score.MateIn, pawns(score.For(subject, turn))
	switch {
	case score.MateIn != 0:
		return p.Text("verdict.wins_in", facts)
	case score.Forced() != 0:
		return p.Text("verdict.wins", facts)
	case score.Proven == game.Drawn:
		return p.Text("verdict.draw", nil)
	default:
		return p.Text("verdict.pawns", facts)
	}
}

func pawns(score game.Score) string { return fmt.Sprintf("%+.2f", float64(score.Centipawns)/100) }

// Ordinal writes the number of the next move where moves count singly: "5", or "5b" for the second offer.
// It is "" for a choice, and in the other games.
func Ordinal(p game.Position) string {
	switch number, task := game.Ordinal(p), game.TaskAt(p); {
	case number == 0 || task.Kind == game.ChooseTask:
		return ""
	case task.Kind == game.OfferTask:
		return fmt.Sprintf("%d%c", number, 'a'+task.Offered)
	default:
		return strconv.Itoa(number)
	}
}

// Numbered writes a move in the position with its number: "12. Nf3", "12... Nf6" or "24. h8". A choice has none: "(white)".
// The label is the game's own, and gets the language's piece letters here.
func (p PositionPrinter) Numbered(label string) string {
	label = p.Move(label)
	switch ordinal := Ordinal(p.Position); {
	case ordinal != "":
		return ordinal + ". " + label
	case game.TaskAt(p.Position).IsSet():
		return "(" + label + ")"
	default:
		return fmt.Sprintf("%d%s %s", p.Game.MoveNumber(p.Position), [...]string{".", "..."}[p.Position.Turn().Color], label)
	}
}

// startsMove reports whether a move in a position shows its number even in the middle of a line.
func startsMove(p game.Position) bool { return p.Turn().Color == game.First || game.Ordinal(p) > 0 }

// LineParts writes each move of a line from the position, with its number where it needs one.
func (p PositionPrinter) LineParts(steps []game.Step) []string {
	parts := make([]string, len(steps))
	for i, step := range steps {
		parts[i] = p.Move(step.Label)
		if i == 0 || startsMove(p.Position) {
			parts[i] = p.Numbered(step.Label)
		}
		p.Position = step.Position
	}
	return parts
}

// Line writes a line from the position.
func (p PositionPrinter) Line(steps []game.Step) string { return strings.Join(p.LineParts(steps), " ") }

// ScoredLine writes an engine's line after its verdict.
func (p PositionPrinter) ScoredLine(line game.Line) string {
	return p.Labelled(p.Verdict(line.Score), p.Line(game.Follow(p.Game, p.Position, line.Moves)))
}

// WithThreats returns a line from the position whose labels also name the fours and threes: "h8 (four-three)".
func (p PositionPrinter) WithThreats(steps []game.Step) []game.Step {
	marked, from := slices.Clone(steps), p.Position
	for i, step := range steps {
		var rows []int
		for _, threat := range p.Game.Threats(from, step.Move) {
			rows = append(rows, len(threat.Stones))
		}
		if rows != nil {
			marked[i].Label = p.Text("part.threatens", args{"Move": step.Label, "Rows": rows})
		}
		from = step.Position
	}
	return marked
}

// Piece names a piece with its colour.
func (p PositionPrinter) Piece(piece game.Piece) string {
	if color := p.Game.About().Colors[piece.Color]; color != "" {
		return p.Text("piece.colored", args{"Color": color, "Kind": piece.Kind})
	}
	return p.Name(piece.Color)
}

// Cell says what stands on a cell.
func (p PositionPrinter) Cell(view *game.View, cell game.Cell) string {
	switch piece := view.Pieces[cell.Row][cell.Column]; {
	case piece.Kind != "":
		return p.Piece(piece)
	case view.Has(game.Star, cell):
		return p.Text("cell.star", nil)
	case view.Has(game.Allowed, cell):
		return p.Text("cell.allowed", nil)
	case view.Has(game.Offered, cell):
		return p.Text("cell.offered", nil)
	case view.Has(game.Forbidden, cell):
		return p.Text("cell.forbidden", p.Name(p.Position.Turn().Color))
	default:
		return p.Text("cell.empty", nil)
	}
}

package i18n

import (
	"cmp"
	"slices"

	"github.com/plywood-games/plywood/internal/game"
)

// OpeningRule names a rule, or with "" a free start.
func (p Printer) OpeningRule(rule string) string { return p.Text("opening_rule."+orNone(rule), nil) }

// OpeningHelp says how a rule goes.
func (p Printer) OpeningHelp(rule string) string { return p.Text("opening_help."+orNone(rule), nil) }

func orNone(rule string) string { return cmp.Or(rule, "none") }

// OpeningSet says which of a menu's games now start with a rule.
func (p Printer) OpeningSet(rule string, games []game.Game) string {
	var titles []string
	for _, g := range games {
		titles = append(titles, p.Title(g.About()))
	}
	return p.Text("opening.set", args{"Rule": rule, "Games": titles})
}

// SeatChoice is SideChoice for a game whose colours an opening rule will settle.
func (p Printer) SeatChoice(about game.About, choice string) string {
	if choice == game.First.String() || choice == game.Second.String() {
		return p.Text("opening."+choice, nil)
	}
	return p.SideChoice(about, choice)
}

// GameTitle is Title, with the opening rule if the game has one.
func (p Printer) GameTitle(tree game.Tree) string {
	title := p.Title(tree.Game.About())
	if rule := tree.OpeningRule(); rule != "" {
		return p.Text("opening.titled", args{"Title": title, "Rule": rule})
	}
	return title
}

// OpeningExplained introduces the opening rule that is at work, or is "".
func (p PositionPrinter) OpeningExplained() string {
	if rule := game.TaskAt(p.Position).Rule; rule != "" {
		return p.Text("opening.explained", rule)
	}
	return ""
}

// Choices returns the moves without a cell of which the player to move has to make one.
func (p PositionPrinter) Choices() []game.MoveInfo {
	moves := p.Game.LegalMoves(p.Position)
	if slices.ContainsFunc(moves, func(m game.MoveInfo) bool { return len(m.Cells) > 0 }) {
		return nil
	}
	return moves
}

// Choice names a move without a cell, for a button.
func (p Printer) Choice(m game.Move) string { return p.Text("choice."+string(m), nil) }

// CanPass reports whether the rules let the player to move pass.
func (p PositionPrinter) CanPass() bool {
	_, err := p.Game.Parse(p.Position, string(game.PassMove))
	return err == nil
}

// Task tells the player to move what an opening rule or a pass means for them. It is "" in ordinary play.
func (p PositionPrinter) Task() string {
	if task := game.TaskAt(p.Position); task.IsSet() {
		moves := p.Position.Moves()
		return p.Text("task."+string(task.Kind), args{
			"Task": task, "Stone": game.Ordinal(p.Position), "Color": p.Game.About().Colors[p.Position.Turn().Color], "Next": task.Offered + 1,
			"MayAdd": slices.Contains(moves, "add"), "MayOffer": slices.Contains(moves, "offer"),
		})
	}
	switch passed, err := p.Position.Play(game.PassMove); {
	case err != nil:
		return ""
	case p.Choices() != nil:
		return p.Text("task.must_pass", nil)
	case passed.Outcome().Over():
		return p.Text("task.passed", nil)
	default:
		return ""
	}
}

// TypedTask is Task for somebody who has to type the choice.
func (p PositionPrinter) TypedTask() string {
	task := p.Task()
	if task == "" {
		return ""
	}
	var words []string
	for _, m := range p.Choices() {
		words = append(words, m.Label)
	}
	if words == nil {
		return task
	}
	return p.Sentences(task, p.Text("opening.type", words))
}

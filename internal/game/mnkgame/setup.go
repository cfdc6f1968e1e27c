package mnkgame

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/opening"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Setup writes the diagram, and after it the stage of an opening, or a word for each pass that has just been made.
// It leaves out who holds which colour.
func (g *rules) Setup(at game.Position) string {
	p := g.own(at)
	return strings.TrimSpace(p.Board.Diagram() + " " + p.Stage() + strings.Repeat(string(game.PassMove)+" ", p.passes))
}

func (g *rules) Start(setup string) (game.Position, error) {
	diagram, rest := g.splitSetup(setup)
	board, err := mnk.NewBoard(g.Rules)
	if diagram != "" || setup != "" && rest == nil {
		board, err = mnk.ParseDiagram(g.Rules, diagram)
	}
	if err != nil {
		return nil, err
	}
	p := &position{rules: g, State: opening.State{Board: board}}
	p.ply = p.Stones()&^1 + int(board.Turn())
	isStage := slices.ContainsFunc(rest, func(word string) bool { return word != string(game.PassMove) })
	if !isStage && len(rest) <= drawingPasses && g.Variant == mnk.Renju {
		p.passes = len(rest)
	} else if rest != nil {
		if p.State, err = opening.ParseStage(board, strings.Join(rest, " ")); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// splitSetup parts the diagram from the words that follow it.
func (g *rules) splitSetup(setup string) (diagram string, rest []string) {
	words := strings.Fields(strings.ToLower(usertext.Plain(setup)))
	at := slices.IndexFunc(words, func(word string) bool {
		return word == string(game.PassMove) || slices.Contains(opening.RulesFor(g.Variant), opening.Rule(word))
	})
	if at < 0 || g.style != game.Crossings {
		return setup, nil
	}
	return strings.Join(words[:at], " "), words[at:]
}

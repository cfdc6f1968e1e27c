package mnkgame

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/mnk"
)

// ruleNames gives each game its number in the Gomocup protocol, and the words by which records name it.
// The more particular come first, since "Gomoku, standard" is exactly five.
var ruleNames = []struct {
	id, number string
	words      []string
}{
	{"renju", "4", []string{"renju", "rif", "taraguchi", "tarannikov", "yamaguchi", "soosyrv", "sakata"}},
	{"caro", "9", []string{"caro"}},
	{"caro", "8", nil},
	{"gomoku-exact", "1", []string{"standard", "exact"}},
	{"gomoku", "0", []string{"freestyle", "free-style", "fastgame", "gomoku"}},
}

// ByRule is game.Registry.ByRule.
func ByRule(rule string) game.Game {
	rule = strings.ToLower(strings.TrimSpace(rule))
	if g, _ := Find(rule); g != nil { // an ID that makes no sense may still hold a name
		return g
	}
	for _, known := range ruleNames {
		if rule == known.number || slices.ContainsFunc(known.words, func(word string) bool { return strings.Contains(rule, word) }) {
			g, _ := Find(known.id) // the IDs above are right
			return g
		}
	}
	return nil
}

// league is game.About.League.
func (g *rules) league() string {
	switch {
	case g.K != 5:
		return ""
	case g.Variant == mnk.Renju:
		return "Renju"
	case g.Variant == mnk.Caro:
		return "Caro"
	case g.Variant == mnk.Exact:
		return "Standard"
	default:
		return "Freestyle"
	}
}

// Arrange is game.Registry.Arrange.
func Arrange(of game.Game, stones map[game.Cell]game.Color, turn game.Color) (setup string, err error) {
	g := of.(*rules)
	var placed mnk.Stones
	for y := range g.Height {
		for x := range g.Width {
			point := mnk.Point{X: x, Y: y}
			if color, taken := stones[g.cellOf(point)]; taken {
				placed.Toggle(mnk.Side(color), point)
			}
		}
	}
	board, err := mnk.Arrange(g.Rules, placed, mnk.Side(turn))
	if err != nil {
		return "", err
	}
	return board.Diagram(), nil
}

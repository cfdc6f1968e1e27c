package psq

import (
	"fmt"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// Encode writes a game's main line as the judge does, with no times. The format has no place for notes, variations, choices or offers.
func Encode(tree game.Tree) ([]byte, error) {
	about := tree.Game.About()
	if about.League == "" {
		return nil, refusal.Reason("psq.only_five")
	}
	if tree.IsSetUp() {
		return nil, refusal.Reason("psq.no_setup")
	}
	file := fmt.Appendf(nil, "Piskvorky %dx%d, 11:11, 0\n", about.Width, about.Height)
	rows := tree.Game.View(tree.After(0)).Rows
	for ply, n := range tree.MainLine() {
		if n.Move == game.PassMove {
			return nil, refusal.Reason("psq.no_pass")
		}
		if !game.TaskAt(tree.After(ply)).PlacesNothing() {
			file = fmt.Appendf(file, "%d,%s,0\n", n.Cells[0].Column+1, rows[n.Cells[0].Row])
		}
	}
	verdict := "-1"
	for number, result := range results {
		if result == tree.Outcome().Result {
			verdict = number
		}
	}
	players := tree.Players()
	return fmt.Appendf(file, "%s\n%s\n-1\n%s,%s\n", asName(players[0]), asName(players[1]), verdict, about.League), nil
}

// asName quotes a name that would be read as another kind of line.
func asName(name string) string {
	if name == "" || likeMove().MatchString(name) || Starts(name) {
		return `"` + strings.ReplaceAll(name, ",", " ") + `"`
	}
	return name
}

package sgf

import (
	"fmt"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

var escaper = strings.NewReplacer(`\`, `\\`, `]`, `\]`)

// Encode writes a game with its variations, comments and shapes. Control characters are replaced, so that the text is safe to print.
func Encode(tree game.Tree) ([]byte, error) {
	if tree.Game.About().InARow == 0 {
		return nil, refusal.Reason("sgf.only_stones")
	}
	w := writer{view: tree.Game.View(tree.After(0))}
	w.WriteString("(;")
	w.putInfo(tree)
	switch rule := tree.OpeningRule(); {
	case tree.IsSetUp() && rule != "":
		return nil, refusal.Reason("sgf.no_opening")
	case tree.IsSetUp():
		w.putSetup(tree.After(0).Turn().Color)
	case rule != "":
		w.put(openingRule, rule)
	}
	w.putNotes(tree.Node(0))
	w.putChildren(tree.Node(0))
	w.WriteString(")\n")
	return []byte(w.String()), nil
}

type writer struct {
	strings.Builder
	view game.View // of the first position
}

// put writes a property, unless it has no values.
func (w *writer) put(name string, values ...string) {
	if len(values) > 0 {
		w.WriteString(name)
	}
	for _, value := range values {
		w.WriteString("[" + escaper.Replace(usertext.Printable(value)) + "]")
	}
}

func point(cell game.Cell) string {
	return string([]rune{rune('a' + cell.Column), rune('a' + cell.Row)})
}

func (w *writer) putInfo(tree game.Tree) {
	about := tree.Game.About()
	size, rule := fmt.Sprint(about.Width), about.League
	if about.Height != about.Width {
		size += fmt.Sprint(":", about.Height)
	}
	if about.Style != game.Crossings {
		rule = about.ID
	}
	w.WriteString("FF[4]GM[4]CA[UTF-8]")
	w.put("SZ", size)
	w.put("RU", rule)
	players := tree.Players()
	tags := tree.Tags.With("First", players[0]).With("Second", players[1])
	for _, info := range infoTags {
		if value := tags.Value(info.tag); strings.Trim(value, "?-") != "" {
			w.put(info.property, value)
		}
	}
	if day := date().FindString(tags.Value("Date")); day != "" {
		w.put("DT", strings.NewReplacer(".", "-", "/", "-").Replace(day))
	} else if tree.Own {
		w.put("DT", tree.Began.Format("2006-01-02"))
	}
	if outcome := tree.Outcome(); outcome.Over() {
		w.put("RE", resultOf(outcome))
	}
}

func resultOf(outcome game.Outcome) string {
	winner, won := outcome.Result.Winner()
	switch {
	case outcome.Result == game.Draw:
		return "0"
	case !won:
		return "Void"
	case outcome.Ending == game.Foul:
		outcome.Ending = game.Forfeit
	}
	result := colorLetters[winner] + "+"
	for _, known := range reasons {
		if known.ending == outcome.Ending {
			result += known.letter
		}
	}
	return result
}

func (w *writer) putSetup(turn game.Color) {
	var points [2][]string
	for row, pieces := range w.view.Pieces {
		for column, piece := range pieces {
			if piece.Kind != "" {
				points[piece.Color] = append(points[piece.Color], point(game.Cell{Row: row, Column: column}))
			}
		}
	}
	w.put("AB", points[game.First]...)
	w.put("AW", points[game.Second]...)
	w.put("PL", colorLetters[turn])
}

func (w *writer) putChildren(parent *game.Node) {
	branches := len(parent.Children) > 1
	for _, n := range parent.Children {
		w.WriteString("\n")
		if branches {
			w.WriteString("(")
		}
		w.putMove(parent.Position, n)
		w.putJudgement(n.NAGs)
		w.putNotes(n)
		w.putChildren(n)
		if branches {
			w.WriteString(")")
		}
	}
}

// putMove starts a move's node.
func (w *writer) putMove(before game.Position, n *game.Node) {
	switch color := colorLetters[before.Turn().Color]; {
	case n.Move == game.PassMove:
		w.put(";"+ownMove+color, string(n.Move))
		w.put(color, "")
	case game.TaskAt(before).PlacesNothing():
		w.put(";"+ownMove+color, string(n.Move))
	default:
		w.put(";"+color, point(n.Cells[0]))
	}
}

// putJudgement writes one, since SGF allows a move no more.
func (w *writer) putJudgement(nags []game.NAG) {
	for _, judgement := range judgements {
		doubled := emphasised(judgement.nag, "2")
		switch {
		case !slices.Contains(nags, judgement.nag) && !slices.Contains(nags, doubled):
			continue
		case doubled == judgement.nag:
			w.put(judgement.property, "")
		case slices.Contains(nags, doubled):
			w.put(judgement.property, "2")
		default:
			w.put(judgement.property, "1")
		}
		return
	}
}

func (w *writer) putNotes(n *game.Node) {
	if comment := strings.Join(slices.Concat(n.StartingComments, n.Comments), "\n"); comment != "" {
		w.put("C", comment)
	}
	var circles, arrows []string
	for _, shape := range n.Shapes {
		switch cells := w.view.Cells(shape); len(cells) {
		case 1:
			circles = append(circles, point(cells[0]))
		case 2:
			arrows = append(arrows, point(cells[0])+":"+point(cells[1]))
		}
	}
	w.put("CR", circles...)
	w.put("AR", arrows...)
}

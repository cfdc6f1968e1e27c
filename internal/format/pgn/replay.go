package pgn

import (
	"errors"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// attempt is one reading of a movetext, as one game in one language.
type attempt struct {
	game      game.Game
	root, end *game.Node
	labels    []string // of the moves that were played
	fouled    bool     // the main line ends on a forbidden move, which is left out
	err       error
}

// movesOf returns the moves as they are written, with those of the variations.
func movesOf(items []Item) []string {
	moves := make([]string, 0, len(items))
	for _, item := range items {
		if item.Kind == Move {
			moves = append(moves, item.Text)
		}
	}
	return moves
}

// replay plays items from a position. The moves stand in for the items' own, which a fault names.
func (t *Text) replay(g game.Game, start game.Position, items []Item, moves []string, asVariation bool) attempt {
	a := attempt{game: g, root: &game.Node{Step: game.Step{Position: start}}, labels: make([]string, 0, len(moves))}
	// One block for all nodes, and one for their first children, saves two allocations a move.
	nodes, firstChildren := make([]game.Node, len(moves)), make([]*game.Node, len(moves))
	at, outer := line{last: a.root}, []line(nil)
	if asVariation {
		at = line{parent: a.root, waiting: true}
	}
	for i, item := range items {
		switch item.Kind {
		case Move:
			if at.last != nil {
				at.parent = at.last
			}
			step, err := t.play(g, at.parent.Position, item, moves[len(a.labels)])
			if errors.Is(err, refusal.Forbidden) && endsLine(items[i+1:]) {
				// No position holds a foul, so a comment stands for it.
				at.parent.Comments = append(at.parent.Comments, "Forbidden move: "+strings.ToLower(item.Text))
				at.last, at.kept = at.parent, len(at.parent.Children)
				a.fouled, a.labels = a.fouled || len(outer) == 0, append(a.labels, item.Text)
				continue
			} else if err != nil {
				a.err = t.fault(item.Line, item.Text, err)
				return a
			}
			k := len(a.labels)
			nodes[k].Step, nodes[k].StartingComments, nodes[k].NAGs = step, at.comments, at.nags
			if at.parent.Children == nil {
				at.parent.Children = firstChildren[k : k : k+1]
			}
			a.labels, at = append(a.labels, step.Label), line{parent: at.parent, last: &nodes[k]}
			at.parent.Children = append(at.parent.Children, at.last)
		case Open:
			if at.parent == nil || at.last == nil {
				a.err = t.fault(item.Line, item.Text, refusal.Reason("pgn.early_variation"))
				return a
			}
			at.waiting = true
			outer, at = append(outer, at), line{parent: at.parent, waiting: true}
		case Close:
			at.finish()
			outer, at = outer[:len(outer)-1], outer[len(outer)-1]
			// What could have been played instead of a foul must not become the line itself.
			if at.last == at.parent {
				at.dropVariation()
			}
		case Comment:
			at.addComment(item.Text)
		case NAG:
			at.addNAG(game.NAG(item.Text))
		}
	}
	at.finish()
	a.end = at.last
	return a
}

func (t *Text) play(g game.Game, p game.Position, item Item, move string) (game.Step, error) {
	if t.MovesHaveColors && item.Color != p.Turn().Color {
		return game.Step{}, refusal.Reason("pgn.out_of_turn")
	}
	step, err := g.Replay(p, move)
	if err != nil && isProse(item.Text, err) {
		err = refusal.Reason("pgn.remark").Because(err, nil)
	}
	return step, err
}

func isProse(word string, err error) bool {
	refused, ok := errors.AsType[*refusal.Error](err)
	return ok && !strings.ContainsAny(word, "0123456789-") || ok && refused.Reason.Class() == refusal.Malformed
}

// endsLine reports whether some items close the line that they are in before it has another move.
func endsLine(items []Item) bool {
	depth := 0
	for _, item := range items {
		switch {
		case item.Kind == Open:
			depth++
		case item.Kind == Close && depth == 0:
			return true
		case item.Kind == Close:
			depth--
		case item.Kind == Move && depth == 0:
			return false
		}
	}
	return true
}

// line is the state of the main line or of one variation, as far as it has been read.
type line struct {
	parent, last *game.Node // last is nil until a variation has a move, and is the parent after a foul
	// Notes that come before a variation's first move, or after a variation, wait for the next move.
	waiting  bool
	comments []string
	nags     []game.NAG
	kept     int // after a foul, how many children the parent had
}

// dropVariation turns the variations after a foul into comments, since there is no move for them to replace.
func (l *line) dropVariation() {
	for _, variation := range l.parent.Children[l.kept:] {
		comment := "Instead:"
		for _, n := range variation.MainLine() {
			comment += " " + strings.TrimSpace(n.Label+" "+n.Note())
		}
		l.parent.Comments = append(l.parent.Comments, comment)
	}
	l.parent.Children = l.parent.Children[:l.kept]
}

func (l *line) addComment(comment string) {
	isComment := true
	if l.last != nil {
		comment, isComment = takeCommands(comment, l.last)
	}
	switch {
	case !isComment:
	case l.waiting:
		l.comments = append(l.comments, comment)
	default:
		l.last.Comments = append(l.last.Comments, comment)
	}
}

func (l *line) addNAG(nag game.NAG) {
	if l.last == nil {
		l.nags = append(l.nags, nag)
	} else {
		l.last.NAGs = append(l.last.NAGs, nag)
	}
}

// finish gives the last move the comments that no move followed.
func (l *line) finish() {
	if l.last != nil {
		l.last.Comments = append(l.last.Comments, l.comments...)
	}
}

package coach

import (
	"fmt"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
)

var nags = [...]game.NAG{Inaccuracy: game.NAGDubious, Mistake: game.NAGMistake, Blunder: game.NAGBlunder}

// Wording puts a fault into words for a comment: its judgement, and then why.
type Wording func(Move) (judgement, why string)

// Annotated returns the game with the review's notes added, where its own do not say the same.
func (r *Review) Annotated(word Wording) game.Tree {
	faulted := make([]bool, len(r.Moves))
	tree := r.Edit(func(ply int, n *game.Node) {
		// The nodes come from the last, so the move that follows this one has been seen to.
		if ply < len(r.Moves) && faulted[ply] {
			r.addVariations(ply, n)
		}
		if ply > 0 {
			faulted[ply-1] = r.addComment(ply-1, n, word)
		}
	})
	if others := tree.Tags.Value("Annotator"); !strings.Contains(others, "Plywood") {
		tree.Tags = tree.Tags.With("Annotator", strings.TrimPrefix(others+", Plywood", ", "))
	}
	return tree
}

// addComment annotates the node of Moves[ply], and reports whether it has added a fault.
func (r *Review) addComment(ply int, n *game.Node, word Wording) (faulted bool) {
	m, known, comment := r.Moves[ply], strings.Join(n.Comments, " "), ""
	if !strings.Contains(known, "[%eval") {
		comment = r.evaluation(ply)
	}
	if m.Judgement != OK {
		judgement, why := word(m)
		faulted = !strings.Contains(known, judgement)
		if faulted {
			comment += " " + judgement + " " + why
		}
	}
	if faulted && !slices.ContainsFunc(n.NAGs, func(nag game.NAG) bool { return slices.Contains(nags[Inaccuracy:], nag) }) {
		n.NAGs = slices.Insert(n.NAGs, 0, nags[m.Judgement])
	}
	if comment != "" {
		n.Comments = append(n.Comments, strings.TrimSpace(comment))
	}
	return faulted
}

// evaluation is the score after a move, for First, as a command in a comment.
func (r *Review) evaluation(ply int) string {
	score := r.Moves[ply].Score
	if score.MateIn > 0 {
		score.MateIn-- // this move is made
	}
	if r.Moves[ply].Color == game.Second {
		score = score.Reversed()
	}
	switch {
	case r.After(ply + 1).Outcome().Over():
		return ""
	case score.MateIn != 0:
		return fmt.Sprintf("[%%eval #%d]", score.MateIn)
	default:
		return fmt.Sprintf("[%%eval %.2f]", float64(score.Centipawns+decisive*score.Forced())/100)
	}
}

// addVariations gives the node before Moves[ply] the better move, and the line that shows the fault.
func (r *Review) addVariations(ply int, parent *game.Node) {
	add := func(steps []game.Step) {
		if !slices.ContainsFunc(parent.Variations(), func(n *game.Node) bool { return startsWith(n.MainLine(), steps) }) {
			parent.Children = append(parent.Children, game.Chain(steps)[0])
		}
	}
	best, shown := r.Moves[ply].Best.Move, r.FaultLine(ply)
	if len(shown) == 0 || shown[0].Move != best {
		better, _ := game.ReplayAll(r.Game, parent.Position, []game.Move{best}) // a search's move is legal
		add(better)
	}
	if len(shown) > 1 || len(shown) == 1 && shown[0].Move != r.Node(ply+1).Move {
		add(shown)
	}
}

func startsWith(line []*game.Node, steps []game.Step) bool {
	return len(line) >= len(steps) && slices.EqualFunc(line[:len(steps)], steps, func(n *game.Node, step game.Step) bool { return n.Move == step.Move })
}

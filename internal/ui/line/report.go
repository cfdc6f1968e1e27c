package line

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// Report writes a review: the totals, the moves with their marks, and each fault with its reason.
func Report(words i18n.Printer, r *app.Review) string {
	var text strings.Builder
	say := func(id string, data any) { text.WriteString(words.Text(id, data) + "\n") }
	say("line.review_title", args{"Title": words.GameTitle(r.Tree), "Players": words.Versus(r.Players()), "Result": r.Outcome().Result.Notation()})
	if opening := r.Opening(); opening != "" {
		say("line.review_opening", opening)
	}
	for _, c := range []game.Color{game.First, game.Second} {
		say("line.review_side", args{"Name": words.InGame(r.Tree, r.Plies()).Name(c), "Accuracy": math.RoundToEven(r.Accuracy[c]), "Faults": words.Faults(r, c)})
		if estimate := words.Estimate(r, c); estimate != "" {
			text.WriteString("  " + estimate + "\n")
		}
	}
	if overview := words.Overview(r); overview != "" {
		text.WriteString(paragraph(overview, ""))
	}
	marked := game.Steps(r.MainLine())
	for i := range marked {
		marked[i].Label += r.Moves[i].Judgement.Symbol()
	}
	if len(marked) > 0 {
		text.WriteString("\n" + paragraph(words.InGame(r.Tree, 0).Line(marked), ""))
	}
	turningPoints := r.TurningPoints()
	for i, m := range r.Moves {
		if m.Praise.Found() {
			text.WriteString("\n" + words.Judged(r, i) + "\n" + paragraph(words.Comment(r, i), "    "))
		}
		if m.Judgement == coach.OK {
			continue
		}
		text.WriteString("\n" + words.Judged(r, i))
		if slices.Contains(turningPoints, i) {
			text.WriteString("  " + words.Text("line.turning_point", nil))
		}
		text.WriteString("\n" + paragraph(words.Comment(r, i), "    "))
		at := words.InGame(r.Tree, i)
		text.WriteString(paragraph(words.Text("line.review_line", at.Line(at.WithThreats(r.FaultLine(i)))), "    "))
	}
	return text.String()
}

// reviewSaved prints a game's review and returns it, or nil. It can be cancelled with Ctrl-C.
func (c *Console) reviewSaved(ctx context.Context, id string, tree game.Tree) *app.Review {
	if !c.succeeded(app.CheckReviewable(tree)) {
		return nil
	}
	ctx, stop := c.interruptible(ctx)
	defer stop()
	c.sayText("line.reviewing", tree.Plies())
	review, err := c.app.ReviewSaved(ctx, id, tree, c.learner, nil)
	if ctx.Err() != nil {
		c.sayText("line.review_cancelled", nil)
	} else if c.succeeded(err) {
		c.say("\n%s", Report(c.words, review))
		c.sayIfAny(c.words.Kept(review))
	}
	return review
}

// Minimax writes the tree of a decision as an outline, with the chosen path marked.
func Minimax(at i18n.PositionPrinter, branches []coach.Branch) string {
	var rows [][]string
	var write func(branches []coach.Branch, depth int, onPath bool)
	write = func(branches []coach.Branch, depth int, onPath bool) {
		for i, b := range branches {
			mark := " "
			if onPath && i == 0 {
				mark = ">"
			}
			move := strings.Repeat("    ", depth) + at.NameOf(b.Turn.Player) + " " + at.Move(b.Label)
			rows = append(rows, []string{mark + " " + move, at.Score(b.Score), at.BranchReason(&b)})
			write(b.Replies, depth+1, mark == ">")
		}
	}
	write(branches, 0, true)
	var text strings.Builder
	moveWidth, scoreWidth := max(24, columnWidth(rows, 0)), max(10, columnWidth(rows, 1))
	for _, row := range rows {
		fmt.Fprintf(&text, "%s %s  %s\n", canvas.PadRight(row[0], moveWidth), canvas.PadLeft(row[1], scoreWidth), row[2])
	}
	return text.String() + "\n" + paragraph(at.Sentences(at.MinimaxLesson(), at.Text("line.chosen_path", nil)), "")
}

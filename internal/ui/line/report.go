package line

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
)

func paragraph(text, indent string) string { return wrap(strings.Fields(text), indent, " ") + "\n" }

// Report writes a review: the totals, the moves with their marks, and each fault with its reason.
func Report(words i18n.Printer, r *app.Review) string {
	var text strings.Builder
	players := r.Players()
	fmt.Fprintf(&text, "%s: %s v %s, %s\n", words.GameTitle(r.Tree), players[0], players[1], r.Outcome().Result.Notation())
	if opening := r.Opening(); opening != "" {
		fmt.Fprintf(&text, "Opening: %s\n", opening)
	}
	for _, c := range []game.Color{game.First, game.Second} {
		fmt.Fprintf(&text, "%s: %.0f%% accuracy; %s\n", words.InGame(r.Tree, r.Plies()).Name(c), r.Accuracy[c], words.Faults(r, c))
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
			text.WriteString("  (a turning point)")
		}
		text.WriteString("\n" + paragraph(words.Comment(r, i), "    "))
		at := words.InGame(r.Tree, i)
		text.WriteString(paragraph("Line: "+at.Line(at.WithThreats(r.FaultLine(i))), "    "))
	}
	return text.String()
}

// reviewSaved prints a game's review and returns it, or nil. It can be cancelled with Ctrl-C.
func (c *Console) reviewSaved(ctx context.Context, id string, tree game.Tree) *app.Review {
	if !c.succeeded(app.CheckReviewable(tree)) {
		return nil
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	c.say("Reviewing %s...", c.words.Count(tree.Plies(), "move"))
	review, err := c.app.ReviewSaved(ctx, id, tree, c.learner.For(tree), nil)
	if ctx.Err() != nil {
		c.say("The review was cancelled.")
	} else if c.succeeded(err) {
		c.say("\n%s", Report(c.words, review))
		c.sayIfAny(c.words.Kept(review))
	}
	return review
}

// Minimax writes the tree of a decision as an outline, with the chosen path marked.
func Minimax(at i18n.PositionPrinter, branches []coach.Branch) string {
	var text strings.Builder
	var write func(branches []coach.Branch, depth int, onPath bool)
	write = func(branches []coach.Branch, depth int, onPath bool) {
		for i, b := range branches {
			mark := " "
			if onPath && i == 0 {
				mark = ">"
			}
			move := strings.Repeat("    ", depth) + at.NameOf(b.Turn.Player) + " " + b.Label
			fmt.Fprintf(&text, "%s %-22s %10s  %s\n", mark, move, at.Score(b.Score), at.BranchReason(&b))
			write(b.Replies, depth+1, mark == ">")
		}
	}
	write(branches, 0, true)
	return text.String() + "\n" + paragraph(at.MinimaxLesson()+" The chosen path is marked with >.", "")
}

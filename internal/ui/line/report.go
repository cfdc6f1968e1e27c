package line

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/record"
	"github.com/plywood-games/plywood/internal/ui/words"
	"github.com/plywood-games/plywood/internal/usertext"
)

func paragraph(text, indent string) string { return wrap(strings.Fields(text), indent, " ") + "\n" }

// Report writes a review: the totals, the moves with their marks, and each fault with its reason.
func Report(r *coach.Review) string {
	var text strings.Builder
	scene, players := words.SceneOf(r.Record, 0), r.Players()
	fmt.Fprintf(&text, "%s: %s v %s, %s\n", scene.About.Title, players[0], players[1], record.Score(r.Outcome().Result))
	if opening := r.Opening(); opening != "" {
		fmt.Fprintf(&text, "Opening: %s\n", opening)
	}
	for _, side := range []game.Side{game.First, game.Second} {
		fmt.Fprintf(&text, "%s: %.0f%% accuracy; %s\n", scene.SideName(side), r.Accuracy[side], words.Faults(r, side))
	}
	marked := r.Steps()
	for ply := range marked {
		marked[ply].Label += r.Moves[ply].Judgement.Symbol()
	}
	if len(marked) > 0 {
		text.WriteString("\n" + paragraph(words.Line(r.Start, marked), ""))
	}
	turningPoints := r.TurningPoints()
	for ply, m := range r.Moves {
		if m.Judgement == coach.OK {
			continue
		}
		text.WriteString("\n" + words.Judged(r, ply))
		if slices.Contains(turningPoints, ply) {
			text.WriteString("  (a turning point)")
		}
		text.WriteString("\n" + paragraph(words.Comment(r, ply), "    "))
		text.WriteString(paragraph("Line: "+words.Line(r.After(ply), r.Shown(ply)), "    "))
	}
	return text.String()
}

// review can be cancelled with Ctrl-C.
func (c *Console) review(ctx context.Context, r *record.Record) {
	if len(r.Turns) == 0 {
		c.complain(play.ErrNoMoves)
		return
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	c.say("Reviewing %s...", usertext.Count(len(r.Turns), "move"))
	review, err := c.lobby.Coach.Review(ctx, r, nil)
	if ctx.Err() != nil {
		c.say("The review was cancelled.")
	} else if c.succeeded(err) {
		c.say("\n%s", Report(review))
		if kept := words.Kept(c.lobby.KeepDrills(review, play.Learners(r, ""))); kept != "" {
			c.say("%s", kept)
		}
	}
}

// Tree writes a decision as an outline, with the chosen path marked.
func Tree(scene words.Scene, branches []coach.Branch) string {
	var text strings.Builder
	var write func(branches []coach.Branch, depth int, onPath bool)
	write = func(branches []coach.Branch, depth int, onPath bool) {
		for i, b := range branches {
			mark := " "
			if onPath && i == 0 {
				mark = ">"
			}
			move := strings.Repeat("    ", depth) + scene.SideName(b.Side) + " " + b.Label
			fmt.Fprintf(&text, "%s %-22s %10s  %s\n", mark, move, words.Score(b.Score), scene.Reason(&b))
			write(b.Replies, depth+1, mark == ">")
		}
	}
	write(branches, 0, true)
	return text.String() + "\n" + paragraph(scene.TreeLesson()+" The chosen path is marked with >.", "")
}

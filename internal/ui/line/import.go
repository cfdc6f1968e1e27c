package line

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/app"
)

// importFile can be cancelled with Ctrl-C.
func (c *Console) importFile(ctx context.Context, path string) {
	if path == "" {
		c.say("%s", c.words.Text("listing.import_hint", nil))
		return
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	im := c.app.NewImport(c.words.WithStoredReview)
	status := NewStatus(c.log, c.live, true, func() string { return c.words.ImportProgress(im.Progress()) })
	failure := im.ReadFile(ctx, path)
	result, err := im.Close()
	status.Close()
	stop()
	for _, fault := range slices.Concat(result.Problems, result.Warnings) {
		c.complain(fault)
	}
	if !c.succeeded(errors.Join(failure, err)) {
		return
	}
	c.say("%s", c.words.ImportSummary(result))
	whose := c.AskWhose(result.Whose)
	filter, _ := c.app.Filter(whose.ToReview()) // nobody typed it
	// A script's next line must not depend on what has been reviewed.
	if games, _ := c.app.Unreviewed(filter); games > 0 && result.Games() > 0 && c.live {
		if answer, _ := c.ask(c.words.Text("import.review", c.words.ReviewOffer(games))); strings.HasPrefix(strings.ToLower(answer), "y") {
			c.reviewInBackground(filter)
		}
	}
}

// AskWhose asks which player of an import the person is, if that is open, and says how many games are theirs.
// An empty line leaves it open.
func (c *Console) AskWhose(whose app.Whose) app.Whose {
	if len(whose.Candidates) > 0 {
		question, none := c.words.WhichAreYou(whose)
		c.say("%s", question)
		for i, candidate := range whose.Candidates {
			c.say("%3d  %s", i+1, c.words.Candidate(candidate))
		}
		c.say("  0  %s", none)
	}
	for len(whose.Candidates) > 0 {
		text, err := c.ask("A number (or Enter to leave it open): ")
		if text == "" || err != nil {
			break
		}
		if number, err := strconv.Atoi(text); err != nil || number < 0 || number > len(whose.Candidates) {
			c.say("Type a number from 0 to %d.", len(whose.Candidates))
		} else if whose, err = c.app.Answer(whose, number); !c.succeeded(err) {
			break
		}
	}
	c.sayIfAny(c.words.Yours(whose))
	return whose
}

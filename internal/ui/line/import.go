package line

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/i18n"
)

// importFile can be cancelled with Ctrl-C.
func (c *Console) importFile(ctx context.Context, path string) {
	if path == "" {
		c.sayText("listing.import_hint", nil)
		return
	}
	ctx, stop := c.interruptible(ctx)
	im := c.app.NewImport(i18n.AsExported)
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
	result.Whose = c.AskWhose(result.Whose)
	// A script's next line must not depend on what has been reviewed.
	if filter, games := c.app.ReviewOffer(result); games > 0 && c.live {
		if answer, _ := c.ask(c.words.Text("import.review", c.words.ReviewOffer(games))); c.isYes(answer) {
			c.reviewInBackground(filter)
		}
	}
}

// isYes goes by the first letter, in English or in the language.
func (c *Console) isYes(answer string) bool {
	return answer != "" && strings.ContainsRune("y"+c.words.Text("line.yes_letters", nil), []rune(strings.ToLower(answer))[0])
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
		text, err := c.ask(c.words.Text("line.whose_prompt", nil))
		if text == "" || err != nil {
			break
		}
		if number, err := strconv.Atoi(text); err != nil || number < 0 || number > len(whose.Candidates) {
			c.sayText("line.number_how", args{"Least": 0, "Most": len(whose.Candidates)})
		} else if whose, err = c.app.Answer(whose, number); !c.succeeded(err) {
			break
		}
	}
	c.sayIfAny(c.words.Yours(whose))
	return whose
}

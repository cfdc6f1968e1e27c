package line

import (
	"context"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/i18n"
)

// Scores writes a person's rating with its history, and their score against every level.
func Scores(words i18n.Printer, board app.Scoreboard) string {
	return reportText(words, words.Scores(board), nil, nil) // it has no examples and no drills
}

// scores tells of each game that the person has played.
func (c *Console) scores(context.Context) error {
	_, games := c.app.Scoreboards(nil)
	for _, g := range games {
		c.print("\n" + Scores(c.words, c.app.Scoreboard(g)))
	}
	return nil
}

package cli

import (
	"context"
	"os"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/line"
	"github.com/plywood-games/plywood/internal/ui/tui"
)

// frontEnd is a way to play in the terminal.
type frontEnd interface {
	PlayConfig() app.PlayConfig
	Menu(ctx context.Context, options app.Options, browser app.Browser) error
	Play(ctx context.Context, play *app.Play) error
	Study(ctx context.Context, study app.Study) error
	Practise(ctx context.Context, practice app.Practice) error
	Learn(ctx context.Context) error
}

func (c *cli) frontEnd(a *app.App) frontEnd {
	if c.plain || !c.inAtTerminal || !c.outAtTerminal || os.Getenv("TERM") == "dumb" {
		console := line.NewConsole(a, c.words, c.in, c.out, c.log, c.inAtTerminal)
		console.LanguageOf = c.languageOf
		return console
	}
	c.problems.hold()
	terminal := tui.New(a, i18n.English.In(c.words.Code), c.letters)
	terminal.LanguageOf = c.languageOf
	return terminal
}

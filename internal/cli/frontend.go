package cli

import (
	"context"
	"os"

	"golang.org/x/term"

	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/ui/line"
	"github.com/plywood-games/plywood/internal/ui/tui"
)

// frontEnd is a way to play in the terminal.
type frontEnd interface {
	Manner() play.Manner
	Menu(ctx context.Context, options play.Options, browser func() (url string, err error)) error
	Play(ctx context.Context, session *play.Session) error
	Drill(ctx context.Context) error
}

func (a *app) frontEnd(lobby *play.Lobby) frontEnd {
	if a.plain || !a.typing || !term.IsTerminal(int(os.Stdout.Fd())) || os.Getenv("TERM") == "dumb" {
		return line.NewConsole(lobby, a.in, a.out, a.log, a.typing)
	}
	return tui.New(lobby, a.letters)
}

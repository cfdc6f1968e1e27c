package line

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/plywood-games/plywood/internal/app"
)

// closeOnSignal saves a game's clock when Ctrl-C or a closed terminal ends the program, until stop is called.
// The exit status is the one that a shell gives a program which the signal has killed.
func (c *Console) closeOnSignal(play *app.Play) (stop func()) {
	signals := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) {
			signal.Notify(signals, s)
		}
	}
	go func() {
		for received := range signals {
			if cancel := c.cancelWork.Load(); cancel != nil && received == os.Interrupt {
				(*cancel)()
			} else if number, ok := received.(syscall.Signal); ok {
				play.Close()
				os.Exit(128 + int(number))
			}
		}
	}()
	c.inGame = true
	return func() {
		c.inGame = false
		signal.Stop(signals)
		close(signals)
	}
}

// interruptible returns a context that Ctrl-C cancels, in place of ending the program, until stop is called.
func (c *Console) interruptible(ctx context.Context) (_ context.Context, stop func()) {
	if !c.inGame {
		return signal.NotifyContext(ctx, os.Interrupt)
	}
	ctx, cancel := context.WithCancel(ctx)
	c.cancelWork.Store(&cancel)
	return ctx, func() {
		c.cancelWork.Store(nil)
		cancel()
	}
}

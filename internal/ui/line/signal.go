package line

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/plywood-games/plywood/internal/app"
)

// closeOnSignal saves a game's clock when Ctrl-C or a closed terminal ends the program, until stop is called.
// The exit status is the one that a shell gives a program which the signal has killed.
func closeOnSignal(play *app.Play) (stop func()) {
	signals := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) {
			signal.Notify(signals, s)
		}
	}
	go func() {
		if received, ok := (<-signals).(syscall.Signal); ok {
			play.Close()
			os.Exit(128 + int(received))
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}

package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/chess/uci"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/mnk/gomocup"
	"github.com/plywood-games/plywood/internal/usertext"
)

func (c *cli) speakUCI(ctx context.Context) error {
	return uci.Run(ctx, uci.Options{Name: "Plywood " + Version, OnThreads: reserveThreads}, c.in, c.out) // Not translated, as it is a name.
}

func (c *cli) uciCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "uci",
		Short: "Speak the Universal Chess Interface, for chess GUIs",
		Args:  cobra.NoArgs,
		RunE:  work(func(cmd *cobra.Command, _ []string) error { return c.speakUCI(cmd.Context()) }),
	}
}

func defaultGomocupOptions() gomocup.Options {
	return gomocup.Options{Version: Version, Level: game.MaxLevel, Threads: 1, Seed: rand.Uint64(), OnThreads: reserveThreads}
}

func (c *cli) gomocupCommand() *cobra.Command {
	options := defaultGomocupOptions()
	cmd := &cobra.Command{
		Use:   "gomocup",
		Short: "Speak the Gomocup protocol, for gomoku managers",
		Args:  cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command, _ []string) error {
			if err := errors.Join(inRange("--level", options.Level, game.MinLevel, game.MaxLevel), inRange("--threads", options.Threads, 1, maxThreads)); err != nil {
				return err
			}
			return gomocup.Run(cmd.Context(), options, c.in, c.out)
		}),
	}
	flags := cmd.Flags()
	flags.IntVar(&options.Level, "level", options.Level, "the level, from 1 to 10")
	flags.IntVar(&options.Threads, "threads", options.Threads, "threads to search on, unless the manager says otherwise")
	flags.Uint64Var(&options.Seed, "seed", options.Seed, "repeats the choices below level 10 (default: new ones each time)")
	flags.Lookup("seed").DefValue = "0"
	return cmd
}

// peekFirstWord waits for the first line of input, and leaves it to be read again. It looks past blank lines that
// have arrived together with more, but does not wait after one: a person at a pipe presses Enter to see the menu.
func (c *cli) peekFirstWord() string {
	first, _ := c.in.ReadSlice('\n') // the next read meets any error again
	text := string(first)
	if strings.TrimSpace(usertext.Plain(text)) == "" {
		waiting, _ := c.in.Peek(c.in.Buffered()) // that much is there
		first = append([]byte(text), waiting...)
	}
	c.in = bufio.NewReader(io.MultiReader(strings.NewReader(text), c.in))
	return append(strings.Fields(usertext.Plain(string(first))), "")[0]
}

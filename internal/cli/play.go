package cli

import (
	"bufio"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/mnk/gomocup"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/typed"
	"github.com/plywood-games/plywood/internal/ui/line"
)

// defaultThreads uses the machine, up to where more threads buy little in a second's thought.
func defaultThreads() int { return min(runtime.NumCPU(), 8) }

func addPlayFlags(cmd *cobra.Command, options *play.Options) {
	flags := cmd.Flags()
	flags.IntVar(&options.Level, "level", 0, "the computer's level, from 1 to 10 (default: a gentle one)")
	flags.StringVar(&options.Side, "side", "first", "the sides that people play: first, second, random, both or none")
	flags.Uint64Var(&options.Seed, "seed", 0, "repeats the computer's choices below level 10 (default: a new game each time)")
}

// settlePlayFlags checks the flags, and fills in what they leave open.
func settlePlayFlags(cmd *cobra.Command, options *play.Options) error {
	options.Threads = defaultThreads()
	if !cmd.Flags().Changed("seed") {
		options.Seed = rand.Uint64()
	}
	if err := play.CheckSide(options.Side); err != nil {
		return misuse{err}
	}
	if cmd.Flags().Changed("level") {
		return inRange("--level", options.Level, game.MinLevel, game.MaxLevel)
	}
	return nil
}

func (a *app) console() *line.Console { return line.NewConsole(a.in, a.out, a.typing) }

func (a *app) menuCommand() *cobra.Command {
	var options play.Options
	cmd := &cobra.Command{
		Use:   "plywood",
		Short: "Play chess, tic-tac-toe and gomoku against the computer",
		Long:  "Play chess, tic-tac-toe and gomoku against the computer.\nWith no command, Plywood opens its menu.",
		RunE: work(func(cmd *cobra.Command, _ []string) error {
			if err := settlePlayFlags(cmd, &options); err != nil {
				return err
			}
			// GUIs start an engine with no arguments, and expect nothing before their first command is answered.
			if !a.typing {
				if word := a.peekFirstWord(); word == "uci" {
					return a.speakUCI(cmd.Context())
				} else if gomocup.IsCommand(word) {
					return gomocup.Run(cmd.Context(), defaultGomocupOptions(), a.in, a.out)
				}
			}
			return a.console().Menu(cmd.Context(), catalogue(), options)
		}),
	}
	addPlayFlags(cmd, &options)
	return cmd
}

// peekFirstWord waits for the first line of input, and leaves it to be read again.
func (a *app) peekFirstWord() string {
	first, _ := a.in.ReadSlice('\n') // the next read meets any error again
	text := string(first)
	a.in = bufio.NewReader(io.MultiReader(strings.NewReader(text), a.in))
	return append(strings.Fields(typed.Plain(text)), "")[0]
}

func (a *app) playCommand() *cobra.Command {
	var options play.Options
	var position positionFlags
	cmd := &cobra.Command{
		Use:     "play GAME",
		Short:   "Play one game",
		Long:    "Play one game.\nGAME is " + gameNames + ".",
		Example: "  plywood play chess --level 5 --side second\n  plywood play tictactoe --side both",
		Args:    gameArgument,
		RunE: work(func(cmd *cobra.Command, args []string) (err error) {
			if options.Game, err = findGame(args[0]); err != nil {
				return err
			}
			if err := settlePlayFlags(cmd, &options); err != nil {
				return err
			}
			options.Setup, options.Moves = position.setup, position.moves
			return a.console().Play(cmd.Context(), options)
		}),
	}
	addPlayFlags(cmd, &options)
	position.addTo(cmd)
	return cmd
}

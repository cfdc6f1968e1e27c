// Package cli is Plywood's command line: it reads the arguments, and joins games to front ends and protocols.
package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/plywood-games/plywood/internal/chess/nnue"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Version is this release's number. A release's build sets it from the tag.
var Version = "0.1.0"

// The exit statuses.
const (
	exitDone    = 0
	exitFailed  = 1 // the input was refused, or the work failed
	exitMisused = 2 // the call was wrong
)

// cli is what the commands share.
type cli struct {
	words    i18n.Printer
	in       *bufio.Reader
	out, log io.Writer

	inAtTerminal, outAtTerminal, logAtTerminal bool

	language       string // the code that --lang gives, or ""
	followsPerson  bool   // the language is the person's, or else the system's
	plain, letters bool
	aids           aidFlags
	problems       problemLog
}

// failure marks an error that came up after the call itself had been accepted.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// misuse marks an error in the call that only the command could see.
type misuse struct{ error }

func (m misuse) Unwrap() error { return m.error }

func misusef(format string, args ...any) error { return misuse{fmt.Errorf(format, args...)} }

// Main runs Plywood with the process's arguments and streams, and returns the exit status.
func Main() int {
	c := &cli{
		words: i18n.English.WithTextMarks(),
		in:    bufio.NewReader(os.Stdin), out: os.Stdout, log: os.Stderr,
		inAtTerminal: term.IsTerminal(int(os.Stdin.Fd())), outAtTerminal: term.IsTerminal(int(os.Stdout.Fd())), logAtTerminal: term.IsTerminal(int(os.Stderr.Fd())),
	}
	cobra.MousetrapHelpText = "" // a double click in Windows should open the menu
	root := c.rootCommand()
	// OpenBench gives UCI commands as arguments.
	if len(os.Args) > 1 && strings.HasPrefix(os.Args[1], "genfens ") {
		c.in = bufio.NewReader(strings.NewReader(strings.Join(os.Args[1:], "\n")))
		root.SetArgs([]string{"uci"})
	}
	called, err := root.ExecuteContextC(context.Background())
	if err == nil {
		return exitDone
	}
	c.report(err)
	if _, failed := errors.AsType[failure](err); failed {
		return exitFailed
	}
	c.logText("cli.try_help", called.CommandPath())
	return exitMisused
}

func (c *cli) rootCommand() *cobra.Command {
	root := c.menuCommand()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.PersistentFlags().BoolVar(&c.plain, "plain", false, "line mode: no cursor movement or colour")
	root.PersistentFlags().BoolVar(&c.letters, "letters", false, "show chess pieces as letters in the full-screen terminal")
	c.addLanguageFlag(root)
	cobra.EnableCommandSorting = false
	root.AddCommand(slices.Concat(c.playCommands(), c.libraryCommands(), c.coachCommands(), c.studyCommands())...)
	root.AddCommand(c.predictCommand(), c.showCommand(), c.solveCommand(), c.uciCommand(), c.gomocupCommand(), c.perftCommand(), c.benchCommand())
	return root
}

// Commands returns the tree of commands, to be described and not run.
func Commands() *cobra.Command { return new(cli).rootCommand() }

// printVersion stands in for cobra's. A template for that would keep every method in the binary, which costs megabytes.
func (c *cli) printVersion() error {
	// Not translated, as it is for bug reports.
	return c.printf("Plywood %s\nChess network: %s\nKernels: %s\n", Version, nnue.DescribeShipped(), nnue.Kernels())
}

// reserveThreads keeps GOMAXPROCS above the number of search threads. With every processor busy, input and timers would wait.
func reserveThreads(threads int) {
	if runtime.GOMAXPROCS(0) <= threads {
		runtime.GOMAXPROCS(threads + 1)
	}
}

// work adapts a command's body to cobra. Whatever cobra refuses before it runs is a wrong call.
func work(body func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		err := body(cmd, args)
		if _, misused := errors.AsType[misuse](err); err == nil || misused {
			return err
		}
		return failure{err}
	}
}

// notWith refuses a flag that is given with one of some others.
func notWith(cmd *cobra.Command, flag string, others ...string) error {
	if i := slices.IndexFunc(others, cmd.Flags().Changed); i >= 0 && cmd.Flags().Changed(flag) {
		return misusef("--%s and --%s do not go together: leave one out", flag, others[i])
	}
	return nil
}

// oneArgument names what is missing, where cobra would only count. Not translated, as cobra's own refusals are not.
func oneArgument(what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return fmt.Errorf("%s needs %s", cmd.Name(), what)
		}
		if len(args) > 1 {
			return fmt.Errorf("%s takes one argument, so %s is one too many (put quotes around a FEN or a list of moves)", cmd.Name(), usertext.Quote(args[1]))
		}
		return nil
	}
}

// inRange refuses a flag's value outside its limits.
func inRange(flag string, value, least, most int) error {
	if value < least || value > most {
		return misusef("%s must be from %d to %d, not %d", flag, least, most, value)
	}
	return nil
}

package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
)

// aidFlags names what a person has brought for chess: endgame tables, an opening book and another engine.
type aidFlags struct{ tables, book, program string }

// The variables that stand in for --syzygy and --book. There is none for --engine: only a command line starts a program.
const tablesVariable, bookVariable = "PLYWOOD_SYZYGY", "PLYWOOD_BOOK"

func (f *aidFlags) addTables(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.tables, "syzygy", "", "folders of Syzygy endgame tables, separated as in PATH (default: $"+tablesVariable+")")
}

func (f *aidFlags) addBook(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.book, "book", "", "a Polyglot opening book, for the explorer (default: $"+bookVariable+")")
}

func (f *aidFlags) addProgram(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.program, "engine", "", "a UCI engine on this computer, to analyse chess in place of Plywood's")
}

// addAll is for a command that can lead to the analysis board.
func (f *aidFlags) addAll(cmd *cobra.Command) {
	f.addTables(cmd)
	f.addBook(cmd)
	f.addProgram(cmd)
}

// withAids checks and opens the aids for a piece of work. What a flag names must be usable. A variable is set once for
// every command, so if its drive is away the work goes on without it, after a message.
func (c *cli) withAids(ctx context.Context, use func(app.Aids) error) (err error) {
	aids := app.Aids{Aids: game.Aids{Program: c.aids.program, Tables: cmp.Or(c.aids.tables, os.Getenv(tablesVariable)), OnProblem: c.problems.add}}
	if aids.Tables != "" {
		if err := registry.CheckTables(aids.Tables); err != nil {
			if c.aids.tables != "" {
				return err
			}
			c.report(err)
			aids.Tables = ""
		}
	}
	if aids.Program != "" {
		if err := registry.CheckProgram(ctx, aids.Program); err != nil {
			return err
		}
	}
	if path := cmp.Or(c.aids.book, os.Getenv(bookVariable)); path != "" {
		aids.Book, err = registry.OpenBook(path)
		switch {
		case err == nil:
			defer func() { err = errors.Join(err, aids.Book.Close()) }()
		case c.aids.book != "":
			return err
		default:
			c.report(err)
		}
	}
	c.problems.report = c.report
	defer c.problems.release()
	return use(aids)
}

// problemLog tells each problem of the engines once. While the terminal is full-screen, it holds them back.
type problemLog struct {
	report func(...error)

	mutex   sync.Mutex
	seen    []error
	told    int
	holding bool
}

func (l *problemLog) add(problem error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if !slices.ContainsFunc(l.seen, func(known error) bool { return known.Error() == problem.Error() }) {
		l.seen = append(l.seen, problem)
	}
	l.tell()
}

func (l *problemLog) hold()    { l.setHolding(true) }
func (l *problemLog) release() { l.setHolding(false) }

func (l *problemLog) setHolding(holding bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.holding = holding
	l.tell()
}

func (l *problemLog) tell() {
	if !l.holding {
		l.report(l.seen[l.told:]...)
		l.told = len(l.seen)
	}
}

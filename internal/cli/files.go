package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/usertext"
)

// fileFlags says how to read a file of games.
type fileFlags struct{ fallback, encoding string }

func (f *fileFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.fallback, "game", "", "the game in a file that names none, such as renju (default: chess, or gomoku for .psq and lists of cells)")
	cmd.Flags().StringVar(&f.encoding, "encoding", "", "the file's encoding, such as windows-1251 or gbk (default: Unicode, or else windows-1252)")
}

func (f *fileFlags) options() (options format.Options, err error) {
	options.Games = registry.Games()
	if options.Encoding, err = usertext.FindEncoding(f.encoding); err != nil {
		return options, misuse{err}
	}
	if f.fallback != "" {
		options.Named, err = findGame(f.fallback)
	}
	return options, err
}

func isFile(name string) bool {
	_, err := os.Stat(name)
	return name == "-" || !errors.Is(err, fs.ErrNotExist)
}

// withFile opens a file, or standard input for "-", and gives it the name that messages use.
func (c *cli) withFile(name string, read func(name string, in io.Reader) error) error {
	if name == "-" && c.inAtTerminal && runtime.GOOS != "windows" {
		return read(c.words.Text("cli.standard_input", nil), usertext.UntilCtrlD(c.in))
	} else if name == "-" {
		return read(c.words.Text("cli.standard_input", nil), c.in)
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	return read(name, file)
}

func unreadGames(name string, bad int) error {
	if bad == 0 {
		return nil
	}
	return errUnreadGames.With(facts{"File": name, "Count": bad})
}

// eachGame passes on the good games of a file. It reports each bad one, and then fails at the end.
func (c *cli) eachGame(name string, f fileFlags, use func(format.Found) error) error {
	options, err := f.options()
	if err != nil {
		return err
	}
	options.Warn = func(warning error) { c.report(errWarning.Because(warning, facts{"File": name})) }
	// Little stays alive from game to game, so by default the collector would run every few games.
	defer debug.SetGCPercent(debug.SetGCPercent(300))
	return c.withFile(name, func(name string, in io.Reader) error {
		bad := 0
		for found := range options.Read(in) {
			if errors.Is(found.Err, format.ErrNoGames) {
				return fmt.Errorf("%s: %w", name, found.Err)
			} else if found.Err != nil {
				c.report(fmt.Errorf("%s: %w", name, found.Err))
				bad++
			} else if err := use(found); err != nil {
				return err
			}
		}
		return unreadGames(name, bad)
	})
}

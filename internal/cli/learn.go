package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/lesson"
)

func (c *cli) learnCommand() *cobra.Command {
	var name string
	var check bool
	cmd := &cobra.Command{
		Use:     "learn [LESSON]",
		Short:   "Take lessons, from the first move on",
		Long:    "Take lessons, from the first move on.\nWithout LESSON, it lists them, with the puzzles, the drills and sparring.",
		Example: "  plywood learn\n  plywood learn knight\n  plywood learn --check my-lesson.toml",
		Args:    cobra.MaximumNArgs(1),
		RunE: work(func(cmd *cobra.Command, args []string) error {
			if err := app.CheckName(name); err != nil {
				return misuse{err}
			}
			return c.withApp(func(a *app.App) error {
				switch {
				case check && len(args) == 0:
					return misusef("--check needs a lesson's file")
				case check:
					return c.checkLesson(cmd, a, args[0])
				case len(args) == 0:
					return c.frontEnd(c.signIn(a, name)).Learn(cmd.Context())
				default:
					return c.practise(cmd, c.signIn(a, name), app.Round{Kind: app.LessonRound, Lesson: args[0]})
				}
			})
		}),
	}
	addNameFlag(cmd, &name)
	cmd.Flags().BoolVar(&check, "check", false, "LESSON is a file: hold it to the rules and the engine")
	return cmd
}

// practise takes a round that cannot start for a wrong call.
func (c *cli) practise(cmd *cobra.Command, a *app.App, round app.Round) error {
	p, err := a.Practice(round)
	if _, isFile := errors.AsType[*fs.PathError](err); err != nil && !isFile {
		return misuse{err}
	} else if err != nil {
		return err
	}
	return c.frontEnd(a).Practise(cmd.Context(), p)
}

func (c *cli) checkLesson(cmd *cobra.Command, a *app.App, path string) error {
	return c.withFile(path, func(name string, in io.Reader) error {
		l, err := lesson.Read(filepath.Base(name), in, a.Games)
		if err == nil {
			err = l.Check(cmd.Context(), a.Coach)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return c.printText("cli.lesson_checked", l.Title)
	})
}

package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/library"
)

// Not translated: its texts are all help.
func (c *cli) peopleCommand() *cobra.Command {
	cmd := c.listPeopleCommand("people", "List, add and choose those who share this computer")
	cmd.Long = "List, add and choose those who share this computer.\nEach has their own scores, drills and settings. The first has all games that are nobody else's."
	cmd.Example = "  plywood people add Ann\n  plywood people choose Ann\n  plywood people alias Ann ann_99"
	add := &cobra.Command{
		Use: "add NAME", Short: "Add a person", Args: oneArgument("a name"),
		RunE: work(func(_ *cobra.Command, names []string) error {
			_, err := library.OpenPeople(library.Home()).Add(names[0])
			return err
		}),
	}
	cmd.AddCommand(
		c.listPeopleCommand("list", "List the people; * marks the current one"), add,
		c.personCommand("choose NAME", "Make a person the one who is meant without --name", cobra.ExactArgs(1), func(a *app.App, _ []string) error {
			return a.People.Choose(a.Person())
		}),
		c.personCommand("rename NAME NEW", "Rename a person, who keeps their games", cobra.ExactArgs(2), func(a *app.App, names []string) error {
			return a.Rename(names[0])
		}),
		c.personCommand("alias NAME OTHER...", "Add a person's names on other sites", cobra.MinimumNArgs(2), func(a *app.App, names []string) error {
			return a.AddAliases(names...)
		}),
		c.personCommand("unalias NAME OTHER...", "Take some of those names away", cobra.MinimumNArgs(2), func(a *app.App, names []string) error {
			return a.RemoveAliases(names...)
		}),
		c.personCommand("remove NAME", "Take a person off the list; adding them again brings everything back", cobra.ExactArgs(1), func(a *app.App, _ []string) error {
			return a.People.Remove(a.Person().ID)
		}),
	)
	return cmd
}

// personCommand acts as the person whom its first argument names.
func (c *cli) personCommand(use, short string, arguments cobra.PositionalArgs, act func(a *app.App, rest []string) error) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: short, Args: arguments,
		RunE: work(func(_ *cobra.Command, names []string) error {
			return c.withApp(func(a *app.App) error {
				p, err := a.FindPerson(names[0])
				if err != nil {
					return err
				}
				return act(a.As(p), names[1:])
			})
		}),
	}
}

func (c *cli) listPeopleCommand(use, short string) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: use, Short: short, Args: cobra.NoArgs,
		RunE: work(func(*cobra.Command, []string) error {
			return c.withApp(func(a *app.App) (err error) {
				people, problems := a.People.All()
				c.report(problems...)
				current := a.Person()
				for _, p := range people {
					switch {
					case asJSON:
						err = errors.Join(err, c.printJSON(c.describe().Person(p, current)))
					case p.ID == current.ID:
						err = errors.Join(err, c.printf("* %s\n", c.words.Person(p)))
					default:
						err = errors.Join(err, c.printf("  %s\n", c.words.Person(p)))
					}
				}
				return err
			})
		}),
	}
	addJSONFlag(cmd, &asJSON)
	return cmd
}

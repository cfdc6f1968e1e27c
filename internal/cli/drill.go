package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/ui/api"
	"github.com/plywood-games/plywood/internal/ui/line"
)

func (c *cli) drillCommand() *cobra.Command {
	var name, gameName, motif string
	var asJSON bool
	onTopic := func(use func(cmd *cobra.Command, a *app.App, topic app.Topic, args []string) error) func(*cobra.Command, []string) error {
		return work(func(cmd *cobra.Command, args []string) error {
			return c.withApp(func(a *app.App) error {
				topic, err := a.Topic(gameName, motif)
				if err != nil {
					return misuse{err}
				}
				if _, found := a.People.Called(name); name != "" && !found && a.Person().Name != "" {
					return refusal.NoSuchPerson.With(refusal.Facts{"Name": name})
				}
				a = a.Named(name)
				c.speakTo(a)
				return use(cmd, a, topic, args)
			})
		})
	}
	cmd := &cobra.Command{
		Use:     "drill",
		Short:   "Practise the mistakes that reviews have found in your games",
		Example: "  plywood drill\n  plywood drill --motif fork\n  plywood drill list",
		Args:    cobra.NoArgs,
		RunE: onTopic(func(cmd *cobra.Command, a *app.App, topic app.Topic, _ []string) error {
			return c.practise(cmd, a, app.Round{Topic: topic})
		}),
	}
	cmd.PersistentFlags().StringVar(&name, "name", "", "whose drills, where several people share the data folder")
	cmd.PersistentFlags().StringVar(&gameName, "game", "", "only the drills of this game")
	cmd.PersistentFlags().StringVar(&motif, "motif", "", "only the drills with this motif, also those that are not due")
	list := &cobra.Command{
		Use: "list", Short: "List the drills, and when each is due", Args: cobra.NoArgs,
		RunE: onTopic(func(_ *cobra.Command, a *app.App, topic app.Topic, _ []string) error {
			return c.listDrills(a, topic, asJSON)
		}),
	}
	addJSONFlag(list, &asJSON)
	cmd.AddCommand(list, &cobra.Command{
		Use: "remove ID...", Short: "Remove drills for good", Args: cobra.MinimumNArgs(1),
		RunE: onTopic(func(_ *cobra.Command, a *app.App, _ app.Topic, ids []string) (err error) {
			for _, id := range ids {
				err = errors.Join(err, a.RemoveDrill(id))
			}
			return err
		}),
	})
	return cmd
}

func (c *cli) listDrills(a *app.App, topic app.Topic, asJSON bool) (err error) {
	s := a.Schedule(topic)
	c.report(s.Problems...)
	for _, d := range a.Drills(slices.Concat(s.Due, s.Later)) {
		if err == nil && asJSON {
			err = c.printJSON(api.DrillOutputOf(d))
		} else if err == nil {
			err = c.printf("%s  %s\n", d.ID(), line.DrillLine(c.words, d))
		}
	}
	return err
}

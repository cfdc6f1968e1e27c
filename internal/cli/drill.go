package cli

import (
	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/refusal"
)

func (c *cli) drillCommand() *cobra.Command {
	var name, gameName, motif string
	cmd := &cobra.Command{
		Use:     "drill",
		Short:   "Practise the mistakes that reviews have found in your games",
		Example: "  plywood drill\n  plywood drill --motif fork",
		Args:    cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command, _ []string) error {
			return withApp(func(a *app.App) error {
				topic, err := a.Topic(gameName, motif)
				if err != nil {
					return misuse{err}
				}
				if _, found := a.People.Called(name); name != "" && !found && a.Person().Name != "" {
					return refusal.NoSuchPerson.With(refusal.Facts{"Name": name})
				}
				return c.frontEnd(a.Named(name)).Practise(cmd.Context(), topic)
			})
		}),
	}
	cmd.Flags().StringVar(&name, "name", "", "whose drills, where several people share the data folder")
	cmd.Flags().StringVar(&gameName, "game", "", "only the drills of this game")
	cmd.Flags().StringVar(&motif, "motif", "", "only the drills with this motif, also those that are not due")
	return cmd
}

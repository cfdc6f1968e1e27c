package cli

import (
	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/app"
)

func (c *cli) drillCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "drill",
		Short: "Practise the mistakes that reviews have found in your games",
		Args:  cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command, _ []string) error {
			return withApp(func(a *app.App) error { return c.frontEnd(a).Practise(cmd.Context()) })
		}),
	}
}

package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/format"
)

func (c *cli) importCommand() *cobra.Command {
	var file fileFlags
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: "Save the games of PGN, SGF, JSON and other files or archives, each only once",
		Args: func(cmd *cobra.Command, names []string) error {
			return oneArgument("a file, or - for standard input")(cmd, names[:min(len(names), 1)])
		},
		RunE: work(func(_ *cobra.Command, names []string) (err error) {
			importer := openLibrary().NewImporter()
			for _, name := range names {
				err = errors.Join(err, c.eachGame(name, file, func(found format.Found) error {
					_, err := importer.Add(found)
					return err
				}))
			}
			return errors.Join(err, c.printf("%s\n", c.words.Imported(importer)))
		}),
	}
	file.addTo(cmd)
	return cmd
}

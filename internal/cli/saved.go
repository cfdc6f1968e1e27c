package cli

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/record"
	"github.com/plywood-games/plywood/internal/ui/words"
	"github.com/plywood-games/plywood/internal/usertext"
)

func openStore() *library.Store { return library.Open(library.Home(), registry.Catalogue()) }

func (a *app) gamesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "games",
		Short: "List, import and export saved games",
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return errors.New("games needs list, import or export") },
	}
	cmd.AddCommand(a.listCommand(), a.importCommand(), a.exportCommand())
	return cmd
}

type savedJSON struct {
	ID     string    `json:"id"`
	Game   string    `json:"game"`
	Plies  int       `json:"plies"`
	Result string    `json:"result"`
	First  string    `json:"first"`
	Second string    `json:"second"`
	Saved  time.Time `json:"saved"`
}

func (a *app) listCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the saved games, the latest first",
		Args:  cobra.NoArgs,
		RunE: work(func(*cobra.Command, []string) error {
			games, problems := openStore().List()
			a.report(problems...)
			if len(games) == 0 && !asJSON {
				a.logf("There is no saved game in %s.\n", library.Home())
			}
			return a.buffered(func() (err error) {
				for _, g := range games {
					if players, progress := words.Summary(g); asJSON {
						err = a.printJSON(savedJSON{g.ID, g.Game.About().ID, g.Plies, g.Result.String(), g.Players[0], g.Players[1], g.Saved.Truncate(time.Second)})
					} else {
						err = a.printf("%-23s  %-10s %-21s %s\n", usertext.OneLine(g.ID), g.Game.About().ID, progress, players)
					}
				}
				return err
			})
		}),
	}
	addJSONFlag(cmd, &asJSON)
	return cmd
}

func (a *app) importCommand() *cobra.Command {
	var file fileFlags
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: "Save the games of PGN, .psq or move-list files, each only once",
		Args: func(cmd *cobra.Command, names []string) error {
			return oneArgument("a file, or - for standard input")(cmd, names[:min(len(names), 1)])
		},
		RunE: work(func(_ *cobra.Command, names []string) (err error) {
			importer := openStore().NewImporter()
			for _, name := range names {
				err = errors.Join(err, a.eachGame(name, file, func(_ int, r *record.Record) error {
					_, err := importer.Add(r)
					return err
				}))
			}
			return errors.Join(err, a.printf("%s\n", words.Imported(importer.Added, importer.Known)))
		}),
	}
	file.addTo(cmd)
	return cmd
}

func (a *app) exportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "export ID",
		Short: "Print a saved game: PGN for chess, and a like format for the others",
		Args:  oneArgument("a game's ID, from: plywood games list"),
		RunE: work(func(_ *cobra.Command, args []string) error {
			r, _, err := openStore().Load(args[0])
			if err != nil {
				return err
			}
			return a.printf("%s", r.Encode())
		}),
	}
}

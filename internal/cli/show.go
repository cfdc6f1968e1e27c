package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/record"
	"github.com/plywood-games/plywood/internal/ui/line"
	"github.com/plywood-games/plywood/internal/ui/words"
)

type shownJSON struct {
	Game      int         `json:"game"`
	Position  string      `json:"position"`
	Turn      string      `json:"turn"`
	Legal     []game.Move `json:"legal"`
	Forbidden []string    `json:"forbidden"`
	Result    string      `json:"result"`
	Reason    string      `json:"reason"`
}

func (a *app) showCommand() *cobra.Command {
	var flags positionFlags
	var file fileFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "show GAME|FILE",
		Short:   "Show a position, or the final position of each game in a file",
		Example: "  plywood show chess --moves \"e4 e5 Nf3\" --json\n  plywood show games.pgn",
		Args:    oneArgument("a file or a game: " + registry.Names),
		RunE: work(func(_ *cobra.Command, args []string) error {
			name := args[0]
			if g, err := registry.Catalogue().Lookup(name); g == nil && err == nil && (isFile(name) || strings.ContainsAny(name, `./\`)) {
				if flags != (positionFlags{}) {
					return misusef("--position and --moves go with a game's name, not with a file")
				}
				return a.buffered(func() error { return a.showFile(name, file, asJSON) })
			}
			g, p, err := flags.reach(name)
			if err != nil {
				return err
			}
			return a.show(1, &record.Record{Game: g, Start: p}, asJSON)
		}),
	}
	flags.addTo(cmd)
	file.addTo(cmd)
	addJSONFlag(cmd, &asJSON)
	return cmd
}

func (a *app) showFile(name string, file fileFlags, asJSON bool) error {
	return a.eachGame(name, file, func(number int, r *record.Record) error {
		if asJSON {
			return a.show(number, r, true)
		}
		players := r.Players()
		return errors.Join(a.printf("Game %d: %s v %s\n\n", number, players[0], players[1]), a.show(number, r, false), a.printf("\n"))
	})
}

func (a *app) show(number int, r *record.Record, asJSON bool) error {
	p := r.Position()
	if asJSON {
		return a.printJSON(describePosition(number, p, r.Outcome()))
	}
	return a.printf("%s\n%s\nPosition: %s\n", line.Draw(p.View()), words.Scene{About: r.Game.About(), Position: p}.Status(r.Outcome()), p.Setup())
}

func describePosition(number int, p game.Position, outcome game.Outcome) shownJSON {
	view := p.View()
	shown := shownJSON{number, p.Setup(), p.Turn().String(), []game.Move{}, []string{}, outcome.Result.String(), outcome.Reason}
	for _, m := range p.Moves() {
		shown.Legal = append(shown.Legal, m.Move)
	}
	for _, cell := range view.Marked(game.Forbidden) {
		shown.Forbidden = append(shown.Forbidden, view.Name(cell))
	}
	return shown
}

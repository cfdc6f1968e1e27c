package cli

import (
	"encoding/json"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/ui/line"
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

func addJSONFlag(cmd *cobra.Command, asJSON *bool) {
	cmd.Flags().BoolVar(asJSON, "json", false, "print one JSON object a line")
}

func (a *app) printJSON(value any) error { return json.NewEncoder(a.out).Encode(value) }

func (a *app) showCommand() *cobra.Command {
	var flags positionFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "show GAME",
		Short:   "Show a position",
		Example: `  plywood show chess --moves "e4 e5 Nf3" --json`,
		Args:    gameArgument,
		RunE: work(func(_ *cobra.Command, args []string) error {
			g, p, err := flags.reach(args[0])
			if err != nil {
				return err
			}
			if asJSON {
				return a.printJSON(describePosition(p))
			}
			scene := line.Scene{About: g.About(), Position: p}
			return a.printf("%s\n%s\nPosition: %s\n", line.Draw(p.View(), scene.Seats), scene.Status(p.Outcome()), p.Setup())
		}),
	}
	flags.addTo(cmd)
	addJSONFlag(cmd, &asJSON)
	return cmd
}

func describePosition(p game.Position) shownJSON {
	outcome, view := p.Outcome(), p.View()
	shown := shownJSON{1, p.Setup(), p.Turn().String(), []game.Move{}, []string{}, outcome.Result.String(), outcome.Reason}
	for _, m := range p.Moves() {
		shown.Legal = append(shown.Legal, m.Move)
	}
	for _, cell := range view.Marked(game.Forbidden) {
		shown.Forbidden = append(shown.Forbidden, view.Name(cell))
	}
	return shown
}

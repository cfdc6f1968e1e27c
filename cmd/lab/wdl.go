package main

import (
	"bytes"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/lab/wdl"
)

func wdlCommand() *cobra.Command {
	var player string
	cmd := &cobra.Command{
		Use:     "wdl GAMES.pgn",
		Aliases: []string{"odds"},
		Short:   "Fit the win, draw and loss model to Plywood's games against an equal, as fastchess writes them",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			samples, err := decodeFile(args[0], func(file []byte) (*[]wdl.Sample, error) {
				samples, err := wdl.Read(bytes.NewReader(file), player)
				return &samples, err
			})
			if err != nil {
				return err
			}
			_, err = fmt.Printf("%+v from %d scores\n", wdl.Fit(*samples), len(*samples))
			return err
		},
	}
	cmd.Flags().StringVar(&player, "player", "", "count only the scores of the side with this name (default: both sides)")
	return cmd
}

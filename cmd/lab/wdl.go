package main

import (
	"bytes"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/lab/wdl"
)

func wdlCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "wdl GAMES.pgn",
		Aliases: []string{"odds"},
		Short:   "Fit the win, draw and loss model to Plywood's games against itself, as fastchess writes them",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			samples, err := decodeFile(args[0], func(file []byte) (*[]wdl.Sample, error) {
				samples, err := wdl.Read(bytes.NewReader(file))
				return &samples, err
			})
			if err != nil {
				return err
			}
			_, err = fmt.Printf("%+v from %d scores\n", wdl.Fit(*samples), len(*samples))
			return err
		},
	}
}

package main

import (
	"bytes"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/lab/odds"
)

func oddsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "odds GAMES.pgn PLAYER",
		Short: "Fit the win, draw and loss model to a player's scores in games that fastchess wrote",
		Args:  cobra.ExactArgs(2),
		RunE: func(_ *cobra.Command, args []string) error {
			samples, err := decodeFile(args[0], func(file []byte) (*[]odds.Sample, error) {
				samples, err := odds.Read(bytes.NewReader(file), args[1])
				return &samples, err
			})
			if err != nil {
				return err
			}
			_, err = fmt.Printf("%+v from %d scores\n", odds.Fit(*samples), len(*samples))
			return err
		},
	}
}

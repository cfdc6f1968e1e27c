// Lab makes training data for Plywood's engines, trains them and measures them. It is not part of the product.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

func main() {
	root := &cobra.Command{Use: "lab", Short: "Train and measure Plywood's engines", SilenceUsage: true}
	root.AddCommand(datagenCommand(), trainCommand(), spsaCommand(), wdlCommand(), moveTrainCommand(), moveTestCommand(), moveCalibrateCommand(),
		puzzleMineCommand(), puzzleRateCommand(), puzzleCheckCommand(), sparringCommand(), epdCommand(), matesCommand(), speedCommand(),
		gomokuGamesCommand(), gomokuTuneCommand(), gomokuCurveCommand(), gomokuWinsCommand(), auditCommand(), claimsCommand(), motifsCommand())
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := root.ExecuteContext(ctx)
	stop()
	if err != nil {
		os.Exit(1)
	}
}

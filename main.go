// Plywood plays chess, tic-tac-toe and gomoku against you.
package main

import (
	"os"

	"github.com/plywood-games/plywood/internal/cli"
)

func main() { os.Exit(cli.Main()) }

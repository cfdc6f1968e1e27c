package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/usertext"
)

func (a *app) printf(format string, args ...any) error {
	_, err := fmt.Fprintf(a.out, format, args...)
	return err
}

// logf writes progress and errors. If that fails there is nowhere left to say so.
func (a *app) logf(format string, args ...any) { _, _ = fmt.Fprintf(a.log, format, args...) }

func (a *app) report(problems ...error) {
	for _, problem := range problems {
		a.logf("plywood: %s\n", usertext.Printable(strings.TrimSpace(problem.Error())))
	}
}

// buffered gathers many small results into few writes.
func (a *app) buffered(write func() error) error {
	direct, buffer := a.out, bufio.NewWriterSize(a.out, 1<<16)
	a.out = buffer
	defer func() { a.out = direct }()
	if err := write(); err != nil {
		_ = buffer.Flush() // the first error is the one to tell
		return err
	}
	return buffer.Flush()
}

func addJSONFlag(cmd *cobra.Command, asJSON *bool) {
	cmd.Flags().BoolVar(asJSON, "json", false, "print one JSON object a line")
}

func (a *app) printJSON(value any) error { return json.NewEncoder(a.out).Encode(value) }

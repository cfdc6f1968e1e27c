package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/ui/api"
)

func (c *cli) printf(format string, args ...any) error {
	_, err := fmt.Fprintf(c.out, format, args...)
	return err
}

// logf writes progress and errors. If that fails there is nowhere left to say so.
func (c *cli) logf(format string, args ...any) { _, _ = fmt.Fprintf(c.log, format, args...) }

// facts names the values of a message's placeholders.
type facts = map[string]any

// printText prints a message on a line.
func (c *cli) printText(id string, data any) error { return c.printf("%s\n", c.words.Text(id, data)) }

func (c *cli) logText(id string, data any) { c.logf("%s\n", c.words.Text(id, data)) }

func (c *cli) report(problems ...error) {
	for _, problem := range problems {
		c.logf("plywood: %s\n", strings.TrimSpace(c.words.Cause(problem)))
	}
}

// buffered gathers many small results into few writes.
func (c *cli) buffered(write func() error) error {
	direct, buffer := c.out, bufio.NewWriterSize(c.out, 1<<16)
	c.out = buffer
	defer func() { c.out = direct }()
	if err := write(); err != nil {
		_ = buffer.Flush() // the first error is the one to tell
		return err
	}
	return buffer.Flush()
}

func addJSONFlag(cmd *cobra.Command, asJSON *bool) {
	cmd.Flags().BoolVar(asJSON, "json", false, "print one JSON object a line")
}

// describe makes what printJSON prints.
func (c *cli) describe() api.Writer { return api.Writer{Printer: c.words} }

func (c *cli) printJSON(value any) error { return json.NewEncoder(c.out).Encode(value) }

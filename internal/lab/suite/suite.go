// Package suite runs engines on test suites: files of positions with known answers.
package suite

import (
	"io"

	"github.com/plywood-games/plywood/internal/usertext"
)

// Check tests an engine on one line of a suite. It returns what went wrong, or "" if the position is solved.
type Check func(line string) (failure string, err error)

// Run checks every line that is not blank, and reports each failure.
func Run(suite io.Reader, check Check, failed func(number int, failure string)) (solved, total int, err error) {
	err = usertext.EachLine(suite, func(number int, line string) error {
		failure, err := check(line)
		if err != nil {
			return err
		}
		total++
		if failure == "" {
			solved++
		} else {
			failed(number, failure)
		}
		return nil
	})
	return solved, total, err
}

// Package suite puts engines through suites of positions with known answers.
package suite

import (
	"io"

	"github.com/plywood-games/plywood/internal/usertext"
)

// Question sets an engine one line of a suite. It returns what went wrong, or "" for a right answer.
type Question func(line string) (miss string, err error)

// Take asks every line that is not blank, and tells each miss.
func Take(suite io.Reader, ask Question, missed func(number int, miss string)) (right, asked int, err error) {
	err = usertext.EachLine(suite, func(number int, line string) error {
		miss, err := ask(line)
		if err != nil {
			return err
		}
		asked++
		if miss == "" {
			right++
		} else {
			missed(number, miss)
		}
		return nil
	})
	return right, asked, err
}

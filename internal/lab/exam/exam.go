// Package exam puts engines through suites of positions with known answers.
package exam

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/plywood-games/plywood/internal/typed"
)

// Question sets an engine one line of a suite. It returns what went wrong, or "" for a right answer.
type Question func(line string) (miss string, err error)

// Take asks every line that is not blank, and tells each miss.
func Take(suite io.Reader, ask Question, missed func(number int, miss string)) (right, asked int, err error) {
	lines := bufio.NewScanner(suite)
	for number := 1; lines.Scan(); number++ {
		line := typed.Plain(lines.Text())
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		miss, err := ask(line)
		if err != nil {
			return right, asked, fmt.Errorf("line %d: %w", number, err)
		}
		if asked++; miss == "" {
			right++
		} else {
			missed(number, miss)
		}
	}
	return right, asked, lines.Err()
}

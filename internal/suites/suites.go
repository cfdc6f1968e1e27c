// Package suites gives tests their cases: the project's own tables, and the public data sets that are not part of it.
package suites

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Lines returns the lines of a file in the folder that PLYWOOD_SUITES names, or skips the test.
func Lines(t testing.TB, name string) []string {
	t.Helper()
	folder := os.Getenv("PLYWOOD_SUITES")
	if folder == "" {
		t.Skipf("set PLYWOOD_SUITES to a folder that holds %s", name)
	}
	return readLines(t, filepath.Join(folder, name))
}

// Scale returns how much of a long test to run. PLYWOOD_LONG asks for all of it.
func Scale(usual, long int) int {
	if os.Getenv("PLYWOOD_LONG") != "" {
		return long
	}
	return usual
}

// Table returns the rows of a tab-separated file.
func Table(t testing.TB, path string) (rows [][]string) {
	t.Helper()
	for _, line := range readLines(t, path) {
		rows = append(rows, strings.Split(line, "\t"))
	}
	return rows
}

func readLines(t testing.TB, path string) []string {
	t.Helper()
	text, err := os.ReadFile(path)
	lines := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	if len(lines) == 0 {
		t.Fatalf("no cases in %s: %v", path, err)
	}
	return lines
}

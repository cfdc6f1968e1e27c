package app

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// typedPath reads a path as a shell would, unless a file has that very name: a terminal quotes or escapes a file that is
// dropped on it, and people write ~ for their home folder.
func typedPath(text string) string {
	if _, err := os.Stat(text); err == nil {
		return text
	}
	text = strings.TrimSpace(text)
	if last := len(text) - 1; last > 0 && text[0] == text[last] && strings.ContainsAny(text[:1], `"'`) {
		text = text[1:last]
	} else if filepath.Separator == '/' {
		text = regexp.MustCompile(`\\(.)`).ReplaceAllString(text, "$1")
	}
	if home, err := os.UserHomeDir(); err == nil && len(text) > 1 && text[0] == '~' && os.IsPathSeparator(text[1]) {
		return filepath.Join(home, text[2:])
	}
	return text
}

package library

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/usertext"
)

// commandPattern matches what a comment holds for programs, such as [%eval 0.25]. Its group is the command's name.
var commandPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\[%(\w*)[^\]]*\]`) })

// proseOf returns what a comment says to a person, as it reads after an export and an import.
func proseOf(comment string) string {
	return strings.ReplaceAll(usertext.OneLine(commandPattern().ReplaceAllString(comment, " ")), "}", ")")
}

// knownNotes is what a move's comments say already.
type knownNotes struct {
	commands map[string]bool // by name
	prose    []string        // the longest first
}

func readNotes(comments ...[]string) knownNotes {
	known := knownNotes{commands: map[string]bool{}}
	for _, comment := range slices.Concat(comments...) {
		for _, command := range commandPattern().FindAllStringSubmatch(comment, -1) {
			known.commands[command[1]] = true
		}
		if prose := proseOf(comment); prose != "" {
			known.prose = append(known.prose, prose)
		}
	}
	slices.SortFunc(known.prose, func(a, b string) int { return len(b) - len(a) })
	return known
}

// newIn returns what some prose adds. Other programs join comments into one, so known ones are taken off its start:
// all of them if nothing else is left, and otherwise only whole sentences.
func (k knownNotes) newIn(prose string) string {
	for rest := prose + " "; rest != ""; {
		at := slices.IndexFunc(k.prose, func(known string) bool { return strings.HasPrefix(rest, known) && rest[len(known)] == ' ' })
		if at < 0 {
			return prose
		}
		known := k.prose[at]
		if rest = rest[len(known)+1:]; strings.ContainsAny(known[len(known)-1:], ".!?") {
			prose = strings.TrimSpace(rest)
		}
	}
	return ""
}

// appendNew adds what is new in other comments. A move keeps one command of each name.
func (k knownNotes) appendNew(comments, others []string) []string {
	comments = slices.Clip(comments)
	hasNewProse := k.newIn(proseOf(strings.Join(others, " "))) != ""
	for _, comment := range others {
		var news []string
		for _, command := range commandPattern().FindAllStringSubmatch(comment, -1) {
			if !k.commands[command[1]] {
				news, k.commands[command[1]] = append(news, command[0]), true
			}
		}
		if prose := k.newIn(proseOf(comment)); prose != "" && hasNewProse {
			news = append(news, prose)
		}
		if len(news) > 0 {
			comments = append(comments, strings.Join(news, " "))
		}
	}
	return comments
}

package pgn

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/plywood-games/plywood/internal/game"
)

// Comments carry commands, such as [%clk 0:05:00] and [%cal Ge2e4]. Those that a node has a field for are read; any other stays text.

const circlePattern = `[GRYB][a-z]\d\d?`

var (
	knownCommand = sync.OnceValue(func() *regexp.Regexp {
		const circle, arrow = circlePattern, circlePattern + `[a-z]\d\d?`
		return regexp.MustCompile(`\[%(?:clk\s+\d{1,6}:\d\d:\d\d(?:\.\d+)?|csl\s+` + circle + `(?:\s*,\s*` + circle + `)*|cal\s+` + arrow + `(?:\s*,\s*` + arrow + `)*)\s*\]\s*`)
	})
	onlyCommands = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\[%[^\]]*\]\s*)+$`) })
)

// takeCommands moves a comment's clock and shapes to a node. It returns the rest, and false if they were all that it had.
func takeCommands(comment string, n *game.Node) (rest string, isComment bool) {
	if !strings.Contains(comment, "[%") {
		return comment, true
	}
	if left, only := onlyClock(comment); only {
		n.Clock = &left
		return "", false
	}
	rest = strings.TrimSpace(knownCommand().ReplaceAllStringFunc(comment, func(command string) string {
		name, value := command[len("[%"):len("[%clk")], strings.Trim(command[len("[%clk"):], " \t\r\n\f]")
		if name == "clk" {
			n.Clock = new(parseClock(value))
			return ""
		}
		for text := range strings.SplitSeq(value, ",") {
			n.Shapes = append(n.Shapes, parseShape(strings.TrimSpace(text)))
		}
		return ""
	}))
	return rest, rest != ""
}

// onlyClock reads the comment that the sites put after every move. The pattern would take a third of the time to read such a file.
func onlyClock(comment string) (left time.Duration, only bool) {
	const form = "[%clk 0:00:00]"
	if len(comment) != len(form) {
		return 0, false
	}
	for i := range len(form) {
		if comment[i] != form[i] && (form[i] != '0' || !isDigit(comment[i])) {
			return 0, false
		}
	}
	two := func(at int) time.Duration {
		return time.Duration(comment[at]-'0')*10 + time.Duration(comment[at+1]-'0')
	}
	return time.Duration(comment[6]-'0')*time.Hour + two(8)*time.Minute + two(11)*time.Second, true
}

func parseClock(text string) time.Duration {
	left, _ := time.ParseDuration(strings.Replace(strings.Replace(text, ":", "h", 1), ":", "m", 1) + "s") // knownCommand has checked it
	return left.Truncate(time.Millisecond)
}

func parseShape(text string) game.Shape {
	to := 2 + strings.IndexFunc(text[2:]+"a", func(r rune) bool { return r >= 'a' })
	return game.Shape{Brush: game.Brush(text[0]), From: text[1:to], To: text[to:]}
}

// commentsOf returns a node's comments with its commands. Like Lichess, it writes all commands in one comment, apart from the prose.
func commentsOf(n *game.Node, ownClock bool) []string {
	commands := formatShapes(n.Shapes)
	if n.Clock != nil {
		commands = strings.TrimSpace(commands + " " + formatClock(*n.Clock, ownClock))
	}
	if commands == "" {
		return n.Comments
	}
	comments := slices.Clone(n.Comments)
	if at := slices.IndexFunc(comments, onlyCommands().MatchString); at >= 0 {
		comments[at] += " " + commands
		return comments
	}
	// The clock of a game played here was written before any note.
	if ownClock {
		return slices.Insert(comments, 0, commands)
	}
	return append(comments, commands)
}

// ClockCommand returns the comment that gives a move its clock reading.
func ClockCommand(left time.Duration) string { return formatClock(left, false) }

func formatClock(left time.Duration, ownClock bool) string {
	ms := left.Milliseconds()
	text := strconv.AppendInt(append(make([]byte, 0, 24), "[%clk "...), ms/3_600_000, 10)
	for _, part := range [...]int64{ms / 60_000 % 60, ms / 1000 % 60} {
		text = append(text, ':', byte('0'+part/10), byte('0'+part%10))
	}
	if ownClock || ms%1000 != 0 {
		text = fmt.Appendf(text, ".%03d", ms%1000)
		if !ownClock {
			text = bytes.TrimRight(text, "0")
		}
	}
	return string(append(text, ']'))
}

// formatShapes writes one command for each run of circles or of arrows.
func formatShapes(shapes []game.Shape) string {
	var text []byte
	for i, shape := range shapes {
		switch isCircle := shape.To == ""; {
		case i > 0 && isCircle == (shapes[i-1].To == ""):
			text[len(text)-1] = ','
		case isCircle:
			text = append(text, "[%csl "...)
		default:
			text = append(text, "[%cal "...)
		}
		text = append(text, string(shape.Brush)+shape.From+shape.To+"]"...)
	}
	return string(text)
}

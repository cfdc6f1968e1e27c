package messages

import (
	"fmt"
	"reflect"
	"strconv"
	"time"

	template "github.com/DataDog/datadog-agent/pkg/template/text"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/usertext"
)

// These are facts from packages that lie above this one.
type (
	strength interface{ Elo() int }
	result   interface{ Notation() string }
	peers    interface {
		Usual() bool
		Common() bool
		HardToFind() bool
	}
)

// functions are those that templates may call. The top of en.toml describes them.
func (c *Catalogue) functions() template.FuncMap {
	const largestNamedNumber = 10
	return template.FuncMap{
		"t":       c.Text,
		"plural":  c.Plural,
		"list":    c.List,
		"capital": Capitalised,
		"quote":   usertext.Quote,
		"move":    c.Move,
		"moves": func(labels []string) (moves []string) {
			for _, label := range labels {
				moves = append(moves, c.Move(label))
			}
			return moves
		},
		"name": func(group string, key any) string { return c.Text(fmt.Sprint(group, ".", key), nil) },
		"each": func(id string, items any) (texts []string) {
			for _, item := range reflect.ValueOf(items).Seq2() {
				texts = append(texts, c.Text(id, item.Interface()))
			}
			return texts
		},
		"number": func(n int) string {
			if n < 0 || n > largestNamedNumber {
				return strconv.Itoa(n)
			}
			return c.Text("number."+strconv.Itoa(n), nil)
		},

		// A template cannot call a method, so these stand for the facts' methods of the same names.
		"Short":        finding.Finding.Short,
		"Names":        finding.Finding.Names,
		"TacticMotifs": finding.Finding.TacticMotifs,
		"Format":       time.Time.Format,
		"Elo":          strength.Elo,
		"Notation":     result.Notation,
		"Usual":        peers.Usual,
		"Common":       peers.Common,
		"HardToFind":   peers.HardToFind,
	}
}

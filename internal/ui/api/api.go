// Package api is Plywood's one JSON schema: all that the commands print and that the routes take and give, and
// how each is made from the app's states. Released fields never change; docs/commands.md and docs/web.md list them.
//
// The page's types are generated from these.
package api

import (
	"slices"

	"github.com/plywood-games/plywood/internal/i18n"
)

//go:generate go run ../../../cmd/typegen ../web/page/types.js

// PageTypes holds a value of each body that the page sends or gets.
var PageTypes = slices.Concat(lobbyTypes, studyTypes, practiceTypes)

// Writer makes bodies whose sentences are in one language.
type Writer struct{ i18n.Printer }

// Error is a refusal.
type Error struct {
	Error string `json:"error"`
	// Stopped marks the last event of a stream that ended because the server did.
	Stopped bool `json:"stopped,omitempty"`
}

// MostProblems is how many damaged files or games a body names.
const MostProblems = 20

func atMost[T any](items []T, most int) []T { return items[:min(len(items), most)] }

// each never returns nil, which JSON would write as null.
func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func (w Writer) problemTexts(problems []error) []string {
	return each(atMost(problems, MostProblems), w.Cause)
}

// plyNumbers counts from 1, as JSON does.
func plyNumbers(indexes []int) []int { return each(indexes, func(index int) int { return index + 1 }) }

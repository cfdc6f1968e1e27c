package i18n

import (
	"math"
	"slices"
	"unicode/utf8"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/usertext"
)

// SummaryFor is Summary in which only the person's own games are won or lost, wherever they were played.
func (p Printer) SummaryFor(person library.Person, g library.Summary) (players, progress string) {
	c, played := person.ColorIn(g.Settings, g.People, g.Players)
	g.People = game.Colors{}
	g.People[c] = played
	return p.Summary(g)
}

// ListedOpening names a saved game's opening, or is "".
func (Printer) ListedOpening(g library.Summary) string { return usertext.OneLine(g.Opening) }

// ListedAccuracy gives the person's accuracy in a game of theirs, and both players' in another. It is "" without a review.
func (p Printer) ListedAccuracy(person library.Person, g library.Summary) string {
	if !g.Reviewed {
		return ""
	}
	percent := [2]int{int(math.Round(g.Accuracy[0])), int(math.Round(g.Accuracy[1]))}
	if c, played := person.ColorIn(g.Settings, g.People, g.Players); played {
		return p.Text("listing.accuracy", percent[c])
	}
	return p.Text("listing.accuracies", percent)
}

// ListedDetails joins what is known of a saved game's date, opening and accuracy.
func (p Printer) ListedDetails(person library.Person, g library.Summary) string {
	accuracy := ""
	if g.Reviewed {
		accuracy = p.Text("listing.with_accuracy", p.ListedAccuracy(person, g))
	}
	return p.Clauses(g.Date.String(), p.ListedOpening(g), accuracy)
}

// LongProgress is the longest that Summary's progress gets in a game of some moves, for the width of a column.
func (p Printer) LongProgress(moves int) (longest string) {
	for _, state := range []string{p.Text("saved.unfinished", nil), p.Text("saved.drawn", nil), p.Text("saved.won", nil), p.Text("saved.lost", nil)} {
		if progress := p.Text("saved.progress", args{"State": state, "Moves": moves}); utf8.RuneCountInString(progress) > utf8.RuneCountInString(longest) {
			longest = progress
		}
	}
	return longest
}

// Listing says how many games were found, and which of them are shown.
func (p Printer) Listing(l app.Listing) string {
	switch {
	case l.Total > len(l.Games):
		return p.Text("listing.page", args{"First": l.Offset + 1, "Last": l.Offset + len(l.Games), "Total": l.Total})
	case l.Total > 0:
		return p.Count(l.Total, "game")
	case l.Search.Narrows():
		return p.Text("listing.none_found", nil)
	case l.Filter.Binned:
		return p.Text("listing.empty_bin", nil)
	default:
		return p.Text("listing.empty", nil)
	}
}

// Search lists the fields of a search that are set.
func (p Printer) Search(s app.Search) string {
	var parts []string
	for _, name := range app.SearchFields {
		if value := *s.Field(name); value != "" {
			parts = append(parts, p.searchField(name, value))
		}
	}
	return p.List("comma", parts)
}

// searchValues are those that a person picks from a list. Any other is their own text.
var searchValues = map[string][]string{
	"result": {"win", "loss", "draw", "first", "second", "none"},
	"color":  {"first", "second"},
	"source": library.Sources,
}

func (p Printer) searchField(name, value string) string {
	if slices.Contains(searchValues[name], value) {
		value = p.Text("search_"+name+"."+value, nil)
	}
	if name != "mine" && name != "text" { // the message has its own words for these
		name = p.Text("search_field."+name, nil)
	}
	return p.Text("listing.field", args{"Name": name, "Value": value})
}

// Binned says that a game has gone to the bin, or has come back from it.
func (p Printer) Binned(g library.Summary, restored bool) string {
	players, _ := p.Summary(g)
	return p.Text("listing.moved", args{"Players": players, "Restored": restored})
}

// Problems sums up the files that cannot be read, or is "".
func (p Printer) Problems(problems []error) string {
	switch len(problems) {
	case 0:
		return ""
	case 1:
		return p.Sentence(problems[0])
	default:
		return p.Text("listing.damaged", args{"Count": len(problems), "First": p.Sentence(problems[0])})
	}
}

package app

import (
	"cmp"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Search is a library.Filter as a person types it. A field that is empty takes every game.
type Search struct {
	Text, Player, Game, Opening, Result, Color, Since, Until, Position, Source string
	// Mine and Bin are "yes" for the person's own games, and for those in the bin.
	Mine, Bin string
}

// Yes turns a switch of a Search on.
const Yes = "yes"

// SearchFields names the fields that narrow a list, as a page's address and line mode have them.
var SearchFields = []string{"text", "player", "game", "opening", "result", "color", "since", "until", "position", "source", "mine"}

// Field returns the field with a name, or nil.
func (s *Search) Field(name string) *string {
	return map[string]*string{
		"text": &s.Text, "player": &s.Player, "game": &s.Game, "opening": &s.Opening, "result": &s.Result, "color": &s.Color,
		"since": &s.Since, "until": &s.Until, "position": &s.Position, "source": &s.Source, "mine": &s.Mine, "bin": &s.Bin,
	}[name]
}

// Narrows reports whether the search leaves any game out, in the bin or outside it.
func (s Search) Narrows() bool { return s != Search{Bin: s.Bin} }

// usualWords are what people say for a filter's values.
var usualWords = map[string]string{
	"1-0": "first", "0-1": "second", "1/2-1/2": "draw", "*": "none",
	"won": "win", "lost": "loss", "drawn": "draw", "unfinished": "none", "here": "played",
}

func filterValue(text string) string {
	text = strings.ToLower(usertext.Plain(text))
	if value, known := usualWords[text]; known {
		return value
	}
	return text
}

// Filter checks a search. A win, a loss or a colour is the person's own, unless the search names a player.
func (a *App) Filter(s Search) (library.Filter, error) {
	f, err := s.Parse(a.Games)
	if s.Mine == Yes || f.Player == "" && (f.Color != "" || f.Result == "win" || f.Result == "loss") {
		f.Person = new(a.Person())
	}
	return f, cmp.Or(err, f.Check())
}

// Parse reads the fields that need no person. The filter has still to be checked.
func (s Search) Parse(games game.Registry) (f library.Filter, err error) {
	f = library.Filter{
		Text: strings.TrimSpace(s.Text), Player: strings.TrimSpace(s.Player), Opening: usertext.Plain(s.Opening), Position: usertext.Plain(s.Position),
		Result: filterValue(s.Result), Color: filterValue(s.Color), Source: library.Source(filterValue(s.Source)), Binned: s.Bin == Yes,
	}
	for name, value := range map[string]string{"mine": s.Mine, "bin": s.Bin} {
		if value != "" && value != Yes {
			return f, refusal.BadFilter.With(refusal.Facts{"Field": refusal.Reason("named.filter").With(refusal.Facts{"Name": name}), "Choices": []string{Yes}, "Text": value})
		}
	}
	g := games.Default()
	if strings.TrimSpace(s.Game) != "" {
		if g, err = findBoard(games, s.Game); err != nil {
			return f, err
		}
		f.Game = g.About().ID
	}
	if c, named := colorNamed(g, f.Color); named {
		f.Color = c.String()
	}
	var dates [2]library.Date
	for i, text := range []string{usertext.Plain(s.Since), usertext.Plain(s.Until)} {
		var ok bool
		if dates[i], ok = library.ParseDate(text); !ok && text != "" {
			return f, refusal.BadDate.With(refusal.Facts{"Text": text})
		}
	}
	if dates[0].Known() {
		f.Since = dates[0].Time
	}
	if dates[1].Known() {
		f.Until = dates[1].End()
	}
	return f, nil
}

// Listing is one page of the games that a search finds.
type Listing struct {
	library.Page
	Search Search
	Filter library.Filter
	Offset int
	Person library.Person // for whom a game is won or lost
	InBin  int            // of all games
}

// List returns a page of games. An offset past the end, as after a deletion, gives the last page.
func (a *App) List(s Search, offset, size int) (l Listing, err error) {
	l = Listing{Search: s, Offset: max(offset, 0), Person: a.Person()}
	if l.Filter, err = a.Filter(s); err != nil {
		return l, err
	}
	if l.Page, err = a.Library.Find(l.Filter, l.Offset, size); err == nil && l.Offset > 0 && l.Offset >= l.Total {
		l.Offset = max(l.Total-1, 0) / size * size
		l.Page, err = a.Library.Find(l.Filter, l.Offset, size)
	}
	if err != nil {
		return l, err
	}
	bin, _ := a.Library.Find(library.Filter{Binned: true}, 0, 0) // opening the bin tells what is wrong with it
	l.InBin = bin.Total
	return l, nil
}

// UnfinishedGames returns the person's games that can be resumed, the last to have been played on first.
func (a *App) UnfinishedGames(most int) ([]library.Summary, error) {
	person := a.Person()
	// Filter.Person would leave out the games of two people, and those that were only watched.
	for limit := most; ; limit *= 8 {
		games, err := a.Library.Unfinished(limit)
		last := len(games) < limit
		games = slices.DeleteFunc(games, func(g library.Summary) bool {
			// Somebody who has not said who they are may have brought their own game from another computer.
			return !person.Played(g.Settings) && (len(person.Names()) > 0 || !person.Owns(g.Name))
		})
		if err != nil || last || len(games) >= most {
			return games[:min(len(games), most)], err
		}
	}
}

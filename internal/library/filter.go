package library

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Filter picks games. A game must fit every field that is set, so the zero Filter picks all but those in the bin.
// Text matches in any letter case. A Filter survives JSON.
type Filter struct {
	// Text is words, each of which must be part of a player's name, the opening or the event.
	Text string `json:"text,omitempty"`
	// Player is a whole name. Where no game has such a player, it is part of a name.
	Player string `json:"player,omitempty"`
	// Person picks the games that are theirs by Person.ColorIn.
	Person *Person `json:"-"`
	// Color is "first" or "second": the one that Person, or else Player, held.
	Color string `json:"color,omitempty"`
	// Result is one of ResultChoices. A win or a loss is that of Person, or else of Player.
	Result string `json:"result,omitempty"`

	Game    string `json:"game,omitempty"`    // an ID or an alias
	Opening string `json:"opening,omitempty"` // words of its name, or its ECO code
	// Position is a setup that the main line reaches, in any order of moves.
	Position string `json:"position,omitempty"`
	// Since and Until are the first and the last day, each as its own zone has it. They leave out games without a date.
	Since  time.Time `json:"since,omitzero"`
	Until  time.Time `json:"until,omitzero"`
	Source Source    `json:"source,omitempty"`
	// WithoutAnalyses leaves real games only.
	WithoutAnalyses bool `json:"without_analyses,omitempty"`

	Reviewed   Reviewed `json:"reviewed,omitempty"`
	InProgress bool     `json:"in_progress,omitempty"` // played in some Plywood, and not ended
	Binned     bool     `json:"binned,omitempty"`      // the games in the bin, in place of the others
}

// Reviewed asks for games with or without a review. The zero value takes both.
type Reviewed string

// The values of Reviewed.
const (
	WithReview    Reviewed = "yes"
	WithoutReview Reviewed = "no"
)

// ResultChoices are the values of Filter.Result.
var ResultChoices = []string{"first", "second", "draw", "none", "win", "loss"}

// Check refuses a filter that makes no sense. The queries do so too.
func (f Filter) Check() error {
	for _, field := range []struct {
		name, value string
		choices     []string
	}{
		{"result", f.Result, ResultChoices},
		{"color", f.Color, []string{game.First.String(), game.Second.String()}},
		{"source", string(f.Source), Sources},
		{"reviewed", string(f.Reviewed), []string{string(WithReview), string(WithoutReview)}},
	} {
		if field.value != "" && !slices.Contains(field.choices, field.value) {
			return refusal.BadFilter.With(refusal.Facts{"Field": field.name, "Choices": field.choices, "Text": field.value})
		}
	}
	if f.Person == nil && usertext.Fold(f.Player) == "" && (f.Color != "" || f.Result == "win" || f.Result == "loss") {
		return refusal.FilterNeedsPlayer
	}
	return nil
}

// filterJSON also holds the parts of a person that their own file leaves out.
type filterJSON struct {
	*plainFilter
	Person *personJSON `json:"person,omitempty"`
}

type plainFilter Filter

type personJSON struct {
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	Aliases     []string `json:"aliases,omitempty"`
	OthersNames []string `json:"others_names,omitempty"`
}

// MarshalJSON implements json.Marshaler.
func (f Filter) MarshalJSON() ([]byte, error) {
	stored := filterJSON{plainFilter: (*plainFilter)(&f)}
	if p := f.Person; p != nil {
		stored.Person = &personJSON{p.ID, p.Name, p.Aliases, p.OthersNames}
	}
	return json.Marshal(stored)
}

// UnmarshalJSON implements json.Unmarshaler.
func (f *Filter) UnmarshalJSON(data []byte) error {
	stored := filterJSON{plainFilter: (*plainFilter)(f)}
	err := json.Unmarshal(data, &stored)
	if p := stored.Person; p != nil {
		f.Person = &Person{ID: p.ID, Name: p.Name, Aliases: p.Aliases, OthersNames: p.OthersNames}
	}
	return err
}

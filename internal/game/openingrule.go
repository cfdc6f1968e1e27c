package game

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Task is what an opening rule asks of the player to move. It is zero in ordinary play.
type Task struct {
	Rule string // one of About.OpeningRules
	Kind TaskKind
	// Square is the side of the central square in which a stone has to go, or 0 if it can go anywhere.
	Square int
	// Offered of the Offers that are due have been made.
	Offered, Offers int
	// MaySwap says that the players' colours are not settled yet.
	MaySwap bool
}

// TaskKind is a step of an opening rule.
type TaskKind string

// The kinds of task. The moves of a ChooseTask are words, and those of the others are cells.
const (
	PlaceTask  TaskKind = "place"
	ChooseTask TaskKind = "choose"
	OfferTask  TaskKind = "offer"
	KeepTask   TaskKind = "keep"
)

// IsSet reports whether an opening rule is at work.
func (t Task) IsSet() bool { return t.Kind != "" }

// PlacesNothing reports whether the move only chooses or offers. Such a move has no number of its own.
func (t Task) PlacesNothing() bool { return t.Kind == ChooseTask || t.Kind == OfferTask }

// Tasked is a Position of a game that has opening rules.
type Tasked interface{ Task() Task }

// TaskAt returns the task in any position.
func TaskAt(p Position) Task {
	if tasked, ok := p.(Tasked); ok {
		return tasked.Task()
	}
	return Task{}
}

// OpeningRule returns the rule with which the game starts, or "".
func (t Tree) OpeningRule() string { return TaskAt(t.After(0)).Rule }

// SetupFor returns the setup of a request that may name a position or an opening rule, as people type it.
func SetupFor(g Game, position, openingRule string) (string, error) {
	about, rule := g.About(), strings.NewReplacer("-", "", " ", "").Replace(usertext.Fold(openingRule))
	switch {
	case rule == "" || rule == "none":
		return position, nil
	case !slices.Contains(about.OpeningRules, rule):
		return "", refusal.NoSuchOpeningRule.With(refusal.Facts{"Game": about.ID, "Rules": about.OpeningRules, "Text": openingRule})
	case position != "":
		return "", refusal.OpeningAndPosition
	default:
		return rule, nil
	}
}

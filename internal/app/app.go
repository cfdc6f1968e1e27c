// Package app is all that a person can do, once for every front end: Play, Study and Practice.
// A front end only draws the states that it is given, and passes on input.
package app

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/engines"
	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/lesson"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/puzzle"
	"github.com/plywood-games/plywood/internal/refusal"
)

// App is what all of one process shares. It is safe for concurrent use.
type App struct {
	Games   game.Registry
	Library *library.Library
	People  library.People
	Coach   *coach.Coach
	engines engines.Set
	Puzzles puzzle.Collection
	decks   *library.Decks
	home    string
	book    game.Book
	// shippedLessons reads them when they are first needed.
	shippedLessons func() ([]lesson.Lesson, []error)

	background *backgroundReviewer
	personID   string
}

// Aids is what a person has brought: that for the engines, and a book for the explorer, which may be nil.
type Aids struct {
	game.Aids
	Book game.Book
}

// New opens a data folder, for a machine with that many processors. The app must be closed, after its games.
func New(home string, games game.Registry, processors int, aids Aids) *App {
	// More threads than this buy little in a second's thought.
	const mostThreads = 8
	set := engines.NewSet(processors, min(processors, mostThreads), aids.Aids)
	return &App{
		Games: games, Library: library.Open(home, games), People: library.OpenPeople(home), Coach: coach.New(set, processors),
		engines: set, book: aids.Book, decks: library.OpenDecks(home, games), background: newBackgroundReviewer(home, set, processors),
		Puzzles: puzzle.Open(home), home: home, shippedLessons: sync.OnceValues(func() ([]lesson.Lesson, []error) { return lesson.Shipped(games) }),
	}
}

// Threads returns how many threads the engines can keep busy at once.
func (a *App) Threads() int { return a.engines.Threads() + a.background.engines.Threads() }

// Close ends the work in the background, and frees the engines and the index.
func (a *App) Close() error {
	return errors.Join(a.background.close(), a.engines.Close(), a.Library.Close())
}

// FindBoard finds a game by its name, or by a board as people type it: "7 6 4" or "7x6, 4".
// A refusal does not name the board's ID, which the person has never seen.
func (a *App) FindBoard(text string) (game.Game, error) { return findBoard(a.Games, text) }

func findBoard(games game.Registry, text string) (game.Game, error) {
	id := strings.TrimSpace(text)
	numbers := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,xX×", r) })
	if len(numbers) > 0 && strings.Trim(numbers[0], "0123456789") == "" {
		id = "mnk:" + strings.Join(numbers, ",")
	}
	g, err := games.Find(id)
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		return nil, refused
	} else if reason, ok := errors.AsType[refusal.Reason](err); ok {
		return nil, reason
	}
	return g, err
}

// Export returns a game's file for other programs, with its file name's extension. Undone moves are no part of it.
func Export(tree game.Tree) (file []byte, extension string) {
	return pgn.Export(tree), pgn.Extension(tree.Game)
}

// colorNamed reads "first" or "second", a colour's own name, or its mark.
func colorNamed(g game.Game, word string) (c game.Color, found bool) {
	about := g.About()
	for _, c := range []game.Color{game.First, game.Second} {
		names := []string{c.String(), about.Colors[c]}
		if about.Style != game.Chequered {
			names = append(names, "xo"[c:c+1])
		}
		if about.Style == game.Boxes {
			names = append(names, "*#"[c:c+1])
		}
		if word != "" && slices.Contains(names, word) {
			return c, true
		}
	}
	return c, false
}

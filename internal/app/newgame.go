package app

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Options describes a new game.
type Options struct {
	Game        game.Game
	Setup       string // "" for the usual start, or a random one in a game that has those
	Moves       string // already played, as game.PlayList reads them
	Side        string // one of game.SideChoices
	Level       int    // 0 for the game's default
	TimeControl game.TimeControl
	Seed        uint64
	Name        string // "" for that of the app's person
	PlayConfig
}

// PlayConfig is how a front end wants its games run.
type PlayConfig struct {
	// Paced holds the computer's moves back a moment, so that a person sees them come.
	Paced bool
	// SaveAtOnce saves a game before its first move.
	SaveAtOnce bool
}

// CheckName refuses a name that is too long.
func CheckName(name string) error { return library.CheckName(name) }

// NewGame starts a game, which must be closed.
func (a *App) NewGame(o Options) (*Play, error) {
	level, random := cmp.Or(o.Level, o.Game.About().DefaultLevel), rand.New(rand.NewPCG(o.Seed, 0))
	if err := errors.Join(game.CheckLevel(level), game.CheckSide(o.Side), CheckName(o.Name)); err != nil {
		return nil, err
	}
	people := drawColors(o.Side, random)
	start, err := o.Game.Start(cmp.Or(o.Setup, o.Game.RandomSetup(random)))
	if err != nil {
		return nil, err
	}
	steps, err := game.PlayList(o.Game, start, o.Moves)
	if err != nil {
		return nil, err
	}
	tree := game.TreeOf(o.Game, start, steps).Edit(func(ply int, n *game.Node) {
		if ply > 0 && o.TimeControl.Timed() {
			n.Clock = &o.TimeControl.Base
		}
	})
	tree.Settings = game.Settings{
		Own: true, Seats: people.Seats(start.Turn()), Level: level, Seed: o.Seed, Name: cmp.Or(usertext.OneLine(o.Name), a.PlayerName()), Began: time.Now(), TimeControl: o.TimeControl,
		Origin: game.Origin{ByLot: o.Side == game.RandomSide, GivenPlies: len(steps)},
	}
	return a.startPlay(tree, a.Library.NewSlot(), o.PlayConfig), nil
}

// drawColors settles one of game.SideChoices.
func drawColors(side string, random *rand.Rand) game.Colors {
	if side == game.RandomSide {
		side = game.Color(random.IntN(2)).String()
	}
	people, _ := game.ParseColors(side)
	return people
}

// Resume takes a saved game up where it was left, even if it is over. An imported game is left as it
// is: play goes on in a copy, with its notes and with the person on the move, even if somebody resigned there.
// The copy does not count on the scoreboard.
func (a *App) Resume(id string, config PlayConfig) (*Play, error) {
	tree, slot, err := a.Library.Load(id)
	if err != nil {
		return nil, err
	}
	if !tree.Own {
		if !CanResume(tree) {
			return nil, game.ErrOver(tree.Position().Outcome())
		}
		tree.Tags, tree.OffBoard, slot = nil, game.Outcome{}, a.Library.NewSlot()
		tree.Settings = game.Settings{
			Own: true, Seats: game.SeatFor(tree.Position().Turn().Player), Level: a.SuggestedLevel(tree.Game), Seed: rand.Uint64(), Name: a.PlayerName(), Began: time.Now(),
			Origin: game.Origin{GivenPlies: tree.Plies()}, Scored: game.Scored{Void: true},
		}
	}
	return a.startPlay(tree, slot, config), nil
}

// CanResume reports whether Resume takes a game.
func CanResume(tree game.Tree) bool { return tree.Own || !tree.Position().Outcome().Over() }

// Menu holds the options that carry over from game to game in a menu. Their level is 0 until somebody sets one.
type Menu struct {
	Options
	app   *App
	seeds *rand.Rand
}

// NewMenu returns a menu whose games all follow from the first one's seed.
func (a *App) NewMenu(o Options) *Menu { return &Menu{o, a, rand.New(rand.NewPCG(o.Seed, 1))} }

// LevelFor returns the level that was set, or else the one to suggest.
func (m *Menu) LevelFor(g game.Game) int {
	if m.Level != 0 {
		return m.Level
	}
	return m.app.SuggestedLevel(g)
}

// Start starts the next game.
func (m *Menu) Start(g game.Game, level int, setup string) (*Play, error) {
	o := m.Options
	o.Game, o.Level, o.Setup = g, level, setup
	play, err := m.app.NewGame(o)
	if err == nil {
		m.Seed = m.seeds.Uint64()
	}
	return play, err
}

package app

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Options describes a new game.
type Options struct {
	Game          game.Game
	Setup         string // "" for the usual start, or a random one in a game that has those
	Moves         string // already played, as game.PlayList reads them
	Side          string // one of game.SideChoices
	game.Strength        // zero for the game's default
	TimeControl   game.TimeControl
	Seed          uint64
	Name          string // "" for that of the app's person
	// Sparring asks for chances of a motif, or with OwnWeaknesses of the one that the person misses most. The default Strength is then their own.
	Sparring  finding.Motif
	Preferred Preferred
	PlayConfig

	uncounted bool // on the scoreboard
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

// Check refuses what NewGame would.
func (o Options) Check() error {
	_, err := o.tree()
	return err
}

// NewGame starts a game, which must be closed.
func (a *App) NewGame(o Options) (*Play, error) {
	if o.Sparring != "" && o.Check() == nil {
		o.Sparring, o.Strength = a.sparringMotif(o.Game, o.Sparring), cmp.Or(o.Strength, a.sparringStrength(o.Game))
	}
	tree, err := o.tree()
	if err != nil {
		return nil, err
	}
	tree.Name = cmp.Or(tree.Name, a.PlayerName())
	return a.startPlay(tree, a.Library.NewSlot(), o.PlayConfig), nil
}

func (o Options) tree() (game.Tree, error) {
	strength, random := cmp.Or(o.Strength, game.AtLevel(o.Game.About().DefaultLevel)), rand.New(rand.NewPCG(o.Seed, 0))
	if err := errors.Join(strength.Check(o.Game), game.CheckSide(o.Side), CheckName(o.Name)); err != nil {
		return game.Tree{}, err
	}
	people := drawColors(o.Side, random)
	_, solo := people.Only()
	if o.Sparring != "" && (!solo || !canSpar(o.Game, strength) || o.Sparring != OwnWeaknesses && !slices.Contains(finding.ChessChances, o.Sparring)) {
		return game.Tree{}, refusal.NoSparring.With(refusal.Facts{"Motifs": SparringMotifs})
	}
	start, err := o.Game.Start(cmp.Or(o.Setup, o.Game.RandomSetup(random)))
	if err != nil {
		return game.Tree{}, err
	}
	steps, err := game.PlayList(o.Game, start, o.Moves)
	if err != nil {
		return game.Tree{}, err
	}
	tree := game.TreeOf(o.Game, start, steps).Edit(func(ply int, n *game.Node) {
		if ply > 0 && o.TimeControl.Timed() {
			n.Clock = &o.TimeControl.Base
		}
	})
	tree.Settings = game.Settings{
		Own: true, Seats: people.Seats(start.Turn()), Strength: strength, Seed: o.Seed, Name: usertext.OneLine(o.Name), Began: time.Now(), TimeControl: o.TimeControl,
		Origin: game.Origin{ByLot: o.Side == game.RandomSide, GivenPlies: len(steps)}, Scored: game.Scored{Void: o.uncounted},
	}
	tree.Sparring = o.Sparring
	tree.Rated = solo && o.Sparring == "" && len(steps) == 0 && !tree.IsSetUp()
	return tree, nil
}

// drawColors settles one of game.SideChoices.
func drawColors(side string, random *rand.Rand) game.Colors {
	if side == game.RandomSide {
		side = game.Color(random.IntN(2)).String()
	}
	people, _ := game.ParseColors(side)
	return people
}

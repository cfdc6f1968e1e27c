package app

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Resume takes a saved game up where it was left, even if it is over. One that no Plywood played is left as it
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
		tree.Settings = a.goingOn(tree, tree.Position().Turn().Held().String(), a.Suggested(tree.Game))
	}
	return a.startPlay(tree, slot, config), nil
}

// CanResume reports whether Resume takes a game.
func CanResume(tree game.Tree) bool { return tree.Own || !tree.Position().Outcome().Over() }

// PlayOn starts a game from the position on the board, after the moves that led there. It does not count on the scoreboard.
// The side is one of game.SideChoices, or "" for the one to move. The zero Strength is the suggested one.
func (a *App) PlayOn(s Study, side string, strength game.Strength, config PlayConfig) (*Play, error) {
	g, p, nodes := s.Tree.Game, s.Position(), s.Nodes()
	if p.Outcome().Over() {
		return nil, game.ErrOver(p.Outcome())
	}
	if side == "" {
		side = p.Turn().Held().String()
	}
	if strength == (game.Strength{}) {
		strength = a.Suggested(g)
	}
	if err := game.CheckSide(side); err != nil {
		return nil, err
	} else if err := strength.Check(g); err != nil {
		return nil, err
	}
	// A record may pass, or go on past a draw. A game that is played here may not, so it starts after that.
	steps := game.Follow(g, nodes[0].Position, movesOf(nodes[1:]))
	tree := game.TreeOf(g, nodes[0].Position, steps)
	if len(steps) < len(nodes)-1 {
		start, err := g.Start(g.Setup(p))
		if err != nil {
			return nil, err
		}
		tree = game.TreeOf(g, start, nil)
	}
	tree.Settings = a.goingOn(tree, side, strength)
	return a.startPlay(tree, a.Library.NewSlot(), config), nil
}

// ReadPlayOn reads a level or a rating, and a side, for PlayOn, in any order. Either may be left out.
func ReadPlayOn(g game.Game, text string) (side string, strength game.Strength, err error) {
	for word := range strings.FieldsSeq(strings.ToLower(usertext.Plain(text))) {
		number, notNumber := strconv.Atoi(word)
		color, isColor := colorNamed(g, word)
		switch {
		case word == "level" || word == "rating" || word == "as":
		case notNumber == nil && strength == game.Strength{}:
			strength = game.AtLevel(number)
			if number >= game.MinRating {
				strength = game.AtRating(number)
			}
			if err := strength.Check(g); err != nil {
				return "", game.Strength{}, err
			}
		case isColor && side == "":
			side = color.String()
		case slices.Contains(game.SideChoices, word) && side == "":
			side = word
		default:
			return "", game.Strength{}, refusal.PlayOnHow.With(refusal.Facts{"Text": word})
		}
	}
	return side, strength, nil
}

// goingOn returns the settings of a game that goes on after moves from elsewhere, and so does not count on the scoreboard.
func (a *App) goingOn(tree game.Tree, side string, strength game.Strength) game.Settings {
	seed := rand.Uint64()
	return game.Settings{
		Own: true, Seats: drawColors(side, rand.New(rand.NewPCG(seed, 0))).Seats(tree.Position().Turn()), Strength: strength, Seed: seed, Name: a.PlayerName(), Began: time.Now(),
		Origin: game.Origin{ByLot: side == game.RandomSide, GivenPlies: tree.Plies()}, Scored: game.Scored{Void: true},
	}
}

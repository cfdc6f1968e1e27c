// Package mnkgame fits tic-tac-toe, gomoku, renju and their kin, and their engine, to the game contract.
package mnkgame

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/opening"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

const gomokuSize = 15

// winChanceScale shapes the win chance of these games, which is 1/(1+exp(-score/winChanceScale)).
const winChanceScale = 335

// squareVariants holds the games that are played on a square board of any size.
var squareVariants = map[string]mnk.Variant{"gomoku": mnk.Freestyle, "gomoku-exact": mnk.Exact, "caro": mnk.Caro}

type rules struct {
	mnk.Rules
	id, name string // with the size, and without
	style    game.Style
}

// Find returns the game with that ID, or nil if it is not one of this package's.
func Find(id string) (game.Game, error) {
	name, size, hasSize := strings.Cut(id, ":")
	g := &rules{Rules: mnk.Rules{Width: gomokuSize, Height: gomokuSize, K: 5}, id: name, name: name, style: game.Crossings}
	variant, isSquare := squareVariants[name]
	var err error
	switch {
	case id == "tictactoe":
		g.Rules, g.style = mnk.Rules{Width: 3, Height: 3, K: 3}, game.Boxes
	case id == "renju":
		g.Variant = mnk.Renju
	case name == "mnk":
		if !readNumbers(size, &g.Width, &g.Height, &g.K) {
			err = refusal.MNKForm
		}
		g.id, g.style = fmt.Sprintf("mnk:%d,%d,%d", g.Width, g.Height, g.K), game.Boxes
	case isSquare:
		g.Variant = variant
		if hasSize {
			err = g.readGomokuSize(size)
		}
	default:
		return nil, nil
	}
	if err == nil {
		err = g.Check()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", usertext.Quote(id), err)
	}
	return g, nil
}

func (g *rules) readGomokuSize(text string) error {
	if !readNumbers(text, &g.Width) {
		return refusal.GomokuForm.With(refusal.Facts{"Name": g.name})
	}
	if g.Width < g.K || g.Width > mnk.MaxSize {
		return refusal.GomokuSize.With(refusal.Facts{"Least": g.K, "Most": mnk.MaxSize, "Width": g.Width})
	}
	g.Height = g.Width
	if g.Width != gomokuSize {
		g.id += ":" + strconv.Itoa(g.Width)
	}
	return nil
}

func readNumbers(text string, numbers ...*int) (ok bool) {
	fields := strings.Split(text, ",")
	if len(fields) != len(numbers) {
		return false
	}
	for i, field := range fields {
		number, err := strconv.Atoi(strings.TrimSpace(field))
		if err != nil {
			return false
		}
		*numbers[i] = number
	}
	return true
}

// OnBoard is game.Registry.OnBoard. Gomoku fits any square board, and five in a row any other.
func OnBoard(named game.Game, width, height int) (game.Game, error) {
	g, isOurs := named.(*rules)
	switch {
	case named == nil && width == height:
		return Find(fmt.Sprintf("gomoku:%d", width))
	case named == nil:
		return Find(fmt.Sprintf("mnk:%d,%d,5", width, height))
	case !isOurs:
		return nil, nil
	case g.Width == width && g.Height == height:
		return g, nil
	case g.style == game.Crossings && g.Variant != mnk.Renju && width == height:
		return Find(fmt.Sprintf("%s:%d", g.name, width))
	default:
		return nil, nil
	}
}

func (g *rules) About() game.About {
	about := game.About{ID: g.id, Rules: g.name, Style: g.style, Width: g.Width, Height: g.Height, InARow: g.K, League: g.league(), DefaultLevel: 5}
	about.PointsPerLogit = winChanceScale
	if g.style == game.Crossings {
		about.Colors, about.ExampleMove, about.CountsSingly = [2]string{"black", "white"}, g.Centre().String(), true
		for _, rule := range opening.RulesFor(g.Variant) {
			about.OpeningRules = append(about.OpeningRules, string(rule))
		}
	}
	if g.Width == 3 && g.Height == 3 && g.K == 3 {
		about.Sample = "b2 b1 a3 c1 a1 a2 c3"
	} else if g.Width == 15 && g.Height == 15 && g.K == 5 {
		about.Sample = "h8 i9 j8 i8 i7 k9 j9 h6 j7 j6 h7 g7 k7 l7 g8 f9 i6 j5 f8 e8 g9 f10 g10 g11 i10"
	}
	return about
}

func (g *rules) RandomSetup(*rand.Rand) string { return "" }

// Package mnkgame fits tic-tac-toe, gomoku, renju and their kin, and their engine, to the game contract.
package mnkgame

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/usertext"
)

const gomokuSize = 15

type rules struct {
	mnk.Rules
	id, title string
	style     game.Style
}

// Find returns the game with that ID, or nil if it is not one of this package's.
func Find(id string) (game.Game, error) {
	name, sizeText, hasSize := strings.Cut(id, ":")
	g := &rules{Rules: mnk.Rules{Width: gomokuSize, Height: gomokuSize, K: 5}, id: name, style: game.Crossings}
	var err error
	switch {
	case id == "tictactoe":
		g.Rules, g.title, g.style = mnk.Rules{Width: 3, Height: 3, K: 3}, "Tic-tac-toe", game.Boxes
	case id == "renju":
		g.Variant, g.title = mnk.Renju, "Renju"
	case name == "mnk":
		err = readNumbers(sizeText, "mnk:W,H,K, such as mnk:5,5,4 for four in a row on 5 columns and 5 rows", &g.Width, &g.Height, &g.K)
		g.id, g.style = fmt.Sprintf("mnk:%d,%d,%d", g.Width, g.Height, g.K), game.Boxes
		g.title = fmt.Sprintf("%d in a row on %d by %d", g.K, g.Width, g.Height)
	case name == "gomoku" || name == "gomoku-exact":
		g.title = "Gomoku"
		if name == "gomoku-exact" {
			g.Variant, g.title = mnk.Exact, "Gomoku (exactly five)"
		}
		if hasSize {
			err = readNumbers(sizeText, name+":N, such as "+name+":19", &g.Width)
		}
		g.Height = g.Width
		if err == nil && (g.Width < g.K || g.Width > mnk.MaxSize) {
			err = fmt.Errorf("a gomoku board has %d to %d lines each way, not %d", g.K, mnk.MaxSize, g.Width)
		}
		if g.Width != gomokuSize {
			g.id += ":" + strconv.Itoa(g.Width)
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

func readNumbers(text, form string, numbers ...*int) (err error) {
	fields := strings.Split(text, ",")
	for i, field := range fields {
		if len(fields) == len(numbers) {
			*numbers[i], err = strconv.Atoi(strings.TrimSpace(field))
		}
		if err != nil || len(fields) != len(numbers) {
			return fmt.Errorf("write it as %s", form)
		}
	}
	return nil
}

func inARow(k int) string { return usertext.Number(k) + " in a row" }

func (g *rules) About() game.About {
	about := game.About{
		ID: g.id, Title: g.title, DefaultLevel: 5,
		Goal:     "Get " + inARow(g.K) + ": across, down or diagonally.",
		MoveHelp: "type the row and then the column, such as 1 3",
	}
	if g.style == game.Crossings {
		about.SideNames = [2]string{"Black", "White"}
		about.MoveHelp = "type a column letter and a row number, such as " + g.Centre().String()
	}
	if g.Width == 3 && g.Height == 3 && g.K == 3 {
		about.Sample = "b2 b1 a3 c1 a1 a2 c3"
	} else if g.Width == 15 && g.Height == 15 && g.K == 5 {
		about.Sample = "h8 i9 j8 i8 i7 k9 j9 h6 j7 j6 h7 g7 k7 l7 g8 f9 i6 j5 f8 e8 g9 f10 g10 g11 i10"
	}
	about.Goal += [...]string{
		mnk.Exact: " Six or more do not count.",
		mnk.Renju: " Black may not make six in a row, two fours or two open threes with one stone.",
	}[g.Variant]
	return about
}

func (g *rules) Deal(*rand.Rand) string { return "" }

func (g *rules) Start(setup string) (game.Position, error) {
	board, err := mnk.NewBoard(g.Rules)
	if setup != "" {
		board, err = mnk.ParseDiagram(g.Rules, setup)
	}
	if err != nil {
		return nil, err
	}
	return &position{rules: g, board: board, ply: (g.Width*g.Height-board.Empty())&^1 + int(board.Turn())}, nil
}

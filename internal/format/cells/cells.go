// Package cells reads a game that is only a list of cells, such as "h8 i9" or "h8i9".
package cells

import (
	"regexp"
	"sync"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/usertext"
)

var (
	cell = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)[a-z]\d\d?`) })
	list = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^([\s,;]*(\d+\.+\s*)?[a-z]\d\d?)+[\s,;.]*$`) })
)

// IsList reports whether a text is only cells, in a game whose moves are cells.
func IsList(text string, g game.Game) bool { return g.About().InARow > 0 && list().MatchString(text) }

// Token is a move as it is written, on its line of a file.
type Token struct {
	Line int
	Text string
}

// Read reads a list. A fault is a *game.ReadError.
func Read(text string, g game.Game) (game.Tree, error) {
	var moves []Token
	for i, line := range usertext.Lines(text) {
		for _, name := range cell().FindAllString(line, -1) {
			moves = append(moves, Token{i + 1, name})
		}
	}
	return Replay(moves, g)
}

// Replay plays moves from the usual start. A fault is a *game.ReadError.
func Replay(moves []Token, g game.Game) (game.Tree, error) {
	start, err := g.Start("")
	if err != nil {
		return game.Tree{}, err
	}
	var steps []game.Step
	for p := start; len(steps) < len(moves); p = steps[len(steps)-1].Position {
		move := moves[len(steps)]
		step, err := g.Replay(p, move.Text)
		if err != nil {
			return game.Tree{}, &game.ReadError{Game: 1, Line: move.Line, Token: move.Text, Cause: err}
		}
		steps = append(steps, step)
	}
	return game.TreeOf(g, start, steps), nil
}

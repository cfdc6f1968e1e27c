// Package chessgame fits chess and Chess960, and their engine, to the game contract.
package chessgame

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/game"
)

const moveHelp = "type a move as its two squares (e2e4) or in chess notation (Nf3, O-O)"

type rules struct{ variant chess.Variant }

// Find returns the game with that ID, or nil if it is not one of this package's.
func Find(id string) (game.Game, error) {
	for _, g := range []rules{{chess.Standard}, {chess.Chess960}} {
		if g.About().ID == id {
			return g, nil
		}
	}
	return nil, nil
}

func (g rules) About() game.About {
	about := game.About{
		ID: "chess", Title: "Chess", SideNames: [2]string{"White", "Black"}, PGNVariant: "Standard", DefaultLevel: 2,
		Sample:   "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4",
		Goal:     "Checkmate the other king.",
		MoveHelp: moveHelp,
	}
	if g.variant == chess.Chess960 {
		about.ID, about.Title, about.PGNVariant = "chess960", "Chess960", "Chess960"
		about.Goal += " The back rows start shuffled."
	}
	return about
}

func (g rules) Deal(random *rand.Rand) string {
	if g.variant == chess.Standard {
		return ""
	}
	start := chess.Chess960Start(random.UintN(chess.Chess960Starts))
	return start.FEN()
}

const usualChess960Number = 518

var usualStart = sync.OnceValue(func() chess.Game { return chess.NewGame(chess.Start()) })

// Start takes a FEN, and for Chess960 also the number of a starting position.
func (g rules) Start(setup string) (game.Position, error) {
	if setup == "" {
		if g.variant == chess.Standard {
			return &position{game: usualStart()}, nil
		}
		setup = strconv.Itoa(usualChess960Number)
	}
	if number, err := strconv.Atoi(strings.TrimSpace(setup)); err == nil && g.variant == chess.Chess960 {
		if number < 0 || number >= chess.Chess960Starts {
			return nil, fmt.Errorf("the starting positions are numbered from 0 to %d, not %d", chess.Chess960Starts-1, number)
		}
		return &position{game: chess.NewGame(chess.Chess960Start(uint(number)))}, nil
	}
	start, err := chess.ParseFEN(setup, g.variant)
	if err != nil {
		return nil, err
	}
	if start.Variant() != g.variant {
		return nil, errors.New("the FEN has castling rights that only Chess960 allows: name the game chess960")
	}
	return &position{game: chess.NewGame(start)}, nil
}

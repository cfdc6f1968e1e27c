// Package chessgame fits chess and Chess960, and their engine, to the game contract.
package chessgame

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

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

var abouts = [...]game.About{
	chess.Standard: about("chess", false, "Standard", "Normal", "Chess", "Classical", "FromPosition"),
	chess.Chess960: about("chess960", true, "Chess960", "960", "Fischerandom", "FischerRandom", "FRC", "Freestyle"),
}

func about(id string, randomStart bool, pgnVariants ...string) game.About {
	return game.About{
		ID: id, Rules: id, Style: game.Chequered, Width: 8, Height: 8, Colors: [2]string{"white", "black"},
		PGNVariants: pgnVariants, RandomStart: randomStart, Sample: "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4", DefaultLevel: 2,
	}
}

func (g rules) About() game.About { return abouts[g.variant] }

func (g rules) RandomSetup(random *rand.Rand) string {
	if g.variant == chess.Standard {
		return ""
	}
	start := chess.Chess960Start(random.UintN(chess.Chess960Starts))
	return start.FEN()
}

func (g rules) IsRandomStart(p game.Position) bool {
	return g.variant == chess.Chess960 && isChess960Start(g.Setup(p))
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
			return nil, refusal.Chess960Number.With(refusal.Facts{"Most": chess.Chess960Starts - 1, "Number": number})
		}
		return &position{game: chess.NewGame(chess.Chess960Start(uint(number)))}, nil
	}
	start, err := chess.ParseFEN(setup, g.variant)
	if err != nil {
		return nil, err
	}
	if start.Variant() != g.variant {
		return nil, refusal.FENNeeds960
	}
	return &position{game: chess.NewGame(start)}, nil
}

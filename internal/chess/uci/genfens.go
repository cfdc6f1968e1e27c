package uci

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/search"
	"github.com/plywood-games/plywood/internal/usertext"
)

// An opening is some random plies from a start, and not yet lost for either side.
const (
	openingPlies, openingNodes, openingMargin = 8, 2000, 300
	openingTries                              = 1000
)

// generateOpenings answers OpenBench's "genfens N seed S book None".
func (s *session) generateOpenings(ctx context.Context, args []string) error {
	errUsage := errors.New("genfens takes N seed S book None, or a file of FENs in place of None")
	if len(args) < 5 || args[1] != "seed" || args[3] != "book" {
		return errUsage
	}
	count, countErr := strconv.ParseUint(args[0], 10, 32)
	seed, seedErr := strconv.ParseUint(args[2], 10, 64)
	if countErr != nil || seedErr != nil {
		return errUsage
	}
	starts, err := sampleBook(args[4], rand.New(rand.NewPCG(seed, 1)))
	s.stop()
	if err == nil {
		err = s.prepareEngine()
	}
	if err != nil {
		return err
	}
	s.engine.NewGame()
	random := rand.New(rand.NewPCG(seed, 0))
	for failures := 0; count > 0 && ctx.Err() == nil; {
		game, playable := s.randomOpening(ctx, starts[random.IntN(len(starts))], random)
		if playable {
			s.out.printf("info string genfens %s", game.Position.FEN())
			count, failures = count-1, 0
			continue
		}
		failures++
		if failures == openingTries {
			return errors.New("the book's positions lead to no playable opening")
		}
	}
	return nil
}

func (s *session) randomOpening(ctx context.Context, start chess.Position, random *rand.Rand) (game chess.Game, playable bool) {
	game = chess.NewGame(start)
	for plies := openingPlies + random.IntN(2); plies > 0 && game.Ending() == chess.NotOver; plies-- {
		moves := game.Position.LegalMoves()
		game, _ = game.Play(moves[random.IntN(len(moves))]) // the move is from the legal list
	}
	if game.Ending() != chess.NotOver {
		return game, false
	}
	score := s.engine.Search(ctx, &game, search.Limits{Nodes: openingNodes}, nil).Lines[0].Score.Centipawns()
	return game, max(score, -score) <= openingMargin
}

// bookSample is the most positions that are kept of a book. The random plies after them supply the variety.
const bookSample = 1 << 15

// sampleBook reads the position at the start of each line of an EPD file, and keeps a uniform sample by reservoir sampling.
func sampleBook(path string, random *rand.Rand) (starts []chess.Position, err error) {
	if path == "None" {
		return []chess.Position{chess.Start()}, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	seen := 0
	err = usertext.EachLine(file, func(_ int, line string) error {
		fields := strings.Fields(line)
		// OpenBench does not say which game a book is for. Chess960's castling includes the standard kind.
		start, err := chess.ParseFEN(strings.Join(fields[:min(len(fields), 4)], " "), chess.Chess960)
		seen++
		if seen <= bookSample {
			starts = append(starts, start)
		} else if slot := random.IntN(seen); slot < bookSample {
			starts[slot] = start
		}
		return err
	})
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, fmt.Errorf("%s, %w", path, err)
	}
	if len(starts) == 0 {
		return nil, fmt.Errorf("%s holds no position", path)
	}
	return starts, nil
}

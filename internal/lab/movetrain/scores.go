package movetrain

import (
	"bufio"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"github.com/plywood-games/plywood/internal/chess/human"
)

// chunkGames is how many games share a file of scores. A run that is stopped loses at most one chunk for each thread.
const chunkGames = 100

// scores holds the candidates of each ply of a chunk's games, by the game's number.
type scores map[int][][]human.Candidate

// Score searches the games' positions, and keeps the scores in a folder. It does only what is not there yet.
func Score(ctx context.Context, games []Game, folder string, threads int) error {
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(threads)
	for first := 0; first < len(games) && ctx.Err() == nil; first += chunkGames {
		group.Go(func() error { return scoreChunk(ctx, games, first, chunkPath(folder, first)) })
	}
	return group.Wait()
}

func chunkPath(folder string, first int) string {
	return filepath.Join(folder, fmt.Sprintf("%06d.scores", first))
}

func scoreChunk(ctx context.Context, games []Game, first int, path string) error {
	found, err := readScores(path)
	if err != nil {
		return err
	}
	searcher, err := human.NewSearcher()
	if err != nil {
		return err
	}
	known := len(found)
	for number := first; number < min(first+chunkGames, len(games)) && ctx.Err() == nil; number++ {
		if found[number] == nil {
			found[number] = games[number].score(searcher)
		}
	}
	if len(found) > known {
		err = writeScores(path, found)
	}
	return errors.Join(err, searcher.Close(), ctx.Err())
}

func (g Game) score(searcher *human.Searcher) (plies [][]human.Candidate) {
	for _, s := range g.situations() {
		plies = append(plies, searcher.Candidates(&s.Game))
	}
	return plies
}

func readScores(path string) (scores, error) {
	found := scores{}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return found, nil
	} else if err != nil {
		return nil, err
	}
	if err := errors.Join(gob.NewDecoder(bufio.NewReader(file)).Decode(&found), file.Close()); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return found, nil
}

func writeScores(path string, found scores) error {
	file, err := os.Create(path + ".draft")
	if err != nil {
		return err
	}
	if err := errors.Join(gob.NewEncoder(file).Encode(found), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

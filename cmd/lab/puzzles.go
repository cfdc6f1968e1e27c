package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/klauspost/compress/zstd"
	"github.com/spf13/cobra"

	"github.com/plywood-games/plywood/internal/chess/uciclient"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/lab/puzzles"
	"github.com/plywood-games/plywood/internal/puzzle"
)

func readPuzzles(g game.Game, paths ...string) (all []puzzle.Puzzle, err error) {
	for _, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		for p, rowErr := range puzzle.Read(file, g) {
			all, err = append(all, p), cmp.Or(err, rowErr)
		}
		if err := errors.Join(err, file.Close()); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return all, nil
}

func shuffled(all []puzzle.Puzzle, seed uint64) []puzzle.Puzzle {
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

func puzzleMineCommand() *cobra.Command {
	var nodes, seed uint64
	var count int
	cmd := &cobra.Command{
		Use:   "puzzle-mine GAME FILE.csv",
		Short: "Add puzzles to a file, from games between the levels",
		Args:  cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			g, err := registry.Games().Find(args[0])
			if err != nil || nodes < 1 {
				return cmp.Or(err, errNoNodes)
			}
			known, err := readPuzzles(g, args[1])
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
			miner, err := puzzles.NewMiner(cmd.Context(), g, nodes, seed, known)
			if err != nil {
				return err
			}
			defer func() { err = errors.Join(err, miner.Close()) }()
			file, err := os.OpenFile(args[1], os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
			if err != nil {
				return err
			}
			for rows := []byte(puzzle.Header); miner.Count() < count && err == nil; rows = nil {
				var found []puzzle.Puzzle
				found, err = miner.Game()
				for _, p := range found {
					rows = p.AppendRow(rows)
				}
				_, writeErr := file.Write(rows)
				err = cmp.Or(err, writeErr)
			}
			return errors.Join(err, file.Close())
		},
	}
	cmd.Flags().Uint64Var(&nodes, "nodes", 60_000, "for the search that verifies a puzzle's first move; the later ones get half")
	cmd.Flags().Uint64Var(&seed, "seed", 1, "for the games")
	cmd.Flags().IntVar(&count, "count", 10_000, "stop when the file has so many")
	return cmd
}

func puzzleRateCommand() *cobra.Command {
	var rated string
	var fitted int
	cmd := &cobra.Command{
		Use:   "puzzle-rate GAME OUT.csv.zst MINED.csv...",
		Short: "Rate mined puzzles, and write them as Plywood ships them",
		Args:  cobra.MinimumNArgs(3),
		RunE: func(cmd *cobra.Command, args []string) error {
			g, err := registry.Games().Find(args[0])
			if err != nil {
				return err
			}
			all, err := readPuzzles(g, args[2:]...)
			if err != nil {
				return err
			}
			slices.SortFunc(all, func(a, b puzzle.Puzzle) int { return cmp.Compare(a.ID, b.ID) })
			all = slices.CompactFunc(all, func(a, b puzzle.Puzzle) bool { return a.ID == b.ID })
			if game.HasRatedPlay(g) {
				err = rateByModel(g, all, rated, fitted)
			} else {
				err = rateByLevels(cmd, g, all)
			}
			if err != nil {
				return err
			}
			slices.SortStableFunc(all, func(a, b puzzle.Puzzle) int { return a.Rating - b.Rating })
			file := []byte(puzzle.Header)
			for _, p := range all {
				file = p.AppendRow(file)
			}
			packer, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression))
			if err != nil {
				return err
			}
			return replaceFile(args[1], packer.EncodeAll(file, nil))
		},
	}
	cmd.Flags().StringVar(&rated, "fit", "", "for chess: a file of Lichess's puzzles, to whose ratings ours are fitted")
	cmd.Flags().IntVar(&fitted, "puzzles", 6000, "how many of those to fit to; half as many again are held out")
	return cmd
}

func rateByModel(g game.Game, all []puzzle.Puzzle, ratedPath string, fitted int) (err error) {
	const leastRating, mostRating = 400, 3000
	if ratedPath == "" {
		return errors.New("chess puzzles need --fit")
	}
	rated, err := readPuzzles(g, ratedPath)
	if err != nil {
		return err
	} else if fitted < 4 || len(rated) < fitted*3/2 {
		return fmt.Errorf("--puzzles must be from 4 to two thirds of the file's %d", len(rated))
	}
	predictor, err := g.(game.Predictable).NewPredictor()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, predictor.Close()) }()
	var features [][]float64
	var ratings []float64
	for _, p := range slices.Concat(shuffled(rated, 1)[:fitted*3/2], all) {
		x, err := puzzles.Features(g, predictor, &p)
		if err != nil {
			return err
		}
		features, ratings = append(features, x), append(ratings, float64(p.Rating))
	}
	weights := puzzles.Fit(features[:fitted], ratings[:fitted])
	for i := range all {
		all[i].Rating = min(max(int(weights.Rating(features[fitted*3/2+i])), leastRating), mostRating)
	}
	correlation, distance := weights.Compare(features[fitted:fitted*3/2], ratings[fitted:fitted*3/2])
	_, err = fmt.Printf("on %d puzzles held out: correlation %.3f, mean distance %.0f\n", fitted*3/2-fitted, correlation, distance)
	return err
}

func rateByLevels(cmd *cobra.Command, g game.Game, all []puzzle.Puzzle) error {
	engine, err := g.NewEngine(game.EngineOptions{Threads: 1, Megabytes: 8})
	if err != nil {
		return err
	}
	for i := 0; i < len(all) && err == nil; i++ {
		all[i].Rating, err = puzzles.RateByLevels(cmd.Context(), g, engine, &all[i])
	}
	return errors.Join(err, cmd.Context().Err(), engine.Close())
}

func puzzleCheckCommand() *cobra.Command {
	var nodes, count int
	var seed uint64
	cmd := &cobra.Command{
		Use:   "puzzle-check PUZZLES.csv ENGINE",
		Short: "Count the chess puzzles that a UCI engine finds sound, in a random sample",
		Args:  cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			g, err := registry.Games().Find("chess")
			if err != nil || min(nodes, count) < 1 {
				return cmp.Or(err, errors.New("--nodes and --puzzles must be at least 1"))
			}
			all, err := readPuzzles(g, args[0])
			if err != nil {
				return err
			}
			return withEngine(cmd, args[1], func(referee *uciclient.Engine) error {
				sample, sound := shuffled(all, seed)[:min(count, len(all))], 0
				if err := referee.Set("MultiPV", 2); err != nil {
					return err
				}
				for _, p := range sample {
					if flaw, err := puzzles.Flaw(g, referee, nodes, &p); err != nil {
						return err
					} else if flaw != "" {
						cmd.PrintErrf("%s: %s\n", p.ID, flaw)
					} else {
						sound++
					}
				}
				_, err := fmt.Printf("%s finds %d of %d sound\n", referee.Name, sound, len(sample))
				return err
			})
		},
	}
	cmd.Flags().IntVar(&nodes, "nodes", 200_000, "for the engine, at each move of a solution")
	cmd.Flags().IntVar(&count, "puzzles", 500, "the size of the sample")
	cmd.Flags().Uint64Var(&seed, "seed", 1, "draws the sample")
	return cmd
}

package app

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/exercise"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/puzzle"
	"github.com/plywood-games/plywood/internal/rating"
	"github.com/plywood-games/plywood/internal/refusal"
)

// OwnWeaknesses is the theme of the puzzles that have the motifs of the person's weaknesses.
const OwnWeaknesses finding.Motif = "weaknesses"

// A newcomer's puzzle rating, how far a puzzle's own may be off, and how far from the person's the puzzles are picked.
const firstPuzzleRating, puzzleDeviation, puzzleSpread = 800, 150, 100

func (a *App) progress() library.Progress { return library.ProgressOf(a.home, a.Person().ID) }

// puzzleRecord is what a person's progress says about one game's puzzles.
type puzzleRecord struct {
	glicko rating.Glicko
	rated  int
	tried  map[string]bool
}

func puzzleRecordOf(events []library.Event, gameID string) puzzleRecord {
	r := puzzleRecord{glicko: rating.Newcomer(firstPuzzleRating), tried: map[string]bool{}}
	for _, e := range events {
		if e.Game != gameID || r.tried[e.Puzzle] {
			continue
		}
		r.tried[e.Puzzle] = true
		if e.Result != library.Hinted {
			result := rating.Result{Opponent: float64(min(max(e.Rating, 0), 2*game.MaxRating)), Deviation: puzzleDeviation}
			if e.Result == library.Solved {
				result.Score = 1
			}
			r.glicko, r.rated = r.glicko.After(result), r.rated+1
			r.glicko.Rating = max(r.glicko.Rating, lowestRating)
		}
	}
	return r
}

// rating is zero before the first rated puzzle.
func (r puzzleRecord) rating() Rating {
	if r.rated == 0 {
		return Rating{}
	}
	return ratingOf(r.glicko, time.Time{})
}

// PuzzleGame finds a game that has puzzles. Without a name it is chess.
func (a *App) PuzzleGame(name string) (game.Game, error) {
	g, err := a.FindBoard(cmp.Or(name, puzzle.Games[0]))
	if err == nil && !slices.Contains(puzzle.Games, g.About().ID) {
		err = refusal.NoPuzzles.With(refusal.Facts{"Games": puzzle.Games, "Game": g.About().ID})
	}
	return g, err
}

// weaknesses returns the motifs of the person's in a game, the costliest first.
func (a *App) weaknesses(g game.Game) (motifs []finding.Motif) {
	in, _ := a.Insights(context.Background(), "", g) // games that cannot be read show no weakness
	for _, w := range in.Weaknesses {
		motifs = append(motifs, w.Motif)
	}
	return motifs
}

func (p *Practice) openPuzzle() error {
	g, err := p.app.PuzzleGame(p.Topic.Game)
	if err != nil {
		return err
	}
	events, problem := p.app.progress().Events()
	record := puzzleRecordOf(events, g.About().ID)
	p.Topic, p.Rating = Topic{g.About().ID, puzzle.ReadMotif(string(p.Motif))}, record.rating()
	if p.Puzzle != "" {
		p.Asked, err = puzzle.ParseRow(p.Puzzle)
	} else {
		err = p.pickPuzzle(g, record)
	}
	if problem != nil {
		p.Problems = append(p.Problems, problem)
	}
	if err != nil {
		return err
	}
	steps, err := p.Asked.Steps(g)
	if err != nil {
		return err
	}
	p.Exercise = exercise.Exercise{Game: g, Start: steps[0]}
	p.Goal = exercise.Lines{game.MovesOf(steps[1:])}
	return nil
}

// pickPuzzle repeats one only when all have been tried.
func (p *Practice) pickPuzzle(g game.Game, record puzzleRecord) error {
	var motifs []finding.Motif
	if p.Motif == OwnWeaknesses {
		p.Weak = slices.DeleteFunc(p.app.weaknesses(g), func(m finding.Motif) bool { return !slices.Contains(puzzle.Themes(p.Topic.Game), m) })
		motifs = p.Weak
	} else if p.Motif != "" {
		motifs = []finding.Motif{p.Motif}
	}
	random := rand.New(rand.NewPCG(rand.Uint64(), 0))
	near := int(record.glicko.Rating) + random.IntN(2*puzzleSpread) - puzzleSpread
	for _, tried := range []map[string]bool{record.tried, nil} {
		picked, found, err := p.app.Puzzles.Pick(g, near, motifs, func(id string) bool { return !tried[id] }, random)
		if found {
			row := picked.AppendRow(nil)
			p.Asked, p.Puzzle, p.Attempt = picked, string(row[:len(row)-1]), Attempt{}
		}
		if found || err != nil {
			return err
		}
	}
	return refusal.NoSuchTheme.With(refusal.Facts{"Text": string(p.Motif), "Themes": append(slices.Clip(puzzle.Themes(p.Topic.Game)), OwnWeaknesses)})
}

// ratePuzzle heeds only the first try at a puzzle. One with a hint is not rated.
func (p *Practice) ratePuzzle(result library.Result) {
	events, _ := p.app.progress().Events() // the round began by reporting it
	before := puzzleRecordOf(events, p.Topic.Game)
	if before.tried[p.Asked.ID] {
		return
	}
	event := library.Event{Game: p.Topic.Game, Puzzle: p.Asked.ID, Rating: p.Asked.Rating, Result: result}
	p.SaveErr = p.app.progress().Add(event)
	p.Rating = puzzleRecordOf(append(events, event), p.Topic.Game).rating()
	if before.rated > 0 {
		p.Change = p.Rating.Points - before.rating().Points
	}
}

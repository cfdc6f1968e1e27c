package audit

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/record"
)

// motifOf maps Lichess's themes to the coach's motifs.
var motifOf = map[string]string{
	"fork": "fork", "pin": "pin", "skewer": "skewer", "discoveredAttack": "discovered attack", "hangingPiece": "hanging piece", "backRankMate": "back-rank mate",
}

// Motifs reviews the mistake that starts each of Lichess's puzzles, and counts by motif how often the review names it.
func Motifs(ctx context.Context, c *coach.Coach, chess game.Game, file io.Reader, missed func(report string)) (map[string]Share, error) {
	const id, fen, moves, themes = 0, 1, 2, 7 // columns
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil {
		return nil, err
	}
	shares := map[string]Share{}
	for i, row := range rows {
		if len(row) <= themes {
			return nil, fmt.Errorf("row %d has %d columns, and the themes are in column %d", i+1, len(row), themes+1)
		}
		tagged := slices.DeleteFunc(strings.Fields(row[themes]), func(theme string) bool { return motifOf[theme] == "" })
		if len(tagged) == 0 {
			continue
		}
		mistake, _, _ := strings.Cut(row[moves], " ")
		lesson, err := lessonOf(ctx, c, chess, row[fen], mistake)
		if err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
		for _, theme := range tagged {
			share, named := shares[motifOf[theme]], slices.Contains(lesson.Motifs, motifOf[theme])
			share.add(named)
			if !named {
				missed(fmt.Sprintf("%s, %s: %s; %s: %s", row[id], motifOf[theme], row[fen], row[moves], lesson.Sentence))
			}
			shares[motifOf[theme]] = share
		}
	}
	return shares, nil
}

func lessonOf(ctx context.Context, c *coach.Coach, g game.Game, setup, move string) (lesson game.Lesson, err error) {
	r := &record.Record{Game: g, Turns: make([]record.Turn, 1)}
	if r.Start, err = g.Start(setup); err != nil {
		return lesson, err
	}
	if r.Turns[0].Step, err = game.StepFrom(r.Start, move); err != nil {
		return lesson, err
	}
	review, err := c.Review(ctx, r, nil)
	if err != nil {
		return lesson, err
	}
	return review.Moves[0].Lesson, nil
}

package audit

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
)

// motifOf maps Lichess's themes to the coach's motifs.
var motifOf = map[string]finding.Motif{
	"fork": finding.Fork, "pin": finding.Pin, "skewer": finding.Skewer, "discoveredAttack": finding.DiscoveredAttack,
	"hangingPiece": finding.HangingPiece, "trappedPiece": finding.TrappedPiece, "deflection": finding.Deflection, "attraction": finding.Attraction,
	"doubleCheck": finding.DoubleCheck, "capturingDefender": finding.CapturingDefender,
}

// Motifs reviews the mistake that starts each of Lichess's puzzles, and counts by motif how often the review names it.
// It reports each theme that only one of the two names.
func Motifs(ctx context.Context, c *coach.Coach, chess game.Game, file io.Reader, report func(line string)) (map[finding.Motif]Share, error) {
	rows, err := csv.NewReader(file).ReadAll()
	if err != nil {
		return nil, err
	}
	const id, fen, moves = 0, 1, 2
	themes := 7 // as in Lichess's own file, which may have no header
	if len(rows) > 0 {
		if at := slices.IndexFunc(rows[0], func(name string) bool { return strings.EqualFold(name, "themes") }); at > moves {
			themes = at
		}
	}
	shares := map[finding.Motif]Share{}
	for i, row := range rows {
		if len(row) <= themes {
			return nil, fmt.Errorf("row %d has %d columns, and the themes are in column %d", i+1, len(row), themes+1)
		}
		tagged := slices.DeleteFunc(strings.Fields(row[themes]), func(theme string) bool { return motifOf[theme] == "" })
		if len(tagged) == 0 {
			continue
		}
		mistake, _, _ := strings.Cut(row[moves], " ")
		fault, err := faultOf(ctx, c, chess, row[fen], mistake)
		if err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, err)
		}
		for _, theme := range slices.Sorted(maps.Keys(motifOf)) {
			motif := motifOf[theme]
			named, isTagged := fault.Names(motif), slices.Contains(tagged, theme)
			if isTagged {
				share := shares[motif]
				share.add(named)
				shares[motif] = share
			}
			if named == isTagged {
				continue
			}
			difference := "missed"
			if named {
				difference = "extra"
			}
			report(strings.Join([]string{row[id], difference, string(motif), row[fen], row[moves], i18n.English.Finding(fault)}, "\t"))
		}
	}
	return shares, nil
}

func faultOf(ctx context.Context, c *coach.Coach, g game.Game, setup, move string) (fault finding.Finding, err error) {
	start, err := g.Start(setup)
	if err != nil {
		return fault, err
	}
	step, err := game.PlayText(g, start, move)
	if err != nil {
		return fault, err
	}
	review, err := c.Review(ctx, game.TreeOf(g, start, []game.Step{step}), nil)
	if err != nil {
		return fault, err
	}
	if m := review.Moves[0]; m.WasLost {
		return m.Defeat, nil
	}
	return review.Moves[0].Fault.Finding, nil
}

package app

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// SparringMotifs are those to offer: they come up often enough to be steered for. The first stands in where no weakness is known.
var SparringMotifs = []finding.Motif{
	finding.Fork, finding.HangingPiece, finding.Pin, finding.Skewer, finding.DiscoveredAttack, finding.TrappedPiece, finding.CapturingDefender,
	finding.Deflection, finding.Mate, finding.BackRankMate,
}

func canSpar(g game.Game, strength game.Strength) bool {
	return game.HasRatedPlay(g) && strength.Level < game.MaxLevel
}

// spars leaves the searches out when the clock is short.
func (s *PlayState) spars() bool {
	const leastTime = 3 * time.Second
	return s.Sparring != "" && canSpar(s.Game, s.Strength) && (!s.TimeControl.Timed() || s.moversClock() > leastTime)
}

// sparringMotif turns OwnWeaknesses into the kind of chance that costs the person most.
func (a *App) sparringMotif(g game.Game, motif finding.Motif) finding.Motif {
	if motif != OwnWeaknesses {
		return motif
	}
	in, _ := a.Insights(context.Background(), "", g) // games that cannot be read show no weakness
	for _, w := range in.Weaknesses {
		if w.Missed > 0 && slices.Contains(SparringMotifs, w.Motif) {
			return w.Motif
		}
	}
	return SparringMotifs[0]
}

// sparringStrength returns the opponent at the person's rating.
func (a *App) sparringStrength(g game.Game) game.Strength {
	if suggested := a.Suggested(g); suggested.Level < game.MaxLevel {
		return suggested
	}
	return game.AtLevel(game.MaxLevel - 1)
}

// Spar starts a game of chess at the person's rating, with chances of a motif, or without one of the kind that they miss most.
func (a *App) Spar(motif finding.Motif, config PlayConfig) (*Play, error) {
	return a.NewGame(Options{Game: a.Games.Default(), Side: game.RandomSide, Seed: rand.Uint64(), Sparring: cmp.Or(motif, OwnWeaknesses), PlayConfig: config})
}

// Sparred is a sparring game with its chances.
type Sparred struct {
	ID string
	game.Tree
	Chances []coach.Chance
}

// Sparred finds the chances that the person had in a sparring game.
func (a *App) Sparred(ctx context.Context, id string, tree game.Tree) (s Sparred, err error) {
	person, solo := tree.People().Only()
	if !solo || !slices.Contains(finding.ChessChances, tree.Sparring) {
		return s, refusal.NotSparring
	}
	s = Sparred{ID: id, Tree: tree}
	s.Chances, err = a.Coach.Chances(ctx, tree, person, tree.Sparring)
	return s, err
}

package game

import (
	"context"

	"github.com/plywood-games/plywood/internal/refusal"
)

// Attack is a kind of forced win in a game of stones.
type Attack string

// The kinds of attack.
const (
	VCF Attack = "vcf" // victory by continuous fours
	VCT Attack = "vct" // victory by continuous threats, which are fours and open threes
)

// Attacker is a Game in which a search can keep to one kind of attack.
type Attacker interface {
	// FindAttack looks for a win for the player to move in an unfinished game. It heeds the time and the nodes of the limits.
	FindAttack(ctx context.Context, p Position, kind Attack, limits Limits) FoundAttack
}

// FoundAttack is the result of such a search.
type FoundAttack struct {
	Kind  Attack
	Moves []Move // both sides'; none without a win
	// Stopped says that a limit came before the answer.
	Stopped bool
	Nodes   uint64
}

// HasAttacks reports whether a game's rows are long enough for fours and threes.
func HasAttacks(g Game) bool {
	_, can := g.(Attacker)
	return can && g.About().InARow >= 4
}

// FindAttack is Attacker.FindAttack for any game and position.
func FindAttack(ctx context.Context, g Game, p Position, kind Attack, limits Limits) (FoundAttack, error) {
	switch {
	case !HasAttacks(g):
		return FoundAttack{}, refusal.NoAttacks.With(refusal.Facts{"Game": g.About().ID})
	case p.Outcome().Over():
		return FoundAttack{}, ErrOver(p.Outcome())
	case TaskAt(p).IsSet():
		return FoundAttack{}, refusal.OpeningNotOver
	default:
		return g.(Attacker).FindAttack(ctx, p, kind, limits), nil
	}
}

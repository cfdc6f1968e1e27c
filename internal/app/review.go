package app

import (
	"context"
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/refusal"
)

// Learner is the person for whom a game is reviewed.
type Learner struct {
	Name string // may be empty
	// NameMustMatch keeps no drills from a game that has no player of that name.
	NameMustMatch bool
	// Colors, if set, are those that the person has asked for.
	Colors *game.Colors
}

// IsMissingFrom reports whether the learner's name had to match a player's, and does not.
func (l Learner) IsMissingFrom(tree game.Tree) bool {
	players := tree.Players()
	return l.Colors == nil && l.NameMustMatch && l.Name != "" && !slices.Contains(players[:], l.Name)
}

// drillColors decides whose mistakes become drills. The learner's own choice comes first, and a name that has to match
// and does not gives none. Otherwise, in a game played here they are the people's. In one from
// elsewhere, or whose sides were changed, they are those of the player with the learner's name, or both players' if that does not settle it.
func (l Learner) drillColors(tree game.Tree) game.Colors {
	players := tree.Players()
	named := game.Colors{players[game.First] == l.Name, players[game.Second] == l.Name}
	switch _, one := named.Only(); {
	case l.Colors != nil:
		return *l.Colors
	case l.IsMissingFrom(tree):
		return game.Colors{}
	case tree.Own && !tree.Scored.Void:
		return tree.People()
	case one:
		return named
	default:
		return game.Colors{true, true}
	}
}

// Review is the coach's review, with what it has meant for the learner.
type Review struct {
	*coach.Review
	Learners  game.Colors // whose mistakes were kept
	NewDrills int
	SaveErr   error // why the drills could not be kept
}

// CheckReviewable refuses a game that has not begun.
func CheckReviewable(tree game.Tree) error {
	if tree.Plies() == 0 {
		return refusal.NothingToReview
	}
	return nil
}

// Review judges a game, and keeps the learner's mistakes and blunders as drills. Progress is as for coach.Review.
func (a *App) Review(ctx context.Context, tree game.Tree, learner Learner, progress func(share float64)) (*Review, error) {
	judged, err := a.Coach.Review(ctx, tree, progress)
	if err != nil {
		return nil, err
	}
	review := &Review{Review: judged, Learners: learner.drillColors(tree)}
	review.NewDrills, review.SaveErr = a.keepDrills(review)
	return review, nil
}

func (a *App) keepDrills(r *Review) (added int, err error) {
	now := time.Now().Truncate(time.Second)
	for ply, m := range r.Moves {
		if m.Judgement < coach.Mistake || !r.Learners[m.Color] {
			continue
		}
		isNew, err := a.Library.AddDrill(library.Drill{
			Game: r.Game.About().ID, Position: r.Game.Setup(r.After(ply)), Played: r.Node(ply + 1).Move, Best: m.Best.Move, Due: now,
		})
		if err != nil {
			return added, err
		} else if isNew {
			added++
		}
	}
	return added, nil
}

// OpensAt returns the plies after which the review should open: just past the move that decided the game if that
// was the learner's, or else past their costliest fault, or else past the other side's deciding move, or else at the end.
func (r *Review) OpensAt() int {
	course, costliest := r.Course(), -1
	for ply, m := range r.Moves {
		if r.Learners[m.Color] && m.Judgement != coach.OK && (costliest < 0 || m.Drop > r.Moves[costliest].Drop) {
			costliest = ply
		}
	}
	switch {
	case course.Shape == coach.Decided && (r.Learners[r.Moves[course.Ply].Color] || costliest < 0):
		return course.Ply + 1
	case costliest >= 0:
		return costliest + 1
	default:
		return len(r.Moves)
	}
}

// Flipped reports whether the learner should see the board upside down.
func (r *Review) Flipped() bool { return r.Game.About().Style.Flips(r.Learners) }

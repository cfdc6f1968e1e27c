package app

import (
	"context"
	"time"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// Review is the coach's review, with what it has meant for the learner.
type Review struct {
	*coach.Review
	Learners  game.Colors // whose mistakes were kept
	NewDrills int
	SaveErr   error // why the drills could not be kept
	StoreErr  error // why the review could not be stored
}

// CheckReviewable refuses a game that has not begun.
func CheckReviewable(tree game.Tree) error {
	if tree.Plies() == 0 {
		return refusal.NothingToReview
	}
	return nil
}

// ratingsIn returns the players' by colour, or 0. A person who played the game here has the one of their rated games.
func (a *App) ratingsIn(tree game.Tree) [2]int {
	ratings := [2]int{tree.RatingOf(game.First), tree.RatingOf(game.Second)}
	if c, solo := tree.People().Only(); solo && tree.Own && !tree.Imported && ratings[c] == 0 && game.HasRatedPlay(tree.Game) {
		owner, _ := a.People.Called(tree.Name)
		scores, _ := a.Library.Scores(tree.Game, owner, time.Time{}) // without them, the coach goes by the moves
		ratings[c] = scoreboardOf(scores, tree.Game, time.Now()).Rating.Points
	}
	return ratings
}

// ReviewSaved returns a game's stored review, or else makes one and stores it, unless the ID is "".
// It keeps the learner's mistakes and blunders as drills. Progress is as for coach.Review.
func (a *App) ReviewSaved(ctx context.Context, id string, tree game.Tree, learner Learner, progress func(share float64)) (*Review, error) {
	if judged, err := a.loadReview(id, tree); err == nil {
		return a.reviewFor(id, learner, judged), nil
	}
	return a.ReviewAgain(ctx, id, tree, learner, progress)
}

// ReviewAgain replaces a game's stored review.
func (a *App) ReviewAgain(ctx context.Context, id string, tree game.Tree, learner Learner, progress func(share float64)) (*Review, error) {
	judged, err := a.Coach.ReviewAt(ctx, tree, a.ratingsIn(tree), progress)
	if err != nil {
		return nil, err
	}
	review := a.reviewFor(id, learner, judged)
	review.StoreErr = a.storeReview(id, judged)
	return review, nil
}

// StoredReview returns a game's review, if one is stored for the moves that it has now. It keeps no drills.
func (a *App) StoredReview(id string, tree game.Tree, learner Learner) (review *Review, found bool) {
	judged, err := a.loadReview(id, tree)
	if err != nil {
		return nil, false
	}
	_, colors := a.learnerIn(tree, learner)
	return &Review{Review: judged, Learners: colors}, true
}

// loadReview fails for a damaged review as for a missing one, since either can be made again.
func (a *App) loadReview(id string, tree game.Tree) (*coach.Review, error) {
	_, findings, err := a.Library.LoadReview(id, tree)
	if err != nil {
		return nil, err
	}
	return coach.Decode(findings, tree)
}

func (a *App) storeReview(id string, r *coach.Review) error {
	findings, err := r.Encode()
	if err != nil || id == "" {
		return err
	}
	return a.Library.SaveReview(id, r.Tree, r.Accuracy, findings)
}

func (a *App) reviewFor(id string, learner Learner, judged *coach.Review) *Review {
	person, colors := a.learnerIn(judged.Tree, learner)
	review := &Review{Review: judged, Learners: colors}
	review.NewDrills, review.SaveErr = a.keepDrills(id, judged, person, colors)
	return review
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

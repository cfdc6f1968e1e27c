package app

import (
	"context"
	"fmt"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
)

// unreviewed narrows a filter to the games that a review of many takes.
func unreviewed(f library.Filter) library.Filter {
	f.Reviewed, f.Binned, f.WithoutAnalyses = library.WithoutReview, false, f.Source != library.Analysis
	return f
}

// Unreviewed counts the games of a filter that have no review.
func (a *App) Unreviewed(f library.Filter) (int, error) {
	page, err := a.Library.Find(unreviewed(f), 0, 0)
	return page.Total, err
}

// Reviewed tells of one game in a review of many.
type Reviewed struct {
	library.Summary
	NewDrills int
	Err       error // why the game was passed over
}

// ReviewAll reviews the games of a filter that have no review, the latest first, and tells done of each.
// It stops where a review cannot be stored, or done returns an error.
func (a *App) ReviewAll(ctx context.Context, f library.Filter, done func(Reviewed) error) error {
	return a.reviewAll(ctx, a.Coach, f, done)
}

func (a *App) reviewAll(ctx context.Context, by *coach.Coach, f library.Filter, done func(Reviewed) error) error {
	for saved, err := range a.Library.All(unreviewed(f)) {
		if err != nil {
			return err
		}
		result := Reviewed{Summary: saved}
		judged, err := a.judgeSaved(ctx, by, saved.ID)
		if ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			result.Err = fmt.Errorf("%s: %w", saved.ID, err)
		} else if result.NewDrills, err = a.keepForAll(saved.ID, judged); err != nil {
			return err
		} else {
			result.Reviewed, result.Accuracy = true, judged.Accuracy
		}
		if err := done(result); err != nil {
			return err
		}
	}
	return nil
}

func (a *App) judgeSaved(ctx context.Context, by *coach.Coach, id string) (*coach.Review, error) {
	tree, _, err := a.Library.Load(id)
	if err != nil {
		return nil, err
	}
	if judged, err := a.loadReview(id, tree); err == nil { // somebody has opened it meanwhile
		return judged, nil
	}
	return by.ReviewAt(ctx, tree, a.ratingsIn(tree), nil)
}

// keepForAll gives each person the drills of the colour that they played. The review is stored last, since it marks the game as done.
func (a *App) keepForAll(id string, r *coach.Review) (drills int, err error) {
	people, _ := a.People.All() // damaged files are reported where people are listed
	for _, person := range people {
		var colors game.Colors
		c, played := person.ColorIn(r.Settings, r.People(), r.Players())
		colors[c] = played
		added, err := a.keepDrills(id, r, person, colors)
		drills += added
		if err != nil {
			return drills, err
		}
	}
	return drills, a.storeReview(id, r)
}

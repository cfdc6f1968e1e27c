package i18n

import (
	"math"

	"github.com/plywood-games/plywood/internal/app"
)

// ReviewedOne tells of one game in a review of many.
func (p Printer) ReviewedOne(r app.Reviewed, number, total int) string {
	return p.Text("review_all.game", args{
		"Number": number, "Total": total, "Players": p.playerNames(r.Players), "Accuracy": [2]float64{math.Round(r.Accuracy[0]), math.Round(r.Accuracy[1])},
	})
}

// ReviewedAll sums up a review of many games.
func (p Printer) ReviewedAll(games, drills int) string {
	return p.Text("review_all.done", args{"Games": games, "Drills": drills})
}

// ReviewProgress tells of the reviews in the background, or is "" if there are none.
func (p Printer) ReviewProgress(progress app.ReviewProgress) string {
	switch {
	case progress.Failure != nil:
		return p.Text("review_all.failed", p.Cause(progress.Failure))
	case progress.Running:
		return p.Text("review_all.progress", progress)
	default:
		return ""
	}
}

// ReviewOffer names the button that reviews some games in the background.
func (p Printer) ReviewOffer(games int) string { return p.Plural("review_all.offer", games, nil) }

package i18n

import (
	"math"
	"slices"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n/messages"
)

// Finding writes a finding's sentences, or "" for none.
func (p Printer) Finding(f finding.Finding) string {
	var text string
	switch f = f.WithMoves(p.Move); {
	case f.Kind == "":
	case f.Frame != "":
		text = p.Text("frame."+string(f.Frame), f)
	default:
		text = p.Text("finding."+string(f.Kind), f)
	}
	if f.Threatened {
		text += p.Text("part.threatened", nil)
	}
	if f.WasLost {
		text += p.Text("part.was_lost", nil)
	}
	if len(f.Later) > 0 {
		text += p.Text("part.later", f.Later)
	}
	if f.Hangs.Kind != "" {
		text += p.Text("part.hangs", f)
	}
	if len(f.Allowed) > 0 {
		text += p.Text("part.allowed", f)
	}
	if f.Purpose != nil {
		text += p.Text("part.better", f.Purpose)
	}
	return text
}

// Idea gives a hint that does not give the move away. Without a pattern, it points at the piece or the row.
func (p PositionPrinter) Idea(hint coach.Hint) string {
	if hint.Merit.Found() {
		return p.Text("idea."+string(hint.Merit.Kind), hint.Merit.Finding)
	}
	if hint.Move.Move == game.PassMove {
		return p.Text("hint.pass", nil)
	} else if len(hint.Move.Cells) == 0 {
		return p.Text("hint.choose", nil)
	}
	view, from := p.Game.View(p.Position), hint.Move.Cells[0]
	if len(hint.Move.Cells) > 1 {
		return p.Text("hint.piece", finding.Piece{Kind: view.Pieces[from.Row][from.Column].Kind, Square: view.Name(from)})
	}
	return p.Text("hint.row", view.Rows[from.Row])
}

// Faults counts a colour's faults in a review.
func (p Printer) Faults(r *app.Review, c game.Color) string {
	var parts []string
	for judgement := coach.Inaccuracy; judgement <= coach.Blunder; judgement++ {
		if count := r.Count(c, judgement); count > 0 {
			parts = append(parts, p.Count(count, judgement.String()))
		}
	}
	if parts == nil {
		return p.Text("review.no_fault", nil)
	}
	return p.List("comma", parts)
}

// Judged writes one of a review's moves with its number and its symbol.
func (p Printer) Judged(r *app.Review, index int) string {
	return p.InGame(r.Tree, index).Numbered(r.Node(index+1).Label) + r.Moves[index].Judgement.Symbol()
}

// namesBetter holds the findings about the played line whose sentence has the better move in it.
var namesBetter = []finding.Kind{finding.WorseSquare, finding.EndsInDraw, finding.IgnoresOpenTwo}

// Comment says what a review makes of one of its moves.
func (p Printer) Comment(r *app.Review, index int) string {
	switch m := r.Moves[index]; {
	case m.Judgement != coach.OK:
		better := p.Move(m.Best.Label)
		if m.Fault.Line[0] == m.Best.Move || m.Fault.Purpose != nil || m.Fault.WasLost || slices.Contains(namesBetter, m.Fault.Kind) {
			better = "" // the finding names it
		}
		return p.Text("review.fault", args{"Judgement": m.Judgement, "Why": p.Finding(m.Fault.Finding), "Better": better}) + p.Peers(m)
	case m.WasLost:
		return p.Text("review.lost", p.Finding(m.Defeat))
	case m.Praise.Found():
		return p.Finding(m.Praise.Finding)
	case m.Best.Move == r.Node(index+1).Move:
		return p.Text("review.best", nil)
	default:
		return p.Text("review.sound", p.Move(m.Best.Label))
	}
}

// Peers tells whether people of the player's rating make a fault too, and find the better move. It is "" or starts with a space.
func (p Printer) Peers(m coach.Move) string {
	return p.Text("review.peers", args{"Peers": m.Peers, "Better": p.Move(m.Best.Label)})
}

// Estimate gives the rating at which a colour played, or "".
func (p Printer) Estimate(r *app.Review, c game.Color) string {
	g, predictable := r.Game.(game.Predictable)
	if !predictable || r.Estimates[c].Rating == 0 {
		return ""
	}
	lowest, highest := g.Ratings()
	return p.Text("review.estimate", args{"E": r.Estimates[c], "Lowest": lowest, "Highest": highest})
}

// SideLine writes each move of a study's side line.
func (p Printer) SideLine(s app.Study) []string {
	at := p.InGame(s.Tree, s.Ply)
	return at.LineParts(at.WithThreats(game.Steps(s.SideLine)))
}

// Overview says in a few sentences how a game was won or lost. It is "" for an unfinished game in which nothing much happened.
func (p Printer) Overview(r *app.Review) string {
	var sentences []string
	at, outcome := p.InGame(r.Tree, r.Plies()), r.Outcome()
	if outcome.Over() {
		sentences = append(sentences, at.Status(outcome))
	}
	winner, won := outcome.Result.Winner()
	switch course := r.Course(); {
	case course.Shape == coach.Decided || course.Shape == coach.Slipped:
		color := r.Moves[course.Ply].Color
		sentences = append(sentences, p.Text("summary."+string(course.Shape), args{
			"Name": at.Name(color), "Move": p.Judged(r, course.Ply), "From": math.Round(r.ChanceOf(color, course.Ply)), "To": math.Round(r.ChanceOf(color, course.Ply+1)),
		}))
	case won:
		sentences = append(sentences, p.Text("summary."+string(course.Shape), at.Name(winner.Other())))
	case outcome.Over() && course.Shape == coach.Level:
		sentences = append(sentences, p.Text("summary.level", nil))
	}
	return p.Sentences(sentences...)
}

// Annotated returns a reviewed game with the review's notes in this language.
func (p Printer) Annotated(r *app.Review) game.Tree {
	return r.Annotated(func(m coach.Move) (judgement, why string) {
		return p.Text("judgement."+m.Judgement.String(), nil), p.Finding(m.Fault.Finding)
	})
}

// WithStoredReview returns a saved game as an export shows it: with the notes of its review, if it has one.
func (p Printer) WithStoredReview(a *app.App, id string, tree game.Tree) game.Tree {
	if review, found := a.StoredReview(id, tree, app.Learner{}); found {
		return p.Annotated(review)
	}
	return tree
}

// AsExported is WithStoredReview in every language at once, so that an import knows the notes of any export.
func AsExported(a *app.App, id string, tree game.Tree) game.Tree {
	review, found := a.StoredReview(id, tree, app.Learner{})
	if !found {
		return tree
	}
	for _, language := range messages.All {
		review.Tree = Printer{Catalogue: language}.Annotated(review)
	}
	return review.Tree
}

// Kept tells of the drills that a review has added, or is "" if there are none.
func (p Printer) Kept(r *app.Review) string {
	switch {
	case r.SaveErr != nil:
		return p.Text("review.not_kept", p.Cause(r.SaveErr))
	case r.StoreErr != nil:
		return p.Text("review.not_stored", p.Cause(r.StoreErr))
	case r.NewDrills == 0:
		return ""
	default:
		return p.Text("review.kept", r.NewDrills)
	}
}

// Score writes a score shortly.
func (p Printer) Score(score game.Score) string {
	switch {
	case score.MateIn > 0:
		return p.Text("score.win_in", score.MateIn)
	case score.MateIn < 0:
		return p.Text("score.loss_in", -score.MateIn)
	case score.Proven != game.Unknown:
		return p.Text("score."+score.Proven.String(), nil)
	default:
		return pawns(score)
	}
}

// MinimaxLesson explains the tree of the player to move.
func (p PositionPrinter) MinimaxLesson() string {
	return p.Text("minimax.lesson", args{"Us": p.Mover(), "Them": p.NameOf(p.Position.Turn().Player.Other())})
}

// BranchReason says where the score of a branch of the position's tree comes from.
func (p PositionPrinter) BranchReason(b *coach.Branch) string {
	switch replier := b.Position.Turn().Player; {
	case b.Position.Outcome().Over():
		return p.Text("minimax.ends", p.Reason(b.Position.Outcome()))
	case len(b.Replies) == 0:
		return p.Text("minimax.leaf", nil)
	case replier == p.Position.Turn().Player:
		return p.Text("minimax.highest", p.NameOf(replier))
	default:
		return p.Text("minimax.lowest", p.NameOf(replier))
	}
}

package coach

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/pgn"
	"github.com/plywood-games/plywood/internal/typed"
)

var glyphs = [...]string{Inaccuracy: "$6", Mistake: "$2", Blunder: "$4"}

// Annotated returns the game's file with the review's notes added to those that it had.
func (r *Review) Annotated() []byte {
	text := r.Text()
	text.Set("Annotator", "Plywood")
	var items, variations []pgn.Item // the variations wait until the move's own notes have passed
	ply, depth := 0, 0
	for i, item := range text.Items {
		switch {
		case item.Kind == pgn.Open:
			depth++
		case item.Kind == pgn.Close:
			depth--
		case item.Kind == pgn.Move && depth == 0:
			items, variations = append(append(items, variations...), item), r.notes(ply)
			if judgement := r.Moves[ply].Judgement; judgement != OK && (i+1 == len(text.Items) || text.Items[i+1].Kind != pgn.Glyph) {
				items = append(items, pgn.Item{Kind: pgn.Glyph, Text: glyphs[judgement]})
			}
			ply++
			continue
		}
		items = append(items, item)
	}
	text.Items = slices.Concat(items, variations)
	return r.Format(text)
}

// notes returns a move's evaluation, and for a fault its sentence, the line that shows it, and the better move.
func (r *Review) notes(ply int) (items []pgn.Item) {
	m, comment := r.Moves[ply], ""
	if score := m.Score; !r.Turns[ply].After.Outcome().Over() {
		if score.WinIn > 0 {
			score.WinIn-- // this move is made
		}
		if m.Side == game.Second {
			score = score.Reversed()
		}
		if comment = fmt.Sprintf("[%%eval %.2f] ", float64(score.Points+decisive*score.Forced())/100); score.WinIn != 0 {
			comment = "[%eval #" + strconv.Itoa(score.WinIn) + "] "
		}
	}
	if m.Judgement != OK {
		comment += typed.Capitalised(m.Judgement.String()) + ". " + m.Lesson.Sentence + " "
	}
	if comment != "" {
		items = append(items, pgn.Item{Kind: pgn.Comment, Text: comment[:len(comment)-1]})
	}
	if m.Judgement == OK {
		return items
	}
	variation := func(steps []game.Step) {
		items = append(items, pgn.Item{Kind: pgn.Open, Text: "("})
		for _, step := range steps {
			items = append(items, pgn.Item{Kind: pgn.Move, Text: step.Label})
		}
		items = append(items, pgn.Item{Kind: pgn.Close, Text: ")"})
	}
	shown := r.Shown(ply)
	if len(shown) == 0 || shown[0].Move != m.Best.Move {
		variation([]game.Step{{MoveInfo: m.Best}})
	}
	if len(shown) > 1 || len(shown) == 1 && shown[0].Move != r.Turns[ply].Move {
		variation(shown)
	}
	return items
}

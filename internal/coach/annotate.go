package coach

import (
	"fmt"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/usertext"
)

var glyphs = [...]string{Inaccuracy: "$6", Mistake: "$2", Blunder: "$4"}

// Annotated returns the game's file with the review's notes added, where its own do not say the same.
func (r *Review) Annotated() []byte {
	text := r.Text()
	if others := text.Value("Annotator"); !strings.Contains(others, "Plywood") {
		text.Set("Annotator", strings.TrimPrefix(others+", Plywood", ", "))
	}
	var starts []int // of the main line's moves, each with its notes after it
	for at := range text.MainLine() {
		starts = append(starts, at)
	}
	starts = append(starts, len(text.Items))
	items := slices.Clone(text.Items[:starts[0]])
	for ply := range r.Moves {
		items = append(items, r.annotate(ply, text.Items[starts[ply]], text.Items[starts[ply]+1:starts[ply+1]])...)
	}
	text.Items = items
	return r.Format(text)
}

func (r *Review) annotate(ply int, move pgn.Item, notes []pgn.Item) []pgn.Item {
	var own, variations string // the notes as text
	for _, note := range notes {
		if note.Kind == pgn.Move || note.Kind == pgn.Open {
			variations += note.Text + " "
		} else if variations == "" {
			own += note.Text + " "
		}
	}
	m, items, comment := r.Moves[ply], []pgn.Item{move}, ""
	if !strings.Contains(own, "[%eval") {
		comment = r.evaluation(ply)
	}
	verdict := usertext.Capitalised(m.Judgement.String()) + ". "
	faults := m.Judgement != OK && !strings.Contains(own, verdict)
	if faults {
		comment += " " + verdict + m.Lesson.Sentence
		if !slices.ContainsFunc(glyphs[Inaccuracy:], func(glyph string) bool { return strings.Contains(own, glyph+" ") }) {
			items = append(items, pgn.Item{Kind: pgn.NAG, Text: glyphs[m.Judgement]})
		}
	}
	// The comment has to stand before any variation, or it would be read as that variation's.
	at := slices.IndexFunc(append(slices.Clip(notes), pgn.Item{Kind: pgn.Open}), func(note pgn.Item) bool { return note.Kind == pgn.Open })
	items = append(items, notes[:at]...)
	if comment != "" {
		items = append(items, pgn.Item{Kind: pgn.Comment, Text: strings.TrimSpace(comment)})
	}
	items = append(items, notes[at:]...)
	if faults {
		items = append(items, r.variations(ply, variations)...)
	}
	return items
}

// evaluation is the score after a move, for the first side.
func (r *Review) evaluation(ply int) string {
	score := r.Moves[ply].Score
	if score.WinIn > 0 {
		score.WinIn-- // this move is made
	}
	if r.Moves[ply].Side == game.Second {
		score = score.Reversed()
	}
	switch {
	case r.Turns[ply].After.Outcome().Over():
		return ""
	case score.WinIn != 0:
		return fmt.Sprintf("[%%eval #%d]", score.WinIn)
	default:
		return fmt.Sprintf("[%%eval %.2f]", float64(score.Points+decisive*score.Forced())/100)
	}
}

// variations returns the better move and the line that shows a fault, unless the known ones start so.
func (r *Review) variations(ply int, known string) (items []pgn.Item) {
	add := func(steps []game.Step) {
		variation, text := []pgn.Item{{Kind: pgn.Open, Text: "("}}, "( "
		for _, step := range steps {
			variation, text = append(variation, pgn.Item{Kind: pgn.Move, Text: step.Label}), text+step.Label+" "
		}
		if !strings.Contains(known, text) {
			items = append(append(items, variation...), pgn.Item{Kind: pgn.Close, Text: ")"})
		}
	}
	best, shown := r.Moves[ply].Best, r.Shown(ply)
	if len(shown) == 0 || shown[0].Move != best.Move {
		add([]game.Step{{MoveInfo: best}})
	}
	if len(shown) > 1 || len(shown) == 1 && shown[0].Move != r.Turns[ply].Move {
		add(shown)
	}
	return items
}

package api

import "github.com/plywood-games/plywood/internal/app"

// Imported is the result of an import.
type Imported struct {
	IDs      []string `json:"ids"` // of a streamed import, only the first few
	Games    int      `json:"games"`
	Summary  string   `json:"summary"`
	Problems []string `json:"problems"`
	Warnings []string `json:"warnings"`
	Yours    string   `json:"yours"` // empty if no game is the person's
	// Question asks which player the person is, where that is open.
	Question *WhichPlayer `json:"question,omitempty"`
	ToReview GameFilter   `json:"toReview"`
}

// WhichPlayer offers some players of an import.
type WhichPlayer struct {
	Text    string         `json:"text"`
	Answers []PlayerAnswer `json:"answers"`
	None    string         `json:"none"`
}

// PlayerAnswer is one of them, with what the result is to show if the person is that player.
type PlayerAnswer struct {
	Name     string     `json:"name"`
	Text     string     `json:"text"`
	Yours    string     `json:"yours"`
	ToReview GameFilter `json:"toReview"`
}

// ImportProgress is how far an import has come.
type ImportProgress struct {
	Games int     `json:"games"`
	Share float64 `json:"share"` // 0 where it is not known
	Text  string  `json:"text"`
}

// Imported sums up an import.
func (w Writer) Imported(ids []string, r app.ImportResult) Imported {
	imported := Imported{
		IDs: append([]string{}, ids...), Games: r.Games(), Summary: w.ImportSummary(r), Problems: w.problemTexts(r.Problems), Warnings: w.problemTexts(r.Warnings),
		Yours: w.Yours(r.Whose), ToReview: GameFilter(r.ToReview()),
	}
	if len(r.Candidates) > 0 {
		question, none := w.WhichAreYou(r.Whose)
		imported.Question = &WhichPlayer{question, each(r.Candidates, func(c app.Candidate) PlayerAnswer {
			then := r.As(c)
			return PlayerAnswer{c.Name, w.Candidate(c), w.Yours(then), GameFilter(then.ToReview())}
		}), none}
	}
	return imported
}

// ImportProgress describes an import that is running.
func (w Writer) ImportProgress(p app.ImportProgress) ImportProgress {
	return ImportProgress{p.Games, p.Share, w.Printer.ImportProgress(p)}
}

package i18n

import (
	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/library"
)

// PersonName names a person, who may not have given a name.
func (p Printer) PersonName(person library.Person) string {
	if person.Name == "" {
		return p.Text("people.nameless", nil)
	}
	return person.Name
}

// Person is PersonName with their other names.
func (p Printer) Person(person library.Person) string {
	return p.Text("people.listed", args{"Name": p.PersonName(person), "Aliases": person.Aliases})
}

// NowPlaying says whose games, scores and drills are meant.
func (p Printer) NowPlaying(person library.Person) string {
	return p.Text("people.now", p.PersonName(person))
}

// Removed says what has become of a person's things.
func (p Printer) Removed(person library.Person) string { return p.Text("people.removed", person.Name) }

// ImportProgress tells how far an import has come.
func (p Printer) ImportProgress(progress app.ImportProgress) string {
	return p.Text("import.progress", args{"Games": progress.Games, "Percent": int(100 * progress.Share)})
}

// ImportSummary is Imported, with the games that could not be read or were never reached.
func (p Printer) ImportSummary(r app.ImportResult) string {
	return p.Text("import.summary", args{"Imported": p.Imported(r.Importer), "Merged": r.Merged, "Bad": r.Bad, "Stopped": r.Stopped})
}

// Yours says how many games of an import are the person's, or is "" if none is.
func (p Printer) Yours(w app.Whose) string {
	if w.Yours == 0 {
		return ""
	}
	return p.Plural("import.yours", w.Yours, nil)
}

// WhichAreYou asks about an import's candidates, and gives the answer for somebody who is none of them.
func (p Printer) WhichAreYou(w app.Whose) (question, none string) {
	return p.Plural("import.which", len(w.Candidates), nil), p.Plural("import.none", len(w.Candidates), nil)
}

// Candidate is an answer to WhichAreYou.
func (p Printer) Candidate(c app.Candidate) string { return p.Text("import.candidate", c) }

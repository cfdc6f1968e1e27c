package i18n

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n/messages"
	"github.com/plywood-games/plywood/internal/library"
)

// PersonName names a person, who may not have given a name.
func (p Printer) PersonName(person library.Person) string {
	if person.Name == "" {
		return p.Text("people.nameless", nil)
	}
	return person.Name
}

// PlayerName translates a name that Plywood has given to a player of a saved game, where it is kept in English.
func (p Printer) PlayerName(name string) string {
	if name == messages.English.Text("people.nameless", nil) {
		return p.Text("people.nameless", nil)
	}
	number, err := strconv.Atoi(name[strings.LastIndex(name, " ")+1:])
	if err != nil {
		return name
	}
	for _, id := range []string{"stock_name.level", "stock_name.rated", "player.numbered"} {
		if name == messages.English.Text(id, number) {
			return p.Text(id, number)
		}
	}
	return name
}

func (p Printer) playerNames(names [2]string) [2]string {
	return [2]string{p.PlayerName(names[0]), p.PlayerName(names[1])}
}

// Versus names both players of a game.
func (p Printer) Versus(players [2]string) string {
	return p.Text("saved.players", p.playerNames(players))
}

// Settings says how a menu's next game will be played.
func (p Printer) Settings(o app.Options) string {
	return p.Text("people.settings", args{"Level": o.Level, "Strength": o.Strength, "Side": p.SideWord(o.Side), "TimeControl": p.TimeControl(o.TimeControl)})
}

// SideWord names one of game.SideChoices in a word.
func (p Printer) SideWord(side string) string {
	return p.Text("side_word."+cmp.Or(side, game.First.String()), nil)
}

// TimeControl writes a clock's setting.
func (p Printer) TimeControl(c game.TimeControl) string {
	if !c.Timed() {
		return p.Text("time_control.none", nil)
	}
	return c.String()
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

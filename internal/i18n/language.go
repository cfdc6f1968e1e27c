package i18n

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n/messages"
	"github.com/plywood-games/plywood/internal/lesson"
	"github.com/plywood-games/plywood/internal/usertext"
)

// In returns the printer in the first of some languages that Plywood has, or as it is if there is none.
func (p Printer) In(languages ...string) Printer {
	p.Catalogue = cmp.Or(messages.Find(languages...), p.Catalogue)
	return p
}

// TypedMove returns what a person has typed as the game reads it: with English piece letters.
func (p PositionPrinter) TypedMove(text string) string {
	if p.Catalogue == messages.English || p.Game.About().Style != game.Chequered {
		return text
	}
	readings := p.EnglishReadings(usertext.Plain(text))
	legal := slices.IndexFunc(readings, func(reading string) bool {
		_, err := p.Game.Parse(p.Position, reading)
		return err == nil
	})
	return readings[max(legal, 0)]
}

// Sentences joins those that are not empty, with the language's space between them.
func (p Printer) Sentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), p.Text("language.space", nil))
}

// Closed ends a sentence with the language's full stop.
func (p Printer) Closed(text string) string { return p.Text("language.sentence", text) }

// Lesson returns a shipped lesson with its words in the language. English stands in the lesson's own file.
func (p Printer) Lesson(l lesson.Lesson) lesson.Lesson {
	if !l.Shipped || p.Catalogue == messages.English {
		return l
	}
	l.Steps = slices.Clone(l.Steps)
	for id, text := range LessonTexts(&l) {
		*text = p.Text(id, nil)
	}
	return l
}

// LessonTexts returns a lesson's words by the IDs of their translations.
func LessonTexts(l *lesson.Lesson) map[string]*string {
	prefix := "lesson." + l.ID + "."
	texts := map[string]*string{prefix + "title": &l.Title, "chapter." + l.Chapter: &l.Chapter}
	for i := range l.Steps {
		for key, text := range map[string]*string{"say": &l.Steps[i].Say, "then": &l.Steps[i].Then} {
			if *text != "" {
				texts[prefix+key+strconv.Itoa(i+1)] = text
			}
		}
	}
	return texts
}

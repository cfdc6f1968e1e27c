package i18n

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n/messages"
	"github.com/plywood-games/plywood/internal/lesson"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// In returns the printer in the first of some languages that Plywood has, or as it is if there is none.
func (p Printer) In(languages ...string) Printer {
	p.Catalogue = cmp.Or(messages.Find(languages...), p.Catalogue)
	return p
}

// Languages returns a printer in each language, English first.
func (p Printer) Languages() (all []Printer) {
	for _, p.Catalogue = range messages.All {
		all = append(all, p)
	}
	return all
}

// LanguageCodes returns the code of each language.
func LanguageCodes() []string { return messages.Codes() }

// HasLanguage reports whether Plywood has the language of a code or a locale.
func HasLanguage(language string) bool { return messages.Find(language) != nil }

// BoardLetter is PieceLetter for a board of text, where the case tells the colour.
// It keeps the English letter if the language's have no case, as wide ones do not.
func (p Printer) BoardLetter(letter string) string {
	if own := p.PieceLetter(letter); strings.ToLower(own) != strings.ToUpper(own) {
		return own
	}
	return letter
}

// TypedMove returns what a person has typed as the game reads it: with English piece letters.
func (p PositionPrinter) TypedMove(text string) string {
	if p.Catalogue == messages.English || p.Game.About().Style != game.Chequered {
		return text
	}
	readings := p.EnglishReadings(usertext.Plain(text))
	legal := slices.IndexFunc(readings, func(reading string) bool {
		_, err := p.Game.Parse(p.Position, reading)
		refused, isRefused := errors.AsType[*game.MoveError](err)
		return !isRefused || refused.Class() == refusal.Ambiguous
	})
	return readings[max(legal, 0)]
}

// wordOfList matches a move or its number in a list.
var wordOfList = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[^\s,;.…]+`) })

// TypedMoves is TypedMove for a list of moves, each of which is read in the position that it is played in.
func (p PositionPrinter) TypedMoves(list string) string {
	if p.Catalogue == messages.English {
		return list
	}
	// One move may have a space in it, as "e8 D" does.
	single := p.TypedMove(list)
	if _, err := p.Game.Parse(p.Position, single); err == nil {
		return single
	}
	return wordOfList().ReplaceAllStringFunc(usertext.Plain(list), func(word string) string {
		word = p.TypedMove(word)
		if step, err := game.PlayText(p.Game, p.Position, word); err == nil {
			p.Position = step.Position
		}
		return word
	})
}

// TypedOnBoard is TypedMoves for a line that is typed on the analysis board. A command or a pasted game stays as it is.
func (p Printer) TypedOnBoard(s app.Study, text string) string {
	if app.ReadStudyCommand(text).Action != "move" {
		return text
	}
	if moves := p.At(s.Tree.Game, s.Position()).TypedMoves(text); !s.IsPaste(moves) {
		return moves
	}
	return text
}

// Labelled puts a label and a colon before a text.
func (p Printer) Labelled(label, text string) string {
	return p.Text("joined.colon", args{"Label": label, "Text": text})
}

// Clauses joins those that are not empty with semicolons.
func (p Printer) Clauses(parts ...string) (joined string) {
	for _, part := range parts {
		if joined != "" && part != "" {
			part = p.Text("joined.semicolon", args{"Before": joined, "Next": part})
		}
		joined = cmp.Or(part, joined)
	}
	return joined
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

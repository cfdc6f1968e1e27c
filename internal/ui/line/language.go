package line

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/i18n"
)

// listLanguages shows each under its own name, after the code to type, so that the line needs no reading.
func (m *menu) listLanguages() {
	if !m.live {
		return
	}
	var names []string
	for _, words := range m.words.Languages() {
		names = append(names, "["+words.Code+"] "+words.Name())
	}
	m.say("%s", wrap(names, "", "  "))
}

// chooseLanguage reports whether a text is the code or the name of one. It holds even if it cannot be kept.
func (m *menu) chooseLanguage(text string) bool {
	all := m.words.Languages()
	at := slices.IndexFunc(all, func(words i18n.Printer) bool {
		return strings.EqualFold(text, words.Code) || strings.EqualFold(text, words.Name())
	})
	if at >= 0 {
		m.words = all[at]
		m.succeeded(m.app.ChooseLanguage(m.words.Code))
	}
	return at >= 0
}

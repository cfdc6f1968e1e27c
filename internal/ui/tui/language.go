package tui

import (
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/ui/canvas"
)

// chooseLanguage holds even if the choice cannot be kept.
func (m *menu) chooseLanguage(code string) {
	m.words, m.notice = m.words.In(code), ""
	if err := m.app.ChooseLanguage(code); err != nil {
		m.notice = m.words.Sentence(err)
	}
	m.refresh()
}

func (m *menu) stepLanguage(by int) {
	code := m.words.Code
	stepThrough(i18n.LanguageCodes(), &code, by)
	if code != m.words.Code {
		m.chooseLanguage(code)
	}
}

// drawLanguages shows each under its own name, after the keys that step through them, so that the row needs no reading.
func (m *menu) drawLanguages(f *frame, row canvas.Box) {
	const keys = "←→ "
	all := m.words.Languages()
	width := func() int {
		total := canvas.Width(keys)
		for _, words := range all {
			total += canvas.Width(words.Name()) + 2
		}
		return total
	}
	for width() > row.W && all[0].Code != m.words.Code { // a narrow window must still show the present one
		all = all[1:]
	}
	row = f.Text(row.Centred(width(), 1), keys, f.key)
	for _, words := range all {
		style := f.dim
		if words.Code == m.words.Code {
			style = f.text
			style.Underline = true
		}
		rest := f.Text(row.Inset(1, 0, 0, 0), words.Name(), style).Inset(1, 0, 0, 0)
		f.onClick(row.Inset(0, 0, rest.W, 0), func() { m.chooseLanguage(words.Code) })
		row = rest
	}
}

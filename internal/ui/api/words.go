package api

import "github.com/plywood-games/plywood/internal/i18n/messages"

// Words is the page's own text in one language.
type Words struct {
	Code string `json:"code"`
	// Messages holds the templates by their IDs, and then by plural form.
	Messages map[string]map[string]string `json:"messages"`
}

// Words gives the page's messages.
func (w Writer) Words() Words { return Words{w.Code, w.Forms("page.")} }

// Languages is what the page needs to settle its language.
type Languages struct {
	Offered []Choice `json:"offered"` // each under its own name
	Fixed   string   `json:"fixed"`   // by --lang, or ""
	Browser string   `json:"browser"` // the one that suits the browser best
}

// LanguagesOf lists the languages, with the codes of two of them.
func LanguagesOf(fixed, browser string) Languages {
	return Languages{each(messages.All, func(c *messages.Catalogue) Choice { return Choice{c.Code, c.Name()} }), fixed, browser}
}

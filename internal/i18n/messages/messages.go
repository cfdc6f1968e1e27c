// Package messages holds the message catalogues, one file a language, and fills their templates in.
// It knows no game, so that a refusal can use it from below the rules.
package messages

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"strconv"
	"strings"
	"sync"
	gotemplate "text/template"
	"unicode"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"

	"github.com/plywood-games/plywood/internal/usertext"
)

//go:embed *.toml
var files embed.FS

// Catalogue is the messages of one language. It is safe for concurrent use.
type Catalogue struct {
	Code string // of the language, which is the file's name

	file    func() loaded
	letters func() []rune
	parser  cachingParser
}

// Args names the values of a message's placeholders.
type Args = map[string]any

type loaded struct {
	*i18n.Localizer
	messages []*i18n.Message
}

// newCatalogue reads its file on first use, so that an engine's start does not wait for it.
func newCatalogue(code string) *Catalogue {
	c := &Catalogue{Code: code, file: sync.OnceValue(func() (l loaded) {
		bundle := i18n.NewBundle(language.Make(code))
		bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
		names, _ := fs.Glob(files, "*"+code+".toml")
		for _, name := range names {
			file, err := bundle.LoadMessageFileFS(files, name)
			if err != nil {
				panic(err) // the file is embedded, and a test loads it
			}
			l.messages = append(l.messages, file.Messages...)
		}
		l.Localizer = i18n.NewLocalizer(bundle, code)
		return l
	})}
	c.letters = sync.OnceValue(c.pieceLetters)
	c.parser.TextParser = &template.TextParser{Option: "missingkey=error", Funcs: c.functions()}
	return c
}

// Forms returns the templates of the messages whose IDs have a prefix, by the rest of the ID and then by plural form.
func (c *Catalogue) Forms(prefix string) map[string]map[string]string {
	all := map[string]map[string]string{}
	for _, m := range c.file().messages {
		if id, found := strings.CutPrefix(m.ID, prefix); found {
			all[id] = map[string]string{"zero": m.Zero, "one": m.One, "two": m.Two, "few": m.Few, "many": m.Many, "other": m.Other}
			maps.DeleteFunc(all[id], func(_, template string) bool { return template == "" })
		}
	}
	return all
}

// cachingParser lets go-i18n keep parsed templates, which is safe because each catalogue's functions never change.
type cachingParser struct{ *template.TextParser }

func (cachingParser) Cacheable() bool { return true }

// Text fills a message in. A message that is missing or wrong shows as its error, in braces.
func (c *Catalogue) Text(id string, data any) string {
	return c.localize(&i18n.LocalizeConfig{MessageID: id, TemplateData: data})
}

// Plural is Text for a message whose form depends on a count. Without data, the count is its dot.
func (c *Catalogue) Plural(id string, count int, data any) string {
	if data == nil {
		data = count
	}
	return c.localize(&i18n.LocalizeConfig{MessageID: id, TemplateData: data, PluralCount: count})
}

func (c *Catalogue) localize(config *i18n.LocalizeConfig) string {
	config.TemplateParser = c.parser
	// A form that a language needs only for millions may be left out, and "other" then comes with an error.
	text, err := c.file().Localize(config)
	if err != nil && text == "" {
		return "{{" + err.Error() + "}}"
	}
	return text
}

// List joins items with a conjunction, "and" or "or".
func (c *Catalogue) List(conjunction string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	list := items[0]
	for i, item := range items[1:] {
		joint := "list.comma"
		if i == len(items)-2 {
			joint = "list." + conjunction
		}
		list = c.Text(joint, Args{"Before": list, "Next": item})
	}
	return list
}

// Capitalised makes the first letter a capital.
func Capitalised(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// functions are those that templates may call. The top of en.toml describes them.
func (c *Catalogue) functions() gotemplate.FuncMap {
	const largestNamedNumber = 10
	return gotemplate.FuncMap{
		"t":       c.Text,
		"plural":  c.Plural,
		"list":    c.List,
		"capital": Capitalised,
		"quote":   usertext.Quote,
		"move":    c.Move,
		"moves": func(labels []string) (moves []string) {
			for _, label := range labels {
				moves = append(moves, c.Move(label))
			}
			return moves
		},
		"name": func(group string, key any) string { return c.Text(fmt.Sprint(group, ".", key), nil) },
		"each": func(id string, items any) (texts []string) {
			for _, item := range reflect.ValueOf(items).Seq2() {
				texts = append(texts, c.Text(id, item.Interface()))
			}
			return texts
		},
		"number": func(n int) string {
			if n < 0 || n > largestNamedNumber {
				return strconv.Itoa(n)
			}
			return c.Text("number."+strconv.Itoa(n), nil)
		},
	}
}

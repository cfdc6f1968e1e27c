// Package messages holds the message catalogues, one file a language, and fills their templates in.
// It knows no game, so that a refusal can use it from below the rules.
package messages

import (
	"embed"
	"fmt"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
	// This is text/template without calls of methods by name, for which the linker would keep 3.6 MB of unused ones.
	template "github.com/DataDog/datadog-agent/pkg/template/text"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

//go:embed *.toml
var files embed.FS

// Catalogue is the messages of one language. It is safe for concurrent use.
type Catalogue struct {
	Code string // of the language, which is the file's name

	tag      language.Tag
	messages func() map[string]message // by ID
	letters  func() []rune
}

// message holds a template for each plural form. One without forms has only "other".
type message map[string]form

type form struct {
	source string
	parsed func() (*template.Template, error)
}

var formNames = [...]string{plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many"}

// Args names the values of a message's placeholders.
type Args = map[string]any

// newCatalogue reads its file on first use, so that an engine's start does not wait for it.
func newCatalogue(code string) *Catalogue {
	c := &Catalogue{Code: code, tag: language.Make(code)}
	c.letters = sync.OnceValue(c.pieceLetters)
	c.messages = sync.OnceValue(func() map[string]message {
		var tables map[string]any
		if _, err := toml.DecodeFS(files, code+".toml", &tables); err != nil {
			panic(err) // the file is embedded, and a test loads it
		}
		all := map[string]message{}
		c.collect(all, "", tables)
		return all
	})
	return c
}

// collect adds the messages in a table. A table with the key "other" is one message's plural forms.
func (c *Catalogue) collect(all map[string]message, prefix string, table map[string]any) {
	for key, value := range table {
		forms, isTable := value.(map[string]any)
		if !isTable {
			forms = map[string]any{"other": value}
		} else if _, isMessage := forms["other"].(string); !isMessage {
			c.collect(all, prefix+key+".", forms)
			continue
		}
		id := prefix + key
		all[id] = message{}
		for name, source := range forms {
			all[id][name] = form{source.(string), sync.OnceValues(func() (*template.Template, error) {
				return template.New(id).Option("missingkey=error").Funcs(c.functions()).Parse(source.(string))
			})}
		}
	}
}

// Forms returns the templates of the messages whose IDs have a prefix, by the rest of the ID and then by plural form.
func (c *Catalogue) Forms(prefix string) map[string]map[string]string {
	all := map[string]map[string]string{}
	for id, m := range c.messages() {
		if rest, found := strings.CutPrefix(id, prefix); found {
			all[rest] = map[string]string{}
			for name, f := range m {
				all[rest][name] = f.source
			}
		}
	}
	return all
}

// Text fills a message in. A message that is missing or wrong shows as its error, in braces.
func (c *Catalogue) Text(id string, data any) string { return c.fill(id, plural.Other, data) }

// Plural is Text for a message whose form depends on a count. Without data, the count is its dot.
func (c *Catalogue) Plural(id string, count int, data any) string {
	if data == nil {
		data = count
	}
	return c.fill(id, plural.Cardinal.MatchPlural(c.tag, max(count, -count), 0, 0, 0, 0), data)
}

func (c *Catalogue) fill(id string, wanted plural.Form, data any) string {
	m, found := c.messages()[id]
	if !found {
		return fmt.Sprintf("{{message %q not found}}", id)
	}
	f, found := m[formNames[wanted]]
	if !found {
		f = m["other"]
	}
	if !strings.Contains(f.source, "{{") {
		return f.source
	}
	var text strings.Builder
	parsed, err := f.parsed()
	if err == nil {
		err = parsed.Execute(&text, data)
	}
	if err != nil {
		return "{{" + err.Error() + "}}"
	}
	return text.String()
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

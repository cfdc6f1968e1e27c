package messages

import (
	"io/fs"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// English is the catalogue for scripts and protocols too.
var English = newCatalogue("en")

// All holds a catalogue for each file, English first.
var All = func() []*Catalogue {
	all := []*Catalogue{English}
	names, _ := fs.Glob(files, "*.toml") // the pattern is a valid one
	for _, name := range names {
		if code := strings.TrimSuffix(name, ".toml"); code != English.Code {
			all = append(all, newCatalogue(code))
		}
	}
	return all
}()

// Codes returns the code of each language.
func Codes() (codes []string) {
	for _, c := range All {
		codes = append(codes, c.Code)
	}
	return codes
}

// Find returns the catalogue of the first language that has one, or nil.
// It takes a code, a browser's tag such as de-AT, or a locale such as es_ES.UTF-8.
func Find(languages ...string) *Catalogue {
	for _, name := range languages {
		name, _, _ = strings.Cut(name, ".")
		name, _, _ = strings.Cut(name, "@")
		base, confidence := language.Make(name).Base()
		if at := slices.Index(Codes(), base.String()); at >= 0 && confidence == language.Exact {
			return All[at]
		}
	}
	return nil
}

// Name is the language's own name for itself.
func (c *Catalogue) Name() string { return c.Text("language.name", nil) }

func (c *Catalogue) isEnglish() bool { return c.Code == "en" }

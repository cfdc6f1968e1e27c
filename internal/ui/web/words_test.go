package web

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/i18n/messages"
)

// literal is a string of a script, with the code before it on its line and all that follows. A template has % for each value.
type literal struct{ text, before, after string }

// literalsOf reads as far as the brace that ends a template's value, and returns where that is.
func literalsOf(script string, at int) (found []literal, end int) {
	for depth := 0; at < len(script); at++ {
		switch rest := script[at:]; {
		case strings.HasPrefix(rest, "//"):
			at += strings.Index(rest, "\n")
		case strings.HasPrefix(rest, "/*"):
			at += strings.Index(rest, "*/") + 1
		case rest[0] == '{':
			depth++
		case rest[0] == '}' && depth == 0:
			return found, at
		case rest[0] == '}':
			depth--
		case strings.ContainsRune("\"'`", rune(rest[0])):
			l := literal{before: script[strings.LastIndex(script[:at], "\n")+1 : at]}
			for at++; script[at] != rest[0]; at++ {
				if rest[0] == '`' && strings.HasPrefix(script[at:], "${") {
					inner, end := literalsOf(script, at+2)
					found, l.text, at = append(found, inner...), l.text+"%", end
				} else {
					l.text += script[at : at+1]
				}
			}
			l.after = script[at+1:]
			found = append(found, l)
		}
	}
	return found, at
}

func pageFiles(pattern string) map[string]string {
	files := map[string]string{}
	for _, name := range must(fs.Glob(embedded, "page/"+pattern)) {
		files[path.Base(name)] = string(must(embedded.ReadFile(name)))
	}
	return files
}

// restOfCall returns the arguments that follow a call's first.
func restOfCall(code string) string {
	depth := 0
	return code[:strings.IndexFunc(code, func(r rune) bool {
		depth += strings.Count(string(r), "(") - strings.Count(string(r), ")")
		return depth < 0
	})]
}

var asksForMessage = regexp.MustCompile(`\b(t|phrase)\($`)

func TestThePageAsksForEveryMessageAndNoOther(t *testing.T) {
	all, unused := messages.English.Forms("page."), messages.English.Forms("page.")
	computed, placeholder := regexp.MustCompile(`\b(t|phrase)\([^"].*`), regexp.MustCompile(`\{\{\.(\w+)\}\}`)
	for name, script := range pageFiles("*.js") {
		if call := computed.FindString(script); call != "" && name != "words.js" {
			t.Errorf("%s does not write the ID out: %s", name, call)
		}
		literals, _ := literalsOf(script, 0)
		for _, l := range slices.DeleteFunc(literals, func(l literal) bool { return !asksForMessage.MatchString(l.before) }) {
			if all[l.text] == nil {
				t.Errorf("%s asks for page.%s, which is missing", name, l.text)
			}
			for _, wanted := range placeholder.FindAllStringSubmatch(all[l.text]["other"], -1) {
				if !regexp.MustCompile(`[{,]\s+` + wanted[1] + `\b`).MatchString(restOfCall(l.after)) {
					t.Errorf("%s gives page.%s no %s", name, l.text, wanted[1])
				}
			}
			delete(unused, l.text)
		}
	}
	for id := range unused {
		t.Errorf("nothing uses page.%s", id)
	}
}

func TestNoTextOfThePageBypassesTheCatalogue(t *testing.T) {
	var (
		capitalised = regexp.MustCompile(`(^|\s)[A-Z][a-z]+([\s.,:?!…]|$)`)
		smallWords  = regexp.MustCompile(`[a-z%][,:]? [a-z]{2}|[a-z]{2}[,:]? %|%'s`)
		word        = regexp.MustCompile(`[A-Za-z]{2}`)
		shown       = regexp.MustCompile(`(("aria-label"|title|placeholder|alt): |(ariaLabel|title|textContent) = |(labelled|notify|openDialog)\(|say\([^,]+, |\}, )$`)
		forStyles   = regexp.MustCompile(`\bclass(: |Name = )[^,]*$|(querySelector(All)?|matches|matchMedia)\($|transform: $|disc\(.*$`)
		names       = []string{"Plywood", "% · Plywood", "Enter", "Escape", "Files"}
	)
	for name, script := range pageFiles("*.js") {
		literals, _ := literalsOf(script, 0)
		for _, l := range literals {
			isText := capitalised.MatchString(l.text) || smallWords.MatchString(l.text) && !forStyles.MatchString(l.before) ||
				word.MatchString(l.text) && shown.MatchString(l.before) && !strings.HasPrefix(l.after, ":")
			if isText && !slices.Contains(names, l.text) {
				t.Errorf("%s: %q", name, l.text)
			}
		}
	}
	inMarkup := regexp.MustCompile(`>[^<]*\pL[^<]*<|(aria-label|title|alt|placeholder)="[^"]+"|\scontent: "[^"]*\pL`)
	for _, pattern := range []string{"*.html", "*.css"} {
		for name, source := range pageFiles(pattern) {
			for _, text := range inMarkup.FindAllString(source, -1) {
				if text != ">Plywood<" {
					t.Errorf("%s: %q", name, text)
				}
			}
		}
	}
}

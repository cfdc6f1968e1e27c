package i18n

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"text/template/parse"
	"unicode"

	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/i18n/messages"
	"github.com/plywood-games/plywood/internal/lesson"
)

// use is what a message takes from outside.
type use struct {
	placeholders map[string]bool // fields, the dot, and the functions that make a text safe or local
	calls        []string        // IDs, or their first part if the rest is computed
}

func usesOf(t *testing.T, c *messages.Catalogue) map[string]use {
	uses := map[string]use{}
	for id, forms := range c.Forms("") {
		u := use{placeholders: map[string]bool{}}
		var walk func(nodes ...parse.Node)
		walk = func(nodes ...parse.Node) {
			for _, node := range nodes {
				var names []string
				switch n := node.(type) {
				case *parse.ListNode:
					if n != nil {
						walk(n.Nodes...)
					}
				case *parse.ActionNode:
					walk(n.Pipe)
				case *parse.IfNode:
					walk(n.Pipe, n.List, n.ElseList)
				case *parse.WithNode:
					walk(n.Pipe, n.List, n.ElseList)
				case *parse.RangeNode:
					walk(n.Pipe, n.List, n.ElseList)
				case *parse.PipeNode:
					for _, command := range n.Cmds {
						if call := regexp.MustCompile(`^(t|plural|each|name) (?:\(print )?"([^"]*)"`).FindStringSubmatch(command.String()); call != nil {
							u.calls = append(u.calls, call[2]+strings.Repeat(".", strings.Count(call[1], "name")))
						}
						walk(command.Args...)
					}
				case *parse.ChainNode:
					walk(n.Node)
					names = n.Field
				case *parse.FieldNode:
					names = n.Ident
				case *parse.VariableNode:
					names = n.Ident[1:]
				case *parse.DotNode:
					names = []string{"."}
				case *parse.IdentifierNode:
					if slices.Contains([]string{"quote", "move", "moves"}, n.Ident) || unicode.IsUpper(rune(n.Ident[0])) {
						names = []string{n.Ident}
					} else if !slices.Contains(strings.Fields("t plural name each list number capital and or not eq ne lt le gt ge len index slice print printf"), n.Ident) {
						t.Errorf("%s: %s calls %s", c.Code, id, n.Ident)
					}
				}
				for _, name := range names {
					u.placeholders[name] = true
				}
			}
		}
		for _, text := range forms {
			tree := parse.New(id)
			tree.Mode = parse.SkipFuncCheck
			if _, err := tree.Parse(text, "", "", map[string]*parse.Tree{}); err != nil {
				t.Errorf("%s: %v", c.Code, err)
			} else {
				walk(tree.Root)
			}
		}
		uses[id] = u
	}
	return uses
}

// reached returns a message's ID with those of all that it may call.
func reached(uses map[string]use, ids ...string) []string {
	for next := 0; next < len(ids); next++ {
		for _, call := range uses[ids[next]].calls {
			for id := range uses {
				if (id == call || strings.HasSuffix(call, ".") && strings.HasPrefix(id, call)) && !slices.Contains(ids, id) {
					ids = append(ids, id)
				}
			}
		}
	}
	return ids
}

func placeholdersReached(uses map[string]use, id string) map[string]bool {
	all := map[string]bool{}
	for _, id := range reached(uses, id) {
		maps.Copy(all, uses[id].placeholders)
	}
	return all
}

// The messages under grammar are each language's own.
func TestEveryLanguageHasEveryMessageWithItsPlaceholders(t *testing.T) {
	english := usesOf(t, messages.English)
	lessons, _ := lesson.Shipped(registry.Games())
	for _, l := range lessons {
		for id := range LessonTexts(&l) {
			english[id] = use{}
		}
	}
	for _, c := range messages.All[1:] {
		uses := usesOf(t, c)
		var wanted []string
		for id, source := range english {
			if strings.HasPrefix(id, "grammar.") {
				continue
			} else if _, found := uses[id]; !found {
				t.Errorf("%s lacks %s", c.Code, id)
				continue
			}
			wanted = append(wanted, id)
			ours, theirs := placeholdersReached(uses, id), placeholdersReached(english, id)
			for name := range source.placeholders {
				if !ours[name] {
					t.Errorf("%s: %s leaves out %s", c.Code, id, name)
				}
			}
			for name := range uses[id].placeholders {
				if !theirs[name] && name != "." {
					t.Errorf("%s: %s has %s, which the English does not", c.Code, id, name)
				}
			}
		}
		used := reached(uses, wanted...)
		for id, u := range uses {
			if !slices.Contains(used, id) {
				t.Errorf("%s: nothing uses %s", c.Code, id)
			}
			for _, call := range u.calls {
				if !slices.ContainsFunc(used, func(id string) bool { return id == call || strings.HasSuffix(call, ".") && strings.HasPrefix(id, call) }) {
					t.Errorf("%s: %s calls %s, which is missing", c.Code, id, call)
				}
			}
		}
		if letters := []rune(c.Text("language.pieces", nil)); len(letters) != 5 {
			t.Errorf("%s has the piece letters %q", c.Code, letters)
		}
	}
}

// The page fills these in itself, and knows only {{.Name}}.
func TestThePagesMessagesAreSimple(t *testing.T) {
	for _, c := range messages.All {
		for id, forms := range c.Forms("page.") {
			for _, text := range forms {
				if strings.Contains(regexp.MustCompile(`\{\{\.[A-Z]\w*\}\}`).ReplaceAllString(text, ""), "{{") {
					t.Errorf("%s: page.%s: %s", c.Code, id, text)
				}
			}
		}
	}
}

// People who steer by voice say the word that they see, so a button's longer name must hold it (WCAG 2.5.3).
func TestAButtonsNameHoldsItsWord(t *testing.T) {
	for _, c := range messages.All {
		forms := c.Forms("page.")
		for word, name := range map[string]string{"people.edit": "people.edit_named", "saved.restore": "saved.restore_named", "common.start": "learn.start"} {
			word, name := strings.ToLower(forms[word]["other"]), strings.ToLower(forms[name]["other"])
			if word == "" || !strings.Contains(name, word) {
				t.Errorf("%s: %q does not hold %q", c.Code, name, word)
			}
		}
	}
}

package i18n

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const folders = `cli ui/line ui/tui ui/web ui/api i18n app game game/chessgame game/mnkgame game/registry library library/index lesson puzzle exercise coach engines
	format format/archive format/cells format/epd format/pgn format/playok format/psq format/rif format/sgf format/sitejson format/webpage
	chess chess/book chess/syzygy chess/uciclient mnk mnk/opening mnk/solve`

var (
	words       = regexp.MustCompile(`[A-Za-z][a-z]+[,:]? (%[a-z] )?[A-Za-z][a-z]|%[a-z] [a-z]{2}|[a-z]{2} %[a-z]|^\W*[A-Z][a-z]+\W*$`)
	catalogued  = regexp.MustCompile(`^(Text|Plural|Count|Facts|args|Args)$`)
	aboutFlags  = regexp.MustCompile(`Var$|VarP$|^misusef$|^oneArgument$`)
	exemptNotes = "Not translated"
)

func nameOf(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	}
	return ""
}

// Text for programs, such as a tag's name, is marked by a comment with "Not translated" on its line or before its statement.
// The help of the command line stays English too, as its flags do.
func TestNoSentenceBypassesTheCatalogue(t *testing.T) {
	for folder := range strings.FieldsSeq(folders) {
		paths, _ := filepath.Glob(filepath.Join("..", folder, "*.go"))
		if len(paths) == 0 {
			t.Errorf("%s has no source", folder)
		}
		for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
			findSentences(t, path, strings.HasPrefix(folder, "ui/") || folder == "i18n" || folder == "cli")
		}
	}
}

// findSentences looks at every string of a front end, and below those at the strings that make errors.
func findSentences(t *testing.T, path string, frontEnd bool) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, nil, parser.ParseComments)
	if err != nil {
		t.Fatal(err)
	}
	comments := ast.NewCommentMap(files, file, file.Comments)
	ast.PreorderStack(file, nil, func(node ast.Node, stack []ast.Node) bool {
		if slices.ContainsFunc(comments[node], func(c *ast.CommentGroup) bool { return strings.Contains(c.Text(), exemptNotes) }) {
			return false
		}
		switch n := node.(type) {
		case *ast.ImportSpec, *ast.Field:
			return false
		case *ast.CallExpr:
			return !aboutFlags.MatchString(nameOf(n.Fun))
		case *ast.BasicLit:
			text, _ := strconv.Unquote(n.Value)
			wanted := frontEnd
			switch parent := stack[len(stack)-1].(type) {
			case *ast.CallExpr:
				name := nameOf(parent.Fun)
				wanted = frontEnd && (parent.Args[0] != node || !catalogued.MatchString(name)) || slices.Contains([]string{"New", "Errorf"}, name)
			case *ast.KeyValueExpr:
				wanted = wanted && parent.Key != node && !slices.Contains([]string{"Use", "Short", "Long", "Example"}, nameOf(parent.Key))
			case *ast.IndexExpr:
				wanted = false
			}
			if n.Kind == token.STRING && wanted && words.MatchString(text) {
				t.Errorf("%s: %s", files.Position(n.Pos()), n.Value)
			}
		}
		return true
	})
}

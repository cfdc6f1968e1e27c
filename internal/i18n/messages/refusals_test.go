package messages_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/i18n/messages"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

var unmarked = strings.NewReplacer("«", "", "»", "")

// mustRead checks an error in the marked language, and that its English is the same without the marks.
func mustRead(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want %s", want)
	}
	if got := refusal.Text(err, languages["de"]); got != want || err.Error() != unmarked.Replace(want) {
		t.Errorf("got  %s\nand  %v\nwant %s", got, err, want)
	}
}

func TestEachRefusalInAChainIsTranslated(t *testing.T) {
	fault := &game.ReadError{Game: 2, Line: 3, Token: "e5", Cause: refusal.AtLine(4, io.ErrNoProgress), Players: [2]string{"Ann", "Bo"}}
	err := errors.Join(fmt.Errorf("a.pgn: %w", library.ErrTooLarge.Because(fault, nil)), fs.ErrClosed, &game.MoveError{Refusal: refusal.Stale.With(nil)}, refusal.Stopped)
	mustRead(t, err, `a.pgn: «in UTF-8 and with Plywood's own tags, it would be over a limit: ««game 2, line 3, at "e5": «line 4: `+io.ErrNoProgress.Error()+`»» ("Ann" v "Bo")»»
file already closed
«the game has moved on»
«Plywood has been stopped»`)
	if found, _ := errors.AsType[*game.ReadError](err); found != fault || !errors.Is(err, library.ErrTooLarge) || !errors.Is(err, io.ErrNoProgress) {
		t.Error("the chain is broken")
	}
}

// Package usertext has its English twice, and this holds the two together.
func TestTheErrorsOfUsertextAreTranslated(t *testing.T) {
	_, err := usertext.ReadLine(bufio.NewReader(strings.NewReader("long")), 1)
	mustRead(t, err, "«the line is too long»")
	lines := usertext.NewLineScanner(strings.NewReader("far too long"), 2)
	lines.Scan()
	err = usertext.ScanError(lines, 7, 2)
	mustRead(t, err, "«line 7: the line is too long: the most is 2 bytes»")
	if !errors.Is(err, usertext.ErrLongLine) {
		t.Error("it is no ErrLongLine")
	}
	_, err = usertext.FindEncoding("x")
	mustRead(t, err, `«there is no encoding "x": the names are like windows-1251, gbk and shift_jis»`)
}

func TestTheFaultsOfFilesAreTranslated(t *testing.T) {
	for file, want := range map[string]string{
		"1. e4 ; e5 2. Nf3\n)": `«game 1, line 2, at ")": ««no variation is open»; on line 1, «a semicolon starts a comment, so the moves after it are not played; remove the semicolons to read them»»»`,
		"1. e4 e5 2. Re2":      `«game 1, line 1, at "Re2": «the piece letters are read as «Spanish or Italian», so this is Ke2»»`,
		"\x1f\x8b\x08\x00":     "«reading stopped: «the gzip archive is cut short»»",
		"%PDF-":                "««no game was found: it looks like «a PDF»». Plywood reads",
	} {
		var faults []error
		for found := range (format.Options{Games: registry.Games(), Warn: func(err error) { faults = append(faults, err) }}).Read(strings.NewReader(file)) {
			faults = append(faults, found.Err)
		}
		if got := refusal.Text(faults[0], languages["de"]); !strings.HasPrefix(got, want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAProblemFromTheIndexIsTranslated(t *testing.T) {
	home := t.TempDir()
	path := filepath.Join(home, "games", "cut.pgn")
	if err := errors.Join(os.Mkdir(filepath.Dir(path), 0o700), os.WriteFile(path, []byte("1. e4"), 0o600)); err != nil {
		t.Fatal(err)
	}
	games := library.Open(home, registry.Games())
	problems := games.Problems()
	mustRead(t, errors.Join(append(problems, games.Close())...), "«"+path+" cannot be read, and is left as it is: «it is cut short: no result follows the moves»»")
}

// The reasons of these groups are named where they are used, on one line with their facts.
const groups = `reading|looks_like|archive|pgn|pgn_wanted|sgf|psq|rif|json|data_folder|lesson_file|puzzle_file|book_file|table_file|engine_fault|named`

func TestTheReasonsAboutFilesAndTheirMessagesAgree(t *testing.T) {
	reason, placeholder := regexp.MustCompile(`"((?:`+groups+`)\.[a-z0-9_]+)"`), regexp.MustCompile(`[{ ]\.([A-Z]\w*)`)
	shorthands := strings.NewReplacer(".Because(", `"Cause":`, ".AtMost(", `"Most":`)
	all, used := messages.English.Forms(""), map[string]bool{}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for line := range strings.Lines(string(source)) {
			for _, match := range reason.FindAllStringSubmatch(line, -1) {
				id := match[1]
				used[id] = true
				if all[id] == nil {
					t.Errorf("%s: %s has no message", path, id)
				}
				for _, name := range placeholder.FindAllStringSubmatch(all[id]["other"], -1) {
					if !strings.HasPrefix(line, "const Err") && !strings.Contains(shorthands.Replace(line), `"`+name[1]+`":`) {
						t.Errorf("%s: %s lacks the fact %s", path, id, name[1])
					}
				}
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for id := range all {
		if reason.MatchString(`"`+id+`"`) && !used[id] {
			t.Errorf("nothing uses %s", id)
		}
	}
	for _, language := range chess.Languages {
		if all["pgn_letters."+language.Name] == nil {
			t.Errorf("%s has no name", language.Name)
		}
	}
}

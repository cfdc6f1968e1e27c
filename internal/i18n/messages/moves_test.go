package messages_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/i18n/messages"
)

var languages = map[string]*messages.Catalogue{
	"en": messages.English, "de": messages.Marked("KDTLS"), "es": messages.Marked("RDTAC"), "fr": messages.Marked("RDTFC"), "zh": messages.Marked("王后车象马"),
}

func TestAMoveIsShownWithTheLanguagesLetters(t *testing.T) {
	for _, c := range [][3]string{
		{"en", "Nf3", "Nf3"}, {"de", "Nf3", "Sf3"}, {"de", "Rad1", "Tad1"}, {"de", "Q1e2+", "D1e2+"}, {"de", "exd8=R+", "exd8=T+"},
		{"de", "bxc3", "bxc3"}, {"de", "O-O-O", "O-O-O"}, {"de", "Ra1-a5", "Ta1-a5"}, {"de", "h8", "h8"}, {"de", "", ""},
		{"es", "Kxe1", "Rxe1"}, {"es", "Rxe1", "Txe1"}, {"es", "Bc4", "Ac4"}, {"fr", "Bc4", "Fc4"}, {"zh", "Nf3", "马f3"}, {"zh", "e8=Q#", "e8=后#"},
	} {
		if got := languages[c[0]].Move(c[1]); got != c[2] {
			t.Errorf("%s: %s is shown as %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

// Each case is the language, what is typed, and its readings.
var typedMoves = [][]string{
	{"de", "Sf3", "Nf3"}, {"de", "sf3", "Nf3"}, {"de", "SF3", "Nf3"}, {"de", "Tad1", "Rad1"}, {"de", "Dad1", "Qad1"}, {"de", "Sg1-f3", "Ng1-f3"},
	{"es", "Rxe1", "Kxe1"}, {"es", "Txe1", "Rxe1"}, {"es", "Cf3", "Nf3"}, {"es", "Ac4", "Bc4"}, {"fr", "Fc4", "Bc4"}, {"zh", "马f3", "Nf3"},
	// Whatever is left unread would move a rook.
	{"es", "R x e1", "Kxe1"}, {"es", "Rf1.", "Kf1."}, {"es", " Rf1 !! ", "Kf1!!"},
	// These must not become the b-pawn's capture.
	{"de", "LXC3", "Bxc3"}, {"es", "AXC3", "Bxc3"},

	{"de", "e8=D", "e8=Q"}, {"de", "e8D", "e8Q"}, {"de", "d8d", "d8Q"}, {"de", "exd8=T+", "exd8=R+"}, {"de", "dxe8(S)", "dxe8(N)"}, {"zh", "e8=后", "e8=Q"},
	{"es", "e7e8q", "e7e8q"}, {"es", "e7e8r", "e7e8r"}, {"es", "e7e8t", "e7e8R"}, {"es", "e8=R", "e8=K"},

	// A pawn captures only on the next file.
	{"de", "dd4", "Qd4"}, {"es", "cf3", "Nf3"}, {"es", "cd4", "cd4", "Nd4"}, {"de", "cd4", "cd4"}, {"de", "dxe5", "dxe5", "Qxe5"},
	{"de", "DXE5", "DXE5", "Qxe5"}, {"de", "Dxe5", "Qxe5"}, {"de", "D1e2", "Q1e2"},

	{"de", "d4", "d4"}, {"de", "D4", "D4"}, {"de", "e2e4", "e2e4"}, {"de", "E2E4", "E2E4"}, {"de", "d2d4", "d2d4"}, {"de", "D2D4", "D2D4"}, {"de", "d2 d4", "d2 d4"},
	{"de", "O-O", "O-O"}, {"de", "Nf3", "Nf3"}, {"de", "Ndf3", "Ndf3"}, {"de", "Bc4", "Bc4"}, {"de", "knight to f3", "knight to f3"}, {"de", "", ""}, {"en", "Sf3", "Sf3"},
}

func TestATypedMoveIsReadInEnglishLetters(t *testing.T) {
	for _, c := range typedMoves {
		if got := languages[c[0]].EnglishReadings(c[1]); !slices.Equal(got, c[2:]) {
			t.Errorf("%s: %q is read as %q, want %q", c[0], c[1], got, c[2:])
		}
	}
}

func TestEveryMoveThatIsShownCanBeTyped(t *testing.T) {
	games, random, promotions := registry.Games(), rand.New(rand.NewPCG(1, 2)), 0
	for _, g := range games.Menu {
		at, err := g.Start(g.RandomSetup(random))
		if err != nil {
			t.Fatal(err)
		}
		plies := 2
		if g.About().Style == game.Chequered {
			plies = 200
		}
		for ; plies > 0 && !at.Outcome().Over(); plies-- {
			moves := g.LegalMoves(at)
			for _, m := range moves {
				promotions += strings.Count(m.Label, "=")
				for code, language := range languages {
					shown := language.Move(m.Label)
					read, err := g.Parse(at, i18n.Printer{Catalogue: language}.At(g, at).TypedMove(shown))
					if err != nil || read.Move != m.Move {
						t.Fatalf("%s: in %s, %s is shown as %s and read as %s, %v", code, g.Setup(at), m.Label, shown, read.Label, err)
					}
				}
			}
			if at, err = at.Play(moves[random.IntN(len(moves))].Move); err != nil {
				t.Fatal(err)
			}
		}
	}
	if promotions == 0 {
		t.Error("no game reached a promotion")
	}
}

func FuzzTypedMove(f *testing.F) {
	var samples []string
	for _, c := range typedMoves {
		samples = append(samples, c[1])
	}
	fixtures.Seed(f, 5, samples...)
	// The ranks are the only digits, and no language changes them.
	digits := func(text string) string {
		return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' }), "")
	}
	f.Fuzz(func(t *testing.T, text string) {
		for code, language := range languages {
			readings := language.EnglishReadings(text)
			if len(readings) == 0 || len(readings) > 2 || len(readings) == 2 && readings[0] != text {
				t.Fatalf("%s: %q is read as %q", code, text, readings)
			}
			for _, changed := range append(readings, language.Move(text)) {
				if digits(changed) != digits(text) || code == "en" && changed != text {
					t.Errorf("%s: %q becomes %q", code, text, changed)
				}
			}
		}
	})
}

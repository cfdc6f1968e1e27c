package i18n

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
)

// Each pattern finds the IDs of messages in some source files: the typed constants, and the names that are written out.
func TestTheCatalogueHasEveryMessageThatIsAskedFor(t *testing.T) {
	for _, c := range []struct{ files, pattern, prefix string }{
		{"../refusal/*.go", `Reason = "(.*)"`, ""},
		{"../finding/finding.go", ` Kind = "(.*)"`, "finding."},
		{"../finding/finding.go", ` Frame = "(.*?)"`, "frame."},
		{"../finding/finding.go", ` Pattern = "(.*?)"`, "pattern."},
		{"../finding/purpose.go", ` Aim = "(.*)"`, "aim."},
		{"../game/outcome.go", ` Ending = "(.*)"`, "ending."},
		{"../game/notation.go", ` Form = "(.*?)"`, "spoken."},
		{"../app/drawoffer.go", ` DrawDeclined = "(.*)"`, "draw_declined."},
		{"*.go", `\.Text\("([a-z_.]*[a-z])",`, ""},
		{"messages/en.toml", `\b(?:t|plural|each) "([a-z_.]+)"`, ""},
	} {
		var source []byte
		paths, _ := filepath.Glob(c.files)
		for _, path := range paths {
			text, _ := os.ReadFile(path)
			source = append(source, text...)
		}
		matches := regexp.MustCompile(c.pattern).FindAllSubmatch(source, -1)
		if len(matches) < 3 {
			t.Errorf("%s has only %d of %s", c.files, len(matches), c.pattern)
		}
		for _, match := range matches {
			// Without its facts a message may fail, but not as one that is missing.
			if id := c.prefix + string(match[1]); strings.Contains(English.Text(id, struct{}{}), `"`+id+`" not found`) {
				t.Errorf("%s: %s", id, English.Text(id, struct{}{}))
			}
		}
	}
}

func TestEveryMotifIsListedAndHasATitleAndATip(t *testing.T) {
	for _, path := range []string{"../finding/finding.go", "../finding/purpose.go"} {
		source, _ := os.ReadFile(path)
		for _, match := range regexp.MustCompile(` Motif = "(.*)"`).FindAllSubmatch(source, -1) {
			if !slices.Contains(finding.Motifs, finding.Motif(match[1])) {
				t.Errorf("finding.Motifs lacks %s", match[1])
			}
		}
	}
	for _, motif := range finding.Motifs {
		if words := English.Text("weakness."+string(motif), nil) + English.Text("tip."+string(motif), nil); strings.Contains(words, "{{") {
			t.Error(words)
		}
	}
}

func TestEveryGameHasItsWordsAndIsFoundByItsTitle(t *testing.T) {
	games := registry.Games()
	for _, g := range games.Menu {
		about := g.About()
		found, _ := games.Lookup(English.Title(about))
		if words := English.Goal(about) + English.MoveHelp(about) + English.ColorName(about, game.Second, game.Colors{}); strings.Contains(words, "{{") || found == nil || found.About().ID != about.ID {
			t.Errorf("%s: %s", English.Title(about), words)
		}
	}
}

// The sentences are those of the first release, for findings that few games reach.
func TestRareFindings(t *testing.T) {
	queen, king := finding.Piece{Kind: "queen", Square: "d8"}, finding.Piece{Kind: "king", Square: "e8"}
	for want, f := range map[string]finding.Finding{
		"Bxb7 takes a pawn, but gives the opponent a pin and a promotion: after a1 b1, Re1 pins the queen on d8 to the king, and promotes the pawn. Black gains material worth 8 pawns.": {
			Kind: finding.Combination, Frame: finding.Poisoned, Move: "Bxb7", Captured: finding.Piece{Kind: "pawn"}, Color: "black", Gain: finding.Gain{Pawns: 8},
			Motifs: []finding.Motif{finding.Pin, finding.Promotion},
			Tactics: []finding.Tactic{
				{Motif: finding.Pin, Pattern: finding.Pins, Move: "Re1", After: []string{"a1", "b1"}, Pieces: []finding.Piece{queen, king}},
				{Motif: finding.Promotion, Pattern: finding.Promotes},
			},
		},
		"Kh1 allows a stalemate after Rg8 Kxg8: Black is not in check and has no legal move, so the game is drawn.": {
			Kind: finding.Stalemate, Move: "Kh1", Moves: []string{"Rg8", "Kxg8"}, Color: "black",
		},
		"h8 allows a four that cannot be blocked: after a1, b2 is forbidden to Black.": {
			Kind: finding.UnblockableFour, Frame: finding.Allows, Move: "h8", Moves: []string{"a1"}, Points: []string{"b2"},
		},
		"Kxa1 ends the game in a draw (insufficient material), where Kb1 keeps the upper hand.": {
			Kind: finding.EndsInDraw, Move: "Kxa1", Better: "Kb1", Ending: string(game.InsufficientMaterial),
		},
	} {
		if got := English.Finding(f); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

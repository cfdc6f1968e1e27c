package opening

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/mnktest"
	"github.com/plywood-games/plywood/internal/refusal"
)

// play returns the state after some moves, and who made each: 1 for the player who started, or 2.
func play(t *testing.T, rule Rule, moves string) (s State, players string, err error) {
	rules := mnktest.Renju
	if rule == Swap2 {
		rules = mnktest.Gomoku
	}
	s = Start(mnktest.Board(t, rules, ""), rule)
	for text := range strings.FieldsSeq(moves) {
		var m Move
		var isPoint bool
		if m.Point, isPoint = mnk.ParsePoint(text); !isPoint {
			m.Choice = Choice(text)
		}
		if (s.Mover() == mnk.White) != s.Swapped {
			players += "2"
		} else {
			players += "1"
		}
		if s, err = s.Play(m); err != nil {
			break
		}
	}
	return s, players, err
}

const tenOffers = "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10"

func TestWhoMakesEachMove(t *testing.T) {
	for _, c := range []struct {
		rule           Rule
		moves, players string
		stones         int
	}{
		{Swap2, "a1 b5 c9 white d4 e5", "111221", 5},
		{Swap2, "a1 b5 c9 black d4 e5", "111212", 5},
		{Swap2, "a1 b5 c9 add d4 e5 white f6 g7", "111222112", 7},
		{Swap2, "a1 b5 c9 add d4 e5 black f6 g7", "111222121", 7},
		{RIF, "h8 h9 j10 white a1 i9 g7 g7 b2 c3", "1112211221", 7},
		{RIF, "h8 h9 j10 black a1 i9 g7 i9 b2 c3", "1112122112", 7},
		{Taraguchi10, "h8 white h9 black j10 white k11 black l12 white a1", "12211221122", 6},
		{Taraguchi10, "h8 black h9 white j10 black k11 white l12 black a1", "12121212121", 6},
		{Taraguchi10, "h8 white h9 black j10 white k11 offer " + tenOffers + " a7 b1", "12211221111111111122", 6},
	} {
		s, players, err := play(t, c.rule, c.moves)
		if err != nil || players != c.players || s.Task != Done || s.Stones() != c.stones {
			t.Errorf("%s %s: %s, to %q with %d stones (%v)", c.rule, c.moves, players, s.Task, s.Stones(), err)
		}
	}
}

func TestWhatEachRuleRefuses(t *testing.T) {
	for _, c := range []struct {
		rule  Rule
		moves string
		want  refusal.Reason
	}{
		{RIF, "h9", refusal.OutsideSquare},
		{RIF, "h8 h10", refusal.OutsideSquare},
		{RIF, "h8 h9 k8", refusal.OutsideSquare},
		{RIF, "h8 h9 h9", refusal.CellTaken},
		{RIF, "h8 black", refusal.NoChoiceNow},
		{RIF, "h8 h9 j10 add", refusal.ChooseFirst},
		{RIF, "h8 h9 j10 a1", refusal.ChooseFirst},
		{RIF, "h8 h9 j10 white a1 i9 i9", refusal.SameOffer},
		{RIF, "h8 h9 j10 white a1 i9 g7 g8", refusal.NotOffered},
		{RIF, "h8 h9 h10 white h7 i9 g9", refusal.SameOffer},
		// These stones make a square, whose axis runs between two columns or rows of the board.
		{RIF, "h8 h9 i8 white i9 g8 j8", refusal.SameOffer},
		{Swap2, "a1 b5 c9 add d4 e5 add", refusal.ChooseFirst},
		{Taraguchi10, "h8 white h9 black j10 white l8", refusal.OutsideSquare},
		{Taraguchi10, "h8 white h9 black j10 offer", refusal.ChooseFirst},
		{Taraguchi10, "h8 white h9 black j10 white k11 black m8", refusal.OutsideSquare},
	} {
		if _, players, err := play(t, c.rule, c.moves); !errors.Is(err, c.want) || len(players) != len(strings.Fields(c.moves)) {
			t.Errorf("%s %s: %v at move %d", c.rule, c.moves, err, len(players))
		}
	}
}

// The 8 second stones and 23 third ones make 26 openings, and only those that lie on one line have no mirror image.
func TestEveryRenjuOpeningHasAName(t *testing.T) {
	counts := map[string]int{}
	first, _, _ := play(t, RIF, "h8")
	for _, m := range first.Moves() {
		second, _ := first.Play(m)
		for _, m := range second.Moves() {
			third, _ := second.Play(m)
			counts[Name(&third.Board)]++
		}
	}
	inLine := []string{"Kansei (D1)", "Shogetsu (D8)", "Zuisei (D11)", "Chosei (I1)", "Shagetsu (I11)", "Suisei (I13)"}
	for name, count := range counts {
		if name == "" || len(counts) != 26 || (count == 4) != slices.Contains(inLine, name) || count != 4 && count != 8 {
			t.Errorf("%q comes up %d times, among %d names", name, count, len(counts))
		}
	}
	for moves, want := range map[string]string{
		"h8 h9 i9": "Kagetsu (D4)", "h8 g8 g7": "Kagetsu (D4)", "h8 i9 i7": "Hogetsu (I7)", "h8 g7 f9": "Suigetsu (I4)", "h8 h7 f6": "Sosei (D3)",
		"h8 h9": "", "h8 h10 i9": "", "g8 g9 h9": "", "h8 h9 k8": "", "h8 h9 i9 a1": "",
	} {
		if got := Name(new(mnktest.Board(t, mnktest.Renju, moves))); got != want {
			t.Errorf("%s is %q, not %q", moves, got, want)
		}
	}
}

// The text is some stones, and on a second line a stage.
func FuzzStage(f *testing.F) {
	fixtures.Seed(f, 25, "\nrif", "h8 h9 j10\ntaraguchi10 choose", "h8 h9 j10 a1\nrif keep i9 g7", "h8 h9 h10 h7\ntaraguchi10 offer i9 a1 b1")
	f.Fuzz(func(t *testing.T, text string) {
		moves, stage, _ := strings.Cut(text, "\n")
		b := mnktest.Board(t, mnktest.Renju, "")
		for name := range strings.FieldsSeq(moves) {
			p, _ := mnk.ParsePoint(name)
			if next, err := b.Play(p); err == nil {
				b = next
			}
		}
		s, err := ParseStage(b, stage)
		if err != nil {
			fixtures.MustBeSafe(t, err.Error())
			return
		}
		if again, err := ParseStage(b, s.Stage()); err != nil || fmt.Sprint(again) != fmt.Sprint(s) || len(s.Moves()) == 0 {
			t.Fatalf("%q is read as %q, and that as %q (%v)", stage, s.Stage(), again.Stage(), err)
		}
	})
}

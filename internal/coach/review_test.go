package coach

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/engines"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
)

func TestAReviewIsTheSameOnAnyNumberOfCores(t *testing.T) {
	if testing.Short() {
		t.Skip("long searches")
	}
	set := engines.NewSet(3, 1, game.Aids{})
	t.Cleanup(func() { must(0, set.Close()) })
	for id, moves := range map[string]string{"chess": "e4 e5 Nf3 f6 Bc4 Nc6 O-O d6 h3", "gomoku": "h8 h7 g8 f8 i8 f7"} {
		tree := lastMoves(id, "", moves, len(strings.Fields(moves)))
		one, three := must(New(set, 1).Review(t.Context(), tree, nil)), must(New(set, 3).Review(t.Context(), tree, nil))
		if !reflect.DeepEqual(one.Moves, three.Moves) || !slices.Equal(one.Chances, three.Chances) {
			t.Errorf("%s: %v and %v", id, one.Chances, three.Chances)
		}
	}
}

func TestQuietFaultsAndDrawsAreNamed(t *testing.T) {
	if testing.Short() {
		t.Skip("long searches")
	}
	c := newCoach(t)
	for _, want := range []struct {
		motif        finding.Motif
		setup, moves string
	}{
		{finding.KingSafety, "", "e4 e5 Ke2"},
		{finding.PawnWeakness, "rn1qk2r/pp1b1ppp/2pbpn2/3p4/3P4/2N1PN2/PPP1BPPP/R1BQR1K1 b kq - 7 7", "Na6"},
		{finding.Centre, "r1bqkbnr/pppp2pp/2n5/4pP2/8/1P3N2/P1PP1PPP/RNBQKB1R b KQkq - 0 4", "Nf6"},
		{finding.Material, "", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 h6"},
		{finding.Motif(game.Repetition), "6k1/8/8/8/8/8/R7/6K1 b", "Kh8 Ra1 Kg8 Ra2 Kh8 Ra1 Kg8 Ra2"},
	} {
		tree := lastMoves("chess", want.setup, want.moves, 1)
		if m := must(c.Review(t.Context(), tree, nil)).Moves[0]; !m.Fault.Names(want.motif) {
			t.Errorf("%s after %s: %v, %s", want.motif, want.moves, m.Judgement, sentence(m.Fault))
		}
	}
}

// Légal's mate: the queen is given up for a mate in two, and taking it loses the game.
func TestTheDecidingMoveIsFoundAndASacrificePraised(t *testing.T) {
	c := newCoach(t)
	legal := must(c.Review(t.Context(), lastMoves("chess", "", "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1 Bxf7+ Ke7 Nd5#", 6), nil))
	if course := legal.Course(); course.Shape != Decided || !slices.Contains([]string{"g6", "Bxd1"}, legal.Node(course.Ply+1).Label) || !legal.Moves[4].WasLost {
		t.Errorf("%+v", course)
	}
	smothered := must(c.Review(t.Context(), lastMoves("chess", "q4r1k/6pp/7N/3Q4/8/8/8/6K1 w", "Qg8+", 1), nil))
	if praise := smothered.Moves[0].Praise; praise.Kind != finding.Sacrifice {
		t.Errorf("%+v", praise)
	}
}

// RIF's rule 9: j8 would give Black two open threes.
func TestAForbiddenBlockIsNamed(t *testing.T) {
	r := lastMoves("renju", "", "h8 k9 i8 l10 j9 m11 j10 i7", 0)
	if hint := must(newCoach(t).HintFor(t.Context(), r.Game, r.After(0), "h7")); !strings.Contains(sentence(hint.Merit), "j8 is forbidden to Black") {
		t.Errorf("%+v", hint)
	}
}

// After 12. i7 White wins by fours from h5, which a threat search confirms. Black's blunders before it left the game open.
func TestTheTurningPointIsTheMoveThatIsNeverRecoveredFrom(t *testing.T) {
	const moves = "h8 h7 g8 f8 i8 f7 j8 k8 g7 f6 f9 f5 f4 g9 g6 g4 g5 h10 e7 j7 i11 h6 i7 h3 e6 h5 i6 h4"
	r := must(newCoach(t).Review(t.Context(), lastMoves("gomoku", "", moves, 10), nil))
	course := r.Course()
	if course.Shape != Decided || r.Node(course.Ply+1).Label != "i7" || !slices.Contains(r.TurningPoints(), course.Ply) {
		t.Errorf("%+v, %v", course, r.TurningPoints())
	}
	if last := r.Moves[8]; !last.WasLost || last.Judgement != OK {
		t.Errorf("against two fours every move loses, but %+v", last)
	}
}

func TestABlunderDecidesAGameThatWasWorseFromTheStart(t *testing.T) {
	r := Review{Tree: lastMoves("gomoku", "", "h8 a1 i8", 3), Moves: make([]Move, 3), Chances: []float64{75, 75, 95, 96}}
	r.Moves[1].Color = game.Second
	for judgement, want := range map[Judgement]Course{Blunder: {Decided, 1}, Inaccuracy: {Shape: Gradual}} {
		if r.Moves[1].Judgement = judgement; r.Course() != want {
			t.Errorf("after %v: %+v", judgement, r.Course())
		}
	}
}

func TestOnlyANearMateCountsInADecidedPosition(t *testing.T) {
	for _, c := range []struct {
		best, played game.Score
		want         bool
	}{
		{game.Score{MateIn: 8}, game.Score{Centipawns: 2500}, true},
		{game.Score{MateIn: 2}, game.Score{Centipawns: 2500}, false},
		{game.Score{MateIn: 8}, game.Score{Centipawns: 400}, false},
		{game.Score{Centipawns: -2500}, game.Score{MateIn: -8}, true},
		{game.Score{Centipawns: -2500}, game.Score{MateIn: -1}, false},
	} {
		if got := isAsGoodAsMated(c.best, c.played); got != c.want {
			t.Errorf("%+v", c)
		}
	}
}

// The end of Réti v Tartakower, 1910. Black's only move loses to a double check.
func TestAPositionThatIsLostAnywayShowsItsMate(t *testing.T) {
	tree := lastMoves("chess", "rnb1kb1r/pp3ppp/2p5/4q3/4n3/3Q4/PPPB1PPP/2KR1BNR w kq", "Qd8+ Kxd8", 1)
	m := must(newCoach(t).Review(t.Context(), tree, nil)).Moves[0]
	if m.Judgement != OK || m.Defeat.MateIn != 2 || !m.Defeat.Names(finding.DoubleCheck) {
		t.Errorf("%v: %+v", m.Judgement, m.Defeat)
	}
}

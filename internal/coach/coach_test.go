package coach

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/engines"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/i18n/messages"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newCoach(t *testing.T) *Coach {
	set := engines.NewSet(2, 1, game.Aids{})
	t.Cleanup(func() { must(0, set.Close()) })
	return New(set, 2)
}

// lastMoves returns a game that starts after all but the last of the moves.
func lastMoves(id, setup, moves string, count int) game.Tree {
	g := must(registry.Games().Find(id))
	start := must(g.Start(setup))
	steps := must(game.PlayList(g, start, moves))
	if before := len(steps) - count; before > 0 {
		start, steps = steps[before-1].Position, steps[before:]
	}
	return game.TreeOf(g, start, steps)
}

// sentence is what i18n.Printer.Finding gives; that package imports this one.
func sentence(e game.Explanation) string {
	if e.Frame != "" {
		return messages.English.Text("frame."+string(e.Frame), e.Finding)
	}
	return messages.English.Text("finding."+string(e.Kind), e.Finding)
}

func TestFormulasGiveLichesssValues(t *testing.T) {
	for want, got := range map[float64]float64{
		59.10: ChessCurve.WinChance(game.Score{Centipawns: 100}), 75.11: ChessCurve.WinChance(game.Score{Centipawns: 300}), 80.82: moveAccuracy(5), 64.58: moveAccuracy(10), 51.52: moveAccuracy(15),
	} {
		if math.Abs(got-want) > 0.006 {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	cp, mate := func(n int) game.Score { return game.Score{Centipawns: n} }, func(n int) game.Score { return game.Score{MateIn: n} }
	for _, c := range []struct {
		best, played game.Score
		want         Judgement
	}{
		{cp(0), cp(-50), OK}, {cp(0), cp(-60), Inaccuracy}, {cp(0), cp(-115), Mistake}, {cp(0), cp(-175), Blunder}, {cp(2000), cp(750), Inaccuracy},
		{cp(-700), mate(-3), Blunder}, {cp(-701), mate(-3), Mistake}, {cp(-1000), mate(-3), Inaccuracy},
		{mate(2), cp(700), Blunder}, {mate(2), cp(701), Mistake}, {mate(2), cp(1000), Inaccuracy}, {mate(2), mate(9), OK}, {mate(-9), mate(-1), OK}, {mate(2), mate(-2), Blunder},
	} {
		if got := ChessCurve.Judge(c.best, c.played); got != c.want {
			t.Errorf("%+v: %v", c, got)
		}
	}
}

func TestTextbookFaultsAreNamed(t *testing.T) {
	if testing.Short() {
		t.Skip("long searches")
	}
	c := newCoach(t)
	for _, want := range []struct{ motif, says, id, setup, moves string }{
		{"hanging piece", "the bishop on a6 undefended", "chess", "", "e4 e5 Ba6"},
		{"losing exchange", "a queen for a pawn", "chess", "", "e4 e5 Qh5 Nc6 Qxe5+"},
		{"fork", "Nc7+ attacks the king and the rook on a8", "chess", "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 b", "h6"},
		{"pin", "Bb5 pins the queen on c6 to the king", "chess", "4k3/p1q2ppp/8/8/P7/8/5PPP/1R3BK1 b", "Qc6"},
		{"skewer", "with the queen on a7 behind it", "chess", "8/q7/4k3/8/8/8/5PP1/5K1R b", "Kd7"},
		{"discovered attack", "discovered check from the queen on e2", "chess", "", "e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2 Nf6"},
		{"promotion", "promotes", "chess", "8/P4ppk/7p/8/8/7P/r4PP1/6K1 b", "Rb2"},
		{"mate", "Qxf7#", "chess", "", "e4 e5 Bc4 Nc6 Qh5 Nf6"},
		{"mate", "misses checkmate: Qxf7#", "chess", "", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qf3"},
		{"back-rank mate", "Re8#", "chess", "r5k1/5ppp/8/8/8/7P/5PP1/4R1K1 b", "Ra2"},
		{"hanging piece", "misses a free queen", "chess", "", "e4 e5 Nf3 Qh4 a3"},
		{"stalemate", "Qb6 is stalemate", "chess", "k7/8/8/8/8/8/8/KQ6 w", "Qb6"},
		{"missed win", "c1 makes three in a row", "tictactoe", "", "a1 a2 b1 b2 a3"},
		{"missed block", "plays c1", "tictactoe", "", "a1 b2 b1 a3"},
		{"double threat", "", "tictactoe", "", "a1 b2 c3 c1"},
		{"open three", "open four", "gomoku", "", "h8 h9 i8 i9 j8 a1"},
	} {
		review := must(c.Review(t.Context(), lastMoves(want.id, want.setup, want.moves, 1), nil))
		m := review.Moves[0]
		if !m.Fault.Names(finding.Motif(want.motif)) || !strings.Contains(sentence(m.Fault), want.says) || len(review.FaultLine(0)) != len(m.Fault.Line) {
			t.Errorf("%s after %s: %v, %+v", want.motif, want.moves, m.Judgement, sentence(m.Fault))
		}
	}
}

// The expected values are from a Python transcription of Lichess's published formulas.
func TestGameAccuracyIsLichesss(t *testing.T) {
	var long []float64
	for ply := range 46 {
		long = append(long, float64(30+ply*ply*7%41))
	}
	for want, chances := range map[[2]float64][]float64{{32.09781, 12.09935}: {50, 50, 60, 30, 30.5, 2.5, 97.5}, {80.74473, 73.65129}: long} {
		var moves []Move
		for ply := range len(chances) - 1 {
			moves = append(moves, Move{Assessment: Assessment{Color: game.Color(ply % 2), Accuracy: moveAccuracy((chances[ply] - chances[ply+1]) * float64(1-ply%2*2))}})
		}
		if got := gameAccuracy(chances, moves); math.Abs(got[0]-want[0])+math.Abs(got[1]-want[1]) > 1e-4 {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestASecondReviewAddsNoNotes(t *testing.T) {
	annotate := func(file string) string {
		found := slices.Collect(format.Read(strings.NewReader(file), registry.Games(), must(registry.Games().Find("tictactoe"))))
		if len(found) != 1 || found[0].Err != nil || found[0].Tree.Game.Setup(found[0].Tree.Position()) != "xo1/ox1/2x o" {
			t.Fatalf("%+v from\n%s", found, file)
		}
		review := must(newCoach(t).Review(t.Context(), found[0].Tree, nil))
		if !slices.Equal(review.TurningPoints(), []int{1}) {
			t.Errorf("turning points: %v", review.TurningPoints())
		}
		return string(pgn.Encode(review.Annotated(func(m Move) (string, string) { return m.Judgement.String() + ".", sentence(m.Fault) })))
	}
	first := annotate("1. b2 b1 {my note} 2. a1 a2 3. c3")
	if second := annotate(first); second != first || !strings.Contains(first, "b1 $4 {my note}") {
		t.Errorf("%s\nbecame\n%s", first, second)
	}
}

func TestAReviewCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := newCoach(t).Review(ctx, lastMoves("chess", "", "e4 e5 Nf3 Nc6 Bb5 a6", 6), func(float64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

// exactValue returns 1, 0 or -1 for the side to move.
func exactValue(p game.Position) int {
	best := -1
	if p.Outcome().Result == game.Draw {
		return 0
	}
	for _, m := range p.Moves() {
		best = max(best, -exactValue(must(p.Play(m))))
	}
	return best
}

func TestTreesPassScoresUpAndAreExactInTicTacToe(t *testing.T) {
	c := newCoach(t)
	for id, moves := range map[string]string{"tictactoe": "a1 b2 c3", "chess": "e4 e5 Bc4 Nc6 Qh5"} {
		if id == "chess" && testing.Short() {
			continue
		}
		r := lastMoves(id, "", moves, 0)
		forRoot := func(player game.Player) int {
			if player == r.After(0).Turn().Player {
				return 1
			}
			return -1
		}
		var check func(branches []Branch)
		check = func(branches []Branch) {
			for _, b := range branches {
				if sign := forRoot(b.Turn.Player); sign*rank(b.Score) > sign*rank(branches[0].Score) {
					t.Errorf("%s is better than the choice, %s", b.Label, branches[0].Label)
				}
				if len(b.Replies) > 0 && (b.Score.Centipawns != b.Replies[0].Score.Centipawns || b.Score.MateIn != b.Replies[0].Score.MateIn && b.Score.MateIn*b.Replies[0].Score.MateIn != 0 || b.Score.Forced() != b.Replies[0].Score.Forced()) {
					t.Errorf("%s has %+v, and its best reply %+v", b.Label, b.Score, b.Replies[0].Score)
				}
				if id == "tictactoe" && (b.Score.Proven == game.Unknown || b.Score.Forced() != forRoot(b.Position.Turn().Player)*exactValue(b.Position)) {
					t.Errorf("%s: %+v", r.Game.Setup(b.Position), b.Score)
				}
				check(b.Replies)
			}
		}
		branches := must(c.Minimax(t.Context(), r.Game, r.After(0)))
		check(branches)
		if len(branches) < 3 {
			t.Errorf("%s: %d branches", id, len(branches))
		}
	}
}

func TestAHintNamesARunOfFours(t *testing.T) {
	// White's open three leaves Black no time for anything but fours.
	r := lastMoves("gomoku", "", "d4 c4 e4 g3 f4 k13 g5 l13 g6 m13 f7 a15 d7 a1", 0)
	hint := must(newCoach(t).Hint(t.Context(), r.Game, r.After(0)))
	if !strings.Contains(sentence(hint.Merit), "run of fours: each of ") || hint.Merit.Moves[0] != hint.Move.Label {
		t.Errorf("%+v", hint)
	}
}

func TestATradeIsNotCalledAWin(t *testing.T) {
	for moves, line := range map[string][]game.Move{"e4 d5": {"e4d5", "g8f6", "d2d4"}, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6": {"d7c6", "e1g1"}} {
		r := lastMoves("chess", "", moves, 0)
		if found := r.Game.Merit(r.After(0), game.Line{Moves: line}); found.Motifs != nil {
			t.Errorf("%s: %+v", moves, found)
		}
	}
}

// An engine may take its time over a trapped piece, so the line is given.
func TestABishopThatTakesTheRooksPawnIsTrapped(t *testing.T) {
	r := lastMoves("chess", "2kr4/ppp2ppp/8/8/8/4B3/PPP2PPP/2K1R3 w", "", 0)
	found := r.Game.Fault(r.After(0), game.Line{Moves: []game.Move{"e3a7", "b7b6", "a7b6", "c7b6"}, Score: game.Score{Centipawns: -200}},
		game.Line{Moves: []game.Move{"b2b3", "b7b6"}}, func(game.Position, uint64) game.Line { return game.Line{} })
	if !slices.Equal(found.Motifs, []finding.Motif{"trapped piece"}) || !strings.Contains(sentence(found), "b6 leaves the bishop on a7 trapped") {
		t.Errorf("%+v", found)
	}
}

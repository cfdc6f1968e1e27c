package threat

import (
	"math/rand/v2"
	"testing"

	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/mnktest"
	"github.com/plywood-games/plywood/internal/mnk/pattern"
)

// winsByFours goes by the rules alone: it tries every move, and every reply to one that threatens to win.
func winsByFours(b *mnk.Board, known map[mnk.Stones]bool) bool {
	us := b.Turn()
	if wins, found := known[b.Stones()]; found || mnktest.CanWin(b, us) {
		return wins || !found
	}
	for _, four := range b.Moves() {
		next, _ := b.Play(four)
		wins := mnktest.CanWin(&next, us) && !mnktest.CanWin(&next, us.Other())
		for i, replies := 0, next.Moves(); wins && i < len(replies); i++ {
			after, _ := next.Play(replies[i])
			wins = winsByFours(&after, known)
		}
		if known[b.Stones()] = wins; wins {
			return true
		}
	}
	return false
}

// checkWin plays a line by the rules. It has to end in the attacker's five, or in a four whose block is forbidden.
func checkWin(t *testing.T, b mnk.Board, board *pattern.Board, line []pattern.Cell) {
	start, us := b.Diagram(), b.Turn()
	for _, c := range line {
		b = mnktest.After(t, &b, board.Point(c))
	}
	wins := b.WinningRow() != nil
	for p := range b.Points() {
		_, taken := b.At(p)
		wins = wins || !taken && b.Wins(us, p) && b.Foul(p) != mnk.NoFoul
	}
	if !wins || b.Turn() == us {
		t.Errorf("%s: the line ends in %s", start, b.Diagram())
	}
}

func TestTheFinderMissesNoVCFAndItsLinesWin(t *testing.T) {
	random, long, byThreats := rand.New(rand.NewPCG(1, 1)), 0, 0
	for _, variant := range []mnk.Variant{mnk.Freestyle, mnk.Exact, mnk.Renju, mnk.Caro} {
		rules := mnk.Rules{Width: 8, Height: 7, K: 5, Variant: variant}
		board := pattern.NewBoard(rules)
		finder := NewFinder(board, func(uint64) bool { return false })
		for range 25 {
			b := mnktest.Random(t, rules, 32+random.IntN(8), false, random)
			board.Load(b.Stones(), b.Turn())
			vcf, vct := finder.VCF(), finder.VCT()
			if want := winsByFours(&b, map[mnk.Stones]bool{}); want != (vcf.Line != nil) || want && vct.Line == nil || vcf.Stopped {
				t.Errorf("%v %s: a VCF is %t, and the lines are %v and %v", variant, b.Diagram(), want, vcf.Line, vct.Line)
			}
			for _, win := range []Win{vcf, vct} {
				if win.Line != nil {
					checkWin(t, b, board, win.Line)
				}
			}
			if len(vcf.Line) > 5 {
				long++
			} else if vcf.Line == nil && vct.Line != nil {
				byThreats++
			}
		}
	}
	if long == 0 || byThreats == 0 {
		t.Errorf("the positions have %d long wins by fours, and %d by threats alone", long, byThreats)
	}
}

// After h8, the block on i8 loses to h11. In caro j8 stops the four too, and makes White's own open four.
func TestACaroVCFMustBeatTheBlockAtTheFarEnd(t *testing.T) {
	for variant, wins := range map[mnk.Variant]bool{mnk.Exact: true, mnk.Caro: false} {
		rules := mnk.Rules{Width: 15, Height: 15, K: 5, Variant: variant}
		b, board := mnktest.Board(t, rules, "e8 d8 f8 j9 g8 j10 h9 j11 h10 a1"), pattern.NewBoard(rules)
		board.Load(b.Stones(), b.Turn())
		if line := NewFinder(board, func(uint64) bool { return false }).VCF().Line; wins != (line != nil) {
			t.Errorf("%v: the line is %v", variant, line)
		}
	}
}

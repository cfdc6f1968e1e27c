package player

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/mnk"
	"github.com/plywood-games/plywood/internal/mnk/mnktest"
)

// A script gives a cell's worth from how many rows of K through it have so many stones of one side alone. It looks one move ahead.
type script func(own, other []int) float64

func weighted(counts []int, base float64) (sum float64) {
	for _, count := range slices.Backward(counts[1:]) {
		sum = sum*base + float64(count)
	}
	return sum
}

func longest(counts []int) (stones int) {
	for i, count := range counts {
		if count > 0 {
			stones = i
		}
	}
	return stones
}

var scripts = []struct {
	name  string
	worth script
}{
	{"blocker", func(own, other []int) float64 { return float64(min(longest(own)+longest(other), 1)) }},
	{"builder", func(own, _ []int) float64 { return weighted(own, 8) }},
	{"counter", func(own, other []int) float64 { return weighted(own, 8) + 0.9*weighted(other, 8) }},
}

// move takes a win and blocks a loss, and otherwise the cell that is worth most.
func (worth script) move(b *mnk.Board, random *rand.Rand) (best mnk.Point) {
	rules, stones, top := b.Rules(), b.Stones(), -1.0
	for _, m := range b.Moves() {
		own, other := make([]int, rules.K), make([]int, rules.K)
		for _, d := range mnk.Directions {
			for start := 1 - rules.K; start <= 0; start++ {
				if !rules.Contains(m.Step(d, start)) || !rules.Contains(m.Step(d, start+rules.K-1)) {
					continue
				}
				var counts [2]int
				for i := range rules.K {
					for side := range mnk.Side(2) {
						if stones.Has(side, m.Step(d, start+i)) {
							counts[side]++
						}
					}
				}
				if mine, theirs := counts[b.Turn()], counts[b.Turn().Other()]; theirs == 0 {
					own[mine]++
				} else if mine == 0 {
					other[theirs]++
				}
			}
		}
		value := worth(own, other) + random.Float64()/2 + float64(own[0])/100
		if own[rules.K-1] > 0 && b.Wins(b.Turn(), m) {
			return m
		} else if other[rules.K-1] > 0 && b.Wins(b.Turn().Other(), m) {
			value += 1e9
		}
		if value > top {
			best, top = m, value
		}
	}
	return best
}

// against returns the wins and the losses of a level, with the colours changing from game to game.
func against(t *testing.T, p *Player, rules mnk.Rules, level, games int, opponent func(*mnk.Board, *rand.Rand) mnk.Point) (wins, losses int) {
	random := rand.New(rand.NewPCG(uint64(games), uint64(level)))
	for number := range games {
		b, side := mnktest.Board(t, rules, ""), mnk.Side(number%2)
		for !b.Over() {
			if b.Turn() == side {
				b = mnktest.After(t, &b, p.Choose(t.Context(), &b, level, testLimits, random))
			} else {
				b = mnktest.After(t, &b, opponent(&b, random))
			}
		}
		if b.WinningRow() != nil && b.Turn() == side {
			losses++
		} else if b.WinningRow() != nil {
			wins++
		}
	}
	return wins, losses
}

// With PLYWOOD_LONG and -v, this prints the table of docs/performance.md.
func TestALevelsNameIsTrueAgainstScripts(t *testing.T) {
	const beginner, strong = 2, 7
	games := fixtures.Scale(8, 200)
	for name, rules := range map[string]mnk.Rules{"tictactoe": mnktest.TicTacToe, "gomoku": mnktest.Gomoku, "renju": mnktest.Renju} {
		t.Run(name, func(t *testing.T) {
			p := newPlayer(t, rules)
			for level := 1; level < MaxLevel; level++ {
				row := fmt.Sprint("level ", level)
				for _, s := range scripts {
					wins, losses := against(t, p, rules, level, games, s.worth.move)
					row += fmt.Sprintf(" | %s +%d -%d", s.name, wins, losses)
					if level >= strong && losses > games/40 || level <= beginner && s.name != "blocker" && wins >= losses {
						t.Errorf("the name is not true: %s", row)
					}
				}
				if level > 1 && games > 100 {
					wins, losses := against(t, p, rules, level, games, func(b *mnk.Board, random *rand.Rand) mnk.Point {
						return p.Choose(t.Context(), b, level-1, testLimits, random)
					})
					row += fmt.Sprintf(" | the level below +%d -%d", wins, losses)
				}
				t.Log(row)
			}
		})
	}
}

package opening

import (
	"fmt"

	"github.com/plywood-games/plywood/internal/mnk"
)

// renjuOpenings holds the direct and the indirect openings in the Renju International Federation's order. The first stone is on h8.
var renjuOpenings = [2]struct {
	letter, second string
	thirds         [13]struct{ name, point string }
}{
	{"D", "h9", [...]struct{ name, point string }{
		{"Kansei", "h10"}, {"Keigetsu", "i10"}, {"Sosei", "j10"}, {"Kagetsu", "i9"}, {"Zangetsu", "j9"}, {"Ugetsu", "i8"}, {"Kinsei", "j8"},
		{"Shogetsu", "h7"}, {"Kyugetsu", "i7"}, {"Shingetsu", "j7"}, {"Zuisei", "h6"}, {"Sangetsu", "i6"}, {"Yusei", "j6"},
	}},
	{"I", "i9", [...]struct{ name, point string }{
		{"Chosei", "j10"}, {"Kyogetsu", "j9"}, {"Kosei", "j8"}, {"Suigetsu", "j7"}, {"Ryusei", "j6"}, {"Ungetsu", "i8"}, {"Hogetsu", "i7"},
		{"Rangetsu", "i6"}, {"Gingetsu", "h7"}, {"Myojo", "h6"}, {"Shagetsu", "g7"}, {"Meigetsu", "g6"}, {"Suisei", "f6"},
	}},
}

// Name returns that of a renju board with three stones, in any rotation or reflection: "Kagetsu (D4)". Any other board has none.
func Name(b *mnk.Board) string {
	rules, stones := b.Rules(), b.Stones()
	if rules.Variant != mnk.Renju || b.Empty() != rules.Width*rules.Height-3 || b.Turn() != mnk.White || !stones.Has(mnk.Black, rules.Centre()) {
		return ""
	}
	for orientation := range orientations {
		has := func(side mnk.Side, name string) bool {
			p, _ := mnk.ParsePoint(name) // the table's points are right
			return stones.Has(side, rules.Centre().Step(turned(p.Step(mnk.Point{X: 7, Y: 7}, -1), orientation), 1))
		}
		for _, family := range renjuOpenings {
			if !has(mnk.White, family.second) {
				continue
			}
			for i, third := range family.thirds {
				if has(mnk.Black, third.point) {
					return fmt.Sprintf("%s (%s%d)", third.name, family.letter, i+1)
				}
			}
		}
	}
	return ""
}

package gomocup

import (
	"context"
	"fmt"

	"github.com/plywood-games/plywood/internal/mnk"
)

// yxBoard is BOARD without a move.
func (b *brain) yxBoard(context.Context, string) (string, error) {
	next, err := b.readPosition("YXBOARD", position.withLine)
	if err != nil {
		return "", err
	} else if next.rules.K == 0 {
		return "", errNotStarted
	}
	b.position = next
	return "", nil
}

// yxStop has no reply of its own. If a search was running, think has seen the command and ended it.
func (*brain) yxStop(context.Context, string) (string, error) { return "", nil }

// yxShowForbid lists the points that renju forbids. There are none while White is to move.
func (b *brain) yxShowForbid(context.Context, string) (string, error) {
	rules := b.position.rules
	if rules.K == 0 {
		return "", errNotStarted
	}
	stones, _ := b.position.coloured()
	lead := 0
	for _, s := range b.position.stones {
		if stones.Has(mnk.Black, s.Point) {
			lead++
		} else {
			lead--
		}
	}
	reply := []byte("FORBID ")
	for i := 0; i < rules.Width*rules.Height && b.settings.variant == mnk.Renju && lead != 1; i++ {
		if p := (mnk.Point{X: i % rules.Width, Y: i / rules.Width}); !stones.Taken(p) && stones.BlackFoul(rules, p) != mnk.NoFoul {
			reply = fmt.Appendf(reply, "%02d%02d", p.X, p.Y)
		}
	}
	return string(reply) + ".", nil
}

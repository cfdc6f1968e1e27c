package chess

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// A trailing space sends a move the long way round.
func TestTheQuickWayReadsAsTheLongWayDoes(t *testing.T) {
	random, quick := rand.New(rand.NewPCG(1, 1)), 0
	var texts []string
	for range 6 {
		for game := NewGame(Start()); game.Ending() == NotOver; {
			p, moves := game.Position, game.Position.LegalMoves()
			for _, m := range moves {
				texts = append(texts, p.SAN(m), strings.ReplaceAll(p.SAN(m), "x", ""))
			}
			// Moves of earlier positions are near misses here.
			texts = texts[max(len(texts)-300, 0):]
			for _, text := range texts {
				if m := p.parseStrict(text); m != NoMove {
					quick++
					if long, err := p.ParseMove(text + " "); long != m {
						t.Fatalf("%s in %s: %v, but %v, %v", text, p.FEN(), m, long, err)
					}
				}
			}
			game, _ = game.Play(moves[random.IntN(len(moves))])
		}
	}
	if quick == 0 {
		t.Error("the quick way was never taken")
	}
}

package tactics

import (
	"reflect"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/finding"
)

func lineOf(t *testing.T, p chess.Position, moves string, points int) Line {
	line := Line{Centipawns: points}
	for text := range strings.FieldsSeq(moves) {
		m, err := p.ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		line.Moves, p = append(line.Moves, m), *after(&p, m)
	}
	return line
}

func TestAPawnGivenBackLaterDoesNotHideAWonQueen(t *testing.T) {
	p, _ := chess.ParseFEN("rnbqkb1r/pppp1ppp/8/4N3/4n3/8/PPPPQPPP/RNB1KB1R b KQkq - 1 4", chess.Standard)
	played := lineOf(t, p, "Nf6 Nc6+ Qe7 Nxe7 Bxe7 Kd1 Nc6 g4 a6 c3 Nxg4 Qe1 Nf6", -470)
	got := Fault(&p, played, lineOf(t, p, "Qe7 Qxe4 d6 d4 dxe5", -70))
	check := finding.Tactic{Motif: finding.DiscoveredAttack, Pattern: finding.DiscoversCheck, Move: "Nc6+", Pieces: []finding.Piece{{Kind: "queen", Square: "e2"}}}
	gain := finding.Gain{Won: []finding.Count{{Kind: "queen", Number: 1}}, Given: []finding.Count{{Kind: "knight", Number: 1}}, Pawns: 6}
	if got.Color != "white" || !reflect.DeepEqual(got.Tactics, []finding.Tactic{check}) || !reflect.DeepEqual(got.Gain, gain) {
		t.Errorf("%+v", got)
	}
}

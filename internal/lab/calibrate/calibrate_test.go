package calibrate

import (
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/lab/movetrain"
)

func TestMovesCountFromTheOpeningUntilAGameIsDecided(t *testing.T) {
	const moves = "\t*\te2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d3 d7d6 e1g1 e8g8 a2a3 a7a6 h2h3 h7h6 b2b4\n"
	games, err := movetrain.ReadGames(strings.NewReader("1500\t1900\tblitz" + moves + "1500\t1500\tbullet" + moves))
	if err != nil {
		t.Fatal(err)
	}
	// White's chances after so many plies. White loses 4 at ply 11, 20 at ply 13 and 26 at ply 15, which decides the game.
	white := map[int]float64{10: 50, 11: 46, 12: 55, 13: 35, 14: 35, 15: 9, 16: 50, 17: 0}
	got, err := People(func(moves []chess.Move) (float64, error) {
		if len(moves)%2 == 1 {
			return 100 - white[len(moves)], nil
		}
		return white[len(moves)], nil
	}, games, 1550, 100)
	if err != nil || got.Moves != 3 || got.Loss != 50 || got.Blunders != 2 || len(got.Games) != 1 {
		t.Errorf("%+v, %v", got, err)
	}
}

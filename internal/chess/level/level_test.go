package level

import (
	"math/rand/v2"
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/search"
	"github.com/plywood-games/plywood/internal/fixtures"
)

type player struct {
	*testing.T
	*Player
}

func newPlayer(t *testing.T) player {
	weak, err := NewPlayer(nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = weak.Close() })
	return player{t, weak}
}

func (p player) choose(game *chess.Game, level int, seed uint64) chess.Move {
	return p.Choose(p.Context(), game, level, search.Limits{}, rand.New(rand.NewPCG(seed, 0))).Lines[0].Moves[0]
}

func (p player) after(game chess.Game, m chess.Move) chess.Game {
	next, err := game.Play(m)
	if err != nil {
		p.Fatal(err)
	}
	return next
}

func (p player) gameAt(fen string) *chess.Game {
	start, err := chess.ParseFEN(fen, chess.Standard)
	if err != nil {
		p.Fatal(err)
	}
	game := chess.NewGame(start)
	return &game
}

func TestEveryLevelRepeatsFromASeedAndVariesItsOpening(t *testing.T) {
	p, start := newPlayer(t), chess.NewGame(chess.Start())
	for level := 1; level <= Count; level++ {
		openings := map[chess.Move]bool{}
		for seed := range uint64(12) {
			first := p.choose(&start, level, seed)
			openings[first] = true
			if seed < 2 && first != p.choose(&start, level, seed) {
				t.Errorf("level %d does not repeat", level)
			}
		}
		if len(openings) < 2 {
			t.Errorf("level %d has only one first move", level)
		}
	}
}

func TestEveryLevelFindsObviousCapturesAndMates(t *testing.T) {
	p := newPlayer(t)
	for name, c := range map[string]struct{ fen, target string }{
		"a free queen":          {"rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3", "h4"},
		"a queen across a file": {"3qk3/8/8/8/8/7P/5PP1/1r1Q2K1 w - - 0 30", "b1"},
		"a recapture":           {"r1bqkbnr/1ppp1ppp/p1B5/4p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 0 4", "c6"},
		"a mate in one":         {"6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 30", "a8"},
	} {
		for level := 1; level <= Count; level++ {
			for seed := range uint64(8) {
				if m := p.choose(p.gameAt(c.fen), level, seed); m.To().String() != c.target {
					t.Errorf("level %d, seed %d, misses %s: it plays %s", level, seed, name, m.UCI(chess.Standard))
				}
			}
		}
	}
}

// queenEnding returns a random position in which White, to move, has king and queen against king.
func queenEnding(random *rand.Rand) chess.Game {
	for {
		squares := random.Perm(64)
		setup, _ := chess.ParseSetup("8/8/8/8/8/8/8/8 w - - 0 60")
		for i, piece := range []chess.Piece{chess.NewPiece(chess.White, chess.King), chess.NewPiece(chess.White, chess.Queen), chess.NewPiece(chess.Black, chess.King)} {
			setup.Board[squares[i]] = piece
		}
		if p, err := setup.Position(chess.Standard); err == nil {
			return chess.NewGame(p)
		}
	}
}

func TestEveryLevelMatesWithAQueen(t *testing.T) {
	p, random, tries := newPlayer(t), rand.New(rand.NewPCG(4, 4)), fixtures.Scale(2, 100)
	for level := 1; level <= Count; level++ {
		mates := 0
		for range tries {
			game := queenEnding(random)
			for game.Ending() == chess.NotOver {
				game = p.after(game, p.choose(&game, [...]int{level, Count}[game.Position.Turn()], random.Uint64()))
			}
			if game.Ending() == chess.Checkmate {
				mates++
			}
		}
		t.Logf("level %d mates in %d of %d", level, mates, tries)
		if mates*100 < tries*95 {
			t.Fail()
		}
	}
}

func TestARatingMixesTheTwoLevelsAroundIt(t *testing.T) {
	random, counts := rand.New(rand.NewPCG(1, 1)), map[int]int{}
	for range 1000 {
		counts[ForElo((Elo(4)+Elo(5))/2, random)]++
	}
	if len(counts) != 2 || counts[4] < 400 || counts[5] < 400 {
		t.Errorf("halfway between levels 4 and 5 gives %v", counts)
	}
	for level := 1; level <= Count; level++ {
		if got := ForElo(Elo(level), random); got != level {
			t.Errorf("the rating of level %d gives level %d", level, got)
		}
	}
}

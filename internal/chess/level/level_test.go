package level

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/human"
	"github.com/plywood-games/plywood/internal/chess/search"
	"github.com/plywood-games/plywood/internal/fixtures"
)

type player struct {
	*testing.T
	*Player
}

func newPlayer(t *testing.T) player {
	weak, err := NewPlayer()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = weak.Close() })
	return player{t, weak}
}

func (p player) choose(game *chess.Game, level int, seed uint64) chess.Move {
	return p.chooseAt(human.Situation{Game: *game, Rating: Rating(level)}, rand.New(rand.NewPCG(seed, 0))).Move()
}

func (p player) chooseAt(s human.Situation, random *rand.Rand) Choice {
	return p.Choose(p.Context(), &s, search.Limits{}, random)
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

func TestClubPlayersFindObviousCapturesAndMates(t *testing.T) {
	p := newPlayer(t)
	for name, c := range map[string]struct{ fen, target string }{
		"a free queen":          {"rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3", "h4"},
		"a queen across a file": {"3qk3/8/8/8/8/7P/5PP1/1r1Q2K1 w - - 0 30", "b1"},
		"a recapture":           {"r1bqkbnr/1ppp1ppp/p1B5/4p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 0 4", "c6"},
		"a mate in one":         {"6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 30", "a8"},
	} {
		for level := 6; level <= Count; level++ {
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

// takeEverything mates in one if it can, or else captures, or else moves at random.
func takeEverything(p *chess.Position, random *rand.Rand) chess.Move {
	moves := p.LegalMoves()
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	for _, m := range moves {
		if next, _ := p.Play(m); next.InCheck() && next.CountMoves() == 0 {
			return m
		}
	}
	return moves[max(slices.IndexFunc(moves, chess.Move.IsCapture), 0)]
}

// score returns a rating's, from 0 to 1, with the colours changing from game to game.
func (p player) score(rating, games int, opponent func(human.Situation, *rand.Rand) chess.Move) (score float64) {
	random := rand.New(rand.NewPCG(uint64(games), uint64(rating)))
	for number := range games {
		s, own := human.Situation{Game: chess.NewGame(chess.Start()), Rating: rating}, chess.Color(number%2)
		for s.Game.Ending() == chess.NotOver {
			if s.Game.Position.Turn() == own {
				s = s.After(p.chooseAt(s, random).Move())
			} else {
				s = s.After(opponent(s, random))
			}
		}
		if s.Game.Ending() != chess.Checkmate {
			score += 0.5
		} else if s.Game.Position.Turn() != own {
			score++
		}
	}
	return score / float64(games)
}

func TestAChildWhoTakesEverythingBeatsLevelOneAndNotLevelThree(t *testing.T) {
	p, games := newPlayer(t), fixtures.Scale(80, 400)
	child := func(s human.Situation, random *rand.Rand) chess.Move { return takeEverything(&s.Game.Position, random) }
	easiest, third := p.score(Rating(1), games, child), p.score(Rating(3), games/8, child)
	t.Logf("level 1 scores %.1f%% in %d games, and level 3 %.1f%% in %d", 100*easiest, games, 100*third, games/8)
	if easiest >= 0.4 || third <= 0.6 {
		t.Fail()
	}
}

func TestAMuchHigherRatingWins(t *testing.T) {
	p := newPlayer(t)
	got := p.score(1900, 8, func(s human.Situation, random *rand.Rand) chess.Move {
		s.Rating = 1000
		return p.chooseAt(s, random).Move()
	})
	if got < 0.8 {
		t.Errorf("1900 scores %.2f against 1000", got)
	}
}

func TestARecaptureIsQuickAndAQuietPositionIsNot(t *testing.T) {
	p, random := newPlayer(t), rand.New(rand.NewPCG(1, 1))
	taken := human.Situation{Game: chess.NewGame(chess.Start()), Rating: 1500}
	for _, text := range []string{"e2e4", "e7e5", "d2d4", "e5d4", "d1d4", "d8f6", "d4f6"} {
		m, _ := taken.Game.Position.ParseUCI(text)
		taken = taken.After(m)
	}
	open := human.Situation{Game: *p.gameAt("r2q1rk1/ppp2ppp/2npbn2/2b1p3/2B1P3/2NPBN2/PPP2PPP/R2Q1RK1 w - - 0 8"), Rating: 1500}
	forced, quiet := p.chooseAt(taken, random).Doubt, p.chooseAt(open, random).Doubt
	if forced > 0.2 || quiet < 0.4 {
		t.Errorf("the doubts are %.2f and %.2f", forced, quiet)
	}
}

func TestOnlyTheMovesThatAreAskedForArePlayed(t *testing.T) {
	p, s := newPlayer(t), human.Situation{Game: chess.NewGame(chess.Start()), Rating: MaxRating}
	odd, _ := s.Game.Position.ParseUCI("g1h3")
	if got := p.Choose(t.Context(), &s, search.Limits{Moves: []chess.Move{odd}}, rand.New(rand.NewPCG(1, 1))).Move(); got != odd {
		t.Error(got)
	}
}

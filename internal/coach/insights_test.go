package coach

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/game/registry"
)

// An even player has the same accuracy and the same rate of mistakes everywhere, but for luck.
func evenPlayer(random *rand.Rand, games int) (facts []GameFacts) {
	rate := func(moves int) (r Rate) {
		for r.Moves = 0; r.Moves < moves; r.Moves++ {
			if random.IntN(10) == 0 {
				r.Mistakes++
			}
		}
		return r
	}
	for range games {
		facts = append(facts, GameFacts{
			Reviewed: true, Accuracy: 75 + 10*random.NormFloat64(), Calm: rate(30), Hurried: rate(5), Phases: [3]Stretch{{Rate: rate(10)}, {Rate: rate(15)}, {Rate: rate(10)}},
		})
	}
	return facts
}

func TestLuckIsSeldomCalledATrendAndARealOneIs(t *testing.T) {
	const players = 200
	random := rand.New(rand.NewPCG(3, 4))
	var byLuck, planted [3]int
	count := func(counts *[3]int, found ...bool) {
		for i := range found {
			if found[i] {
				counts[i]++
			}
		}
	}
	for range players {
		games := evenPlayer(random, 40)
		in := InsightsOf(games)
		_, standsOut := in.WeakestPhase()
		count(&byLuck, in.Trend.Direction != 0, standsOut, in.Hurried.ErrsMoreThan(in.Calm))
		for i := range games {
			games[i].Hurried.Mistakes++
			games[i].Phases[game.Endgame].Mistakes++
			if i < len(games)/2 { // the latest
				games[i].Accuracy += 15
			}
		}
		in = InsightsOf(games)
		phase, standsOut := in.WeakestPhase()
		count(&planted, in.Trend.Direction == 1, standsOut && phase == game.Endgame, in.Hurried.ErrsMoreThan(in.Calm))
	}
	for i := range planted {
		if byLuck[i] > players/10 || planted[i] < players*9/10 {
			t.Errorf("of %d players, the trend, the phase and time trouble were found in %v by luck, and in %v where they were planted", players, byLuck, planted)
		}
	}
}

func TestWeaknessesComeByCostAndTellEachFaultOnce(t *testing.T) {
	var games []GameFacts
	for i := range 40 {
		fault := func(drop float64, motifs ...finding.Motif) Fault {
			return Fault{Example: Example{ID: fmt.Sprint(i)}, Drop: drop, Motifs: motifs}
		}
		g := GameFacts{Reviewed: true, Mistakes: []Fault{fault(10, finding.Pin)}}
		switch {
		case i < 10:
			g.Mistakes = append(g.Mistakes, fault(50, finding.Mate, finding.BackRankMate))
		case i < 12:
			g.Mistakes = append(g.Mistakes, fault(50, finding.Mate))
		case i < 22:
			g.Mistakes = append(g.Mistakes, fault(30, finding.Fork, finding.HangingPiece))
		case i < 25: // costly, but in fewer than a tenth of the games
			g.Mistakes = append(g.Mistakes, fault(100, finding.Skewer), fault(100, finding.Skewer))
		}
		games = append(games, g)
	}
	var got []string
	for _, w := range InsightsOf(games).Weaknesses {
		got = append(got, fmt.Sprint(w.Motif, " ", len(w.Faults), " ", w.Cost))
	}
	if want := "back-rank mate 10 12.5, pin 40 10, fork 10 7.5"; strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheFactsOfAGame(t *testing.T) {
	g, _ := registry.Games().Find("chess")
	start, _ := g.Start("")
	// The Italian Game has a name after Bc4, and none after a5.
	steps, err := game.PlayList(g, start, "e4 e5 Nf3 Nc6 Bc4 a5 h4 a4")
	if err != nil {
		t.Fatal(err)
	}
	seconds := []time.Duration{0, 300, 300, 100, 290, 29, 280, 20, 270}
	tree := game.TreeOf(g, start, steps).Edit(func(ply int, n *game.Node) { n.Clock = new(seconds[ply] * time.Second) })
	tree.OffBoard = game.Outcome{Result: game.SecondWon, Ending: game.OutOfTime}
	record := Record{Chances: []float64{50, 50, 50, 50, 50, 50, 85, 40, 40}}
	for ply := range steps {
		record.Moves = append(record.Moves, RecordedMove{Assessment: Assessment{Color: game.Color(ply % 2), Accuracy: 100}})
	}
	record.Moves[6].Judgement = Blunder
	in := InsightsOf([]GameFacts{FactsOf(Example{}, tree, &record, 90)})
	if in.Calm != (Rate{3, 0}) || in.Hurried != (Rate{1, 1}) || in.Winning != 1 || len(in.ThrownAway) != 1 || in.ThrownAway[0].Played != "h2h4" || in.ThrownOffBoard != 0 {
		t.Errorf("%+v", in)
	}
	if d := in.Departures; d.UsualPly != 6 || d.ByPlayer != 0 {
		t.Errorf("%+v", d)
	}
}

func FuzzDecode(f *testing.F) {
	g, _ := registry.Games().Find("tictactoe")
	start, _ := g.Start("")
	steps, _ := game.PlayList(g, start, "b2 b1")
	tree := game.TreeOf(g, start, steps)
	f.Add(`{"chances":[50,50,97],"moves":[{"best":"b2","color":0},{"best":"a1","color":1,"judgement":3,"drop":47,"fault":{"kind":"double_four","line":["b1","a1"]}}]}`)
	f.Add(`{"chances":[50,50],"moves":[{"best":"z9","color":2}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		review, err := Decode([]byte(text), tree)
		if err != nil {
			return
		}
		review.TurningPoints()
		review.Annotated(func(Move) (string, string) { return "a", "b" })
		if data, err := review.Encode(); err != nil {
			t.Fatal(err)
		} else if _, err := Decode(data, tree); err != nil {
			t.Fatal(err)
		}
	})
}

package app_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/library"
)

// shelve saves games, a day apart, with the same players. Each text has its other tags and its moves.
func shelve(t *testing.T, a *app.App, first, second string, texts ...string) (ids []string) {
	t.Helper()
	for day, text := range texts {
		slot := a.Library.NewSlot()
		check(t, slot.Save(treeOf(t, fmt.Sprintf("[First %q] [Second %q] [Date \"2026.01.%02d\"] %s", first, second, day+1, text))))
		ids = append(ids, slot.ID())
	}
	return ids
}

func reviewAll(t *testing.T, a *app.App) {
	t.Helper()
	check(t, a.ReviewAll(t.Context(), library.Filter{}, func(r app.Reviewed) error { return r.Err }))
}

func insightsOf(t *testing.T, a *app.App, name string) (app.Insights, string) {
	t.Helper()
	in := must(a.Insights(t.Context(), name, nil))
	text := fmt.Sprint(i18n.English.Report(in))
	if strings.Contains(text, "{{") && strings.Contains(text, "template") || strings.Contains(text, "not found") {
		t.Errorf("a message failed: %s", text)
	}
	return in, text
}

func motifsOf(in app.Insights) (motifs []finding.Motif) {
	for _, w := range in.Weaknesses {
		motifs = append(motifs, w.Motif)
	}
	return motifs
}

// In each position a knight's check wins the queen or the rook. White finds that only in the last two.
var forks = []string{
	`[FEN "r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1"] 1. h3 0-1`,
	`[FEN "2q3k1/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1"] 1. h3 0-1`,
	`[FEN "2r3k1/5ppp/8/3N4/8/7P/5PP1/6K1 w - - 0 1"] 1. Kh2 0-1`,
	`[FEN "r3k3/5ppp/8/1N6/8/8/5PPP/6K1 w - - 0 1"] 1. g3 0-1`,
	`[FEN "2q3k1/5ppp/8/5N2/8/8/5PPP/6K1 w - - 0 1"] 1. g3 0-1`,
	`[FEN "r3k3/5ppp/8/3N4/8/7P/5PP1/6K1 w - - 0 1"] 1. Nc7+ 1-0`,
	`[FEN "2q3k1/5ppp/8/3N4/8/7P/5PP1/6K1 w - - 0 1"] 1. Ne7+ 1-0`,
}

func TestAPlantedWeaknessIsFoundAndCanBePractised(t *testing.T) {
	a := openApp(t, t.TempDir())
	ids := shelve(t, a, "ann99", "Bob", forks...)
	reviewAll(t, a)
	in, text := insightsOf(t, a, "ANN99")
	if len(in.Weaknesses) != 1 || in.CanPractise() {
		t.Fatalf("%v in %s", motifsOf(in), text)
	}
	w := in.Weaknesses[0]
	if w.Motif != finding.Fork || len(w.Faults) != 5 || w.Missed != 5 || w.Chances != 7 || !slices.Contains(ids[:5], w.Faults[0].ID) || w.Faults[0].Ply != 1 {
		t.Errorf("%+v", w)
	}
	if !strings.Contains(text, "You had the chance yourself 7 times, and missed it 5 times.") || in.ByColor[game.First] != (coach.Results{Wins: 2, Losses: 5}) {
		t.Error(text)
	}

	if mine, _ := insightsOf(t, a, ""); mine.Games != 0 || len(a.Schedule(app.Topic{}).Due) != 0 {
		t.Errorf("somebody else's games gave %d games and %d drills", mine.Games, len(a.Schedule(app.Topic{}).Due))
	}
	check(t, a.People.Update(library.FirstPerson, func(p *library.Person) error {
		p.Aliases = []string{"Ann99"}
		return nil
	}))
	round := must(a.Practice(app.Round{Topic: app.Topic{Game: "chess", Motif: finding.Fork}}))
	if len(round.Queue) != 5 || !must(a.Practice(app.Round{Topic: app.Topic{Motif: finding.Pin}})).IsEmpty() {
		t.Fatalf("%d drills of forks", len(round.Queue))
	}
	must(round.Do(t.Context(), app.Reveal, ""))
	if again := must(a.Practice(app.Round{Topic: round.Topic})); len(again.Queue) != 5 || again.Queue[4] != round.Drill.ID() || len(a.Schedule(app.Topic{}).Due) != 4 {
		t.Errorf("a drill that is not due should come last: %v", again.Queue)
	}
}

func TestFourGamesAreTooFewToTell(t *testing.T) {
	a := openApp(t, t.TempDir())
	shelve(t, a, "Ann", "Bob", forks[:4]...)
	reviewAll(t, a)
	shelve(t, a, "Ann", "Cy", forks[4:]...)
	if in, text := insightsOf(t, a, "ann"); in.Weaknesses != nil || !strings.Contains(text, "7 games, 4 reviewed.") || !strings.Contains(text, "too few to tell") {
		t.Error(text)
	}
}

// minimax is the value of a small game for its mover, from the rules alone.
func minimax(p game.Position, known map[uint64]int) int {
	if _, won := p.Outcome().Result.Winner(); won {
		return -1
	} else if value, found := known[p.Key()]; found || p.Outcome().Over() {
		return value
	}
	value := -1
	for _, m := range p.Moves() {
		value = max(value, -minimax(must(p.Play(m)), known))
	}
	known[p.Key()] = value
	return value
}

func TestAPerfectPlayerHasNoWeaknessAndOneWhoNeverLooksHas(t *testing.T) {
	a := openApp(t, t.TempDir())
	random, known := rand.New(rand.NewPCG(1, 2)), map[uint64]int{}
	var games []string
	for range 12 {
		text, p := `[PlywoodGame "tictactoe"]`, must(must(a.Games.Find("tictactoe")).Start(""))
		for !p.Outcome().Over() {
			moves := p.Moves()
			if p.Turn().Color == game.First {
				moves = slices.DeleteFunc(moves, func(m game.Move) bool { return -minimax(must(p.Play(m)), known) < minimax(p, known) })
			}
			m := moves[random.IntN(len(moves))]
			text, p = text+" "+string(m), must(p.Play(m))
		}
		games = append(games, text+" "+p.Outcome().Result.Notation())
	}
	shelve(t, a, "Perfect", "Random", games...)
	reviewAll(t, a)
	if in, text := insightsOf(t, a, "perfect"); in.Weaknesses != nil || in.Accuracy < 99 || len(in.ThrownAway) > 0 || !strings.Contains(text, "No kind of mistake") {
		t.Error(text)
	}
	if in, text := insightsOf(t, a, "random"); !slices.Contains(motifsOf(in), finding.DoubleThreat) || in.Weaknesses[0].Opponents != 0 {
		t.Error(text)
	}
}

func TestAGomokuPlayerWhoLeavesOpenThrees(t *testing.T) {
	a := openApp(t, t.TempDir())
	var games []string
	for row := 6; row <= 10; row++ {
		diagram := must(must(a.Games.Find("gomoku")).Start(""))
		for _, m := range []string{fmt.Sprint("g", row), fmt.Sprint("h", row+1), fmt.Sprint("h", row), fmt.Sprint("g", row-1), fmt.Sprint("i", row)} {
			diagram = must(diagram.Play(game.Move(m)))
		}
		games = append(games, fmt.Sprintf(`[PlywoodGame "gomoku"] [Position %q] a1 1-0`, must(a.Games.Find("gomoku")).Setup(diagram)))
	}
	shelve(t, a, "Ann", "Bob", games...)
	reviewAll(t, a)
	if in, text := insightsOf(t, a, "bob"); !slices.Equal(motifsOf(in), []finding.Motif{finding.OpenThree}) || in.Weaknesses[0].Missed != 5 {
		t.Errorf("%v in %s", motifsOf(in), text)
	}
}

package app_test

import (
	"context"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/library"
)

const edgeReply = `[PlywoodGame "tictactoe"] b2 b1 a1 c3 a3 a2 c1 1-0`

func TestAStoredReviewIsTheSameAndNeedsNoSearch(t *testing.T) {
	home := t.TempDir()
	a := openApp(t, home)
	for _, id := range shelve(t, a, "Ann", "Bob", "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0", edgeReply) {
		tree, _, err := a.Library.Load(id)
		check(t, err)
		made := must(a.ReviewSaved(t.Context(), id, tree, app.Learner{}, nil))
		cancelled, cancel := context.WithCancel(t.Context())
		cancel()
		read := must(openApp(t, home).ReviewSaved(cancelled, id, tree, app.Learner{}, nil))
		if !reflect.DeepEqual(read.Chances, made.Chances) || read.Accuracy != made.Accuracy || read.NewDrills != 0 {
			t.Errorf("made %v, read %v", made.Accuracy, read.Accuracy)
		}
		for i := range made.Moves {
			if was, is := i18n.English.Comment(made, i), i18n.English.Comment(read, i); was != is || !reflect.DeepEqual(made.Moves[i].Best, read.Moves[i].Best) {
				t.Errorf("made %q, read %q", was, is)
			}
		}
		noted := tree.Edit(func(_ int, n *game.Node) { n.Comments = append(n.Comments, "a note") })
		_, withNotes := a.StoredReview(id, noted, app.Learner{})
		_, shorter := a.StoredReview(id, tree.Undo(2), app.Learner{})
		if !withNotes || shorter {
			t.Errorf("found with notes: %v; with other moves: %v", withNotes, shorter)
		}
	}
}

func TestADamagedReviewIsMadeAgain(t *testing.T) {
	home := t.TempDir()
	a := openApp(t, home)
	id := shelve(t, a, "Ann", "Bob", edgeReply)[0]
	tree, _, err := a.Library.Load(id)
	check(t, err)
	want := must(a.ReviewSaved(t.Context(), id, tree, app.Learner{}, nil)).Accuracy
	path := filepath.Join(home, "reviews", id+".jsonl")
	whole := string(must(os.ReadFile(path)))
	for _, damaged := range []string{
		"", whole[:len(whole)/2], strings.Replace(whole, `"judgement":3`, `"judgement":9`, 1), strings.Replace(whole, `"line":["b1"`, `"line":["b2"`, 1),
		strings.Replace(whole, `"color":1`, `"color":7`, 1), strings.Replace(whole, `"chances":[`, `"chances":[1,`, 1),
	} {
		check(t, os.WriteFile(path, []byte(damaged), 0o600))
		if _, found := a.StoredReview(id, tree, app.Learner{}); found {
			t.Errorf("taken: %s", damaged)
		}
		if got := must(a.ReviewSaved(t.Context(), id, tree, app.Learner{}, nil)).Accuracy; got != want || string(must(os.ReadFile(path))) != whole {
			t.Errorf("%v after %s", got, damaged)
		}
	}
}

func TestReviewsInTheBackgroundGoOnAfterARestartAndGiveEachPersonTheirDrills(t *testing.T) {
	home := t.TempDir()
	first := app.New(home, openApp(t, home).Games, 2, app.Aids{})
	bob := must(first.People.Add("Bob"))
	shelve(t, first, "Ann", "BOB", edgeReply, `[PlywoodGame "tictactoe"] a1 b1 a2 a3 b2 c2 c3 1-0`)
	shelve(t, first, "Cy", "Di", `[PlywoodGame "tictactoe"] b2 a2 a1 c3 c1 b1 a3 1-0`)
	// A search that has no end keeps the reviews waiting.
	busy, stop := context.WithCancel(t.Context())
	searching, ended := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(ended)
		_ = first.Occupy(busy, searching)
	}()
	<-searching
	check(t, first.ReviewInBackground(library.Filter{Player: "bob"}))
	time.Sleep(200 * time.Millisecond)
	if got := first.BackgroundReview(); got != (app.ReviewProgress{Running: true, Total: 2}) {
		t.Errorf("during a search: %+v", got)
	}
	check(t, first.Close())
	stop()
	<-ended

	second := openApp(t, home)
	second.ResumeBackgroundReview()
	for second.BackgroundReview().Running {
		time.Sleep(10 * time.Millisecond)
	}
	if left := must(second.Unreviewed(library.Filter{})); left != 1 || len(second.As(bob).Schedule(app.Topic{}).Due) != 2 || len(second.Schedule(app.Topic{}).Due) != 0 {
		t.Errorf("%d left; Bob has %d drills, and the first person %d", left, len(second.As(bob).Schedule(app.Topic{}).Due), len(second.Schedule(app.Topic{}).Due))
	}
}

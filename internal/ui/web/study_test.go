package web

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/ui/api"
)

// studyTab keeps its place as a page does.
type studyTab struct {
	t      *testing.T
	server *Server
	place  api.StudyPlace
}

func (tab *studyTab) typed(status int, lines ...string) (study api.Study) {
	tab.t.Helper()
	for _, line := range lines {
		request := api.StudyRequest{StudyPlace: tab.place}
		if line != "" {
			request.StudyAction = app.StudyAction{Action: "typed", Text: line}
		}
		study = api.Study{}
		must(0, json.Unmarshal([]byte(expect(tab.t, tab.server, status, "POST /api/study", string(must(json.Marshal(request))))), &study))
		if status == http.StatusOK {
			tab.place.ID, tab.place.Cursor = study.ID, new(study.Cursor)
		}
	}
	return study
}

func TestTabsEditAGameAtOnceWhileItIsPlayed(t *testing.T) {
	s, _ := serve(t, "127.0.0.1:0")
	id := stateOf(expect(t, s, 200, "POST /api/games", `{"game":"chess","side":"both","moves":"e4"}`)).ID
	var group sync.WaitGroup
	for _, move := range []string{"a3", "b3", "c3", "d3"} {
		group.Go(func() {
			tab := &studyTab{t, s, api.StudyPlace{ID: id, Tab: move, Address: "0"}}
			tab.typed(200, move, "comment "+move, "h6", "undo")
		})
	}
	for _, move := range []string{"e5", "Nf3", "Nc6"} {
		if state := stateOf(expect(t, s, 200, "POST /api/games/"+id+"/move", `{"move":"`+move+`"}`)); state.ID != id {
			t.Errorf("the game has moved to %s", state.ID)
		}
	}
	group.Wait()
	file := strings.Join(strings.Fields(expect(t, s, 200, "GET /api/games/"+id+"/file", "")), " ")
	for _, want := range []string{"1. a3 {a3}", "1. b3 {b3}", "1. c3 {c3}", "1. d3 {d3}", "e5 2. Nf3 Nc6 *"} {
		if !strings.Contains(file, want) || strings.Contains(file, " h6") {
			t.Errorf("no %q in %s", want, file)
		}
	}
}

func TestAnAddressLeadsBackToItsNodeAndATabToItsUndo(t *testing.T) {
	s, _ := serve(t, "127.0.0.1:0")
	tab := &studyTab{t, s, api.StudyPlace{Game: "chess", Tab: "one"}}
	left := tab.typed(200, "e4 e5", "back", "c5 Nf3", "back", "c3")
	reloaded := &studyTab{t, s, api.StudyPlace{ID: left.ID, Tab: "one", Address: left.Address}}
	if again := reloaded.typed(200, ""); left.Address != "1.c7c5.c2c3" || again.Frame.Position != left.Frame.Position || !again.CanUndo {
		t.Errorf("%s leads to %s, with undo %v", left.Address, again.Frame.Position, again.CanUndo)
	}
	(&studyTab{t, s, api.StudyPlace{ID: left.ID, Tab: "two"}}).typed(422, "undo")
}

func TestAnAnalysisThatCannotBeSavedSaysSoAndCanBeDownloaded(t *testing.T) {
	home := filepath.Join(t.TempDir(), "file")
	must(0, os.WriteFile(home, nil, 0o600))
	s, _ := serveFrom(t, home, "127.0.0.1:0")
	study := (&studyTab{t, s, api.StudyPlace{}}).typed(200, "e4", "e5")
	if !strings.Contains(study.Warning, "not being saved") || !strings.Contains(study.File, "1. e4 e5") {
		t.Errorf("%q\n%s", study.Warning, study.File)
	}
}

func TestLiveAnalysisGivesTheLinesAskedForFromTheFirstSide(t *testing.T) {
	s, _ := serve(t, "127.0.0.1:0")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	events := bufio.NewScanner(send(ctx, s, "POST /api/analysis", `{"game":"chess","moves":["f3","e5","g4"],"lines":5,"endless":true}`).Body)
	var analysis api.Analysis
	for len(analysis.Lines) < 5 && events.Scan() {
		if data, isEvent := strings.CutPrefix(events.Text(), "data: "); isEvent {
			must(0, json.Unmarshal([]byte(data), &analysis))
		}
	}
	if len(analysis.Lines) != 5 || analysis.Lines[0].Score != "#-1" || analysis.Lines[0].Chance != 0 {
		t.Errorf("%+v", analysis)
	}
	cancel()
	expect(t, s, 422, "POST /api/analysis", `{"game":"chess","lines":6}`)
}

func FuzzStudyBodies(f *testing.F) {
	fixtures.Seed(f, 10,
		`{"action":"branch","path":["e7e5"],"cursor":{"panel":"tree","path":["e2e4~2"],"shown":["c7c5","0000"],"played":2,"showsFault":true,"branchDepth":1}}`,
		`{"action":"comment","text":"a}","seen":"b","amend":true,"address":"0.e2e4.e7e5","panel":"review"}`, `{"action":"depth","number":-1,"game":"renju"}`,
		`{"action":"keep","cursor":{"path":[],"shown":["e2e4"],"played":9}}`, `{"game":"tictactoe","board":"xo.......","turn":1,"castling":"K"}`,
		`{"game":"chess","position":"4k3/8/8/8/8/8/8/4K2R w K"}`, `{"game":"chess","moves":["e4"],"scope":"first"}`, `{"side":"both","level":3,"address":"0.g1f3"}`)
	s, _ := serveFrom(f, f.TempDir(), "127.0.0.1:0")
	f.Fuzz(func(t *testing.T, body string) {
		for _, route := range []string{"POST /api/study", "POST /api/study/play", "POST /api/editor", "POST /api/explorer"} {
			response := send(t.Context(), s, route, body)
			text := must(io.ReadAll(response.Body))
			must(0, response.Body.Close())
			var answer api.Error
			if err := json.Unmarshal(text, &answer); err != nil || (response.StatusCode == http.StatusOK) != (answer.Error == "") {
				t.Fatalf("%s: %d, %.300s", route, response.StatusCode, text)
			}
			fixtures.MustBeSafe(t, answer.Error)
		}
		s.games.closeAll()
	})
}

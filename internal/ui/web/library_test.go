package web

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/ui/api"
)

func answerTo[T any](t *testing.T, s *Server, route, body string, headers ...string) (answer T) {
	t.Helper()
	must(0, json.Unmarshal([]byte(expect(t, s, 200, route, body, headers...)), &answer))
	return answer
}

func TestAnOpenGameThatIsDeletedStaysInTheBin(t *testing.T) {
	s, _ := serve(t, "127.0.0.1:0")
	at := "POST /api/games/" + stateOf(expect(t, s, 200, "POST /api/games", `{"game":"chess","side":"both","moves":"e4","clock":"5"}`)).ID
	expect(t, s, 200, at+"/delete", "")
	expect(t, s, 404, at+"/move", `{"move":"e5"}`)
	if list := answerTo[api.GameList](t, s, "GET /api/games", ""); list.Total != 0 || list.InBin != 1 {
		t.Errorf("%+v", list)
	}
	expect(t, s, 200, at+"/restore", "")
	expect(t, s, 200, at+"/move", `{"move":"e5"}`)
}

func TestEachRequestIsItsOwnPersons(t *testing.T) {
	s, _ := serve(t, "127.0.0.1:0")
	bob := answerTo[api.People](t, s, "POST /api/people", `{"name":"\"><b>Bob"}`).Current
	expect(t, s, 200, "POST /api/people/"+bob.ID+"/prefer", `{"preferences":{"theme":"dark"}}`)
	expect(t, s, 200, "POST /api/people/first/choose", "")
	expect(t, s, 200, "POST /api/games", `{"game":"chess","side":"both","moves":"e4"}`, personHeader, bob.ID)
	for id, want := range map[string]int{bob.ID: 1, "first": 0, "": 0} {
		lobby, page := answerTo[api.Lobby](t, s, "GET /api/lobby", "", personHeader, id), expect(t, s, 200, "GET /?person="+id, "")
		if len(lobby.Unfinished) != want || len(lobby.Saved) != 1 || strings.Count(page, `data-theme="dark"`) != want || strings.Contains(page, "<b>") {
			t.Errorf("%q: %+v\n%s", id, lobby.Unfinished, page)
		}
	}
	expect(t, s, 422, "POST /api/games", `{"game":"chess","moves":"e5","name":"Cy"}`)
	expect(t, s, 422, "POST /api/people/first/prefer", `{"preferences":{"a":"`+strings.Repeat("x", 200)+`"}}`)
	expect(t, s, 404, "POST /api/people/..%2Fx/choose", "")
	if people := answerTo[api.People](t, s, "GET /api/people", ""); len(people.People) != 2 || len(people.Current.Preferences) != 0 {
		t.Errorf("%+v", people)
	}
}

func TestAStreamedImportHasNoLimitOfSize(t *testing.T) {
	s, _ := serve(t, "127.0.0.1:0")
	gap := strings.Repeat(strings.Repeat(" ", 1<<10)+"\n", 1<<10)
	var file strings.Builder
	for column := range 9 {
		file.WriteString("[Event \"" + string(rune('a'+column)) + "\"]\n[White \"" + string(rune('a'+column)) + "\"]\n1. e4 *\n" + gap)
	}
	if answer := answerTo[api.Imported](t, s, "POST /api/imports/a", file.String()); answer.Games != 9 || file.Len() <= maxImport {
		t.Errorf("%+v", answer)
	}
	if answer := answerTo[api.Imported](t, s, "POST /api/imports/a?encoding=klingon", file.String()); len(answer.Problems) != 1 {
		t.Errorf("%+v", answer)
	}
	expect(t, s, 404, "GET /api/imports/a", "")
}

func FuzzListQuery(f *testing.F) {
	fixtures.Seed(f, 5, "text=ann+%22%25&player=A&result=win&color=white&since=2024&until=2024-02-30&offset=5&limit=500", "bin=yes&mine=yes&source=here&opening=B2",
		"game=7+6+4&position=8/8/8/8/8/8/k7/7K+w", "offset=9223372036854775807", "limit=0", "palyer=Ann")
	s, _ := serveFrom(f, f.TempDir(), "127.0.0.1:0")
	f.Fuzz(func(t *testing.T, text string) {
		query, _ := url.ParseQuery(text[:min(len(text), 10_000)])
		expect(t, s, 200, "POST /api/import", `[White "Ann"] 1. e4 1-0`)
		response := send(t.Context(), s, "GET /api/games?"+query.Encode(), "")
		var answer struct {
			api.Error
			api.GameList
		}
		must(0, json.NewDecoder(response.Body).Decode(&answer))
		must(0, response.Body.Close())
		fixtures.MustBeSafe(t, answer.Error.Error)
		if response.StatusCode >= 500 || (response.StatusCode == http.StatusOK) != (answer.Summary != "") || len(answer.Games) != answer.Total || answer.Total > 1 {
			t.Errorf("%d: %+v", response.StatusCode, answer)
		}
	})
}

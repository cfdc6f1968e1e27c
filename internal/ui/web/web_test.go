package web

import (
	"bufio"
	"context"
	"crypto/rand"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/ui/api"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func serve(t *testing.T, address string) (s *Server, moved error) {
	return serveFrom(t, t.TempDir(), address)
}

func serveFrom(t testing.TB, home, address string) (s *Server, moved error) {
	a := app.New(home, registry.Games(), 2, app.Aids{})
	s, moved, err := Serve(a, address, "")
	must(0, err)
	t.Cleanup(func() {
		_, err := s.Close()
		must(0, errors.Join(err, a.Close()))
	})
	return s, moved
}

// send takes headers as names and values in turn.
func send(ctx context.Context, s *Server, route, body string, headers ...string) *http.Response {
	method, path, _ := strings.Cut(route, " /")
	request := must(http.NewRequestWithContext(ctx, method, s.URL()+path, strings.NewReader(body)))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	return must(http.DefaultClient.Do(request))
}

func expect(t *testing.T, s *Server, status int, route, body string, headers ...string) string {
	t.Helper()
	response := send(t.Context(), s, route, body, headers...)
	text := string(must(io.ReadAll(response.Body)))
	must(0, response.Body.Close())
	if response.StatusCode != status || !strings.Contains(response.Header.Get("Content-Security-Policy"), "default-src 'none'") {
		t.Errorf("%s %.80s: %d, %.200s", route, body, response.StatusCode, text)
	}
	return text
}

func stateOf(text string) (state api.State) {
	must(0, json.Unmarshal([]byte(text), &state))
	return state
}

func TestOnlyItsOwnPageIsAnswered(t *testing.T) {
	s, _ := serve(t, "127.0.0.1:0")
	own := must(url.Parse(s.URL()))
	expect(t, s, 200, "GET /", "", "Host", "localhost:"+own.Port(), "Sec-Fetch-Site", "cross-site")
	expect(t, s, 200, "POST /api/games", `{"game":"chess"}`, "Origin", "http://"+own.Host)
	expect(t, s, 403, "GET /", "", "Host", "localhost.example:"+own.Port())
	expect(t, s, 403, "GET /api/lobby", "", "Sec-Fetch-Site", "cross-site")
	for _, origin := range []string{"null", "http://example.org", "http://127.0.0.1:1"} {
		expect(t, s, 403, "POST /api/games", `{"game":"chess"}`, "Origin", origin)
	}
}

func TestOffLoopbackATokenIsNeeded(t *testing.T) {
	g := guardFor(&net.TCPAddr{IP: net.IPv4zero, Port: 80})
	handler := g.protect(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	visit := func(target string, cookies ...*http.Cookie) *http.Response {
		request, recorder := httptest.NewRequest(http.MethodGet, target, nil), httptest.NewRecorder()
		for _, cookie := range cookies {
			request.AddCookie(cookie)
		}
		handler.ServeHTTP(recorder, request)
		return recorder.Result()
	}
	first := visit("/" + g.query())
	if first.StatusCode != http.StatusOK || visit("/api/lobby", first.Cookies()...).StatusCode != http.StatusOK || len(g.token) < 20 {
		t.Error("the token was refused")
	}
	for _, target := range []string{"/", "/?token=", "/api/lobby?token=" + g.token[1:], "http://localhost/main.js"} {
		if status := visit(target, &http.Cookie{Name: g.cookie}).StatusCode; status != 403 {
			t.Errorf("%s: %d", target, status)
		}
	}
}

func TestABusyPortFallsBack(t *testing.T) {
	first, _ := serve(t, "127.0.0.1:0")
	second, moved := serve(t, must(url.Parse(first.URL())).Host)
	expect(t, second, 200, "GET /api/lobby", "")
	if moved == nil || second.URL() == first.URL() {
		t.Error(second.URL(), moved)
	}
}

func TestRefusalsSayWhyAndChangeNothing(t *testing.T) {
	s, _ := serve(t, "127.0.0.1:0")
	start := stateOf(expect(t, s, 200, "POST /api/games", `{"game":"chess","side":"both"}`))
	at := "/api/games/" + start.ID
	expect(t, s, 200, "POST "+at+"/move", `{"move":"e4","at":"`+start.At+`"}`)
	for _, c := range []struct {
		status             int
		route, body, wants string
	}{
		{409, "POST " + at + "/move", `{"move":"e5","at":"` + start.At + `"}`, "moved on"},
		{422, "POST " + at + "/move", `{"move":"Ke7"}`, "e7"},
		{422, "POST " + at + "/move", `{"move":"horse up"}`, "(e2e4)"},
		{400, "POST " + at + "/move", `{"move":`, "JSON"},
		{400, "POST " + at + "/move", `{"mvoe":"e5"}`, "mvoe"},
		{413, "POST " + at + "/move", `"` + strings.Repeat("x", maxRequest) + `"`, "256 KB"},
		{422, "POST " + at + "/level", `{"level":11}`, "1 to 10"},
		{404, "POST " + at + "/cheat", "", "cheat"},
		{404, "GET /api/games/..%2Fsecret", "", "no saved game"},
		{422, "POST /api/games", `{"game":"mnk:99,3,3"}`, "3 to 26"},
		{422, "POST /api/games", `{"game":"chess","position":"8/8/8/8/8/8/8/8 w"}`, "king"},
		{422, "POST /api/tree", `{"game":"chess","moves":["e4","e4"]}`, "ove 2"},
		{404, "POST /api/drills/none/move", "", "no drill"},
	} {
		if text := expect(t, s, c.status, c.route, c.body); !strings.Contains(text, c.wants) {
			t.Errorf("%s: %s", c.route, text)
		}
	}
	if frames := stateOf(expect(t, s, 200, "GET "+at, "")).Frames; len(frames) != 2 {
		t.Errorf("%d frames", len(frames))
	}
}

func TestBodiesAreLimited(t *testing.T) {
	s, _ := serve(t, "127.0.0.1:0")
	for route, most := range map[string]int{"POST /api/games": 256 << 10, "POST /api/import": 8 << 20} {
		const body = `{"game":"chess"}`
		expect(t, s, 200, route, body+strings.Repeat(" ", most-len(body)))
		expect(t, s, 413, route, body+strings.Repeat(" ", most+1-len(body)))
		// An endless body must be cut off. The refusal may be lost in the reset of the connection.
		if response, err := http.Post(s.URL()+strings.TrimPrefix(route, "POST /"), "", rand.Reader); err == nil && response.StatusCode != http.StatusRequestEntityTooLarge {
			t.Error(route, response.Status)
		}
	}
}

func TestStreamsAndStudiesAreLimited(t *testing.T) {
	s, _ := serve(t, "127.0.0.1:0")
	events := "GET /api/games/" + stateOf(expect(t, s, 200, "POST /api/games", `{"game":"tictactoe"}`)).ID + "/events"
	for _, c := range []struct {
		quota       quota
		most        int
		route, body string
	}{{s.watchers, 500, events, ""}, {s.jobs, 4, "POST /api/tree", `{"game":"tictactoe"}`}} {
		for range c.most - 1 {
			c.quota.taken <- struct{}{}
		}
		ctx, cancel := context.WithCancel(t.Context())
		if status := send(ctx, s, c.route, c.body).StatusCode; status != 200 {
			t.Error(c.route, status)
		}
		cancel()
		c.quota.taken <- struct{}{}
		expect(t, s, 429, c.route, c.body)
	}
}

func TestOpenGamesAreLimited(t *testing.T) {
	s, _ := serve(t, "127.0.0.1:0")
	var id string
	for range maxOpenGames {
		id = stateOf(expect(t, s, 200, "POST /api/games", `{"game":"tictactoe","level":1}`)).ID
	}
	expect(t, s, 429, "POST /api/games", `{"game":"tictactoe"}`)
	s.games.expire(s.games.peek(id))
	expect(t, s, 200, "POST /api/games/"+id+"/move", `{"move":"b2"}`)
	// A finished game gives its place up.
	expect(t, s, 200, "POST /api/games/"+id+"/resign", "")
	expect(t, s, 200, "POST /api/games", `{"game":"tictactoe"}`)
}

func TestAClosedTabGivesUpItsAnalysis(t *testing.T) {
	s, _ := serve(t, "127.0.0.1:0")
	const body = `{"game":"chess"}`
	tabs, closeTabs := context.WithCancel(t.Context())
	defer closeTabs()
	for range maxAnalyses {
		if line := must(bufio.NewReader(send(tabs, s, "POST /api/analysis", body).Body).ReadString('\n')); !strings.HasPrefix(line, `data: {"depth":`) {
			t.Fatal(line)
		}
	}
	expect(t, s, 429, "POST /api/analysis", body)
	closeTabs()
	if status := send(t.Context(), s, "POST /api/analysis", body).StatusCode; status != 200 {
		t.Error(status)
	}
}

func TestEveryPieceIsAnImageWithoutStyles(t *testing.T) {
	s, _ := serve(t, "127.0.0.1:0")
	seen := map[string]bool{}
	for _, name := range strings.Fields("wk wq wr wb wn wp bk bq br bb bn bp") {
		text := expect(t, s, 200, "GET /pieces/"+name+".svg", "")
		if err := xml.Unmarshal([]byte(text), new(struct{})); err != nil || seen[text] || strings.Contains(text, "style=") || !strings.Contains(text, "<path") {
			t.Errorf("%s: %v\n%s", name, err, text)
		}
		seen[text] = true
	}
}

func TestGamesThatCannotBeSavedAreListedAndHandedBack(t *testing.T) {
	home := filepath.Join(t.TempDir(), "file")
	must(0, os.WriteFile(home, nil, 0o600))
	s, _ := serveFrom(t, home, "127.0.0.1:0")
	state := stateOf(expect(t, s, 200, "POST /api/games", `{"game":"chess","side":"both","moves":"e4 e5"}`))
	var lobby api.Lobby
	must(0, json.Unmarshal([]byte(expect(t, s, 200, "GET /api/lobby", "")), &lobby))
	if file := expect(t, s, 200, "GET /api/games/"+state.ID+"/file", ""); !state.Unsaved || len(lobby.Unsaved) != 1 || !strings.Contains(file, "1. e4 e5") {
		t.Errorf("%+v\n%s", lobby.Unsaved, file)
	}
	if unsaved, _ := s.Close(); len(unsaved) != 1 || unsaved[0].Plies() != 2 {
		t.Errorf("%+v", unsaved)
	}
}

func TestRequestsAtOnceEachGetTheirOwnGame(t *testing.T) {
	s, _ := serve(t, "127.0.0.1:0")
	var group sync.WaitGroup
	for _, moves := range []string{"e4", "d4 d5", "c4 c5 g3"} {
		var imported api.Imported
		must(0, json.Unmarshal([]byte(expect(t, s, 200, "POST /api/import", moves+" *")), &imported))
		for range 10 {
			group.Go(func() {
				frames := stateOf(expect(t, s, 200, "GET /api/games/"+imported.IDs[0], "")).Frames
				if len(frames) != len(strings.Fields(moves))+1 || frames[1].Move.Label != moves[:2] {
					t.Errorf("%s: %+v", moves, frames)
				}
			})
		}
	}
	group.Wait()
}

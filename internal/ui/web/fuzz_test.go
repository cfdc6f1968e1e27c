package web

import (
	"encoding/json"
	"io"
	"net/http"
	"os"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/ui/api"
)

// The text goes to every route that reads a body in its own way. The others read it as /api/position does, and then search.
func FuzzBodies(f *testing.F) {
	fixtures.Seed(f, 10,
		`{"game":"chess","side":"both","level":3,"clock":"5+3","position":"4k3/P7/8/8/8/8/8/4K2R w K","moves":"O-O","name":"é\u001b","seed":1}`,
		`{"game":"renju","moves":["h8","i9"],"move":"j10"}`, `{"game":"7 6 4","side":"both"}`, `{"game":"chess","moves":["e4","--"]}`,
		`{"move":"e4","at":"0-1"}`, `{"level":2}`, `{"round":{"queue":["a"],"at":0},"action":"next"}`,
		`{"round":{"kind":"lesson","lesson":"rook","at":-3,"played":["d2d3"],"hints":9},"action":"move","move":"d6"}`,
		`{"round":{"kind":"puzzles","puzzle":"a,6k1/r4ppp/8/8/8/8/5PPP/2R3K1 b - - 0 1,a7a6 c1c8,9,mate","played":["c1c8"]},"action":"answer"}`,
		`{"action":"branch","path":["e7e5"],"cursor":{"panel":"tree","ply":0,"sideLine":["e2e4","c7c5"],"depth":2,"showsFault":true,"branchDepth":1}}`,
		"[White \"a\"]\n1. e4 (1. d4) {b} *")
	home := f.TempDir()
	s, _ := serveFrom(f, home, "127.0.0.1:0")
	f.Fuzz(func(t *testing.T, body string) {
		game := "POST /api/games/" + stateOf(expect(t, s, 200, "POST /api/games", `{"game":"chess","side":"both"}`)).ID
		for _, route := range []string{"POST /api/games", "POST /api/position", "POST /api/import", game + "/move", game + "/level", game + "/study", "POST /api/practice"} {
			response := send(t.Context(), s, route, body)
			text := must(io.ReadAll(response.Body))
			must(0, response.Body.Close())
			var answer api.Error
			if err := json.Unmarshal(text, &answer); err != nil || response.StatusCode >= 500 || (response.StatusCode == http.StatusOK) != (answer.Error == "") {
				t.Fatalf("%s: %d, %.300s", route, response.StatusCode, text)
			}
			fixtures.MustBeSafe(t, answer.Error)
		}
		s.games.closeAll()
		// Closed games would still count toward the limit.
		s.games.mutex.Lock()
		clear(s.games.open)
		s.games.mutex.Unlock()
		// A list reads every file, so the folder must not grow.
		must(0, os.RemoveAll(home))
	})
}

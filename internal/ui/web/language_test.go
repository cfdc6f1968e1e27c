package web

import (
	"bufio"
	"errors"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game/registry"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/library"
)

func serveIn(t *testing.T, language string) *Server {
	a := app.New(t.TempDir(), registry.Games(), 2, app.Aids{})
	s, _, err := Serve(a, "127.0.0.1:0", language)
	must(0, err)
	t.Cleanup(func() {
		_, err := s.Close()
		must(0, errors.Join(err, a.Close()))
	})
	return s
}

func holds(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %s in %.600s", part, text)
		}
	}
}

const knightsOut = `{"game":"chess","side":"both","moves":"Nf3 Nf6"}`

func TestOnlyThePageFollowsTheBrowserAndThePerson(t *testing.T) {
	s := serveIn(t, "")
	browser := []string{"Accept-Language", "fi, es;q=0.5, de-AT;q=0.9"}
	holds(t, expect(t, s, 200, "GET /", ""), `<html lang="en"`)
	holds(t, expect(t, s, 200, "GET /", "", browser...), `<html lang="de"`)
	expect(t, s, 200, "POST /api/people/"+library.FirstPerson+"/prefer", `{"preferences":{"language":"es"}}`)
	holds(t, expect(t, s, 200, "GET /", "", browser...), `<html lang="es"`)
	holds(t, expect(t, s, 200, "POST /api/games", knightsOut, browser...), `"label":"Nf3"`, `"status":"White to move."`)
	holds(t, expect(t, s, 422, "POST /api/position", `{"game":"chess","move":"Sf3"}`, browser...), "is not a chess move")
}

func TestTheQueryOutranksTheFlagAndThatThePerson(t *testing.T) {
	s := serveIn(t, "de")
	must(0, s.app.ChooseLanguage("es"))
	holds(t, expect(t, s, 200, "GET /", ""), `<html lang="de"`)
	holds(t, expect(t, s, 200, "GET /?lang=en", ""), `<html lang="en"`)
	for query, label := range map[string]string{"": "Sf3", "?lang=xx": "Sf3", "?lang=en": "Nf3", "?lang=es": "Cf3"} {
		holds(t, expect(t, s, 200, "POST /api/position"+query, `{"game":"chess","move":"g1f3"}`), `"move":"g1f3","label":"`+label+`"`)
	}
}

func TestOneGameIsShownInSeveralLanguages(t *testing.T) {
	s := serveIn(t, "")
	at := "/api/games/" + stateOf(expect(t, s, 200, "POST /api/games?lang=de", `{"game":"chess","side":"both","moves":"1.Sf3 Sf6 2. Tg1"}`)).ID
	expect(t, s, 200, "POST "+at+"/move?lang=es", `{"move":"Cc6"}`)
	expect(t, s, 200, "POST "+at+"/resign?lang=de", "")
	for _, c := range [][2]string{{"es", "Tg1"}, {"de", "Sf3"}, {"en", "Rg1"}, {"es", "Cf3"}} {
		event := must(bufio.NewReader(send(t.Context(), s, "GET "+at+"/events?lang="+c[0], "").Body).ReadString('\n'))
		for _, text := range []string{event, expect(t, s, 200, "GET "+at+"?lang="+c[0], "")} {
			holds(t, text, `"label":"`+c[1]+`"`, `"reason":"resignation"`, `"title":"`+i18n.English.In(c[0]).Text("title.chess", nil)+`"`)
		}
	}
	holds(t, expect(t, s, 200, "GET "+at+"/file?lang=de", ""), "1. Nf3 Nf6 2. Rg1 Nc6")
	holds(t, expect(t, s, 200, "GET /api/games?lang=de", ""), i18n.English.In("de").Count(1, "game"))
}

func TestTypedMovesAndRefusalsFollowTheLanguage(t *testing.T) {
	s := serveIn(t, "")
	holds(t, expect(t, s, 200, "POST /api/study?lang=es", `{"action":"typed","text":"1. e4 e5 2. Re2 Ac5"}`), `"label":"Re2"`, `"move":"f8c5","label":"Ac5"`)
	holds(t, expect(t, s, 200, "POST /api/study?lang=es", `{"action":"typed","text":"comment Cf3"}`), `"comment":"Cf3"`)
	holds(t, expect(t, s, 200, "POST /api/practice?lang=de", `{"round":{"kind":"lesson","lesson":"rook"},"action":"move","move":"Td3"}`), `"played":["d2d3"]`)
	// A bishop that is dragged there is not the knight C1c3.
	expect(t, s, 422, "POST /api/position?lang=es", `{"game":"chess","move":"c1c3"}`)
	refused := i18n.English.In("de").Sentence(tooLarge.With(map[string]any{"Most": maxRequest >> 10}))
	holds(t, expect(t, s, 413, "POST /api/games?lang=de", strings.Repeat(" ", maxRequest+1)), refused)
}

package library_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/plywood-games/plywood/internal/fixtures"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/refusal"
)

func withPersonFile(t *testing.T, name, text string) (people library.People, path string) {
	home := t.TempDir()
	path = filepath.Join(home, "people", name)
	must(0, os.Mkdir(filepath.Dir(path), 0o700))
	must(0, os.WriteFile(path, []byte(text), 0o600))
	return library.OpenPeople(home), path
}

func TestANameIsOnePersonsInAnySpelling(t *testing.T) {
	people := library.OpenPeople(t.TempDir())
	var group sync.WaitGroup
	for _, name := range []string{"Zoë  Strauß", "ZOE\u0308 STRAUSS", " zoë strauss"} {
		group.Go(func() { must(people.Add(name)) })
	}
	group.Wait()
	if all, _ := people.All(); len(all) != 2 {
		t.Errorf("%+v", all)
	}
	for alias, want := range map[string]error{
		"zoë strauß": refusal.NameTaken, "?": refusal.NobodysName, "PLAYER": refusal.NobodysName, "Plywood level 3": refusal.NobodysName,
		strings.Repeat("é", 61): refusal.LongName, strings.Repeat("é", 60): nil,
	} {
		err := people.Update(library.FirstPerson, func(p *library.Person) error {
			p.Aliases = []string{alias}
			return nil
		})
		if !errors.Is(err, want) {
			t.Errorf("%s: %v", alias, err)
		}
	}
}

func TestARemovedPersonKeepsTheirGamesAndCanComeBack(t *testing.T) {
	people := library.OpenPeople(t.TempDir())
	bob := must(people.Add("Bob"))
	must(0, people.Choose(bob))
	must(0, people.Remove(bob.ID))
	if first, chosen := people.Chosen(); chosen || first.Owns("Bob") || !first.Owns("Cy") || !first.Owns("") {
		t.Errorf("%+v, %v", first, chosen)
	}
	if again := must(people.Add("bob")); again.ID != bob.ID || again.Name != "Bob" {
		t.Errorf("%+v", again)
	}
	if err := people.Remove(library.FirstPerson); !errors.Is(err, refusal.FirstPersonStays) {
		t.Error(err)
	}
}

func TestPeopleAreLimited(t *testing.T) {
	people, path := withPersonFile(t, "notes.txt", "")
	for i := range library.MaxPeople - 2 {
		must(0, os.WriteFile(filepath.Join(filepath.Dir(path), fmt.Sprint(i, ".json")), fmt.Appendf(nil, `{"format":1,"name":"Pupil %d"}`, i), 0o600))
	}
	must(people.Add("The last"))
	if _, err := people.Add("One more"); !errors.Is(err, refusal.TooManyPeople) {
		t.Error(err)
	}
}

func TestADamagedPersonIsReportedAndLeftAlone(t *testing.T) {
	for _, text := range []string{`{"format":1,"name":"An`, `{"format":2,"name":"Ann"}`} {
		people, path := withPersonFile(t, "first.json", text)
		all, problems := people.All()
		err := people.Update(library.FirstPerson, func(*library.Person) error { return nil })
		if len(all) != 1 || len(problems) != 1 || err == nil || string(must(os.ReadFile(path))) != text {
			t.Errorf("%s: %+v, %v, %v", text, all, problems, err)
		}
	}
}

func FuzzPerson(f *testing.F) {
	fixtures.Seed(f, 20, `{"format":1,"name":"Ann\u001b[2J","aliases":["ann_99","?","ANN_99"],"strangers":["x"],"preferences":{"theme":"dark"},"removed":false}`,
		"\xff\xfe{\x00}\x00", "\ufeff{\"format\":1,\"name\":\"Zo\xeb\"}", "null")
	f.Fuzz(func(t *testing.T, text string) {
		people, _ := withPersonFile(t, "ann.json", text)
		all, problems := people.All()
		if len(all) == 0 || len(all)+len(problems) > 2 || all[0].ID != library.FirstPerson {
			t.Fatalf("%+v, %v", all, problems)
		}
		for _, p := range all[1:] {
			fixtures.MustBeSafe(t, p.Name+strings.Join(p.Aliases, ""))
			if p.IsCalled("?") || p.IsCalled("") || slices.Contains(p.Aliases, "") {
				t.Errorf("%+v", p)
			}
		}
	})
}

package library

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/usertext"
)

// personFormat is the version of the people's files that this release writes. It reads all up to it.
const personFormat = 1

// FirstPerson is the ID of the person that every data folder has, with or without a file or a name.
const FirstPerson = "first"

// Person is somebody who uses the data folder.
type Person struct {
	ID          string            `json:"-"`
	Format      int               `json:"format"`
	Name        string            `json:"name"`              // only the first person's may be empty
	Aliases     []string          `json:"aliases,omitempty"` // their names on other sites
	Preferences map[string]string `json:"preferences,omitempty"`

	// OthersNames holds everybody else's Names.
	OthersNames []string `json:"-"`
}

// Names returns the name and the aliases, as usertext.Fold gives them.
func (p Person) Names() (names []string) {
	for _, name := range append([]string{p.Name}, p.Aliases...) {
		if name = usertext.Fold(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// IsCalled reports whether a name is one of the person's, in any letter case.
func (p Person) IsCalled(name string) bool { return slices.Contains(p.Names(), usertext.Fold(name)) }

// Owns reports whether a game that was played here under a name is the person's. The first person has all that nobody else has.
func (p Person) Owns(name string) bool {
	return p.IsCalled(name) || p.ID == FirstPerson && !slices.Contains(p.OthersNames, usertext.Fold(name))
}

// ColorIn returns the colour that the person played, in a game that is theirs: one that they played here against
// the computer, or one with just one player of their name.
func (p Person) ColorIn(settings game.Settings, people game.Colors, players [2]string) (c game.Color, played bool) {
	if c, solo := people.Only(); settings.Own && solo {
		return c, p.Owns(settings.Name)
	}
	return game.Colors{p.IsCalled(players[game.First]), p.IsCalled(players[game.Second])}.Only()
}

// People is the people of one data folder. It is safe for concurrent use.
type People struct{ folder string }

// OpenPeople touches nothing on disk.
func OpenPeople(home string) People { return People{filepath.Join(home, "people")} }

func (ps People) path(id string) string { return filepath.Join(ps.folder, id+".json") }

func (ps People) read(id string) (p Person, err error) {
	data, err := readFile(ps.path(id))
	if errors.Is(err, fs.ErrNotExist) && id == FirstPerson {
		return Person{ID: id}, nil
	} else if err == nil {
		err = json.Unmarshal([]byte(strings.TrimPrefix(string(data), "\uFEFF")), &p)
	}
	if err == nil {
		err = checkFormat(p.Format, personFormat)
	}
	if err != nil {
		return Person{ID: id}, damaged(ps.path(id), err)
	}
	p.ID = id
	return p, nil
}

func checkFormat(found, latest int) error {
	if found < 1 || found > latest {
		return fmt.Errorf("it has format version %d, and this Plywood reads up to %d", found, latest)
	}
	return nil
}

// All returns the first person and then the others by name, and an error for each file that cannot be read.
func (ps People) All() (people []Person, problems []error) {
	names, err := filesIn(ps.folder, func(name string) bool { return filepath.Ext(name) == ".json" && idOf(name) != FirstPerson })
	if err != nil {
		problems = append(problems, damaged(ps.folder, err))
	}
	for _, name := range append([]string{FirstPerson}, names...) {
		p, err := ps.read(idOf(name))
		if err != nil {
			problems = append(problems, err)
		}
		if err == nil || p.ID == FirstPerson {
			people = append(people, p)
		}
	}
	slices.SortFunc(people[1:], func(a, b Person) int { return strings.Compare(usertext.Fold(a.Name), usertext.Fold(b.Name)) })
	for i := range people {
		for j, other := range people {
			if i != j {
				people[i].OthersNames = append(people[i].OthersNames, other.Names()...)
			}
		}
	}
	return people, problems
}

// find returns the first who matches, or else the first person.
func (ps People) find(matches func(Person) bool) (p Person, found bool) {
	people, _ := ps.All() // damaged files are reported where people are listed
	at := slices.IndexFunc(people, matches)
	return people[max(at, 0)], at >= 0
}

// WithID returns the person with an ID, or else the first person.
func (ps People) WithID(id string) (p Person, found bool) {
	return ps.find(func(p Person) bool { return p.ID == id })
}

// Called returns the person with a name or an alias, or else the first person.
func (ps People) Called(name string) (p Person, found bool) {
	return ps.find(func(p Person) bool { return p.IsCalled(name) })
}

// Current returns the person who was chosen last, or else the first person.
func (ps People) Current() Person {
	id, _ := readFile(filepath.Join(ps.folder, "current")) // nobody may have been chosen yet
	p, _ := ps.WithID(strings.TrimSpace(string(id)))
	return p
}

// Choose makes a person the current one.
func (ps People) Choose(p Person) error {
	return replace(filepath.Join(ps.folder, "current"), []byte(p.ID+"\n"), true)
}

// Add returns the person with a name, who is new unless somebody has it.
func (ps People) Add(name string) (Person, error) {
	if p, found := ps.Called(name); found {
		return p, nil
	}
	sum := sha256.Sum256([]byte(usertext.Fold(name)))
	id := hex.EncodeToString(sum[:6])
	for _, err := os.Stat(ps.path(id)); err == nil; _, err = os.Stat(ps.path(id)) { // somebody had the name, and changed it
		id += "-"
	}
	err := ps.save(Person{ID: id, Name: usertext.OneLine(name)})
	p, _ := ps.WithID(id)
	return p, err
}

// Update changes a person's file, unless the change refuses.
func (ps People) Update(id string, change func(*Person) error) error {
	if err := os.MkdirAll(ps.folder, 0o700); err != nil {
		return unwritable(ps.folder, err)
	}
	if unlock, err := lockedfile.MutexAt(filepath.Join(ps.folder, ".lock")).Lock(); err == nil {
		defer unlock()
	}
	p, err := ps.read(id)
	if err == nil {
		err = change(&p)
	}
	if err != nil {
		return err
	}
	return ps.save(p)
}

func (ps People) save(p Person) error {
	p.Format = personFormat
	data, err := json.MarshalIndent(p, "", "  ")
	if err != nil {
		return err
	}
	return replace(ps.path(p.ID), append(data, '\n'), true)
}

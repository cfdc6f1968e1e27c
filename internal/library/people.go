package library

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// personFormat is the version of the people's files that this release writes. It reads all up to it.
const personFormat = 1

// MaxPeople is how many people a data folder may have. Every look-up reads them all.
const MaxPeople = 100

// People is the people of one data folder, one file each. It is safe for concurrent use.
type People struct{ folder string }

// OpenPeople touches nothing on disk.
func OpenPeople(home string) People { return People{filepath.Join(home, "people")} }

func (ps People) path(id string) string { return filepath.Join(ps.folder, id+".json") }

// readEdited reads a file that somebody may have saved from an editor, in any of its encodings.
func readEdited(path string) (string, error) {
	data, err := readFile(path)
	if err == nil {
		data, err = io.ReadAll(usertext.Narrow(bytes.NewReader(data)))
	}
	return strings.TrimPrefix(usertext.Text(data), "\uFEFF"), err
}

func parsePerson(id, text string) (p Person, err error) {
	if err := json.Unmarshal([]byte(text), &p); err != nil {
		return p, err
	}
	if err := checkFormat(p.Format, personFormat); err != nil {
		return p, err
	}
	p.ID = id
	p.tidy()
	return p, p.checkLimits()
}

func (ps People) read(id string) (p Person, err error) {
	text, err := readEdited(ps.path(id))
	if errors.Is(err, fs.ErrNotExist) && id == FirstPerson {
		return Person{ID: id}, nil
	} else if err == nil {
		p, err = parsePerson(id, text)
	}
	if err != nil {
		return Person{ID: id}, damaged(ps.path(id), err)
	}
	return p, nil
}

func checkFormat(found, latest int) error { //nolint:unparam // each kind of file has a version of its own
	if found < 1 || found > latest {
		return refusal.Reason("data_folder.later_version").With(refusal.Facts{"Version": found, "Most": latest})
	}
	return nil
}

// readAll is All with those who have been removed.
func (ps People) readAll() (people []Person, problems []error) {
	files, err := filesIn(ps.folder, func(name string) bool { return filepath.Ext(name) == ".json" && idOf(name) != FirstPerson })
	if err != nil {
		return []Person{{ID: FirstPerson}}, []error{damaged(ps.folder, err)}
	}
	var names [][]string
	for _, file := range append([]string{FirstPerson}, files...) {
		p, err := ps.read(idOf(file))
		if err != nil {
			problems = append(problems, err)
		}
		if err == nil || p.ID == FirstPerson {
			people, names = append(people, p), append(names, p.Names())
		}
	}
	for i := range people {
		people[i].OthersNames = append(slices.Concat(names[:i]...), slices.Concat(names[i+1:]...)...)
	}
	slices.SortFunc(people[1:], func(a, b Person) int { return strings.Compare(usertext.Fold(a.Name), usertext.Fold(b.Name)) })
	return people, problems
}

// All returns the first person and then the others by name, and an error for each file that cannot be read.
func (ps People) All() (people []Person, problems []error) {
	people, problems = ps.readAll()
	return slices.DeleteFunc(people, func(p Person) bool { return p.Removed }), problems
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

// Chosen returns the person who was chosen last, or else the first person.
func (ps People) Chosen() (p Person, found bool) {
	id, _ := readEdited(filepath.Join(ps.folder, "current")) // nobody may have been chosen yet
	return ps.WithID(strings.TrimSpace(id))
}

// Choose makes a person the current one.
func (ps People) Choose(p Person) error {
	return replace(filepath.Join(ps.folder, "current"), []byte(p.ID+"\n"), true)
}

// locked makes reading and writing one step. Where the system has no locks, it has to do without.
func (ps People) locked(work func() error) error {
	if err := os.MkdirAll(ps.folder, 0o700); err != nil {
		return unwritable(ps.folder, err)
	}
	defer lock(filepath.Join(ps.folder, ".lock"))()
	return work()
}

// Add returns the person with a name, who is new unless somebody has it. Somebody who was removed comes back.
func (ps People) Add(name string) (Person, error) {
	if err := CheckOwnName(name); err != nil {
		return Person{}, err
	}
	err := ps.locked(func() error {
		if _, found := ps.Called(name); found {
			return nil
		}
		if people, _ := ps.All(); len(people) >= MaxPeople {
			return refusal.TooManyPeople.With(refusal.Facts{"Most": MaxPeople})
		}
		return ps.save(ps.newcomer(name))
	})
	p, _ := ps.Called(name)
	return p, err
}

func (ps People) newcomer(name string) Person {
	people, _ := ps.readAll() // a damaged file keeps its name, below
	if at := slices.IndexFunc(people, func(p Person) bool { return usertext.Fold(p.Name) == usertext.Fold(name) }); at >= 0 {
		p := people[at]
		p.Removed = false
		p.Aliases = slices.DeleteFunc(p.Aliases, func(alias string) bool { _, taken := ps.Called(alias); return taken })
		return p
	}
	sum := sha256.Sum256([]byte(usertext.Fold(name)))
	id := hex.EncodeToString(sum[:6])
	for _, err := os.Stat(ps.path(id)); err == nil; _, err = os.Stat(ps.path(id)) { // somebody had the name, and changed it
		id += "-"
	}
	return Person{ID: id, Name: usertext.OneLine(name)}
}

// Update changes a person's file, unless the change refuses, breaks a limit, or takes somebody else's name.
func (ps People) Update(id string, change func(*Person) error) error {
	return ps.locked(func() error {
		p, err := ps.read(id)
		if err != nil {
			return err
		}
		before := append([]string{p.Name}, p.Aliases...)
		if err := change(&p); err != nil {
			return err
		}
		p.tidy()
		for _, name := range append([]string{p.Name}, p.Aliases...) {
			if name == "" || slices.Contains(before, name) {
				continue
			} else if err := CheckOwnName(name); err != nil {
				return err
			}
			if other, found := ps.Called(name); found && other.ID != id {
				return refusal.NameTaken.With(refusal.Facts{"Name": name, "Owner": other.Name})
			}
		}
		if err := p.checkLimits(); err != nil {
			return err
		}
		return ps.save(p)
	})
}

// Remove takes a person off the list. Their file stays, so that their games do not become the first person's.
func (ps People) Remove(id string) error {
	if id == FirstPerson {
		return refusal.FirstPersonStays
	}
	return ps.Update(id, func(p *Person) error {
		p.Removed = true
		return nil
	})
}

func (ps People) save(p Person) error {
	p.Format = personFormat
	return replaceJSON(ps.path(p.ID), p)
}

package library

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// drillFormat is the version of the drill files that this release writes. It reads all up to it.
const drillFormat = 1

// Drill is a position in which a person went wrong, and when to ask it again.
type Drill struct {
	Format   int             `json:"format"`
	Game     string          `json:"game"`
	Position string          `json:"position"`
	Played   game.Move       `json:"played"`
	Best     game.Move       `json:"best"`
	Motifs   []finding.Motif `json:"motifs,omitempty"` // of the fault
	Streak   int             `json:"streak"`           // right answers in a row
	Due      time.Time       `json:"due"`
	// Removed keeps a drill from being asked, and from coming back with the next review.
	Removed bool `json:"removed,omitempty"`

	// Source is the ID of the game, and Ply that of the mistake in it, from 1.
	Source string `json:"source,omitempty"`
	Ply    int    `json:"ply,omitempty"`
	// History leads from Before to Position. It holds the moves that a repetition could reach back to.
	Before  string      `json:"before,omitempty"`
	History []game.Move `json:"history,omitempty"`
}

// ID is the same for the same position, so that a second review adds nothing.
func (d *Drill) ID() string {
	sum := sha256.Sum256([]byte(d.Game + " " + d.Position))
	return hex.EncodeToString(sum[:8])
}

// Start returns the drill's game, and the step to its position. That has no move in a drill without a history.
func (d *Drill) Start(games game.Registry) (g game.Game, start game.Step, err error) {
	if g, err = games.Find(d.Game); err != nil {
		return nil, start, err
	}
	if start.Position, err = g.Start(cmp.Or(d.Before, d.Position)); err != nil {
		return nil, start, err
	}
	steps, err := game.ReplayAll(g, start.Position, d.History)
	if len(steps) > 0 {
		start = steps[len(steps)-1]
	}
	if err == nil && (d.Before != "" || d.History != nil) && g.Setup(start.Position) != d.Position {
		err = refusal.Reason("data_folder.drill_history")
	}
	_, playedErr := start.Position.Play(d.Played)
	_, bestErr := start.Position.Play(d.Best)
	return g, start, cmp.Or(err, playedErr, bestErr)
}

// Decks holds each person's drills. It is safe for concurrent use.
type Decks struct {
	folder string
	games  game.Registry
	byID   sync.Map
}

// OpenDecks touches nothing on disk.
func OpenDecks(home string, games game.Registry) *Decks {
	return &Decks{folder: filepath.Join(home, "drills"), games: games}
}

// Of returns the drills of the person with an ID. The first person's lie in the folder itself, and the others' below it.
func (ds *Decks) Of(personID string) *Deck {
	folder := ds.folder
	if personID != FirstPerson {
		folder = filepath.Join(folder, personID)
	}
	deck, _ := ds.byID.LoadOrStore(personID, &Deck{folder: folder, games: ds.games})
	return deck.(*Deck)
}

// Deck is one person's drills. It is safe for concurrent use.
type Deck struct {
	folder string
	games  game.Registry

	mutex sync.Mutex
	files map[string]drillFile // by name, as they were last read
}

// drillFile is what was found in a file, which holds while the file stays the same.
type drillFile struct {
	info  fs.FileInfo
	drill Drill
	err   error
}

func (dk *Deck) path(id string) string { return filepath.Join(dk.folder, id+".json") }

// Add saves a drill. If its position is there already, that keeps its schedule, and gains the motifs and any source that it lacks.
func (dk *Deck) Add(d Drill) (added bool, err error) {
	if _, err := os.Stat(dk.path(d.ID())); err != nil {
		err = dk.Save(d)
		return err == nil, err
	}
	known, err := dk.read(dk.path(d.ID()))
	if err != nil {
		return false, nil //nolint:nilerr // a damaged file is left as it is, and All reports it
	}
	more := slices.DeleteFunc(slices.Clone(d.Motifs), func(m finding.Motif) bool { return slices.Contains(known.Motifs, m) })
	if known.Source == "" && d.Source != "" {
		known.Source, known.Ply, known.Before, known.History = d.Source, d.Ply, d.Before, d.History
	} else if len(more) == 0 {
		return false, nil
	}
	known.Motifs = append(known.Motifs, more...)
	return false, dk.Save(known)
}

// Save replaces a drill's file.
func (dk *Deck) Save(d Drill) error {
	d.Format = drillFormat
	return replaceJSON(dk.path(d.ID()), d)
}

// All returns every drill but the removed ones, the one that is due soonest first, and an error for each file that cannot be read.
// It reads only the files that have changed since the last call.
func (dk *Deck) All() (drills []Drill, problems []error) {
	names, err := filesIn(dk.folder, func(name string) bool { return filepath.Ext(name) == ".json" })
	if err != nil {
		problems = append(problems, damaged(dk.folder, err))
	}
	dk.mutex.Lock()
	defer dk.mutex.Unlock()
	files := make(map[string]drillFile, len(names))
	for _, name := range names {
		path := filepath.Join(dk.folder, name)
		file := dk.reread(path, dk.files[name])
		files[name] = file
		if file.err != nil {
			problems = append(problems, damaged(path, file.err))
		} else if !file.drill.Removed {
			drills = append(drills, file.drill)
		}
	}
	dk.files = files
	slices.SortStableFunc(drills, func(a, b Drill) int { return a.Due.Compare(b.Due) })
	return drills, problems
}

func (dk *Deck) reread(path string, old drillFile) (file drillFile) {
	file.info, file.err = os.Stat(path)
	if file.err != nil {
		return file
	}
	if old.info != nil && os.SameFile(old.info, file.info) && old.info.Size() == file.info.Size() && old.info.ModTime().Equal(file.info.ModTime()) {
		return old
	}
	file.drill, file.err = dk.read(path)
	return file
}

// Load reads one drill.
func (dk *Deck) Load(id string) (Drill, error) {
	if isPlainName(id) {
		if d, err := dk.read(dk.path(id)); err == nil && !d.Removed {
			return d, nil
		}
	}
	return Drill{}, refusal.NoSuchDrill.With(refusal.Facts{"Text": id})
}

func (dk *Deck) read(path string) (d Drill, err error) {
	data, err := readFile(path)
	if err == nil {
		err = json.Unmarshal(data, &d)
	}
	if err == nil {
		err = checkFormat(d.Format, drillFormat)
	}
	switch {
	case err != nil:
	case dk.path(d.ID()) != path:
		err = refusal.Reason("data_folder.drill_name")
	default:
		_, _, err = d.Start(dk.games)
	}
	return d, err
}

package library

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// drillFormat is the version of the drill files that this release writes. It reads all up to it.
const drillFormat = 1

// Drill is a position in which a person went wrong, and when to ask it again.
type Drill struct {
	Format   int       `json:"format"`
	Game     string    `json:"game"`
	Position string    `json:"position"`
	Played   game.Move `json:"played"`
	Best     game.Move `json:"best"`
	Streak   int       `json:"streak"` // right answers in a row
	Due      time.Time `json:"due"`
}

// ID is the same for the same position, so that a second review adds nothing.
func (d *Drill) ID() string {
	sum := sha256.Sum256([]byte(d.Game + " " + d.Position))
	return hex.EncodeToString(sum[:8])
}

func (l *Library) drillPath(d *Drill) string { return filepath.Join(l.drills, d.ID()+".json") }

// AddDrill saves a drill unless its position is there already.
func (l *Library) AddDrill(d Drill) (added bool, err error) {
	if _, err := os.Stat(l.drillPath(&d)); err == nil {
		return false, nil
	}
	err = l.SaveDrill(d)
	return err == nil, err
}

// SaveDrill replaces a drill's file.
func (l *Library) SaveDrill(d Drill) error {
	d.Format = drillFormat
	data, err := json.MarshalIndent(d, "", "  ")
	if err != nil {
		return err
	}
	return replace(l.drillPath(&d), append(data, '\n'), true)
}

// Drills returns every drill, the one that is due soonest first, and an error for each file that cannot be read.
func (l *Library) Drills() (drills []Drill, problems []error) {
	names, err := filesIn(l.drills, func(name string) bool { return filepath.Ext(name) == ".json" })
	if err != nil {
		problems = append(problems, damaged(l.drills, err))
	}
	for _, name := range names {
		path := filepath.Join(l.drills, name)
		if d, err := l.readDrill(path); err != nil {
			problems = append(problems, damaged(path, err))
		} else {
			drills = append(drills, d)
		}
	}
	slices.SortStableFunc(drills, func(a, b Drill) int { return a.Due.Compare(b.Due) })
	return drills, problems
}

// LoadDrill reads one drill.
func (l *Library) LoadDrill(id string) (Drill, error) {
	if isPlainName(id) {
		if d, err := l.readDrill(filepath.Join(l.drills, id+".json")); err == nil {
			return d, nil
		}
	}
	return Drill{}, refusal.NoSuchDrill.With(refusal.Facts{"Text": id})
}

func (l *Library) readDrill(path string) (d Drill, err error) {
	data, err := readFile(path)
	if err == nil {
		err = json.Unmarshal(data, &d)
	}
	switch {
	case err != nil:
	case d.Format < 1 || d.Format > drillFormat:
		err = fmt.Errorf("it has format version %d, and this Plywood reads up to %d", d.Format, drillFormat)
	case l.drillPath(&d) != path:
		err = errors.New("its name does not fit its position")
	default:
		_, _, err = l.DrillPosition(d)
	}
	return d, err
}

// DrillPosition returns a drill's game and position.
func (l *Library) DrillPosition(d Drill) (game.Game, game.Position, error) {
	g, err := l.registry.Find(d.Game)
	if err != nil {
		return nil, nil, err
	}
	p, err := g.Start(d.Position)
	if err != nil {
		return nil, nil, err
	}
	_, playedErr := p.Play(d.Played)
	_, bestErr := p.Play(d.Best)
	return g, p, errors.Join(playedErr, bestErr)
}

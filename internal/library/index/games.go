package index

import (
	"database/sql"
	"errors"
)

// Entry is all that the index holds about one ID.
type Entry struct {
	ID string
	// Stamp changes with the game's files. An entry without one takes the ID out of the index.
	Stamp    int64
	Problems []Problem
	// Game is nil if there is none to list.
	Game *Game
}

// Problem is a file that cannot be read.
type Problem struct{ Name, Cause string }

// Game is a game that is listed.
type Game struct {
	// Moves and Serial are hashes by which other copies of the game are found. Moves must change whenever Line does.
	Moves, Serial     int64
	Identity, Summary []byte // the caller's own
	Card              Card
	Words             Words
	Line              Line
}

// Apply stores entries and the stamps as one step.
func (d *DB) Apply(entries []Entry, stamps [2]int64) error {
	return d.transact("BEGIN IMMEDIATE", func() error {
		if err := d.ReadState(); err != nil {
			return err
		}
		games, lines := map[int]*Game{}, map[int]Line{} // by number
		for _, e := range entries {
			number, moved, err := d.store(e)
			if err != nil {
				return err
			} else if number == 0 {
				continue
			}
			games[number] = e.Game
			if moved && e.Game == nil {
				lines[number] = nil
			} else if moved {
				lines[number] = e.Game.Line
			}
		}
		d.state.Stamps = stamps
		return errors.Join(d.storeColumns(games), d.storeLines(lines), d.writeState())
	})
}

// store writes an entry's rows. It returns its number, which is 0 if it has none, and whether its moves have changed.
func (d *DB) store(e Entry) (number int, moved bool, err error) {
	var oldMoves int64
	err = d.get("SELECT number, moves FROM games WHERE id = ?", []any{e.ID}, &number, &oldMoves)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	} else if err == nil {
		err = d.exec("DELETE FROM problems WHERE id = ?", e.ID)
	}
	for _, p := range e.Problems {
		err = errors.Join(err, d.exec("REPLACE INTO problems VALUES (?, ?, ?)", p.Name, e.ID, p.Cause))
	}
	var g Game
	if e.Game != nil {
		g = *e.Game
		g.Summary = withChecksum(g.Summary)
	}
	switch {
	case err != nil || e.Stamp == 0 && number == 0:
	case e.Stamp == 0:
		d.state.Games--
		err = d.exec("DELETE FROM games WHERE number = ?", number)
	case number == 0:
		d.state.Games++
		number, err = d.insert("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?)", e.ID, e.Stamp, g.Moves, g.Serial, g.Identity, g.Summary)
	default:
		err = d.exec("UPDATE games SET stamp = ?, moves = ?, serial = ?, identity = ?, summary = ? WHERE number = ?", e.Stamp, g.Moves, g.Serial, g.Identity, g.Summary, number)
	}
	return number, g.Moves != oldMoves, err
}

func (d *DB) insert(query string, args ...any) (rowID int, err error) {
	statement, err := d.prepare(query)
	if err != nil {
		return 0, err
	}
	result, err := statement.Exec(args...)
	if err != nil {
		return 0, err
	}
	id, err := result.LastInsertId()
	return int(id), err
}

// Summary returns the ID and the summary of the game with a number. The summary is nil if there is no such game.
func (d *DB) Summary(number int) (id string, summary []byte, err error) {
	err = d.get("SELECT id, summary FROM games WHERE number = ? AND length(summary) > 0", []any{number}, &id, &summary)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil, nil
	} else if err == nil {
		summary, err = checked(summary)
	}
	return id, summary, err
}

// Lookup returns the number and the stamp of an ID, or zeros.
func (d *DB) Lookup(id string) (number int, stamp int64, err error) {
	if err = d.get("SELECT number, stamp FROM games WHERE id = ?", []any{id}, &number, &stamp); errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return number, stamp, err
}

// Stamps passes on some IDs with their stamps, starting after a number. It returns the number to go on after, or 0 at the end.
func (d *DB) Stamps(after int, use func(id string, stamp int64)) (last int, err error) {
	var id string
	var stamp int64
	err = d.each("SELECT number, id, stamp FROM games WHERE number > ? ORDER BY number LIMIT 4096", []any{after}, []any{&last, &id, &stamp}, func() error {
		use(id, stamp)
		return nil
	})
	return last, err
}

// Copy is a game that may be the same as another.
type Copy struct {
	ID       string
	Identity []byte
}

// WithMoves returns the games with a hash of their moves.
func (d *DB) WithMoves(moves int64) ([]Copy, error) {
	return d.copies("SELECT id, identity FROM games WHERE moves = ? ORDER BY number", moves)
}

// MostWithSerial is how many games WithSerial returns. A serial that many games have tells nothing.
const MostWithSerial = 3

// WithSerial returns the first few games with a serial.
func (d *DB) WithSerial(serial int64) ([]Copy, error) {
	return d.copies("SELECT id, identity FROM games WHERE serial = ? AND serial <> 0 LIMIT ?", serial, MostWithSerial)
}

// Hashes passes on every game's hash of its moves, and its serial.
func (d *DB) Hashes(use func(hash int64)) error {
	var hash int64
	return d.each("SELECT moves FROM games UNION ALL SELECT serial FROM games WHERE serial <> 0", nil, []any{&hash}, func() error {
		use(hash)
		return nil
	})
}

func (d *DB) copies(query string, args ...any) (copies []Copy, err error) {
	var c Copy
	err = d.each(query, args, []any{&c.ID, &c.Identity}, func() error {
		copies = append(copies, c)
		return nil
	})
	return copies, err
}

// Problems returns them all, by name.
func (d *DB) Problems() (problems []Problem, err error) {
	var p Problem
	err = d.each("SELECT name, cause FROM problems ORDER BY name", nil, []any{&p.Name, &p.Cause}, func() error {
		problems = append(problems, p)
		return nil
	})
	return problems, err
}

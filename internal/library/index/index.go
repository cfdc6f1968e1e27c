// Package index is the SQLite database that makes the library's queries quick. It knows no files, and holds nothing that they do not.
//
// Each game has a row and a number, and 1,024 numbers make a block. What a filter tests is stored a second time by
// block and column, and positions by block and hash bucket. SQLite in Go takes a fifth of a microsecond to visit a row,
// and several to insert one: too slow for a scan of 100,000 games, or for their seven million positions.
package index

import (
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"net/url"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver
)

const schema = `
CREATE TABLE state (epoch INTEGER NOT NULL, token INTEGER NOT NULL, games INTEGER NOT NULL, stamp0 INTEGER NOT NULL, stamp1 INTEGER NOT NULL);
INSERT INTO state VALUES (random(), 0, 0, 0, 0);
CREATE TABLE games (
	number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, stamp INTEGER NOT NULL,
	moves INTEGER NOT NULL, serial INTEGER NOT NULL, identity BLOB, summary BLOB);
CREATE INDEX games_by_moves ON games (moves);
CREATE INDEX games_by_serial ON games (serial) WHERE serial <> 0;
CREATE TABLE problems (name TEXT PRIMARY KEY, id TEXT NOT NULL, cause TEXT NOT NULL);
CREATE INDEX problems_by_id ON problems (id);
CREATE TABLE columns (key INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE buckets (key INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE recent_lines (number INTEGER PRIMARY KEY, data BLOB NOT NULL);`

// DB is an open index. One goroutine uses it at a time.
type DB struct {
	db       *sql.DB
	prepared map[string]*sql.Stmt
	version  int

	state   State
	epoch   int64
	token   int64          // changes with every write, by any process
	columns map[int][]byte // as they were read under this token
}

// State is what the index says about itself.
type State struct {
	Games int
	// Stamps are the caller's own. They say how far the index has caught up.
	Stamps [2]int64
}

// ErrDamaged says that the index has to be made anew. SQLite's own errors may mean that too.
// Not translated: a new index takes its place.
var ErrDamaged = errors.New("the index is damaged, or of another version")

// Open opens or makes an index of a version. With an empty path it is private, and goes when it is closed.
func Open(path string, version int) (*DB, error) {
	// A rollback journal needs no shared memory, so it works in a read-only folder and on a network drive.
	name := url.URL{Scheme: "file", RawQuery: "_pragma=busy_timeout(20000)&_pragma=page_size(8192)&_pragma=synchronous(normal)&_pragma=cache_size(-8000)"}
	if path != "" {
		path, err := filepath.Abs(path)
		if err != nil {
			return nil, err
		}
		name.Path = "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	}
	db, err := sql.Open("sqlite", name.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1) // so that a transaction covers every prepared statement
	d := &DB{db: db, prepared: map[string]*sql.Stmt{}, version: version}
	if err := d.create(version); err != nil {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

func (d *DB) create(version int) error {
	var found int
	if err := d.get("PRAGMA user_version", nil, &found); err != nil || found == version {
		return err
	}
	return d.transact("BEGIN IMMEDIATE", func() error {
		switch err := d.get("PRAGMA user_version", nil, &found); {
		case err != nil || found == version: // another process was quicker
			return err
		case found != 0:
			return ErrDamaged
		}
		_, err := d.db.Exec(fmt.Sprintf("%s PRAGMA user_version = %d", schema, version))
		return err
	})
}

// Close frees the connection.
func (d *DB) Close() error { return d.db.Close() }

// View runs queries that all see the same index.
func (d *DB) View(queries func() error) error {
	return d.transact("BEGIN", func() error {
		if err := d.ReadState(); err != nil {
			return err
		}
		return queries()
	})
}

// State returns that of the last ReadState, View or Apply.
func (d *DB) State() State { return d.state }

// Epoch differs in an index that was made anew. While it stays the same, so does each game's number.
func (d *DB) Epoch() int64 { return d.epoch }

// ReadState also forgets what was cached, if the index has changed.
func (d *DB) ReadState() error {
	before := d.token
	const query = "SELECT epoch, token, games, stamp0, stamp1 FROM state, pragma_user_version WHERE user_version = ?"
	err := d.get(query, []any{d.version}, &d.epoch, &d.token, &d.state.Games, &d.state.Stamps[0], &d.state.Stamps[1])
	if d.token != before || d.columns == nil {
		d.columns = map[int][]byte{}
	}
	return err
}

func (d *DB) writeState() error {
	d.columns = nil
	return d.exec("UPDATE state SET token = ?, games = ?, stamp0 = ?, stamp1 = ?", rand.Int64(), d.state.Games, d.state.Stamps[0], d.state.Stamps[1])
}

func (d *DB) transact(begin string, work func() error) error {
	err := d.exec(begin)
	if err != nil {
		return err
	}
	if err = work(); err == nil {
		err = d.exec("COMMIT")
	}
	if err != nil {
		_ = d.exec("ROLLBACK") // some errors have rolled back already
	}
	return err
}

func (d *DB) prepare(query string) (statement *sql.Stmt, err error) {
	if statement = d.prepared[query]; statement == nil {
		statement, err = d.db.Prepare(query)
		d.prepared[query] = statement
	}
	return statement, err
}

func (d *DB) exec(query string, args ...any) error {
	statement, err := d.prepare(query)
	if err == nil {
		_, err = statement.Exec(args...)
	}
	return err
}

// get reads one row. It returns sql.ErrNoRows if there is none.
func (d *DB) get(query string, args []any, into ...any) error {
	statement, err := d.prepare(query)
	if err != nil {
		return err
	}
	return statement.QueryRow(args...).Scan(into...)
}

// each reads every row into the same variables, and calls use, which must not query.
func (d *DB) each(query string, args, into []any, use func() error) error {
	statement, err := d.prepare(query)
	if err != nil {
		return err
	}
	rows, err := statement.Query(args...)
	if err != nil {
		return err
	}
	for err == nil && rows.Next() {
		if err = rows.Scan(into...); err == nil {
			err = use()
		}
	}
	return errors.Join(err, rows.Err(), rows.Close())
}

// blob returns the checked data that a query finds, or nil if it finds no row.
func (d *DB) blob(query string, key int) ([]byte, error) {
	var data []byte
	if err := d.get(query, []any{key}, &data); errors.Is(err, sql.ErrNoRows) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return checked(data)
}

// withChecksum adds one, since SQLite notices damage only to its own structure.
func withChecksum(data []byte) []byte {
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

func checked(data []byte) ([]byte, error) {
	end := len(data) - crc32.Size
	if end < 0 || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return nil, ErrDamaged
	}
	return data[:end:end], nil
}

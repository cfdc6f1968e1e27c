// Package format reads a file of games in whichever format it has, and writes a game in the one that is asked for.
//
// The packages below it each know one format. A reader yields each game as a pgn.Text, which is its tags and its moves as
// they are written, so that one place replays the moves and keeps the limits.
package format

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/plywood-games/plywood/internal/format/archive"
	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/format/playok"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Found is one game of a file, or the reason why it cannot be read.
type Found struct {
	Number int // from 1
	Tree   game.Tree
	Err    error
	// Prepared is what Options.Prepare has made of the tree.
	Prepared any
}

// ErrNoGames is wrapped by the one thing found in a file without any.
const ErrNoGames refusal.Reason = "reading.no_games"

// Options says how to read a file. Only Games must be set.
type Options struct {
	Games    game.Registry
	Named    game.Game // the game of a text that names none
	Encoding usertext.Encoding
	// MaxExpanded, if it is set, is the most bytes that an archive may hold, in place of the usual limit.
	MaxExpanded int64
	// Warn hears of what was read in one way and may have been meant in another, and of an archive's files without games.
	Warn func(error)
	// Prepare, if it is set, is called for each good game, on several processors at once. The file is then read ahead, so a game may be yielded late.
	Prepare func(game.Tree) any
}

// Read is Options.Read with no warnings.
func Read(file io.Reader, games game.Registry, named game.Game) iter.Seq[Found] {
	return Options{Games: games, Named: named}.Read(file)
}

// Read yields the games of a file, or of all the files in an archive. A bad game does not hide the others.
func (o Options) Read(file io.Reader) iter.Seq[Found] {
	return func(yield func(Found) bool) {
		r, limit := reader{Options: o, yield: yield}, archive.Usual
		if o.MaxExpanded > 0 {
			limit = archive.Limit{Base: o.MaxExpanded}
		}
		looksLike := refusal.Reason("looks_like.empty_archive")
		for inner, err := range archive.Files(file, limit) {
			r.name = inner.Name
			before, start := r.found, ""
			if err != nil {
				r.pass(nil, err)
			} else {
				start = r.readFile(inner)
			}
			r.flush()
			switch {
			case r.stopped:
				return
			case r.found > before:
			case inner.Name == "":
				looksLike = describe(start)
			default:
				r.warn(ErrNoGames.With(refusal.Facts{"Kind": describe(start)}))
			}
		}
		if r.found == 0 {
			none := ErrNoGames.With(refusal.Facts{"Kind": looksLike})
			yield(Found{Number: 1, Err: refusal.Reason("reading.formats").Because(none, nil)})
		}
	}
}

type reader struct {
	Options
	yield    func(Found) bool
	name     string    // of the file in its archive
	fallback game.Game // of that file
	found    int
	stopped  bool

	filling batch
	queue   []batch
	queued  int // the size of the queue
}

// readFile passes on the games of one file, and returns its first bytes.
func (r *reader) readFile(file io.Reader) (start string) {
	in := sniff(file)
	var games texts
	games, r.fallback = r.open(in)
	for text, err := range games {
		r.pass(text, err)
		if r.stopped || isFatal(err) {
			break
		}
	}
	return in.raw
}

// pass decodes a game and gives it to the caller, now or in its turn.
func (r *reader) pass(text *pgn.Text, err error) {
	r.found++
	if isFatal(err) {
		err = refusal.Reason("reading.stopped").Because(err, nil)
	}
	j := job{Found{Number: r.found, Err: err}, text}
	if r.Prepare != nil {
		r.enqueue(j)
		return
	}
	r.decodeJob(&j)
	r.deliver(j)
}

func (r *reader) decodeJob(j *job) {
	if j.Err == nil {
		j.Tree, j.Err = r.decode(j.text)
	}
	if j.Err == nil && r.Prepare != nil {
		j.Prepared = r.Prepare(j.Tree)
	}
}

func (r *reader) deliver(j job) {
	if r.stopped {
		return
	}
	if j.Err == nil {
		for _, warning := range j.text.Warnings {
			warning.Game = j.Number
			r.warn(warning)
		}
	} else if fault, ok := errors.AsType[*game.ReadError](j.Err); ok {
		fault.Game = j.Number
		if j.text != nil {
			fault.Players = j.text.Players()
		}
	}
	j.Err = r.placed(j.Err)
	r.stopped = !r.yield(j.Found)
}

func (r *reader) decode(text *pgn.Text) (game.Tree, error) {
	if err := text.CheckLimits(); err != nil {
		return game.Tree{}, err
	}
	playok.Adapt(text, r.Games, r.Named)
	tree, err := pgn.Decode(text, r.Games, r.fallback)
	if fault, ok := errors.AsType[*game.ReadError](err); ok && !text.NamesGame() {
		if other := r.otherGame(text); other != nil {
			fault.Cause = refusal.Reason("reading.other_game").Because(fault.Cause, refusal.Facts{"Game": other.About().ID})
		}
	}
	return tree, err
}

// otherGame returns a game in which a text that names none is legal, or nil.
func (r *reader) otherGame(text *pgn.Text) game.Game {
	games := slices.Clone(r.Games.Menu)
	for _, size := range []int{19, 20, 26} {
		if g, _ := r.Games.OnBoard(nil, size, size); g != nil {
			games = append(games, g)
		}
	}
	for _, g := range games {
		if _, err := pgn.Decode(text.Clone(), r.Games, g); err == nil {
			return g
		}
	}
	return nil
}

func (r *reader) warn(warning error) {
	if r.Warn != nil {
		r.Warn(r.placed(warning))
	}
}

// placed gives a fault the name of its file in an archive.
func (r *reader) placed(err error) error {
	if err == nil || r.name == "" {
		return err
	}
	return fmt.Errorf("%s: %w", usertext.Quote(r.name), err)
}

// isFatal reports whether an error is the file's, and not one game's.
func isFatal(err error) bool {
	_, inOneGame := errors.AsType[*game.ReadError](err)
	return err != nil && !inOneGame
}

package uci

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/book"
	"github.com/plywood-games/plywood/internal/chess/syzygy"
)

// files is the opening book and the endgame tables. Each is nil if its option is empty, or names nothing usable.
type files struct {
	bookFile, syzygyPath string
	book                 *book.Book
	tables               *syzygy.Tables
}

// open brings the files into line with the settings. No search may be running.
func (f *files) open(s *settings, out *output) (err error) {
	if f.bookFile != s.bookFile {
		if f.book != nil {
			err = f.book.Close()
		}
		f.bookFile, f.book = s.bookFile, nil
		if f.bookFile != "" {
			var openErr error
			f.book, openErr = book.Open(f.bookFile)
			err = errors.Join(err, openErr)
		}
	}
	if f.syzygyPath != s.syzygyPath {
		err = errors.Join(err, f.tables.Close())
		f.syzygyPath, f.tables = s.syzygyPath, nil
		if f.syzygyPath != "" {
			var openErr error
			f.tables, openErr = syzygy.Open(f.syzygyPath, out.reportError)
			err = errors.Join(err, openErr)
		}
		if f.tables != nil {
			out.printf("info string found %d Syzygy files, of up to %d pieces", f.tables.Files(), f.tables.MaxPieces())
		}
	}
	return err
}

func (f *files) close() error { return f.open(new(settings), nil) }

// bookMove returns NoMove unless the command asks for a move to play, and the book has one.
func (s *session) bookMove(command goCommand, random *rand.Rand) chess.Move {
	if s.settings.ownBook == 0 || s.files.book == nil || s.settings.analyseMode == 1 || command.infinite || command.limits.Mate > 0 {
		return chess.NoMove
	}
	moves, err := s.files.book.Moves(&s.situation.Game.Position)
	s.out.reportError(err)
	if allowed := command.limits.Moves; len(allowed) > 0 {
		moves = slices.DeleteFunc(moves, func(m book.Move) bool { return !slices.Contains(allowed, m.Move) })
	}
	return book.Pick(moves, random)
}

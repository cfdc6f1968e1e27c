// Package book reads opening books in Polyglot's format: entries of 16 bytes, in the order of their positions' keys.
package book

import (
	"encoding/binary"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"sort"

	polyglot "github.com/corentings/chess/v2"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/refusal"
)

// Book reads its file as it is asked, so its size does not matter. It is safe for concurrent use.
type Book struct {
	file    *os.File
	entries int
}

// An entry is a key of eight bytes, a move and a weight of two each, and four that hold what some programs have learned.
const entryBytes = 16

type entry struct {
	key          uint64
	move, weight uint16
}

// Open opens a book, which must be closed.
func Open(path string) (*Book, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, refusal.Reason("book_file.unreadable").Because(err, nil)
	}
	if !info.Mode().IsRegular() || info.Size() == 0 || info.Size()%entryBytes != 0 {
		return nil, refusal.Reason("book_file.not_whole").With(refusal.Facts{"Path": path, "Bytes": entryBytes})
	}
	b := &Book{entries: int(info.Size() / entryBytes)}
	if b.file, err = os.Open(path); err != nil {
		return nil, refusal.Reason("book_file.unreadable").Because(err, nil)
	}
	if err := b.checkOrder(); err != nil {
		return nil, errors.Join(refusal.Reason("book_file.not_a_book").Because(err, refusal.Facts{"Path": path}), b.Close())
	}
	return b, nil
}

// checkOrder tells a book from other files, which nothing else in the format does. It looks at a sample.
func (b *Book) checkOrder() error {
	const samples = 256
	var last entry
	for i := 0; i < b.entries; i += max(b.entries/samples, 1) {
		e, err := b.entry(i)
		if err != nil {
			return err
		} else if e.key < last.key {
			return refusal.Reason("book_file.order").With(refusal.Facts{"Number": i + 1})
		}
		last = e
	}
	return nil
}

// Close closes the file.
func (b *Book) Close() error { return b.file.Close() }

func (b *Book) entry(i int) (entry, error) {
	var bytes [entryBytes]byte
	_, err := b.file.ReadAt(bytes[:], int64(i)*entryBytes)
	if errors.Is(err, io.EOF) {
		err = refusal.Reason("book_file.shorter").With(refusal.Facts{"Path": b.file.Name()})
	}
	return entry{binary.BigEndian.Uint64(bytes[:]), binary.BigEndian.Uint16(bytes[8:]), binary.BigEndian.Uint16(bytes[10:])}, err
}

// Move is a move of the book. It should be played in proportion to its weight.
type Move struct {
	chess.Move
	Weight int
}

// Moves returns the book's legal moves in a position, the heaviest first. A weight of 0 takes a move out of the book.
func (b *Book) Moves(p *chess.Position) (moves []Move, err error) {
	key := Key(p)
	first := sort.Search(b.entries, func(i int) bool {
		e, readErr := b.entry(i)
		err = errors.Join(err, readErr)
		return err != nil || e.key >= key
	})
	for i := first; i < min(b.entries, first+chess.MaxMoves) && err == nil; i++ {
		var e entry
		if e, err = b.entry(i); e.key != key {
			break
		}
		m, isLegal := decodeMove(p, e.move)
		if !isLegal || e.weight == 0 {
			continue
		}
		// Books that were merged may have a move twice.
		if at := slices.IndexFunc(moves, func(known Move) bool { return known.Move == m }); at >= 0 {
			moves[at].Weight += int(e.weight)
		} else {
			moves = append(moves, Move{m, int(e.weight)})
		}
	}
	slices.SortStableFunc(moves, func(a, b Move) int { return b.Weight - a.Weight })
	return moves, err
}

// Pick draws one of some moves by their weights, or returns NoMove if there are none.
func Pick(moves []Move, random *rand.Rand) (choice chess.Move) {
	total := 0
	for _, m := range moves {
		if total += m.Weight; random.IntN(total) < m.Weight {
			choice = m.Move
		}
	}
	return choice
}

// decodeMove reads the target, the origin and the promotion, from the lowest bits. Castling is the king taking its rook.
func decodeMove(p *chess.Position, code uint16) (m chess.Move, isLegal bool) {
	promotion := [8]string{"", "n", "b", "r", "q", "?", "?", "?"}[code>>12&7]
	m, err := p.ParseUCI(chess.Square(code>>6&63).String() + chess.Square(code&63).String() + promotion)
	return m, err == nil
}

// Key returns a position's Zobrist key, from the format's own list of random numbers.
func Key(p *chess.Position) (key uint64) {
	const firstCastling, firstEnPassant, whiteToMove = 768, 772, 780
	mix := func(index int) { key ^= binary.BigEndian.Uint64(polyglot.GetPolyglotHashBytes(index)) }
	for b := p.Occupied(); b != 0; b = b.Rest() {
		piece := p.At(b.First())
		mix(64*(2*int(piece.Kind()-chess.Pawn)+int(piece.Color().Other())) + int(b.First()))
	}
	for b := p.CastlingRooks(); b != 0; b = b.Rest() {
		c := p.At(b.First()).Color()
		index := firstCastling + 2*int(c)
		if b.First() < p.King(c) {
			index++
		}
		mix(index)
	}
	if s := p.EnPassant(); s != chess.NoSquare {
		mix(firstEnPassant + s.File())
	}
	if p.Turn() == chess.White {
		mix(whiteToMove)
	}
	return key
}

// Package shard reads and writes training data: whole games, with side lines that a teacher has scored.
//
// A shard is the line "plywood-shard 1 NOTE" and then one record a game:
//
//	uint32  length of the body
//	uint32  CRC-32 (IEEE) of the body
//	body:   uint8 result, uint8 variant, uint8 length of the FEN, the FEN, then for each ply
//	        a move, uint8 number of lines, and the lines
//	line:   int16 score, uint8 number of moves, and the moves
//	move:   uint16 from | to<<6 | promotion<<12
//
// Numbers are little-endian, and castling is king takes rook. Each record is appended by one
// write, so a kill can damage only the last.
package shard

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
)

// Extension ends the name of every shard.
const Extension = ".shard"

// MaxLines is the most lines that a ply can have, and the most moves that a line can.
const MaxLines = math.MaxUint8

const (
	signature    = "plywood-shard 1 "
	recordHeader = 8 // bytes
	maxBodySize  = 1 << 22
)

// Result is White's score in half points.
type Result uint8

// The results.
const (
	BlackWon Result = iota
	Drawn
	WhiteWon
)

// Line leads to a position, which the teacher scores in centipawns for its side to move.
type Line struct {
	Moves []chess.Move
	Score int16
}

// Ply is a move of the game, with any lines that start where it does: a family. The best comes first.
type Ply struct {
	Move  chess.Move
	Lines []Line
}

// Game is one labelled game.
type Game struct {
	Start  chess.Position
	Plies  []Ply
	Result Result
}

// Writer appends games to a new shard.
type Writer struct{ file *os.File }

// Create starts a shard, with a note on where its labels come from. It never overwrites one.
func Create(path, note string) (*Writer, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return nil, err
	}
	if _, err := file.WriteString(signature + note + "\n"); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return &Writer{file}, nil
}

// Write appends a game.
func (w *Writer) Write(g *Game) error {
	fen := g.Start.FEN()
	record := append(make([]byte, recordHeader), byte(g.Result), byte(g.Start.Variant()), byte(len(fen)))
	record = append(record, fen...)
	for _, ply := range g.Plies {
		record = append(appendMove(record, ply.Move), byte(len(ply.Lines)))
		for _, line := range ply.Lines {
			record = append(binary.LittleEndian.AppendUint16(record, uint16(line.Score)), byte(len(line.Moves)))
			for _, m := range line.Moves {
				record = appendMove(record, m)
			}
		}
	}
	binary.LittleEndian.PutUint32(record, uint32(len(record)-recordHeader))
	binary.LittleEndian.PutUint32(record[4:], crc32.ChecksumIEEE(record[recordHeader:]))
	_, err := w.file.Write(record)
	return err
}

func appendMove(record []byte, m chess.Move) []byte {
	return binary.LittleEndian.AppendUint16(record, uint16(m.FromTo())|uint16(m.Promotion())<<12)
}

// Close ends the shard.
func (w *Writer) Close() error { return w.file.Close() }

// ErrCutOff says that a shard ends inside a record, as it may after a kill. The games before it are whole.
var ErrCutOff = errors.New("the last game is cut off")

// Span is some records of a shard, by the offsets of their first byte and of the byte after them.
type Span struct{ Start, End int64 }

// Size counts what a game has to learn from.
type Size struct{ Families, Lines int }

// Index calls visit for each game of a shard, with the place of its record. It checks the records, but not their moves.
func Index(source io.Reader, visit func(Size, Span)) error {
	in := bufio.NewReader(source)
	header, err := in.ReadSlice('\n')
	if err != nil || !strings.HasPrefix(string(header), signature) {
		return fmt.Errorf("not a shard that this version reads: it must begin with %q", signature)
	}
	return eachRecord(in, int64(len(header)), func(d *decoder, at Span) {
		var size Size
		d.take(2)
		d.take(d.number(1))
		for len(d.rest) > 0 && d.err == nil {
			d.take(2)
			lines := d.number(1)
			size.Families, size.Lines = size.Families+min(lines, 1), size.Lines+lines
			for range lines {
				d.take(2)
				d.take(2 * d.number(1))
			}
		}
		if d.err == nil {
			visit(size, at)
		}
	})
}

// Read calls visit for each game of a span that Index has found.
func Read(file io.ReaderAt, span Span, visit func(*Game)) error {
	end := span.Start
	err := eachRecord(bufio.NewReader(io.NewSectionReader(file, span.Start, span.End-span.Start)), span.Start, func(d *decoder, at Span) {
		if game := d.game(); d.err == nil {
			end = at.End
			visit(game)
		}
	})
	if err == nil && end != span.End {
		return ErrCutOff
	}
	return err
}

func eachRecord(in *bufio.Reader, offset int64, use func(*decoder, Span)) error {
	for number := 1; ; number++ {
		if _, err := in.Peek(1); err == io.EOF {
			return nil
		}
		body, err := readRecord(in)
		d, end := decoder{body, err}, offset+recordHeader+int64(len(body))
		if err == nil {
			use(&d, Span{offset, end})
		} else if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			d.err = ErrCutOff
		}
		if d.err != nil {
			return fmt.Errorf("game %d: %w", number, d.err)
		}
		offset = end
	}
}

func readRecord(in io.Reader) ([]byte, error) {
	var header [recordHeader]byte
	if _, err := io.ReadFull(in, header[:]); err != nil {
		return nil, err
	}
	size, sum := binary.LittleEndian.Uint32(header[:]), binary.LittleEndian.Uint32(header[4:])
	if size > maxBodySize {
		return nil, fmt.Errorf("it claims %d bytes, and the most is %d", size, maxBodySize)
	}
	body := make([]byte, size)
	if _, err := io.ReadFull(in, body); err != nil {
		return nil, err
	}
	if crc32.ChecksumIEEE(body) != sum {
		return nil, errors.New("its checksum is wrong")
	}
	return body, nil
}

// decoder reads a record's body. After an error it gives only zeros.
type decoder struct {
	rest []byte
	err  error
}

func (d *decoder) game() *Game {
	g := &Game{Result: Result(d.number(1))}
	variant, fen := chess.Variant(d.number(1)), d.take(d.number(1))
	if d.err != nil || g.Result > WhiteWon || variant > chess.Chess960 {
		d.err = errors.New("its header is malformed")
		return nil
	}
	g.Start, d.err = chess.ParseFEN(string(fen), variant)
	moves := make([]chess.Move, 0, len(d.rest)/2) // one allocation for all the lines
	for p := g.Start; len(d.rest) > 0 && d.err == nil; {
		root, end := p, p
		ply := Ply{Move: d.play(&p, d.take(2))}
		lines := d.number(1)
		ply.Lines = slices.Grow(ply.Lines, lines)
		var last []byte
		for range lines {
			score, codes := int16(d.number(2)), d.take(2*d.number(1))
			// A line often goes on from the last, whose moves need no second check.
			if !bytes.HasPrefix(codes, last) {
				end, last = root, nil
			}
			moves = append(moves, moves[len(moves)-len(last)/2:]...)
			for at := len(last); at < len(codes); at += 2 {
				moves = append(moves, d.play(&end, codes[at:]))
			}
			ply.Lines, last = append(ply.Lines, Line{slices.Clip(moves[len(moves)-len(codes)/2:]), score}), codes
		}
		g.Plies = append(g.Plies, ply)
	}
	return g
}

func (d *decoder) take(count int) (taken []byte) {
	if d.err == nil && len(d.rest) < count {
		d.err = errors.New("it ends inside a ply")
	}
	if d.err == nil {
		taken, d.rest = d.rest[:count], d.rest[count:]
	}
	return taken
}

func (d *decoder) number(size int) (value int) {
	for i, b := range d.take(size) {
		value |= int(b) << (8 * i)
	}
	return value
}

// play plays on p the move that some bytes start with.
func (d *decoder) play(p *chess.Position, codes []byte) chess.Move {
	if d.err != nil {
		return chess.NoMove
	}
	code := binary.LittleEndian.Uint16(codes)
	m := p.MoveBetween(chess.Square(code&63), chess.Square(code>>6&63), chess.Kind(code>>12))
	*p, d.err = p.Play(m)
	return m
}

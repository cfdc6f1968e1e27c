// Package shard reads and writes training data: whole games with a teacher's score at each move.
//
// A shard is the line "plywood-shard 1 NOTE" and then one record a game:
//
//	uint32  length of the body
//	uint32  CRC-32 (IEEE) of the body
//	body:   uint8 result, uint8 variant, uint8 length of the FEN, the FEN, then for each ply
//	        uint16 from | to<<6 | promotion<<12, and int16 score
//
// Numbers are little-endian, and castling is king takes rook. Each record is appended by one
// write, so a kill can damage only the last.
package shard

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"os"
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
)

// Extension ends the name of every shard.
const Extension = ".shard"

// Unscored marks a ply that has no label, such as a deliberately bad move.
const Unscored = math.MinInt16

const (
	signature   = "plywood-shard 1 "
	maxBodySize = 1 << 16
)

// Result is White's score in half points.
type Result uint8

// The results.
const (
	BlackWon Result = iota
	Drawn
	WhiteWon
)

// Ply is a move, and the teacher's score in centipawns for the side that plays it.
type Ply struct {
	Move  chess.Move
	Score int16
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
	record := append(make([]byte, 8), byte(g.Result), byte(g.Start.Variant()), byte(len(fen)))
	record = append(record, fen...)
	for _, ply := range g.Plies {
		record = binary.LittleEndian.AppendUint16(record, uint16(ply.Move.Path())|uint16(ply.Move.Promotion())<<12)
		record = binary.LittleEndian.AppendUint16(record, uint16(ply.Score))
	}
	binary.LittleEndian.PutUint32(record, uint32(len(record)-8))
	binary.LittleEndian.PutUint32(record[4:], crc32.ChecksumIEEE(record[8:]))
	_, err := w.file.Write(record)
	return err
}

// Close ends the shard.
func (w *Writer) Close() error { return w.file.Close() }

// ErrCutOff says that a shard ends inside a record, as it may after a kill. The games before it are whole.
var ErrCutOff = errors.New("the last game is cut off")

// Read calls visit for each game of a shard. The game is valid only during the call.
func Read(source io.Reader, visit func(*Game)) error {
	in := bufio.NewReaderSize(source, maxBodySize)
	if header, err := in.ReadSlice('\n'); err != nil || !strings.HasPrefix(string(header), signature) {
		return fmt.Errorf("not a shard that this version reads: it must begin with %q", signature)
	}
	var game Game
	buffer := make([]byte, maxBodySize)
	for number := 1; ; number++ {
		if _, err := in.Peek(1); err == io.EOF {
			return nil
		}
		body, err := readRecord(in, buffer)
		if err == nil {
			err = game.decode(body)
		}
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			err = ErrCutOff
		}
		if err != nil {
			return fmt.Errorf("game %d: %w", number, err)
		}
		visit(&game)
	}
}

func readRecord(in io.Reader, buffer []byte) ([]byte, error) {
	if _, err := io.ReadFull(in, buffer[:8]); err != nil {
		return nil, err
	}
	size, sum := binary.LittleEndian.Uint32(buffer), binary.LittleEndian.Uint32(buffer[4:])
	if size > maxBodySize {
		return nil, fmt.Errorf("it claims %d bytes, and the most is %d", size, maxBodySize)
	}
	if _, err := io.ReadFull(in, buffer[:size]); err != nil {
		return nil, err
	}
	if crc32.ChecksumIEEE(buffer[:size]) != sum {
		return nil, errors.New("its checksum is wrong")
	}
	return buffer[:size], nil
}

func (g *Game) decode(body []byte) (err error) {
	if len(body) < 3 || body[0] > byte(WhiteWon) || body[1] > byte(chess.Chess960) || len(body) < 3+int(body[2]) {
		return errors.New("its header is malformed")
	}
	fen, plies := body[3:3+int(body[2])], body[3+int(body[2]):]
	if g.Start, err = chess.ParseFEN(string(fen), chess.Variant(body[1])); err != nil {
		return err
	}
	g.Result, g.Plies = Result(body[0]), g.Plies[:0]
	for p := g.Start; len(plies) >= 4; plies = plies[4:] {
		code := binary.LittleEndian.Uint16(plies)
		m := p.MoveBetween(chess.Square(code&63), chess.Square(code>>6&63), chess.Kind(code>>12))
		if p, err = p.Play(m); err != nil {
			return err
		}
		g.Plies = append(g.Plies, Ply{m, int16(binary.LittleEndian.Uint16(plies[2:]))})
	}
	return nil
}

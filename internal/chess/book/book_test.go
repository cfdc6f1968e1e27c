package book

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/fixtures"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func after(moves string) *chess.Position {
	p := chess.Start()
	for text := range strings.FieldsSeq(moves) {
		p = must(p.Play(must(p.ParseMove(text))))
	}
	return &p
}

// These are the examples in the format's description.
func TestKeysAreThePublishedOnes(t *testing.T) {
	for moves, want := range map[string]uint64{
		"": 0x463b96181691fc9c, "e4": 0x823c9b50fd114196, "e4 d5": 0x0756b94461c50fb0, "e4 d5 e5": 0x662fafb965db29d4,
		"e4 d5 e5 f5": 0x22a48b5a8e47ff78, "e4 d5 e5 f5 Ke2": 0x652a607ca3f242c1, "e4 d5 e5 f5 Ke2 Kf7": 0x00fdd303c946bdd9,
		"a4 b5 h4 b4 c4": 0x3c8123ea7b067637, "a4 b5 h4 b4 c4 bxc3 Ra3": 0x5c3f9b829b279560,
	} {
		if got := Key(after(moves)); got != want {
			t.Errorf("%s: %016x", moves, got)
		}
	}
}

func describe(b *Book, p *chess.Position) (text string) {
	for _, m := range must(b.Moves(p)) {
		text += fmt.Sprint(p.SAN(m.Move), " ", m.Weight, " ")
	}
	return strings.TrimSpace(text)
}

// The moves are those that python-chess reads.
func TestARealBook(t *testing.T) {
	b := must(Open(fixtures.Suite(t, "polyglot-performance.bin")))
	defer func() { _ = b.Close() }()
	for moves, want := range map[string]string{
		"":                               "e4 1 d4 1 c4 1",
		"e4":                             "e5 1 c5 1",
		"e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6":   "O-O 82",
		"d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3": "O-O 3187 Nbd7 6 c5 6 Nc6 5 e5 5",
		"h4 h5":                          "",
	} {
		if got := describe(b, after(moves)); got != want {
			t.Errorf("%s: %s", moves, got)
		}
	}
}

func write(t *testing.T, file []byte) string {
	path := filepath.Join(t.TempDir(), "book.bin")
	must(0, os.WriteFile(path, file, 0o600))
	return path
}

func fileOf(entries ...entry) (file []byte) {
	for _, e := range entries {
		file = binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(file, e.key), uint64(e.move)<<48|uint64(e.weight)<<32)
	}
	return file
}

func TestOddEntriesAndWeights(t *testing.T) {
	const castling, castlingAsTyped, knightPromotion, kingStep, illegal = 4<<6 | 7, 4<<6 | 6, 1<<12 | 48<<6 | 56, 4<<6 | 3, 0
	p := must(chess.ParseFEN("8/P7/7k/7p/8/8/8/4K2R w K", chess.Standard))
	key := Key(&p)
	b := must(Open(write(t, fileOf(entry{key, knightPromotion, 1}, entry{key, illegal, 9}, entry{key, castling, 2}, entry{key, castlingAsTyped, 1}, entry{key, kingStep, 0}))))
	defer func() { _ = b.Close() }()
	if got := describe(b, &p); got != "O-O 3 a8=N 1" {
		t.Fatal(got)
	}
	random, castled := rand.New(rand.NewPCG(1, 1)), 0
	for range 400 {
		if Pick(must(b.Moves(&p)), random).IsCastle() {
			castled++
		}
	}
	if castled < 270 || castled > 330 {
		t.Errorf("a move with three quarters of the weight is picked %d times in 400", castled)
	}
}

func TestOtherFilesAreRefused(t *testing.T) {
	for file, want := range map[string]string{
		"": "not a whole", "1. e4 e5 1-0": "not a whole", string(fileOf(entry{key: 2}, entry{key: 1})): "entry 2 is out of order",
	} {
		if _, err := Open(write(t, []byte(file))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", file, err)
		}
	}
}

func FuzzBook(f *testing.F) {
	start := after("")
	fixtures.Seed(f, 50, string(fileOf(entry{Key(start), 12<<6 | 28, 5}, entry{Key(start), 11<<6 | 27, 5})))
	f.Fuzz(func(t *testing.T, file string) {
		b, err := Open(write(t, []byte(file)))
		if err != nil {
			return
		}
		defer func() { _ = b.Close() }()
		for _, m := range must(b.Moves(start)) {
			if !start.IsLegal(m.Move) || m.Weight < 1 {
				t.Error(m)
			}
		}
	})
}

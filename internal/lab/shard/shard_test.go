package shard

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
)

func written(t *testing.T) (games []Game, file []byte) {
	random, path := rand.New(rand.NewPCG(1, 1)), filepath.Join(t.TempDir(), "a.shard")
	w, err := Create(path, "a note")
	if err != nil {
		t.Fatal(err)
	}
	for i := range uint(20) {
		g := Game{Start: chess.Chess960Start(i * 47), Result: Result(i % 3)}
		for p := g.Start; len(g.Plies) < 300 && p.CountMoves() > 0; {
			m := p.LegalMoves()[random.IntN(p.CountMoves())]
			ply := Ply{Move: m}
			p, _ = p.Play(m)
			for _, reply := range p.LegalMoves() {
				if random.IntN(20) == 0 {
					ply.Lines = append(ply.Lines, Line{[]chess.Move{m}, 1})
					ply.Lines = append(ply.Lines, Line{[]chess.Move{m, reply}, int16(random.Uint32())})
				}
			}
			g.Plies = append(g.Plies, ply)
		}
		games, err = append(games, g), errors.Join(err, w.Write(&g))
	}
	file, readErr := os.ReadFile(path)
	if err = errors.Join(err, readErr, w.Close()); err != nil {
		t.Fatal(err)
	}
	if _, err := Create(path, ""); err == nil {
		t.Error("a shard was overwritten")
	}
	return games, file
}

func read(file []byte) (games []Game, err error) {
	var problem error
	err = Index(bytes.NewReader(file), func(size Size, at Span) {
		problem = errors.Join(problem, Read(bytes.NewReader(file), at, func(g *Game) {
			games = append(games, *g)
			for _, ply := range g.Plies {
				size = Size{size.Families - min(len(ply.Lines), 1), size.Lines - len(ply.Lines)}
			}
		}))
		if size != (Size{}) {
			problem = errors.New("the index has another size")
		}
	})
	err = errors.Join(err, problem)
	return games, err
}

func TestGamesComeBackWhole(t *testing.T) {
	want, file := written(t)
	if got, err := read(file); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%d of %d games, %v", len(got), len(want), err)
	}
	if got, err := read(file[:len(file)-3]); !errors.Is(err, ErrCutOff) || !reflect.DeepEqual(got, want[:len(want)-1]) {
		t.Errorf("after a kill: %d of %d games, %v", len(got), len(want), err)
	}
	file[len(file)/2] ^= 4
	if got, err := read(file); err == nil || len(got) == 0 || !reflect.DeepEqual(got, want[:len(got)]) {
		t.Errorf("with a flipped bit: %d games, %v", len(got), err)
	}
}

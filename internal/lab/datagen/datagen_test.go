package datagen

import (
	"bufio"
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/chess/nnue"
	"github.com/plywood-games/plywood/internal/chess/uci"
	"github.com/plywood-games/plywood/internal/lab/shard"
)

// The test binary is its own teacher.
func TestMain(m *testing.M) {
	if os.Getenv("PLYWOOD_TEACH") == "" {
		m.Run()
	} else if uci.Run(context.Background(), uci.Options{Name: "Tutor"}, bufio.NewReader(os.Stdin), os.Stdout) != nil {
		os.Exit(1)
	}
}

func TestASeedRepeatsAndIsNeverOverwritten(t *testing.T) {
	t.Setenv("PLYWOOD_TEACH", "1")
	options := Options{Teacher: os.Args[0], Depth: 2, Lines: 3, Every: 4, Workers: 1, Games: 3, Seed: 7}
	var files [2][]byte
	for i := range files {
		options.Folder = t.TempDir()
		if err := Run(t.Context(), options, func(Progress) {}); err != nil {
			t.Fatal(err)
		}
		files[i], _ = os.ReadFile(filepath.Join(options.Folder, "7-0.shard"))
	}
	games := 0
	if err := shard.Index(bytes.NewReader(files[0]), func(shard.Size, shard.Span) { games++ }); err != nil || games != 3 {
		t.Errorf("%d games, %v", games, err)
	}
	if !bytes.Equal(files[0], files[1]) || !bytes.Contains(files[0], []byte("labelled by Tutor at depth 2")) {
		t.Error("the shards differ, or do not name their teacher")
	}
	if err := Run(t.Context(), options, func(Progress) {}); err == nil || !strings.Contains(err.Error(), "another --seed") {
		t.Errorf("a second run with the seed: %v", err)
	}
}

// labelledGames has Stockfish's network label some games.
func labelledGames(t *testing.T, games int, visit func(*shard.Game)) {
	t.Helper()
	export := exec.Command("/usr/games/stockfish", "export_net", "net")
	export.Dir = t.TempDir() // it may write a second network there
	if err := export.Run(); err != nil {
		t.Skipf("needs Stockfish: %v", err)
	}
	options := Options{Folder: t.TempDir(), Network: filepath.Join(export.Dir, "net"), Lines: 30, Every: 2, Workers: 1, Games: games, Seed: 7}
	if err := Run(t.Context(), options, func(Progress) {}); err != nil {
		t.Fatal(err)
	}
	file, _ := os.ReadFile(filepath.Join(options.Folder, "7-0.shard"))
	if err := shard.Index(bytes.NewReader(file), func(_ shard.Size, at shard.Span) { _ = shard.Read(bytes.NewReader(file), at, visit) }); err != nil {
		t.Fatal(err)
	}
}

func TestMostGamesBranchFromTheOneBefore(t *testing.T) {
	var branches []string
	branched := 0
	labelledGames(t, 40, func(g *shard.Game) {
		if slices.Contains(branches, g.Start.FEN()) {
			branched++
		}
		branches = nil
		p := g.Start
		for _, ply := range g.Plies {
			for _, m := range p.LegalMoves() {
				next, _ := p.Play(m)
				branches = append(branches, next.FEN())
			}
			p, _ = p.Play(ply.Move)
		}
	})
	if branched < 15 || branched == 39 {
		t.Errorf("%d of 40 games branch from the one before", branched)
	}
}

func TestWalksEndInQuietPositions(t *testing.T) {
	network, _ := nnue.Shipped()
	ours, lines, agreed := nnue.NewAccumulatorStack(network), 0, 0
	labelledGames(t, 24, func(g *shard.Game) {
		p := g.Start
		for _, ply := range g.Plies {
			for _, line := range ply.Lines {
				end := p
				for _, m := range line.Moves {
					end, _ = end.Play(m)
				}
				if end.InCheck() || slices.ContainsFunc(end.LegalMoves(), func(m chess.Move) bool {
					return end.Victim(m).Worth() > end.At(m.From()).Kind().Worth() && !m.IsPromotion()
				}) {
					t.Errorf("%s is not quiet", end.FEN())
				}
				ours.Reset(&end)
				if max(line.Score, -line.Score) > 150 {
					lines++
					if ours.Evaluate(&end)*int(line.Score) > 0 {
						agreed++
					}
				}
			}
			p, _ = p.Play(ply.Move)
		}
	})
	if lines < 300 || agreed < lines*9/10 {
		t.Errorf("our network agrees on the leader in %d of %d lines", agreed, lines)
	}
}

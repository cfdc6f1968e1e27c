package datagen

import (
	"bufio"
	"bytes"
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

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
	if err := shard.Read(bytes.NewReader(files[0]), func(*shard.Game, shard.Span) { games++ }); err != nil || games != 3 {
		t.Errorf("%d games, %v", games, err)
	}
	if !bytes.Equal(files[0], files[1]) || !bytes.Contains(files[0], []byte("labelled by Tutor at depth 2")) {
		t.Error("the shards differ, or do not name their teacher")
	}
	if err := Run(t.Context(), options, func(Progress) {}); err == nil || !strings.Contains(err.Error(), "another --seed") {
		t.Errorf("a second run with the seed: %v", err)
	}
}

package uci

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestABookIsSampledEvenlyAndKeepsItsCastlingRights(t *testing.T) {
	const standard, shuffled = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", "1rk3r1/8/8/8/8/8/8/1RK3R1 b KQkq - 0 1"
	path := filepath.Join(t.TempDir(), "book.epd")
	if err := os.WriteFile(path, []byte(strings.Repeat(standard+"\n", bookSample)+strings.Repeat(shuffled+"\n", bookSample)), 0o600); err != nil {
		t.Fatal(err)
	}
	starts, err := sampleBook(path, rand.New(rand.NewPCG(1, 1)))
	counts := map[string]int{}
	for _, start := range starts {
		counts[start.FEN()]++
	}
	if err != nil || len(starts) != bookSample || min(counts[standard], counts[shuffled]) < bookSample*48/100 {
		t.Errorf("%v (%v)", counts, err)
	}
}

package search

import "testing"

// benchSignature is the node count of plywood bench. Change it only with a change to the search that a match supports.
const benchSignature = 3532009

func TestBenchSignature(t *testing.T) {
	if testing.Short() {
		t.Skip("a long search")
	}
	nodes, _, err := Bench(t.Context(), BenchDepth, 1, func(string, Info) {})
	if err != nil || nodes != benchSignature {
		t.Errorf("the bench searched %d nodes, not %d (%v)", nodes, benchSignature, err)
	}
}

//go:build !race

package offheap

// Load reads a shared word.
func Load(word *uint64) uint64 { return *word }

// Store writes a shared word. An atomic store would cost three times as much.
func Store(word *uint64, value uint64) { *word = value }

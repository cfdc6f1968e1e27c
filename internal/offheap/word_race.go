//go:build race

package offheap

import "sync/atomic"

// Load reads a shared word.
func Load(word *uint64) uint64 { return atomic.LoadUint64(word) }

// Store writes a shared word.
func Store(word *uint64, value uint64) { atomic.StoreUint64(word, value) }

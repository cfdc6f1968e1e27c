//go:build !(unix || windows) || race

package offheap

// New returns a block of that many megabytes.
func New(megabytes int) (Block, error) { return Block{Words: make([]uint64, megabytes<<20/8)}, nil }

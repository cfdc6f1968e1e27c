// Package offheap provides the large hash tables that search threads share without locks,
// and other large blocks that are read at random.
//
// Where the system allows, a table lies outside Go's heap: there it would double the amount of
// garbage that the collector lets pile up. Threads race on its words by design, so whatever is read
// must be checked. Builds for the race detector use atomic words on the heap instead, which keeps
// the detector quiet about the table and alert to everything else.
package offheap

// Block is zeroed memory that starts on a cache line.
type Block struct {
	Words []uint64
	free  func() error
}

// Free gives the memory back. The words must not be used afterwards.
func (b *Block) Free() error {
	free := b.free
	*b = Block{}
	if free == nil {
		return nil
	}
	return free()
}

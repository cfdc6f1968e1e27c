package web

import (
	"slices"
	"sync"
)

// recent holds the values that were put last, at most maxRecent of them. It is safe for concurrent use.
type recent[T any] struct {
	mutex sync.Mutex
	kept  []keyed[T] // the latest first
}

type keyed[T any] struct {
	key   string
	value T
}

func (r *recent[T]) put(key string, value T) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.kept = slices.DeleteFunc(r.kept, func(k keyed[T]) bool { return k.key == key })
	r.kept = slices.Insert(r.kept[:min(len(r.kept), maxRecent-1)], 0, keyed[T]{key, value})
}

func (r *recent[T]) find(key string) (value T, found bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if at := slices.IndexFunc(r.kept, func(k keyed[T]) bool { return k.key == key }); at >= 0 {
		return r.kept[at].value, true
	}
	return value, false
}

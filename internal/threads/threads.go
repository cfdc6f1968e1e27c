// Package threads runs the threads of a search.
package threads

import (
	"fmt"
	"runtime/debug"
	"sync"
)

// Run works on the first item here and on each other in a thread of its own, and waits for them all.
// It calls stop when the first is done. A panic in any of them comes out here, where the caller can still put the terminal right.
func Run[T any](items []T, work func(T), stop func()) {
	var helpers sync.WaitGroup
	var once sync.Once
	var failure string
	for _, item := range items[1:] {
		helpers.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					once.Do(func() { failure = fmt.Sprintf("%v\n%s", cause, debug.Stack()) })
					stop()
				}
			}()
			work(item)
		})
	}
	defer func() {
		stop()
		helpers.Wait()
		if failure != "" {
			panic(failure)
		}
	}()
	work(items[0])
}

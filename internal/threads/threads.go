// Package threads runs the threads of a search.
package threads

import (
	"fmt"
	"runtime/debug"
	"sync"
)

// Run calls work for the first item on this goroutine and for each other on a helper, and waits for them all.
// It calls stop when the first is done. A helper's panic is raised again here, where the caller can still restore the terminal.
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

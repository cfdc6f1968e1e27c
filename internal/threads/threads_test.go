package threads

import (
	"strings"
	"sync"
	"testing"
)

func TestAHelpersPanicStopsTheRestAndReachesTheCaller(t *testing.T) {
	defer func() {
		if cause, _ := recover().(string); !strings.HasPrefix(cause, "broken") {
			t.Errorf("recovered %q", cause)
		}
	}()
	stopped := make(chan struct{})
	Run([]bool{false, false, true}, func(fails bool) {
		if fails {
			panic("broken")
		}
		<-stopped
	}, sync.OnceFunc(func() { close(stopped) }))
}

package web

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"sync/atomic"

	"golang.org/x/sync/singleflight"
)

// gate queues the work whose memory grows with a game's length: reading its file, and describing each position.
// Run for every request at once, that would multiply the memory of a long game.
type gate struct {
	places chan struct{}
	latest atomic.Pointer[[]byte] // the last JSON that was made
	queued singleflight.Group
}

func (g *gate) pass(ctx context.Context, work func() error) error {
	select {
	case g.places <- struct{}{}:
		defer func() { <-g.places }()
		return work()
	case <-ctx.Done():
		return ctx.Err()
	}
}

// encode makes a value and its JSON inside the gate, so that only the bytes wait for a slow client.
// Clients that ask for the same thing share them.
func (g *gate) encode(ctx context.Context, build func() (any, error)) (data []byte, err error) {
	err = g.pass(ctx, func() error {
		value, err := build()
		if err == nil {
			data, err = json.Marshal(value)
		}
		if latest := g.latest.Load(); latest != nil && bytes.Equal(data, *latest) {
			data = *latest
		}
		g.latest.Store(new(data))
		return err
	})
	return data, err
}

// encodeOnce is encode for a request that changes nothing. Those that wait with the same key get one answer.
func (g *gate) encodeOnce(ctx context.Context, key string, build func() (any, error)) ([]byte, error) {
	data, err, _ := g.queued.Do(key, func() (any, error) {
		return g.encode(context.WithoutCancel(ctx), func() (any, error) {
			g.queued.Forget(key) // a later request may have to see a later state
			return build()
		})
	})
	return data.([]byte), err
}

// writeJSON answers a request with what encode makes.
func (g *gate) writeJSON(w http.ResponseWriter, r *http.Request, build func() (any, error)) error {
	data, err := g.encode(r.Context(), build)
	if err == nil {
		writeEncoded(w, data)
	}
	return err
}

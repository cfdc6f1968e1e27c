package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/ui/api"
)

// route is a handler whose error, if it has not answered yet, becomes the answer.
type route func(w http.ResponseWriter, r *http.Request) error

type statusError struct {
	status int
	error
}

func (e statusError) Unwrap() error { return e.error }

// The server's own refusals that a player can meet.
const (
	tooLarge      refusal.Reason = "route.too_large"
	cutShort      refusal.Reason = "route.cut_short"
	tooManyGames  refusal.Reason = "route.too_many_games"
	busyWatchers  refusal.Reason = "route.busy_pages"
	busyAnalyses  refusal.Reason = "route.busy_analyses"
	busyStudies   refusal.Reason = "route.busy_studies"
	busyImports   refusal.Reason = "route.busy_imports"
	onlyLocalhost refusal.Reason = "route.only_localhost"
	onlyOwnPage   refusal.Reason = "route.only_own_page"
	needsToken    refusal.Reason = "route.needs_token"
	serverFailed  refusal.Reason = "route.server_failed"
)

// misusef refuses a request that the page never makes. Only a script or an edited address meets it, so it stays English.
func misusef(status int, format string, args ...any) error {
	return statusError{status, fmt.Errorf(format, args...)}
}

func (handle route) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	err, status := handle(w, r), http.StatusUnprocessableEntity
	switch refused, ok := errors.AsType[statusError](err); {
	case err == nil:
		return
	case ok:
		status = refused.status
	case errors.Is(err, library.ErrNoSuchGame) || errors.Is(err, refusal.NoSuchDrill):
		status = http.StatusNotFound
	case errors.Is(err, refusal.Stale):
		status = http.StatusConflict
	case errors.Is(err, refusal.Closed) || errors.Is(err, context.Canceled):
		status = http.StatusServiceUnavailable
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = writeJSON(w, api.Error{Error: writerFor(r).Refusal(inPlainWords(err))})
}

// inPlainWords explains a cancelled context. A client that can still read of it has seen the server stop.
func inPlainWords(err error) error {
	if errors.Is(err, context.Canceled) {
		return refusal.Stopped
	}
	return err
}

// writeJSON fails only if the value cannot be encoded. A client that has gone needs no error.
func writeJSON(w http.ResponseWriter, value any) error {
	data, err := json.Marshal(value)
	if err == nil {
		writeEncoded(w, data)
	}
	return err
}

func writeEncoded(w http.ResponseWriter, data []byte) {
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(data)
	_, _ = io.WriteString(w, "\n")
}

// ioTimeout is how long a client may take to send a body, or to take an event.
const ioTimeout = 30 * time.Second

func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	control := http.NewResponseController(w)
	_ = control.SetReadDeadline(time.Now().Add(ioTimeout)) // on a dead connection the read fails too
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if _, exceeds := errors.AsType[*http.MaxBytesError](err); exceeds {
		return nil, statusError{http.StatusRequestEntityTooLarge, tooLarge.With(refusal.Facts{"Most": limit >> 10})}
	} else if err != nil {
		return nil, statusError{http.StatusBadRequest, cutShort.Because(err, nil)}
	}
	return data, control.SetReadDeadline(time.Time{})
}

// readJSON takes an empty body as an empty object.
func readJSON(w http.ResponseWriter, r *http.Request, into any) error {
	data, err := readBody(w, r, maxRequest)
	if err != nil || len(data) == 0 {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return misusef(http.StatusBadRequest, "the request is not the JSON that this route takes: %w", err)
	} else if decoder.More() {
		return misusef(http.StatusBadRequest, "the request goes on after its JSON object")
	}
	return nil
}

// events is a stream of server-sent events. When the client goes, the request's context ends.
type events struct {
	w http.ResponseWriter
	r *http.Request
}

func (e events) send(value any) { e.sendEncoded(json.Marshal(value)) }

func (e events) sendEncoded(data []byte, err error) {
	if err != nil {
		e.fail(err)
		return
	}
	control := http.NewResponseController(e.w)
	e.w.Header().Set("Content-Type", "text/event-stream")
	_ = control.SetWriteDeadline(time.Now().Add(ioTimeout))
	_, _ = (&net.Buffers{[]byte("data: "), data, []byte("\n\n")}).WriteTo(e.w)
	_ = control.Flush()
	_ = control.SetWriteDeadline(time.Time{})
}

// fail sends an error in place of the last event.
func (e events) fail(err error) {
	e.send(api.Error{Error: writerFor(e.r).Sentence(inPlainWords(err)), Stopped: errors.Is(err, context.Canceled)})
}

// quota bounds how many of something run at once.
type quota struct {
	taken chan struct{}
	full  refusal.Reason
}

func newQuota(size int, full refusal.Reason) quota { return quota{make(chan struct{}, size), full} }

// within waits a moment for a place, since a page drops one request just as it makes the next.
func (q quota) within(ctx context.Context, work func() error) error {
	select {
	case q.taken <- struct{}{}:
		defer func() { <-q.taken }()
		return work()
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(time.Second):
		return statusError{http.StatusTooManyRequests, q.full.With(refusal.Facts{"Most": cap(q.taken)})}
	}
}

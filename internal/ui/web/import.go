package web

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math"
	"net/http"
	"sync"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/i18n"
	"github.com/plywood-games/plywood/internal/usertext"
)

// maxExpanded is the most bytes in an archive whose import is not streamed, and so cannot be followed or cancelled.
const maxExpanded = 64 << 20

// upload is a file to import, with the limits of its route.
type upload struct {
	io.Reader
	size, maxExpanded int64
	mostIDs           int
}

// importOutcome is what an import has brought, before it is put into any language.
type importOutcome struct {
	ids    []string
	result app.ImportResult
	err    error
}

func (i importOutcome) answer(w http.ResponseWriter, r *http.Request) error {
	if i.err != nil {
		return i.err
	}
	return writeJSON(w, writerFor(r).Imported(i.ids, i.result))
}

// readUpload closes the import. An unknown game or encoding is one of the answer's problems.
func (s *Server) readUpload(ctx context.Context, r *http.Request, im *app.Import, file upload) importOutcome {
	var ids []string
	im.Saved = func(id string) {
		if len(ids) < file.mostIDs {
			ids = append(ids, id)
		}
	}
	options, refused := s.app.Reading(r.URL.Query().Get("game"), r.URL.Query().Get("encoding"))
	options.MaxExpanded = file.maxExpanded
	var failure error
	if refused == nil {
		failure = im.Read(ctx, file.Reader, file.size, options)
	}
	result, err := im.Close()
	if refused != nil {
		result.Problems = []error{refused}
	}
	return importOutcome{ids, result, errors.Join(failure, err, r.Context().Err())}
}

func (s *Server) importWhole(w http.ResponseWriter, r *http.Request) error {
	return s.jobs.within(r.Context(), func() error {
		data, err := readBody(w, r, maxImport)
		if err != nil {
			return err
		}
		im := s.appFor(r).NewImport(i18n.AsExported)
		return s.readUpload(r.Context(), r, im, upload{bytes.NewReader(data), int64(len(data)), maxExpanded, math.MaxInt}).answer(w, r)
	})
}

// runningImport is a streamed import. A browser reads no answer before its upload has ended, so the page names the import,
// and asks for its progress in other requests.
type runningImport struct {
	*app.Import
	stop   context.CancelFunc
	done   chan struct{}
	result importOutcome // once it is done
}

type runningImports struct{ byName sync.Map }

func (imports *runningImports) find(r *http.Request) (*runningImport, error) {
	if running, found := imports.byName.Load(r.PathValue("name")); found {
		return running.(*runningImport), nil
	}
	return nil, misusef(http.StatusNotFound, "no import %s is running", usertext.Quote(r.PathValue("name")))
}

// patientBody gives a client ioTimeout for each part of its upload, and not for the whole.
type patientBody struct {
	ctx     context.Context
	body    io.Reader
	control *http.ResponseController
}

func (b patientBody) Read(p []byte) (int, error) {
	if err := b.ctx.Err(); err != nil {
		return 0, err
	}
	_ = b.control.SetReadDeadline(time.Now().Add(ioTimeout))      // on a dead connection the read fails too
	defer func() { _ = b.control.SetReadDeadline(time.Time{}) }() // the rest of the import may take longer
	return b.body.Read(p)
}

func (s *Server) importStream(w http.ResponseWriter, r *http.Request) error {
	const mostIDs = 20
	ctx, stop := context.WithCancel(r.Context())
	defer stop()
	control := http.NewResponseController(w)
	// A browser whose upload is left unread sees a broken connection, and not the answer.
	defer func() { _, _ = io.Copy(io.Discard, patientBody{r.Context(), r.Body, control}) }()
	_ = control.EnableFullDuplex() // only HTTP/2 refuses, which needs none
	return s.uploads.within(ctx, func() error {
		name, im := r.PathValue("name"), s.appFor(r).NewImport(i18n.AsExported)
		running := &runningImport{Import: im, stop: stop, done: make(chan struct{})}
		if _, taken := s.imports.byName.LoadOrStore(name, running); taken {
			_, err := im.Close()
			return errors.Join(err, misusef(http.StatusConflict, "an import %s is running already", usertext.Quote(name)))
		}
		defer s.imports.byName.Delete(name)
		defer close(running.done)
		running.result = s.readUpload(ctx, r, im, upload{Reader: patientBody{ctx, r.Body, control}, size: r.ContentLength, mostIDs: mostIDs})
		return running.result.answer(w, r)
	})
}

func (s *Server) showImport(w http.ResponseWriter, r *http.Request) error {
	running, err := s.imports.find(r)
	if err != nil {
		return err
	}
	return writeJSON(w, writerFor(r).ImportProgress(running.Progress()))
}

// stopImport answers with the games that have been saved, so that the page need not wait for the rest of its upload.
func (s *Server) stopImport(w http.ResponseWriter, r *http.Request) error {
	running, err := s.imports.find(r)
	if err != nil {
		return err
	}
	running.stop()
	<-running.done
	return running.result.answer(w, r)
}

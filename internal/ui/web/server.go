// Package web serves the browser's board: a page of plain modules, and the routes that it calls.
// The page knows no rules. docs/web.md lists the routes, and docs/limits.md their limits.
package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/i18n/messages"
)

// DefaultAddress stays the same from run to run, so that an open tab finds a restarted server.
const DefaultAddress = "127.0.0.1:8420"

// The limits of one server.
const (
	maxRequest    = 256 << 10 // bytes
	maxImport     = 8 << 20   // bytes in an import that is not streamed
	maxOpenGames  = 200       // games open at once
	maxWatchers   = 500       // event streams
	maxAnalyses   = 2         // live searches on every thread
	maxJobs       = 4         // reviews, trees, imports, insights and rulings in practice
	maxImports    = 2         // that are streamed
	maxListed     = 500       // games on a page
	maxWholeGames = 2         // read or described at once; others wait
	maxRecent     = 64        // reviews, and boards with their undo history
)

// Server is a running board.
type Server struct {
	app      *app.App
	language string // the code of --lang, or ""
	games    *openGames
	notOpen  openGame // stands for any game that is only read, and keeps the last one's frames
	reviews  recentReviews
	imports  runningImports
	guard    guard

	watchers, analyses, jobs, uploads quota
	wholeGames                        gate

	url      string
	http     *http.Server
	stop     context.CancelFunc
	handlers sync.WaitGroup
	ended    chan error
}

// Serve starts to answer at an address, or on another port of its host if that one cannot be had.
// Moved is then the reason. The language is that of --lang, or "". The server must be closed.
func Serve(a *app.App, address, language string) (s *Server, moved, err error) {
	host, _, err := net.SplitHostPort(address)
	if err != nil {
		return nil, nil, err
	}
	listener, moved := net.Listen("tcp", address)
	if moved != nil {
		if listener, err = net.Listen("tcp", net.JoinHostPort(host, "0")); err != nil {
			return nil, nil, moved
		}
	}
	bound := listener.Addr().(*net.TCPAddr)
	ctx, stop := context.WithCancel(context.Background())
	s = &Server{
		app: a, games: &openGames{app: a, open: map[string]*openGame{}}, guard: guardFor(bound), stop: stop, ended: make(chan error, 1),
		watchers: newQuota(maxWatchers, busyWatchers), analyses: newQuota(maxAnalyses, busyAnalyses), jobs: newQuota(maxJobs, busyStudies),
		uploads: newQuota(maxImports, busyImports), notOpen: openGame{opened: time.UnixMilli(0)}, wholeGames: gate{places: make(chan struct{}, maxWholeGames)},
	}
	if found := messages.Find(language); found != nil {
		s.language = found.Code
	}
	host = bound.IP.String()
	if bound.IP.IsUnspecified() {
		host = ownAddress()
	}
	s.url = "http://" + net.JoinHostPort(host, strconv.Itoa(bound.Port)) + "/" + s.guard.query()
	s.http = &http.Server{
		Handler: s.counted(s.inLanguage(s.guard.protect(s.routes()))), BaseContext: func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute, MaxHeaderBytes: 64 << 10,
	}
	a.ResumeBackgroundReview()
	go func() { s.ended <- s.http.Serve(listener) }()
	return s, moved, nil
}

// ownAddress returns one at which other machines may reach this one.
func ownAddress() string {
	addresses, _ := net.InterfaceAddrs() // without any, loopback will do
	for _, address := range addresses {
		if network, ok := address.(*net.IPNet); ok && network.IP.IsGlobalUnicast() && network.IP.To4() != nil {
			return network.IP.String()
		}
	}
	return "127.0.0.1"
}

// URL is the page's, with the token if one is needed.
func (s *Server) URL() string { return s.url }

// Wait lasts until ctx ends or the server fails.
func (s *Server) Wait(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return nil
	case err := <-s.ended:
		return serverFailed.Because(err, nil)
	}
}

// Close ends every request, and saves and closes every game. It returns the games that could not be saved.
func (s *Server) Close() (unsaved []*app.PlayState, err error) {
	s.stop()
	ctx, cancel := context.WithTimeout(context.Background(), 200*time.Millisecond)
	defer cancel()
	err = s.http.Shutdown(ctx)
	if errors.Is(err, context.DeadlineExceeded) { // browsers hold spare connections open
		err = s.http.Close()
	}
	s.handlers.Wait()
	s.games.closeAll()
	return s.games.unsaved(), err
}

func (s *Server) counted(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.handlers.Add(1)
		defer s.handlers.Done()
		next.ServeHTTP(w, r)
	})
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", route(s.servePage))
	mux.Handle("GET /api/words", route(showWords))
	mux.Handle("GET /{file}", staticFiles())
	mux.Handle("GET /pieces/{name}", route(servePiece))
	for _, group := range []map[string]route{s.gameRoutes(), s.libraryRoutes(), s.peopleRoutes(), s.studyRoutes(), s.practiceRoutes()} {
		for pattern, handle := range group {
			mux.Handle(pattern, handle)
		}
	}
	return mux
}

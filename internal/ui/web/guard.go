package web

import (
	"crypto/rand"
	"crypto/subtle"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// guard keeps out other sites' pages, and, off loopback, everybody without the token.
type guard struct{ token, cookie string }

func guardFor(bound *net.TCPAddr) guard {
	if bound.IP.IsLoopback() {
		return guard{}
	}
	// Cookies are shared by all ports of a host.
	return guard{rand.Text(), "plywood-" + strconv.Itoa(bound.Port)}
}

func (g guard) query() string {
	if g.token == "" {
		return ""
	}
	return "?token=" + g.token
}

func (g guard) accepts(token string) bool {
	return subtle.ConstantTimeCompare([]byte(token), []byte(g.token)) == 1
}

func (g guard) hasToken(w http.ResponseWriter, r *http.Request) bool {
	if g.accepts(r.URL.Query().Get("token")) {
		http.SetCookie(w, &http.Cookie{Name: g.cookie, Value: g.token, Path: "/", HttpOnly: true, SameSite: http.SameSiteStrictMode})
		return true
	}
	cookie, err := r.Cookie(g.cookie)
	return err == nil && g.accepts(cookie.Value)
}

// isLoopbackName is false for a site whose name has been pointed at this machine.
func isLoopbackName(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	return strings.EqualFold(name, "localhost") || net.ParseIP(name).IsLoopback()
}

func isFromElsewhere(r *http.Request) bool {
	origin, site := r.Header.Get("Origin"), r.Header.Get("Sec-Fetch-Site") // Not translated
	// A link from elsewhere may open the page, and nothing more.
	return origin != "" && origin != "http://"+r.Host && origin != "https://"+r.Host || r.URL.Path != "/" && (site == "cross-site" || site == "same-site")
}

func (g guard) protect(next http.Handler) http.Handler {
	return route(func(w http.ResponseWriter, r *http.Request) error {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		switch {
		case g.token == "" && !isLoopbackName(r.Host):
			return statusError{http.StatusForbidden, onlyLocalhost}
		case isFromElsewhere(r):
			return statusError{http.StatusForbidden, onlyOwnPage}
		case g.token != "" && !g.hasToken(w, r):
			return statusError{http.StatusForbidden, needsToken}
		}
		next.ServeHTTP(w, r)
		return nil
	})
}

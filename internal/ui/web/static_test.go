package web

import (
	"mime"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"
)

func TestTheSystemCannotChangeAFilesType(t *testing.T) {
	registered := map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"} // with IANA
	for extension := range registered {
		usual := mime.TypeByExtension(extension)
		must(0, mime.AddExtensionType(extension, "text/plain"))
		t.Cleanup(func() { must(0, mime.AddExtensionType(extension, usual)) })
	}
	for _, file := range must(embedded.ReadDir("page")) {
		response := httptest.NewRecorder()
		staticFiles().ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/"+strings.TrimSuffix(file.Name(), "index.html"), nil))
		got, _, _ := strings.Cut(response.Header().Get("Content-Type"), ";")
		if response.Code != http.StatusOK || got != registered[path.Ext(file.Name())] {
			t.Errorf("%s: status %d, type %q", file.Name(), response.Code, got)
		}
	}
}

package web

import (
	"embed"
	"io/fs"
	"net/http"
	"path"
)

//go:embed page
var embedded embed.FS

// contentTypes are fixed, because Go would ask the system. Windows's registry may call a script plain text,
// and a browser then refuses to run it.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// staticFiles serves the page's own files.
func staticFiles() http.Handler {
	page, _ := fs.Sub(embedded, "page") // the name is a valid one
	files := http.FileServerFS(page)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		extension := path.Ext(r.URL.Path)
		if r.URL.Path == "/" {
			extension = ".html"
		}
		if contentType, known := contentTypes[extension]; known {
			w.Header().Set("Content-Type", contentType)
		}
		files.ServeHTTP(w, r)
	})
}

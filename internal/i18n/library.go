package i18n

import (
	"github.com/plywood-games/plywood/internal/library"
)

// NothingListed says why the command's list is empty.
func (p Printer) NothingListed(f library.Filter, offset int, home string) string {
	switch {
	case offset > 0 || f != library.Filter{Binned: f.Binned}:
		return p.Text("library.none_fits", nil)
	case f.Binned:
		return p.Text("library.empty_bin", nil)
	default:
		return p.Text("library.empty", home)
	}
}

// Moved says how many games have gone to the bin, or have come back.
func (p Printer) Moved(count int, restored bool) string {
	if restored {
		return p.Text("library.restored", count)
	}
	return p.Text("library.deleted", count)
}

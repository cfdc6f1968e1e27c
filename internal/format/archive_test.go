package format_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/plywood-games/plywood/internal/format"
	"github.com/plywood-games/plywood/internal/game/registry"
)

// Writing to memory cannot fail, and the tests would show an archive that is wrong.

func gzipped(text string) string {
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return file.String()
}

func zipped(namesAndTexts ...string) string {
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	for pair := range slices.Chunk(namesAndTexts, 2) {
		entry, _ := w.Create(pair[0])
		_, _ = io.WriteString(entry, pair[1])
	}
	_ = w.Close()
	return file.String()
}

func tarred(name, text string) string {
	var file bytes.Buffer
	w := tar.NewWriter(&file)
	_ = w.WriteHeader(&tar.Header{Name: name, Size: int64(len(text))})
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return file.String()
}

func TestArchives(t *testing.T) {
	const skippedFrame = "\x50\x2a\x4d\x18\x04\x00\x00\x00abcd"
	cut := func(name string) string { return record(t, name)[:100] }
	checkTold(t, "", map[string]string{
		zipped("d/", "", "a.pgn", "1. e4", "__MACOSX/._a.pgn", "\x00", "README", "Hello", "b.pgn", "1. Ke2 *", "c.sgf.gz", gzipped("(;SZ[15];B[hh])")): `chess: e4 * | ` +
			`warning: "README": no game was found: it looks like text without moves | fault: "b.pgn": game 2, line 1, at "Ke2"… | gomoku: h8 *`,
		gzipped(tarred("a.pgn", "1. e4")):           "chess: e4 *",
		gzipped("1. e4 *\n") + gzipped("1. d4 *\n"): "chess: e4 * | chess: d4 *",
		skippedFrame + record(t, "month.pgn.zst"):   "chess: e4 e5 … | chess: e4 e6 …",
		gzipped(gzipped(gzipped(gzipped("1. e4")))): "fault: …at most 3 archives…",
		zipped():             "fault: no game was found: it looks like an archive without any…",
		cut("club.pgn.gz"):   "fault: …the gzip archive is cut short",
		cut("old.pgn.bz2"):   "fault: …the bzip2 archive is cut short",
		cut("month.pgn.zst"): "fault: …the zstd archive is cut short",
		cut("week.zip"):      "fault: …the zip archive cannot be unpacked…",
	})
}

func TestExpansionIsLimited(t *testing.T) {
	const limit = 1 << 20
	half := "1. e4 *" + strings.Repeat(" ", limit/2-len("1. e4 *"))
	for file, fits := range map[string]bool{
		gzipped(half + half): true, gzipped(half + half + " "): false, zipped("a", half, "b", half): true, zipped("a", half, "b", half, "c", half, "d", half): false,
	} {
		found := slices.Collect(format.Options{Games: registry.Games(), MaxExpanded: limit}.Read(strings.NewReader(file)))
		if last := fmt.Sprint(found[len(found)-1].Err); found[0].Err != nil || len(found) > 3 || strings.Contains(last, "at most 1 MB") == fits {
			t.Errorf("%d games, and then %s", len(found), last)
		}
	}
}

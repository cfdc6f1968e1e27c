// Package archive streams the files inside gzip, bzip2, Zstandard, zip and tar, within a limit on how far they expand.
package archive

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"io"
	"iter"
	"os"
	"path"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/plywood-games/plywood/internal/refusal"
)

const (
	maxDepth  = 3         // archives within one another
	maxWindow = 128 << 20 // bytes that Zstandard may refer back, as in its own program
	maxSpool  = 4 << 30   // bytes in a zip that is no file on a disk
)

// Limit is the most bytes that an archive may expand to: Base, and Ratio for each of its own.
type Limit struct{ Base, Ratio int64 }

// Usual leaves wide room for real games, which shrink to about a tenth.
var Usual = Limit{Base: 128 << 20, Ratio: 100}

func (l Limit) err() error {
	if l.Ratio == 0 {
		return refusal.Reason("archive.large_here").AtMost(l.Base >> 20)
	}
	return refusal.Reason("archive.large").With(refusal.Facts{"Most": l.Base >> 20, "Ratio": l.Ratio})
}

// File is one file of an archive. It can be read until the next is asked for.
type File struct {
	io.Reader
	Name string // empty where the archive holds one file, with no name
}

// Files yields the files in an archive, or the file itself if it is none. An error with a name is that file's, and others may follow it.
func Files(file io.Reader, limit Limit) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) {
		u := &unpacker{limit: limit, yield: yield}
		u.whole = randomAccess(file)
		u.open(File{Reader: &source{in: file, count: &u.packed}}, 0)
	}
}

// randomAccess returns nil for a pipe or a terminal.
func randomAccess(file io.Reader) *io.SectionReader {
	switch file := file.(type) {
	case *bytes.Reader:
		return io.NewSectionReader(file, 0, file.Size())
	case *os.File:
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return io.NewSectionReader(file, 0, info.Size())
		}
	}
	return nil
}

type unpacker struct {
	limit            Limit
	whole            *io.SectionReader
	packed, expanded int64 // bytes so far
	yield            func(File, error) bool
	stopped          bool
}

func (u *unpacker) isOverLimit() bool { return u.expanded > u.limit.Base+u.limit.Ratio*u.packed }

func (u *unpacker) pass(file File, err error) {
	u.stopped = u.stopped || !u.yield(file, err) || u.isOverLimit()
}

// kindOf goes by the first bytes, since standard input has no name.
func kindOf(start []byte) string {
	has := func(at int, magic string) bool { return len(start) > at && bytes.HasPrefix(start[at:], []byte(magic)) }
	switch {
	case has(0, "\x1f\x8b"):
		return "gzip"
	case has(0, "BZh") && (has(4, "1AY&SY") || has(4, "\x17rE8P")):
		return "bzip2"
	// Lichess's database starts with a frame that is to be skipped.
	case has(0, "\x28\xb5\x2f\xfd") || has(1, "\x2a\x4d\x18") && start[0]&0xf0 == 0x50:
		return "zstd"
	case has(0, "PK\x03\x04") || has(0, "PK\x05\x06"):
		return "zip"
	case has(257, "ustar\x00") || has(257, "ustar  \x00"):
		return "tar"
	default:
		return ""
	}
}

func (u *unpacker) open(file File, depth int) {
	in := bufio.NewReader(file.Reader)
	start, _ := in.Peek(512) // the next read meets any error again
	kind := kindOf(start)
	file.Reader = in
	var err error
	switch {
	case kind == "":
		u.pass(file, nil)
	case depth == maxDepth:
		err = refused{refusal.Reason("archive.deep").AtMost(maxDepth)}
	case kind == "zip":
		err = u.openZip(file, depth)
	case kind == "tar":
		err = u.openTar(file, depth)
	default:
		err = u.openStream(kind, file, depth)
	}
	if err != nil {
		u.pass(file, damaged(kind, err))
	}
}

// openInner opens what an archive holds, and counts its bytes.
func (u *unpacker) openInner(kind, name string, in io.Reader, depth int) {
	check := func(err error) error {
		if u.isOverLimit() {
			return refused{u.limit.err()}
		}
		return damaged(kind, err)
	}
	u.open(File{&source{in: in, count: &u.expanded, check: check}, name}, depth+1)
}

func (u *unpacker) openStream(kind string, file File, depth int) error {
	switch kind {
	case "gzip":
		in, err := gzip.NewReader(file.Reader)
		if err != nil {
			return err
		}
		u.openInner(kind, file.Name, in, depth)
	case "bzip2":
		u.openInner(kind, file.Name, bzip2.NewReader(file.Reader), depth)
	default:
		in, err := zstd.NewReader(file.Reader, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
		if err != nil {
			return err
		}
		defer in.Close()
		u.openInner(kind, file.Name, in, depth)
	}
	return nil
}

// isClutter reports whether a file is one that a system adds to an archive.
func isClutter(name string) bool {
	return strings.HasPrefix(path.Base(name), ".") || strings.HasPrefix(name, "__MACOSX/")
}

func (u *unpacker) openTar(file File, depth int) error {
	for in := tar.NewReader(file.Reader); !u.stopped; {
		header, err := in.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		if header.Typeflag == tar.TypeReg && !isClutter(header.Name) {
			u.openInner("tar", path.Join(file.Name, header.Name), in, depth)
		}
	}
	return nil
}

// openZip needs the whole archive, because a zip's index is at its end.
func (u *unpacker) openZip(file File, depth int) error {
	whole := u.whole
	if depth > 0 || whole == nil {
		spool, err := os.CreateTemp("", "plywood-*.zip")
		if err != nil {
			return refused{refusal.Reason("archive.no_temporary_file").Because(err, nil)}
		}
		// Where an open file can be removed, not even a kill leaves it behind.
		_ = os.Remove(spool.Name())
		defer func() { _, _ = spool.Close(), os.Remove(spool.Name()) }()
		size, err := io.Copy(spool, io.LimitReader(file.Reader, maxSpool+1))
		if err != nil {
			return refused{err}
		} else if size > maxSpool {
			return refused{refusal.Reason("archive.large_stream").AtMost(maxSpool >> 30)}
		}
		whole = io.NewSectionReader(spool, 0, size)
	} else {
		u.packed = whole.Size()
	}
	index, err := zip.NewReader(whole, whole.Size())
	if err != nil {
		return err
	}
	for _, entry := range index.File {
		if !u.stopped && !entry.FileInfo().IsDir() && !isClutter(entry.Name) {
			u.openEntry(entry, path.Join(file.Name, entry.Name), depth)
		}
	}
	return nil
}

func (u *unpacker) openEntry(entry *zip.File, name string, depth int) {
	const encrypted = 1
	if entry.Flags&encrypted != 0 {
		u.pass(File{Name: name}, refusal.Reason("archive.locked"))
		return
	}
	in, err := entry.Open()
	if err != nil {
		u.pass(File{Name: name}, damaged("zip", err))
		return
	}
	u.openInner("zip", name, in, depth)
	_ = in.Close() // it was only read
}

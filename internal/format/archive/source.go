package archive

import (
	"errors"
	"io"

	"github.com/klauspost/compress/zstd"

	"github.com/plywood-games/plywood/internal/refusal"
)

// source counts what is read, and keeps to its first error. Without that, a terminal would be asked again after the end of its input.
type source struct {
	in    io.Reader
	count *int64
	check func(error) error // may be nil
	err   error
}

func (s *source) Read(buffer []byte) (n int, err error) {
	if s.err == nil {
		n, s.err = s.in.Read(buffer)
		*s.count += int64(n)
		if s.check != nil {
			s.err = s.check(s.err)
		}
	}
	return n, s.err
}

// refused is an error that is already in words for a person. It hides its cause, so that no reader takes a cut archive for the end of a text.
type refused struct{ error }

func (r refused) Hidden() error { return r.error }

func damaged(kind string, err error) error {
	_, inWords := errors.AsType[refused](err)
	switch {
	case err == nil || inWords || errors.Is(err, io.EOF):
		return err
	case errors.Is(err, io.ErrUnexpectedEOF):
		return refused{refusal.Reason("archive.cut_short").With(refusal.Facts{"Kind": kind})}
	case errors.Is(err, zstd.ErrWindowSizeExceeded) || errors.Is(err, zstd.ErrDecoderSizeExceeded):
		return refused{refusal.Reason("archive.window").AtMost(maxWindow >> 20)}
	default:
		return refused{refusal.Reason("archive.damaged").Because(err, refusal.Facts{"Kind": kind})}
	}
}

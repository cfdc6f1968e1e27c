package usertext

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestReadLineSkipsWhatIsTooLongAndGoesOn(t *testing.T) {
	in := bufio.NewReaderSize(strings.NewReader("\ufeffa\r\n\n12345\r\n123456\n"+strings.Repeat("x", 999)+"\nend"), 16)
	for _, want := range []struct {
		text string
		err  error
	}{{"a", nil}, {"", nil}, {"12345", nil}, {"", ErrLongLine}, {"", ErrLongLine}, {"end", nil}, {"", io.EOF}} {
		if text, err := ReadLine(in, 5); text != want.text || !errors.Is(err, want.err) {
			t.Fatalf("got %q, %v; want %+v", text, err, want)
		}
	}
}

func TestTextCannotSteerATerminal(t *testing.T) {
	hostile := "\x1b[2J\u009b\a\u202e\u2067" + strings.Repeat("é", 500)
	if quoted := Quote(hostile); strings.ContainsAny(quoted+Printable(hostile), "\x1b\u009b\a\u202e\u2067") || len(quoted) > 200 {
		t.Errorf("%q", quoted)
	}
}

func TestPlainUndoesTypography(t *testing.T) {
	if got := Plain("\u00a0O–O\u200b Ｎｆ３ ♙\ufe0f "); got != "O-O Nf3 ♙" {
		t.Errorf("%q", got)
	}
}

func TestEachLineReadsFilesAsTheyAreSaved(t *testing.T) {
	for _, file := range []string{"a\n\n# b\né\n", "\ufeffa\r\n \r\n#\r\né", "a\r\r\r\xe9\r", "\xff\xfea\x00\n\x00\n\x00\n\x00\xe9\x00"} {
		got := ""
		err := EachLine(strings.NewReader(file), func(number int, line string) error {
			got += fmt.Sprint(number, line)
			return nil
		})
		if got != "1a4é" || err != nil {
			t.Errorf("%q: %q, %v", file, got, err)
		}
	}
}

func TestCtrlDAfterAnUnfinishedLineEndsTheInput(t *testing.T) {
	terminal := io.MultiReader(strings.NewReader("1. e4\n"), strings.NewReader("e5"), strings.NewReader("typed later"))
	if got, err := io.ReadAll(UntilCtrlD(terminal)); string(got) != "1. e4\ne5" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

package canvas

import (
	"strings"
	"testing"
)

func TestTextWithoutSpacesFillsItsLines(t *testing.T) {
	for _, c := range []struct {
		text  string
		width int
		want  string
	}{
		{"走 Nf3 之后白方得子", 12, "走 Nf3 之后|白方得子"},
		{"白方得子。黑方认输", 8, "白方得|子。黑方|认输"},
		{"更好的是Nxf7+（将军）", 10, "更好的是|Nxf7+（将|军）"},
		{"更好的是马f3", 10, "更好的是|马f3"},
		{"白\n\n黑 abcdefg", 4, "白||黑|abcd|efg"},
	} {
		if got := strings.Join(Wrap(c.text, c.width), "|"); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestAFrenchColonStaysWithItsWord(t *testing.T) {
	if got := strings.Join(Flow("à éviter\u00a0: Cf3", 8), "|"); got != "à|éviter\u00a0:|Cf3" {
		t.Error(got)
	}
}

func TestPaddingCountsCells(t *testing.T) {
	if got := PadRight("白方", 6) + "|" + PadLeft("Weiß", 6) + "|" + PadLeft("too wide", 2); got != "白方  |  Weiß|too wide" {
		t.Error(got)
	}
}

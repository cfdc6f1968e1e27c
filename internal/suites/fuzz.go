package suites

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"
)

// Seed gives a fuzz test its samples, and that many seeded corruptions of each. A plain go test runs
// them all, as a quick property test that is the same every time.
func Seed(f *testing.F, corruptions int, samples ...string) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, sample := range samples {
		f.Add(sample)
		for range corruptions {
			f.Add(corrupted(sample, samples[random.IntN(len(samples))], random))
		}
	}
}

var awkward = []string{"", " ", "\n", "\r", "0", "-1", "999999", "99999999999999999999", "\x00", "\xff", "\x1b[2J", "\u009b", "é", `"`, `\`, "(", "{", ";", ","}

// corrupted replaces a few bytes of a text by something awkward, or by a piece of another.
func corrupted(text, other string, random *rand.Rand) string {
	span := func(text string, longest int) (start, end int) {
		start = random.IntN(len(text) + 1)
		return start, min(start+random.IntN(longest+1), len(text))
	}
	piece := awkward[random.IntN(len(awkward))]
	if start, end := span(other, 12); random.IntN(2) == 0 {
		piece = other[start:end]
	}
	start, end := span(text, 3)
	return text[:start] + piece + text[end:]
}

// MustBeSafe fails the test if a text could steer a terminal.
func MustBeSafe(t testing.TB, text string) {
	t.Helper()
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }) || strings.ToValidUTF8(text, "") != text {
		t.Fatalf("%q is not safe to print", text)
	}
}

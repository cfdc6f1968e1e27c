package pgn

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"strings"
	"unicode"
)

// checksum covers all that decides whether the moves are legal. Releases without an index trust it, in place of a replay.
func (t *Text) checksum() string {
	setup, _ := t.Setup()
	data := append(make([]byte, 0, 1024), t.Value(tagGame)+" "+setup.Value+" "+t.Result...)
	for _, items := range [][]Item{t.Items, t.Undone} {
		for _, item := range items {
			if item.Kind != Comment {
				data = append(append(data, ' '), item.Text...)
			}
		}
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(data))
}

// Fingerprint is the same for two of Plywood's files that differ only in spacing, format version or what format 2 adds.
func (t *Text) Fingerprint() string {
	data := make([]byte, 0, 4096)
	add := func(piece string) {
		for word := range strings.FieldsSeq(piece) {
			data = append(append(data, word...), ' ')
		}
		data = append(data, 0)
	}
	for _, tag := range t.Tags {
		if tag.Name != tagCheck && tag.Name != tagFormat && !isHistoryTag(tag.Name) {
			add(tag.Name)
			add(strings.Map(withoutControls, strings.Join(strings.Fields(tag.Value), " ")))
		}
	}
	for _, item := range t.Items {
		data = append(data, byte(item.Kind))
		if _, isClock := onlyClock(item.Text); isClock || item.Kind == Move { // these need no tidying
			data = append(append(data, item.Text...), ' ', 0)
			continue
		}
		add(cmp.Or(strings.ReplaceAll(strings.Map(withoutControls, item.Text), "}", ")"), "-"))
	}
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

// withoutControls is how format 1 wrote a character. Imports are named by their fingerprints, so this must not follow usertext.Printable.
func withoutControls(r rune) rune {
	if unicode.IsControl(r) && r != '\n' && r != '\t' {
		return unicode.ReplacementChar
	}
	return r
}

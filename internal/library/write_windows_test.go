package library

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

// Windows does not replace a file that somebody has open.
func TestAReaderOnlyDelaysASave(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.pgn")
	reader, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	time.AfterFunc(200*time.Millisecond, func() { _ = reader.Close() })
	err = replace(path, []byte("1. e4"), false)
	if saved, _ := os.ReadFile(path); err != nil || string(saved) != "1. e4" {
		t.Errorf("%q (%v)", saved, err)
	}
}

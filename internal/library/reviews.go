package library

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/plywood-games/plywood/internal/game"
)

// reviewFormat is the version of the review files that this release writes. It reads all up to it.
const reviewFormat = 1

// reviewHead is the first line of a review's file, and all that a list needs. The coach's findings are the second.
type reviewHead struct {
	Format   int        `json:"format"`
	MainLine string     `json:"main_line"` // a digest, since the review holds only while the moves stay the same
	Accuracy [2]float64 `json:"accuracy"`
}

// mainLineDigest covers all that a review depends on.
func mainLineDigest(tree game.Tree) string {
	data := []byte(tree.Game.About().ID + " " + tree.Game.Setup(tree.After(0)))
	for _, n := range tree.MainLine() {
		data = append(append(data, ' '), n.Move...)
	}
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

func (l *Library) reviewPath(id string) string { return filepath.Join(l.reviews, id+".jsonl") }

// SaveReview stores the review of a saved game. The findings are one line of JSON.
func (l *Library) SaveReview(id string, tree game.Tree, accuracy [2]float64, findings []byte) error {
	head, err := json.Marshal(reviewHead{reviewFormat, mainLineDigest(tree), accuracy})
	if err != nil {
		return err
	}
	if !isPlainName(id) {
		return noSuchGame(id)
	}
	written, err := l.draftIn(reviewsFolder, fmt.Appendf(nil, "%s\n%s\n", head, findings), true)
	if err != nil {
		return err
	}
	return l.publishIn(reviewsFolder, written, filepath.Base(l.reviewPath(id)))
}

// ErrNoReview says that a game has not been reviewed with the moves that it has now.
// Not translated: such a game is just reviewed.
var ErrNoReview = errors.New("the game has no review")

// LoadReview returns what SaveReview stored.
func (l *Library) LoadReview(id string, tree game.Tree) (accuracy [2]float64, findings []byte, err error) {
	data, err := readFile(l.reviewPath(id))
	if errors.Is(err, fs.ErrNotExist) || !isPlainName(id) {
		return accuracy, nil, ErrNoReview
	}
	var head reviewHead
	first, findings, _ := bytes.Cut(data, []byte("\n"))
	if err == nil {
		err = json.Unmarshal(first, &head)
	}
	if err == nil {
		err = checkFormat(head.Format, reviewFormat)
	}
	switch {
	case err != nil:
		return accuracy, nil, damaged(l.reviewPath(id), err)
	case head.MainLine != mainLineDigest(tree):
		return accuracy, nil, ErrNoReview
	default:
		return head.Accuracy, findings, nil
	}
}

package app

import (
	"strconv"

	"github.com/plywood-games/plywood/internal/coach"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// How many lines live analysis shows.
const (
	usualLines = 3
	MaxLines   = 5
)

const linesPreference = "lines"

// CheckLines refuses a number of lines that live analysis does not show. Zero is the usual number.
func CheckLines(count int) (int, error) {
	if count == 0 {
		return usualLines, nil
	} else if count < 1 || count > MaxLines {
		return usualLines, refusal.LineCount.With(refusal.Facts{"Most": MaxLines, "Text": strconv.Itoa(count)})
	}
	return count, nil
}

func (a *App) preferredLines() int {
	if a == nil {
		return usualLines
	}
	count, _ := strconv.Atoi(a.Person().Preferences[linesPreference])
	count, _ = CheckLines(count) // a file that was edited by hand may hold anything
	return count
}

// SetLines shows the engine's lines, and remembers a number of them for the person. Without a number, it keeps the one that it has.
func (s Study) SetLines(text string) (Study, error) {
	if text = usertext.Plain(text); text == "" {
		if s.Lines == 0 {
			s = s.TogglePause()
		}
		return s.ShowPanel(LinesPanel), nil
	}
	count, err := strconv.Atoi(text)
	if err != nil || count < 1 || count > MaxLines {
		return s, refusal.LineCount.With(refusal.Facts{"Most": MaxLines, "Text": text})
	}
	if s.Lines = count; s.app != nil {
		_ = s.app.Prefer(map[string]string{linesPreference: strconv.Itoa(count)}) // the number holds on this board anyway
	}
	return s.ShowPanel(LinesPanel), nil
}

// TogglePause stops live analysis, or starts it again.
func (s Study) TogglePause() Study {
	if s.Lines > 0 {
		s.Lines = 0
	} else {
		s.Lines = s.app.preferredLines()
	}
	return s
}

// Chance is First's chance of winning, from 0 to 100, by a score for the player to move.
func Chance(g game.Game, p game.Position, score game.Score) float64 {
	score = score.For(p.Turn().PlayerOf(game.First), p.Turn())
	if score.Forced() != 0 {
		return float64(50 + 50*score.Forced())
	}
	return coach.CurveOf(g).WinChance(score)
}

// Chance returns First's on the board, if the rules or the review tell it.
func (s Study) Chance() (chance float64, known bool) {
	if outcome := s.Position().Outcome(); outcome.Over() {
		return Chance(s.Tree.Game, s.Position(), game.Score{Proven: outcome.Result.For(s.Position().Turn().Held())}), true
	} else if s.Review != nil && s.Depth == 0 {
		return s.Review.Chances[s.Ply], true
	}
	return 0, false
}

// Package puzzle holds the puzzles that Plywood ships and those that a person imports, and picks one by rating and theme.
// Its files have the columns of Lichess's puzzle database.
package puzzle

import (
	"slices"
	"strings"
	"unicode"

	"github.com/plywood-games/plywood/internal/finding"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// Puzzle is a mistake, and the one way to punish it.
type Puzzle struct {
	ID     string
	Setup  string      // the position before the mistake
	Moves  []game.Move // the mistake, and then the solution with the replies to it
	Rating int
	Themes []string // as Lichess spells them: "backRankMate"
}

const errNoSolution refusal.Reason = "puzzle_file.no_solution"

// Steps plays the mistake and the solution.
func (p *Puzzle) Steps(g game.Game) ([]game.Step, error) {
	start, err := g.Start(p.Setup)
	if err != nil {
		return nil, err
	}
	steps, err := game.ReplayAll(g, start, p.Moves)
	if err == nil && (len(steps) == 0 || len(steps)%2 == 1 || steps[0].Position.Outcome().Over()) {
		err = errNoSolution
	}
	return steps, err
}

// Motifs returns the themes in the coach's words.
func (p *Puzzle) Motifs() []finding.Motif {
	motifs := make([]finding.Motif, len(p.Themes))
	for i, theme := range p.Themes {
		motifs[i] = MotifOf(theme)
	}
	return motifs
}

// MotifOf puts a theme into lower-case words, however it is spelled: "mateIn2" and "Mate in 2" are both "mate in 2".
func MotifOf(theme string) finding.Motif {
	var spaced []rune
	var last rune
	for _, r := range theme {
		if unicode.IsLower(last) && (unicode.IsUpper(r) || unicode.IsDigit(r)) || unicode.IsDigit(last) && unicode.IsUpper(r) {
			spaced = append(spaced, ' ')
		}
		spaced, last = append(spaced, unicode.ToLower(r)), r
	}
	words := strings.Join(strings.FieldsFunc(string(spaced), isNoLetterOrDigit), " ")
	return finding.Motif(strings.Replace(words, "back rank", "back-rank", 1))
}

// ReadMotif is MotifOf for what a person types, who may also give the plural, or "checkmate".
func ReadMotif(text string) finding.Motif {
	motif := MotifOf(text)
	if single := finding.Motif(strings.Replace(strings.TrimSuffix(string(motif), "s"), "checkmate", "mate", 1)); slices.Contains(finding.Motifs, single) {
		return single
	}
	return motif
}

// ThemeOf spells a motif as Lichess does.
func ThemeOf(motif finding.Motif) string {
	words := strings.FieldsFunc(string(motif), isNoLetterOrDigit)
	for i := 1; i < len(words); i++ {
		words[i] = strings.ToUpper(words[i][:1]) + words[i][1:]
	}
	return strings.Join(words, "")
}

func isNoLetterOrDigit(r rune) bool {
	return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r)
}

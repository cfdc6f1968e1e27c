package chessgame

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/chess"
	"github.com/plywood-games/plywood/internal/game"
)

func (rules) MayBeForeign(move string) bool { return chess.MayBeForeign(move) }

func (rules) Translations(moves []string) (translations []game.Translation) {
	for _, language := range chess.Languages {
		if english, ok := language.ToEnglish(moves); ok && !slices.Equal(english, moves) {
			translations = append(translations, game.Translation{Language: language.Name, Moves: english, LooksEnglish: chess.LooksEnglish(moves)})
		}
	}
	return translations
}

// ForSetup is game.Registry.ForSetup. Castling rights that only Chess960 has are proof of it when they are given by file, or
// in one of its starting positions. Elsewhere they may be left over from an editor, so only a move can show them.
func ForSetup(g game.Game, setup string) []game.Game {
	standard, chess960 := rules{chess.Standard}, rules{chess.Chess960}
	if g != game.Game(standard) {
		return []game.Game{g}
	}
	asStandard, err := chess.ParseFEN(setup, chess.Standard)
	as960, _ := chess.ParseFEN(setup, chess.Chess960) // it fails only where the other does
	switch {
	case err != nil:
		return []game.Game{standard}
	case asStandard.Variant() == chess.Chess960:
		return []game.Game{chess960}
	case asStandard.FEN() == as960.FEN():
		return []game.Game{standard}
	case isChess960Start(as960.FEN()):
		return []game.Game{chess960}
	default:
		return []game.Game{standard, chess960}
	}
}

func isChess960Start(fen string) bool {
	backRank, _, _ := strings.Cut(fen, "/")
	return len(backRank) == 8 && strings.HasPrefix(fen, backRank+"/pppppppp/8/8/8/8/PPPPPPPP/"+strings.ToUpper(backRank)+" w KQkq ")
}

package web

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"github.com/corentings/chess/v2"
	"github.com/corentings/chess/v2/image"
)

// pieceImage returns one of Colin M.L. Burnett's pieces, which the library gives out only as part of a board.
// Not translated: it writes markup.
func pieceImage(piece chess.Piece) (string, error) {
	var board strings.Builder
	if err := image.SVG(&board, chess.NewBoard(map[chess.Square]chess.Piece{chess.A8: piece})); err != nil {
		return "", err
	}
	drawing := regexp.MustCompile(`(?s)viewBox="0 0 360 360">(.*?)</svg>`).FindStringSubmatch(board.String())
	if drawing == nil {
		return "", fmt.Errorf("the library drew no %s", piece)
	}
	// The content policy forbids style attributes.
	plain := regexp.MustCompile(`style="[^"]*"`).ReplaceAllStringFunc(drawing[1], func(style string) (attributes string) {
		values := map[string]bool{}
		for rule := range strings.SplitSeq(style[len(`style="`):len(style)-1], ";") {
			if name, value, found := strings.Cut(strings.TrimSpace(rule), ":"); found && !values[name] {
				attributes, values[name] = attributes+fmt.Sprintf(" %s=%q", name, strings.TrimSpace(value)), true
			}
		}
		return attributes
	})
	return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 45 45">` + plain + "</svg>", nil
}

// servePiece takes names such as wk.svg and bp.svg.
func servePiece(w http.ResponseWriter, r *http.Request) error {
	for piece := chess.WhiteKing; piece <= chess.BlackPawn; piece++ {
		if r.PathValue("name") != piece.Color().String()+piece.Type().String()+".svg" {
			continue
		}
		drawing, err := pieceImage(piece)
		if err == nil {
			w.Header().Set("Content-Type", "image/svg+xml")
			w.Header().Set("Cache-Control", "private, max-age=86400") // Not translated
			_, _ = fmt.Fprint(w, drawing)                             // a client that has gone needs no error
		}
		return err
	}
	return misusef(http.StatusNotFound, "there is no such piece")
}

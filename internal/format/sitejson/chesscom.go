package sitejson

import (
	"cmp"
	"errors"
	"io"
	"strings"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// chessComGame holds a whole PGN. So does a game of Lichess's, if that was asked for.
type chessComGame struct {
	PGN, Rules   string
	White, Black struct{ Result string }
}

// chessRules are those that Plywood plays. In odds chess only the first position differs.
var chessRules = []string{"", "chess", "chess960", "oddschess"}

// endings are the results of a player that the board does not show.
var endings = map[string]game.Ending{
	"resigned": game.Resignation, "agreed": game.Agreement, "abandoned": game.Abandonment,
	"timeout": game.OutOfTime, "timevsinsufficient": game.OutOfTime,
}

func (g *chessComGame) text(line int) (*pgn.Text, error) {
	reader := pgn.NewReader(strings.NewReader(g.PGN))
	text, err := reader.Next()
	if fault, ok := errors.AsType[*game.ReadError](err); ok {
		fault.Line = line
		return nil, fault
	}
	if _, after := reader.Next(); err != nil || !errors.Is(after, io.EOF) {
		return nil, &game.ReadError{Line: line, Token: g.PGN, Cause: refusal.Reason("json.one_game")}
	}
	text.Line = line
	for i := range text.Tags {
		text.Tags[i].Line = line
	}
	for i := range text.Items {
		text.Items[i].Line = line
	}
	if text.Value(pgn.TagTermination) == "" {
		text.AddTag(pgn.TagTermination, string(cmp.Or(endings[g.White.Result], endings[g.Black.Result])))
	}
	return text, nil
}

package sitejson

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
)

// lichessGame takes its numbers as floats, since tools that pass JSON on write 180 as 180.0.
type lichessGame struct {
	ID, Variant, Speed, Status, Winner string
	Rated                              bool
	CreatedAt                          float64 // milliseconds since 1970
	InitialFEN                         string
	Moves                              *string   // SAN without numbers
	Clocks                             []float32 // centiseconds left after each move

	Players struct{ White, Black lichessPlayer }
	Clock   *struct{ Initial, Increment float64 }
	Opening struct{ ECO, Name string }
}

type lichessPlayer struct {
	User    struct{ Name, Title string }
	Name    string // in a game that was imported there
	Rating  float64
	AILevel int
}

func (p lichessPlayer) name() string {
	if p.AILevel > 0 {
		return "lichess AI level " + strconv.Itoa(p.AILevel)
	}
	return cmp.Or(p.User.Name, p.Name, "Anonymous")
}

// terminations gives a status its Termination tag, as in Lichess's PGN. In "timeout" a player has left the game.
var terminations = map[string]string{
	"mate": "Normal", "resign": "Normal", "stalemate": "Normal", "draw": "Normal",
	"outoftime": "Time forfeit", "timeout": "Abandoned", "aborted": "Abandoned", "noStart": "Abandoned", "cheat": "Rules infraction",
	"insufficientMaterialClaim": "Insufficient material",
}

// drawnStatuses are those that mean a draw where there is no winner.
var drawnStatuses = []string{"draw", "stalemate", "outoftime", "timeout", "insufficientMaterialClaim"}

func (g *lichessGame) result() game.Result {
	switch {
	case g.Winner == "white":
		return game.FirstWon
	case g.Winner == "black":
		return game.SecondWon
	case slices.Contains(drawnStatuses, g.Status):
		return game.Draw
	default:
		return game.Unfinished
	}
}

func (g *lichessGame) text(line int) *pgn.Text {
	text := &pgn.Text{Line: line, Result: g.result().Notation()}
	g.addTags(text)
	clocks := g.Clocks
	for move := range strings.FieldsSeq(*g.Moves) {
		text.Add(pgn.Move, line, move)
		if len(clocks) > 0 {
			text.Add(pgn.Comment, line, pgn.ClockCommand(time.Duration(min(max(0, clocks[0]), math.MaxInt32))*10*time.Millisecond))
			clocks = clocks[1:]
		}
	}
	return text
}

func (g *lichessGame) addTags(text *pgn.Text) {
	if g.Rated {
		text.AddTag("Event", "Rated "+g.Speed+" game")
	} else {
		text.AddTag("Event", "Casual "+g.Speed+" game")
	}
	if g.ID != "" {
		text.AddTag("Site", "https://lichess.org/"+g.ID)
	}
	if g.CreatedAt > 0 {
		began := time.UnixMilli(int64(g.CreatedAt)).UTC()
		text.AddTag("Date", began.Format("2006.01.02"))
		text.AddTag("UTCTime", began.Format(time.TimeOnly))
	}
	for i, player := range []lichessPlayer{g.Players.White, g.Players.Black} {
		color := []string{"White", "Black"}[i]
		text.AddTag(color, player.name())
		text.AddTag(color+"Title", player.User.Title)
		if player.Rating > 0 {
			text.AddTag(color+"Elo", fmt.Sprintf("%.0f", player.Rating))
		}
	}
	if g.Clock != nil {
		text.AddTag("TimeControl", fmt.Sprintf("%.0f+%.0f", g.Clock.Initial, g.Clock.Increment))
	}
	text.AddTag("ECO", g.Opening.ECO)
	text.AddTag("Opening", g.Opening.Name)
	text.AddTag(pgn.TagTermination, terminations[g.Status])
	if g.Variant != "standard" {
		text.AddTag("Variant", strings.Replace(g.Variant, "fromPosition", "From Position", 1))
	}
	text.AddTag("FEN", g.InitialFEN)
}

package pgn

import (
	"cmp"
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// TagTermination says how a game ended. Its value may be the name of a game.Ending.
const TagTermination = "Termination"

// terminations holds the last words of a Termination tag, as the PGN standard, Lichess, Chess.com and match runners write it.
// Only its end counts, because Chess.com's starts with a player's name.
var terminations = []struct {
	ending game.Ending
	words  []string
}{
	{game.Resignation, []string{"resignation", "resigned", "resigns", "resign"}},
	{game.Agreement, []string{"agreement", "agreed"}},
	{game.OutOfTime, []string{"time forfeit", "on time", "out of time", "timeout", "timeout vs insufficient material"}},
	{game.Abandonment, []string{"abandoned", "abandonment", "disconnection", "stalled connection"}},
	{game.Adjudication, []string{"adjudication"}},
	{game.RulesInfraction, []string{"rules infraction", "illegal move"}},
	{game.Foul, []string{"forbidden move"}},
	{game.Forfeit, []string{"forfeit"}},
	{game.Death, []string{"death"}},
	{game.Emergency, []string{"emergency"}},
	{game.Repetition, []string{"repetition"}},
	{game.FiftyMoves, []string{"50-move rule", "fifty-move rule"}},
	{game.InsufficientMaterial, []string{"insufficient material"}},
}

// drawsOnly are the endings that cannot go with a win.
var drawsOnly = []game.Ending{game.Agreement, game.Repetition, game.FiftyMoves, game.InsufficientMaterial}

// endingOf explains a result that the board does not show.
func endingOf(text *Text, result game.Result) game.Ending {
	if result.IsPenalty() {
		return game.Penalty
	}
	if own := game.Ending(text.Value(tagEnding)); own == game.Resignation || own == game.Agreement || own == game.OutOfTime {
		return own
	}
	termination, drawn := strings.ToLower(strings.Trim(text.Value(TagTermination), " .")), result == game.Draw
	// A normal ending that is not on the board is the players' own decision.
	if termination == "normal" && drawn {
		return game.Agreement
	} else if termination == "normal" {
		return game.Resignation
	}
	for _, known := range terminations {
		contradicts := drawn && known.ending == game.Resignation || !drawn && slices.Contains(drawsOnly, known.ending)
		if !contradicts && slices.ContainsFunc(known.words, func(words string) bool { return strings.HasSuffix(termination, words) }) {
			return known.ending
		}
	}
	return game.AsRecorded
}

// conclude gives a tree the ending that its board does not show. It trusts a win on the board over the
// recorded result, though not over an arbiter's penalty. A draw there may have gone unclaimed.
func (t *Text) conclude(tree *game.Tree, fouled bool) error {
	last, recorded := tree.Position(), resultNamed(t.Result)
	if fouled {
		tree.OffBoard = game.Outcome{Result: game.WinFor(last.Turn().Color.Other()), Ending: game.Foul}
		tree.Tags = tree.Tags.With(TagTermination, string(game.Foul))
		return nil
	}
	if resigned := t.resignation; resigned != nil {
		loser, colors := last.Turn().Color, tree.Game.About().Colors
		if at := slices.Index(colors[:], resigned.color); at >= 0 && resigned.color != "" {
			loser = game.Color(at)
		}
		if recorded != game.Unfinished && recorded != game.WinFor(loser.Other()) {
			return t.fault(resigned.line, resigned.words, refusal.Reason("pgn.resignation").With(refusal.Facts{"Result": t.Result}))
		}
		recorded = game.WinFor(loser.Other())
		tree.Tags = tree.Tags.With(TagTermination, string(game.Resignation))
	}
	onBoard := last.Outcome().Result
	if _, won := onBoard.Winner(); won && !recorded.IsPenalty() || recorded == game.Unfinished || recorded == onBoard {
		return nil
	}
	tree.OffBoard = game.Outcome{Result: recorded, Ending: game.Resignation}
	if t.resignation == nil {
		tree.OffBoard.Ending = endingOf(t, recorded)
	}
	return nil
}

// resultNamed reads what game.Result.Notation writes.
func resultNamed(notation string) game.Result {
	for _, result := range game.Results {
		if result.Notation() == cmp.Or(notation, unfinished) {
			return result
		}
	}
	return game.Unfinished
}

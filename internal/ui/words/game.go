package words

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/library"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/record"
	"github.com/plywood-games/plywood/internal/usertext"
)

// LevelName describes a level in a word or two.
func LevelName(level int) string {
	return [game.MaxLevel]string{"first steps", "beginner", "novice", "casual", "steady", "keen", "strong", "very strong", "expert", "full strength"}[level-1]
}

// Clock writes the time left as a chess clock does, with tenths near the end.
func Clock(left time.Duration) string {
	switch seconds := int(left.Seconds()); {
	case seconds >= 3600:
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	case seconds < 10:
		return fmt.Sprintf("0:%02d.%d", seconds, left.Milliseconds()/100%10)
	default:
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
}

// Tally writes a person's results.
func Tally(t play.Tally) string {
	return fmt.Sprintf("%d won, %d drawn, %d lost", t.Wins, t.Draws, t.Losses)
}

// Advice gives the score against a level, and the level to try next.
func Advice(standing play.Standing, level int) string {
	score := fmt.Sprintf("Against level %d: %s.", level, Tally(standing.Levels[level]))
	switch next := standing.Next; {
	case next > level:
		return fmt.Sprintf("%s Try level %d next.", score, next)
	case next < level:
		return fmt.Sprintf("%s Level %d may be more fun for now.", score, next)
	default:
		return fmt.Sprintf("%s Try level %d again.", score, next)
	}
}

// Aside gives the computer's answer to a hint or a draw offer, or "" if there is none.
func (s Scene) Aside(aside play.Aside) string {
	switch {
	case aside.Declined != "":
		return "The computer declines the draw: " + aside.Declined + "."
	case aside.HintSteps == 1:
		return "Hint: " + aside.Hint.Idea + " Ask again for the move."
	case aside.HintSteps == 2 && aside.Hint.Why != "":
		return "Hint: " + s.Spoken(aside.Hint.Move) + ". " + aside.Hint.Why
	case aside.HintSteps == 2:
		return "Hint: " + s.Spoken(aside.Hint.Move) + "."
	default:
		return ""
	}
}

// Refusal writes an error for a player. Text that is no move at all gets an example.
func Refusal(err error) string {
	if refused, ok := errors.AsType[*game.MoveError](err); ok && refused.Refusal == game.Malformed {
		return usertext.Sentence(err) + " " + usertext.Capitalised(refused.Help) + "."
	}
	return usertext.Sentence(err)
}

// Unsaved warns that a game is not being saved.
func Unsaved(err error) string {
	return "The game is not being saved: " + usertext.Printable(err.Error()) + ". You can play on."
}

// Summary describes a saved game: who played, and how far it got.
func Summary(g library.Summary) (players, progress string) {
	progress = record.Score(g.Result)
	switch person, solo := g.Seats.Solo(); {
	case g.Result == game.Unfinished:
		progress = "unfinished"
	case g.Result == game.Draw:
		progress = "drawn"
	case g.Own && solo && g.Result == game.WinFor(person):
		progress = "won"
	case g.Own && solo:
		progress = "lost"
	}
	return g.Players[game.First] + " v " + g.Players[game.Second], progress + ", " + usertext.Count((g.Plies+1)/2, "move")
}

// Captures says what a side has taken in some plies.
func Captures(r *record.Record, side game.Side, plies int) string {
	var kinds []string
	counts := map[string]int{}
	for _, piece := range r.Captures(side, plies) {
		counts[piece.Name]++
		if counts[piece.Name] == 1 {
			kinds = append(kinds, piece.Name)
		}
	}
	for i, kind := range kinds {
		kinds[i] = usertext.Count(counts[kind], kind)
	}
	return SceneOf(r, plies).SideName(side) + " has taken " + cmp.Or(usertext.List(kinds, "and"), "nothing") + "."
}

// BoardID turns "7 6 4" or "7x6, 4" into a game's ID, and leaves any other text as it is.
func BoardID(text string) string {
	numbers := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" ,xX×", r) })
	if len(numbers) == 0 || strings.Trim(numbers[0], "0123456789") != "" {
		return strings.TrimSpace(text)
	}
	return "mnk:" + strings.Join(numbers, ",")
}

// Serving tells where the browser's board is.
func Serving(url string) string { return "The board is at " + url + " for as long as Plywood runs." }

// Imported sums up an import.
func Imported(added, known int) string {
	if known == 0 {
		return usertext.Count(added, "game") + " imported."
	}
	return fmt.Sprintf("%s imported; %d already there.", usertext.Count(added, "game"), known)
}

// Farewell says what can be done with a saved game after leaving it.
func Farewell(last *play.State) string {
	if last.Outcome().Over() {
		return "To learn from this game: plywood review " + usertext.OneLine(last.ID)
	}
	return "The game is saved. To go on with it: plywood resume"
}

// Player names a side's player beside a board.
func Player(r *record.Record, side game.Side) string {
	switch _, solo := r.Seats.Solo(); {
	case r.Source == nil && !r.Seats[side]:
		return fmt.Sprintf("Computer, level %d", r.Level)
	case solo && r.Name == "":
		return "You"
	case r.Players()[side] == "?":
		return SceneOf(r, 0).Drawn().SideName(side)
	default:
		return r.Players()[side]
	}
}

// SideChoice describes one of game.SideChoices.
func SideChoice(about game.About, choice string) string {
	if side, solo := game.SeatsFor(choice).Solo(); solo {
		return cmp.Or(about.SideNames[side], CrossAndNought[side]) + ", moving " + choice
	}
	return map[string]string{game.RandomSide: "a side drawn by lot", "both": "both sides (two people)", "none": "neither side (watch)"}[choice]
}

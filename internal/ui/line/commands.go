package line

import (
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/play"
	"github.com/plywood-games/plywood/internal/ui/words"
	"github.com/plywood-games/plywood/internal/usertext"
)

// command is a word that can be typed in place of a move. What it cannot do, it tells the person;
// it returns an error only to end the game.
type command struct {
	names     []string
	argument  string // as the help shows it; empty if there is none
	help      string
	needsTurn bool // typed while the computer thinks, it waits
	run       action
}

type action func(t *table, ctx context.Context, argument string) error

// onSession is for a command whose effect shows in the next state.
func onSession(act func(*play.Session) error) action {
	return func(t *table, _ context.Context, _ string) error {
		t.succeeded(act(t.session))
		return nil
	}
}

// telling is for a command that cannot end the game.
func telling(tell func(t *table, argument string)) action {
	return func(t *table, _ context.Context, argument string) error {
		tell(t, argument)
		return nil
	}
}

func commands() []command {
	return []command{
		{[]string{"hint"}, "", "give an idea, and the second time the move", true, onSession((*play.Session).AskHint)},
		{[]string{"moves"}, "", "list the legal moves", true, telling((*table).moves)},
		{[]string{"undo", "back", "takeback"}, "", "go back to your last turn", false, onSession((*play.Session).Undo)},
		{[]string{"redo"}, "", "play again what you took back", false, onSession((*play.Session).Redo)},
		{[]string{"board"}, "", "show the board again", false, telling((*table).board)},
		{[]string{"boards"}, "off", "stop drawing the board after each move (or: on)", false, telling((*table).boards)},
		{[]string{"flip"}, "", "turn a chess board round", false, telling((*table).flip)},
		{[]string{"square", "cell", "what"}, "e4", "say what stands there", false, telling((*table).square)},
		{[]string{"pieces", "where", "stones"}, "SIDE", "say where a side's pieces are, or both sides'", false, telling((*table).pieces)},
		{[]string{"history"}, "", "list the moves so far, and name the opening", false, telling((*table).history)},
		{[]string{"captured"}, "", "list the pieces that have been taken", false, telling((*table).captured)},
		{[]string{"clock", "time"}, "", "say how much time is left", false, telling((*table).clock)},
		{[]string{"score"}, "", "give your results against each level", false, telling((*table).score)},
		{[]string{"tree"}, "", "show how the computer would choose here", true, (*table).tree},
		{[]string{"review"}, "", "judge the moves so far", true, (*table).reviewSoFar},
		{[]string{"level"}, "N", "set the computer's level, from 1 (easiest) to 10", false, telling((*table).level)},
		{[]string{"side"}, "S", "play first, second, both (two people) or none (watch)", false, telling((*table).side)},
		{[]string{"draw"}, "", "offer a draw", true, onSession((*play.Session).OfferDraw)},
		{[]string{"resign"}, "", "give the game up", false, onSession((*play.Session).Resign)},
		{[]string{"quit", "q", "menu"}, "", "leave this game; it stays saved", false, func(*table, context.Context, string) error { return errLeft }},
		{[]string{"exit"}, "", "leave Plywood", false, func(*table, context.Context, string) error { return io.EOF }},
		{[]string{"help", "?"}, "", "show this list", false, telling((*table).help)},
	}
}

// findCommand returns nil if the text is no command.
func findCommand(text string) (found *command, argument string) {
	name, argument := splitWord(text)
	for _, c := range commands() {
		if slices.Contains(c.names, name) && (argument == "" || c.argument != "") {
			return &c, argument
		}
	}
	return nil, ""
}

// splitWord returns the first word and the rest, in lower case.
func splitWord(text string) (first, rest string) {
	first, rest, _ = strings.Cut(strings.Join(strings.Fields(strings.ToLower(text)), " "), " ")
	return first, rest
}

func (t *table) help(string) {
	scene := sceneOf(t.state)
	t.say("%s\n%s, or one of these:", goal(scene), usertext.Capitalised(scene.About.MoveHelp))
	for _, c := range commands() {
		t.say("  %-12s %s", c.names[0]+" "+c.argument, c.help)
	}
}

func (t *table) moves(string) {
	var labels []string
	for _, m := range t.state.Position().Moves() {
		labels = append(labels, m.Label)
	}
	t.say("Legal moves:\n%s", wrap(labels, "  ", "  "))
}

func (t *table) board(string) {
	t.draw(t.state.Position())
	t.say("Position: %s", t.state.Position().Setup())
}

func (t *table) boards(argument string) {
	if argument != "on" && argument != "off" {
		t.say("Type boards on or boards off.")
		return
	}
	t.boardless = argument == "off"
	t.say("Boards are %s.", argument)
}

func (t *table) flip(string) {
	t.flipped = !t.flipped
	t.draw(t.state.Position())
}

func (t *table) square(name string) { t.say("%s", whatStandsOn(sceneOf(t.state), name)) }

func (t *table) pieces(name string) {
	scene, told := sceneOf(t.state), false
	for _, side := range []game.Side{game.First, game.Second} {
		whose := map[bool]string{true: "mine", false: "theirs"}[t.state.Seats[side]]
		if slices.Contains([]string{"", side.String(), strings.ToLower(scene.SideName(side)), whose}, name) {
			t.say("%s", whereabouts(scene, side))
			told = true
		}
	}
	if !told {
		t.say("Type pieces alone, or with %s or %s.", scene.SideName(game.First), scene.SideName(game.Second))
	}
}

func (t *table) history(string) {
	if len(t.state.Turns) == 0 {
		t.say("No move has been played.")
		return
	}
	t.say("%s", wrap(strings.Fields(words.Line(t.state.Start, t.state.Steps())), "  ", " "))
	if opening := t.state.Opening(); opening != "" {
		t.say("Opening: %s.", opening)
	}
}

func (t *table) captured(string) {
	for _, side := range []game.Side{game.First, game.Second} {
		t.say("%s", words.Captures(&t.state.Record, side, len(t.state.Turns)))
	}
}

func (t *table) clock(string) {
	if t.state.Control.Timed() {
		t.say("%s.", clocks(t.state))
	} else {
		t.say("This game has no clock.")
	}
}

func (t *table) score(string) {
	for level, tally := range t.lobby.Standing(t.state.Game).Levels {
		if tally != (play.Tally{}) || level == t.state.Level {
			t.say("Against level %d: %s.", level, words.Tally(tally))
		}
	}
}

func (t *table) tree(ctx context.Context, _ string) error {
	if branches, err := t.lobby.Coach.Tree(ctx, t.state.Game, t.state.Position()); t.succeeded(err) {
		t.print(Tree(sceneOf(t.state), branches))
	}
	return nil
}

func (t *table) reviewSoFar(ctx context.Context, _ string) error {
	t.review(ctx, &t.state.Record)
	return nil
}

func (t *table) level(argument string) {
	if level, ok := t.readLevel(argument); ok && t.succeeded(t.session.SetLevel(level)) {
		t.say("%s", whoPlays(sceneOf(t.state), level))
	}
}

func (c *Console) readLevel(argument string) (level int, ok bool) {
	level, err := strconv.Atoi(argument)
	if err != nil {
		c.say("Type level and a number from %d to %d, such as level 5.", game.MinLevel, game.MaxLevel)
		return 0, false
	}
	return level, c.succeeded(game.CheckLevel(level))
}

func (t *table) side(argument string) {
	if t.succeeded(t.session.SetSide(argument)) {
		// The computer may have moved already, and that is told after this.
		told := *t.state
		told.Seats = t.session.State().Seats
		t.state = &told
		t.say("%s", whoPlays(sceneOf(t.state), t.state.Level))
		t.showBoard(t.state.Position())
	}
}

package line

import (
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/app"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/i18n"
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

type action func(g *playing, ctx context.Context, argument string) error

// onPlay is for a command whose effect shows in the next state.
func onPlay(act func(*app.Play) error) action {
	return func(g *playing, _ context.Context, _ string) error {
		g.succeeded(act(g.play))
		return nil
	}
}

// telling is for a command that cannot end the game.
func telling(tell func(g *playing, argument string)) action {
	return func(g *playing, _ context.Context, argument string) error {
		tell(g, argument)
		return nil
	}
}

func commands() []command {
	return []command{
		{[]string{"hint"}, "", "give an idea, and the second time the move", true, onPlay((*app.Play).AskHint)},
		{[]string{"moves"}, "", "list the legal moves", true, telling((*playing).moves)},
		{[]string{"undo", "back", "takeback"}, "", "go back to your last turn", false, onPlay((*app.Play).Undo)},
		{[]string{"redo"}, "", "play again what you took back", false, onPlay((*app.Play).Redo)},
		{[]string{"board"}, "", "show the board again", false, telling((*playing).board)},
		{[]string{"boards"}, "off", "stop drawing the board after each move (or: on)", false, telling((*playing).boards)},
		{[]string{"numbers"}, "", "number the stones, or stop that", false, telling((*playing).numbers)},
		{[]string{"flip"}, "", "turn a chess board round", false, telling((*playing).flip)},
		{[]string{"square", "cell", "what"}, "e4", "say what stands there", false, telling((*playing).square)},
		{[]string{"pieces", "where", "stones"}, "SIDE", "say where a side's pieces are, or both sides'", false, telling((*playing).pieces)},
		{[]string{"history"}, "", "list the moves so far, and name the opening", false, telling((*playing).history)},
		{[]string{"captured"}, "", "list the pieces that have been taken", false, telling((*playing).captured)},
		{[]string{"clock", "time"}, "", "say how much time is left", false, telling((*playing).clock)},
		{[]string{"score"}, "", "give your results against each level", false, telling((*playing).score)},
		{[]string{"tree"}, "", "show how the computer would choose here", true, (*playing).tree},
		{[]string{"review"}, "", "judge the moves so far", true, (*playing).reviewSoFar},
		{[]string{"analyse", "analyze"}, "", "open the game on the analysis board", true, (*playing).analyse},
		{[]string{"level"}, "N", "set the computer's level, from 1 (easiest) to 10", false, telling((*playing).level)},
		{[]string{"rating"}, "N", "set the computer's rating in chess; without N, give yours", false, telling((*playing).rating)},
		{[]string{"side"}, "S", "play first, second, both (two people) or none (watch)", false, telling((*playing).side)},
		{[]string{"draw"}, "", "offer a draw", false, onPlay((*app.Play).OfferDraw)},
		{[]string{"pause"}, "", "pause a game that you are watching, or play on", false, telling((*playing).pause)},
		{[]string{"resign"}, "", "give the game up", false, onPlay((*app.Play).Resign)},
		{[]string{"quit", "q", "menu"}, "", "leave this game; it stays saved", false, func(*playing, context.Context, string) error { return errLeft }},
		{[]string{"exit"}, "", "leave Plywood", false, func(*playing, context.Context, string) error { return io.EOF }},
		{[]string{"rules"}, "PIECE", "say how the game goes, or how a piece moves", false, telling((*playing).rules)},
		{[]string{"help", "?"}, " ", "show this list", false, telling((*playing).help)},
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

func (g *playing) rules(subject string) {
	g.print(paragraph(g.current().Rules("rules "+subject), ""))
}

func (g *playing) help(subject string) {
	if g.current().Rules("help "+subject) != "" {
		g.rules(subject)
		return
	}
	at := g.current()
	g.say("%s\n%s, or one of these:", goal(at), at.MoveHelp(at.Game.About()))
	for _, c := range commands() {
		g.say("  %-12s %s", c.names[0]+" "+c.argument, c.help)
	}
}

func (g *playing) moves(string) { g.listMoves(g.current()) }

func (c *Console) listMoves(at i18n.PositionPrinter) {
	var labels []string
	for _, m := range at.Game.LegalMoves(at.Position) {
		labels = append(labels, m.Label)
	}
	c.say("Legal moves:\n%s", wrap(labels, "  ", "  "))
}

func (g *playing) board(string) {
	g.draw(g.state.Plies())
	g.say("Position: %s", g.state.Game.Setup(g.state.Position()))
}

func (c *Console) boards(argument string) {
	if argument != "on" && argument != "off" {
		c.say("Type boards on or boards off.")
		return
	}
	c.boardless = argument == "off"
	c.say("Boards are %s.", argument)
}

// toggleNumbers reports whether the game has stones to number.
func (c *Console) toggleNumbers(g game.Game) bool {
	if !c.succeeded(c.app.SetNumbers(g, !c.numbered)) {
		return false
	}
	c.numbered = !c.numbered
	c.say("%s", c.words.Text("play.numbers", c.numbered))
	return true
}

func (g *playing) numbers(string) {
	if g.toggleNumbers(g.state.Game) {
		g.showBoard(g.state.Plies())
	}
}

func (g *playing) flip(string) {
	g.flipped = !g.flipped
	g.draw(g.state.Plies())
}

func (g *playing) pause(string) {
	paused := !g.play.State().Paused
	if g.succeeded(g.play.SetPaused(paused)) && paused {
		g.say("%s Type pause again to play on.", g.words.PlayStatus(g.play.State()))
	}
}

func (g *playing) square(name string) { g.say("%s", whatStandsOn(g.current(), name)) }

func (g *playing) pieces(name string) { g.listPieces(g.current(), name) }

func (c *Console) listPieces(at i18n.PositionPrinter, name string) {
	told := false
	for _, side := range []game.Color{game.First, game.Second} {
		whose := "theirs"
		if at.People()[side] {
			whose = "mine"
		}
		if slices.Contains([]string{"", side.String(), strings.ToLower(at.Name(side)), whose}, name) {
			c.say("%s", whereabouts(at, side))
			told = true
		}
	}
	if !told {
		c.say("Type pieces alone, or with %s or %s.", at.Name(game.First), at.Name(game.Second))
	}
}

func (g *playing) history(string) {
	if g.state.Plies() == 0 {
		g.say("No move has been played.")
		return
	}
	g.say("%s", wrap(strings.Fields(g.words.InGame(g.state.Tree, 0).Line(game.Steps(g.state.MainLine()))), "  ", " "))
	if opening := g.state.Opening(); opening != "" {
		g.say("Opening: %s.", opening)
	}
}

func (g *playing) captured(string) {
	for _, side := range []game.Color{game.First, game.Second} {
		g.say("%s", g.words.Captures(g.state.Tree, side))
	}
}

func (g *playing) clock(string) {
	if g.state.TimeControl.Timed() {
		g.say("%s.", g.clocks())
	} else {
		g.say("This game has no clock.")
	}
}

func (g *playing) score(string) {
	for level, tally := range g.app.Scoreboard(g.state.Game).Levels {
		if tally != (app.Tally{}) || level == g.state.Level {
			g.say("Against level %d: %s.", level, g.words.Tally(tally))
		}
	}
}

func (g *playing) tree(ctx context.Context, _ string) error {
	g.tellMinimax(ctx, g.current())
	return nil
}

func (c *Console) tellMinimax(ctx context.Context, at i18n.PositionPrinter) {
	if outcome := at.Position.Outcome(); outcome.Over() {
		c.say("%s", at.Status(outcome))
	} else if branches, err := c.app.Coach.Minimax(ctx, at.Game, at.Position); c.succeeded(err) {
		c.print(Minimax(at, branches))
	}
}

func (g *playing) reviewSoFar(ctx context.Context, _ string) error {
	g.reviewSaved(ctx, g.state.SavedID(), g.state.Tree)
	return nil
}

func (g *playing) analyse(ctx context.Context, _ string) error {
	// Nobody looks at the game meanwhile, so its clock stands still.
	g.play.Hold(true)
	defer g.play.Hold(false)
	if err := g.runStudy(ctx, g.app.StudyOf(g.play.State(), app.LinesPanel)); err != nil {
		return err
	}
	g.showBoard(g.state.Plies())
	return nil
}

func (g *playing) level(argument string) { g.setStrength(g.readStrength("level", argument)) }

func (g *playing) rating(argument string) {
	if argument == "" {
		g.print(Scores(g.words, g.app.Scoreboard(g.state.Game)))
	} else {
		g.setStrength(g.readStrength("rating", argument))
	}
}

func (g *playing) setStrength(strength game.Strength, ok bool) {
	if ok && g.succeeded(g.play.SetStrength(strength)) {
		g.say("%s", whoPlays(g.current(), strength))
	}
}

// readStrength reads the argument of the word level or rating.
func (c *Console) readStrength(word, argument string) (strength game.Strength, ok bool) {
	switch number, err := strconv.Atoi(argument); {
	case word == "level" && err != nil:
		c.say("Type level and a number from %d to %d, such as level 5.", game.MinLevel, game.MaxLevel)
	case word == "level":
		return game.AtLevel(number), c.succeeded(game.CheckLevel(number))
	case err != nil:
		c.say("Type rating and a number from %d to %d, such as rating 1250.", game.MinRating, game.MaxRating)
	default:
		return game.AtRating(number), c.succeeded(game.CheckRating(number))
	}
	return strength, false
}

func (g *playing) side(argument string) {
	if g.succeeded(g.play.SetSide(argument)) {
		// The computer may have moved already, and that is told after this.
		told := *g.state
		told.Seats = g.play.State().Seats
		g.state = &told
		g.say("%s", whoPlays(g.current(), g.state.Strength))
		g.showBoard(g.state.Plies())
	}
}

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
	needsTurn bool   // typed while the computer thinks, it waits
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

// holding is for a command that takes the person away from the game, whose clock stands still meanwhile.
func holding(run action) action {
	return func(g *playing, ctx context.Context, argument string) error {
		g.play.Hold(true)
		defer g.play.Hold(false)
		return run(g, ctx, argument)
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
		{[]string{"hint"}, "", true, onPlay((*app.Play).AskHint)},
		{[]string{"moves"}, "", true, telling((*playing).moves)},
		{[]string{"undo", "back", "takeback"}, "", false, onPlay((*app.Play).Undo)},
		{[]string{"redo"}, "", false, onPlay((*app.Play).Redo)},
		{[]string{"board"}, "", false, telling((*playing).board)},
		{[]string{"boards"}, "off", false, telling((*playing).boards)},
		{[]string{"numbers"}, "", false, telling((*playing).numbers)},
		{[]string{"flip"}, "", false, telling((*playing).flip)},
		{[]string{"square", "cell", "what"}, "e4", false, telling((*playing).square)},
		{[]string{"pieces", "where", "stones"}, "SIDE", false, telling((*playing).pieces)},
		{[]string{"history"}, "", false, telling((*playing).history)},
		{[]string{"captured"}, "", false, telling((*playing).captured)},
		{[]string{"clock", "time"}, "", false, telling((*playing).clock)},
		{[]string{"score"}, "", false, telling((*playing).score)},
		{[]string{"tree"}, "", true, holding((*playing).tree)},
		{[]string{"review"}, "", true, holding((*playing).reviewSoFar)},
		{[]string{"analyse", "analyze"}, "", true, holding((*playing).analyse)},
		{[]string{"level"}, "N", false, telling((*playing).level)},
		{[]string{"rating"}, "N", false, telling((*playing).rating)},
		{[]string{"side"}, "S", false, telling((*playing).side)},
		{[]string{"draw"}, "", false, onPlay((*app.Play).OfferDraw)},
		{[]string{"pause"}, "", false, telling((*playing).pause)},
		{[]string{"resign"}, "", false, onPlay((*app.Play).Resign)},
		{[]string{"quit", "q", "menu"}, "", false, func(*playing, context.Context, string) error { return errLeft }},
		{[]string{"exit"}, "", false, func(*playing, context.Context, string) error { return io.EOF }},
		{[]string{"rules"}, "PIECE", false, telling((*playing).rules)},
		{[]string{"help", "?"}, " ", false, telling((*playing).help)},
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
	g.say("%s", goal(at))
	g.sayText("line.commands", at.MoveHelp(at.Game.About()))
	var rows [][]string
	for _, c := range commands() {
		rows = append(rows, g.helpRow(c.names[0], c.argument, g.words.Text("line_help."+c.names[0], nil)))
	}
	g.listHelp(rows, 12)
}

func (g *playing) moves(string) { g.listMoves(g.current()) }

func (c *Console) listMoves(at i18n.PositionPrinter) {
	var labels []string
	for _, m := range at.Game.LegalMoves(at.Position) {
		labels = append(labels, at.Move(m.Label))
	}
	c.sayText("line.legal_moves", wrap(labels, "  ", "  "))
}

func (g *playing) board(string) {
	g.draw(g.state.Plies())
	g.sayText("line.position", g.state.Game.Setup(g.state.Position()))
}

func (c *Console) boards(argument string) {
	if argument != "on" && argument != "off" {
		c.sayText("line.boards_how", nil)
		return
	}
	c.boardless = argument == "off"
	c.sayText("line.boards", !c.boardless)
}

// toggleNumbers reports whether the game has stones to number.
func (c *Console) toggleNumbers(g game.Game) bool {
	if !c.succeeded(c.app.SetNumbers(g, !c.numbered)) {
		return false
	}
	c.numbered = !c.numbered
	c.sayText("play.numbers", c.numbered)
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
		g.sayText("line.paused", g.words.PlayStatus(g.play.State()))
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
		c.sayText("line.pieces_how", args{"First": at.Name(game.First), "Second": at.Name(game.Second)})
	}
}

func (g *playing) history(string) {
	if g.state.Plies() == 0 {
		g.sayText("line.no_move_played", nil)
		return
	}
	g.say("%s", wrap(strings.Fields(g.words.InGame(g.state.Tree, 0).Line(game.Steps(g.state.MainLine()))), "  ", " "))
	if opening := g.state.Opening(); opening != "" {
		g.sayText("line.opening", opening)
	}
}

func (g *playing) captured(string) {
	for _, side := range []game.Color{game.First, game.Second} {
		g.say("%s", g.words.Captures(g.state.Tree, side))
	}
}

func (g *playing) clock(string) {
	if g.state.TimeControl.Timed() {
		g.say("%s", g.words.Closed(g.clocks()))
	} else {
		g.sayText("line.no_clock", nil)
	}
}

func (g *playing) score(string) {
	for level, tally := range g.app.Scoreboard(g.state.Game).Levels {
		if tally != (app.Tally{}) || level == g.state.Level {
			g.sayText("line.against_level", args{"Level": level, "Tally": g.words.Tally(tally)})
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
		c.sayText("line.level_how", args{"Least": game.MinLevel, "Most": game.MaxLevel})
	case word == "level":
		return game.AtLevel(number), c.succeeded(game.CheckLevel(number))
	case err != nil:
		c.sayText("line.rating_how", args{"Least": game.MinRating, "Most": game.MaxRating})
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

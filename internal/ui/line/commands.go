package line

import (
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/plywood-games/plywood/internal/game"
)

// command is a word that can be typed in place of a move. What it cannot do, it tells the person;
// it returns an error only to end the game.
type command struct {
	names     []string
	argument  string // as the help shows it; empty if there is none
	help      string
	needsTurn bool // typed while the computer thinks, it waits
	run       func(t *table, ctx context.Context, argument string) error
}

func commands() []command {
	return []command{
		{[]string{"hint"}, "", "suggest a move", true, (*table).hint},
		{[]string{"moves"}, "", "list the legal moves", true, (*table).moves},
		{[]string{"undo", "back", "takeback"}, "", "go back to your last turn", false, (*table).undo},
		{[]string{"board"}, "", "show the board again", false, (*table).board},
		{[]string{"level"}, "N", "set the computer's level, from 1 (easiest) to 10", false, (*table).level},
		{[]string{"side"}, "S", "play first, second, both (two people) or none (watch)", false, (*table).side},
		{[]string{"resign"}, "", "give the game up", false, (*table).resign},
		{[]string{"quit", "q", "menu"}, "", "leave this game", false, func(*table, context.Context, string) error { return errLeft }},
		{[]string{"exit"}, "", "leave Plywood", false, func(*table, context.Context, string) error { return io.EOF }},
		{[]string{"help", "?"}, "", "show this list", false, (*table).help},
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

// succeeded tells the person about an error, and reports whether there was none.
func (c *Console) succeeded(err error) bool {
	if err != nil {
		c.complain(err)
	}
	return err == nil
}

func (t *table) help(context.Context, string) error {
	about := t.session.About()
	t.say("%s\n%s, or one of these:", about.Goal, capitalised(about.MoveHelp))
	for _, c := range commands() {
		t.say("  %-8s %s", c.names[0]+" "+c.argument, c.help)
	}
	return nil
}

func (t *table) hint(ctx context.Context, _ string) error {
	if m, err := t.session.Hint(ctx); t.succeeded(err) {
		t.say("Hint: %s.", t.scene().moveName(m))
	}
	return nil
}

func (t *table) moves(context.Context, string) error {
	t.say("Legal moves:\n%s", wrap(labels(t.session.Position().Moves())))
	return nil
}

func labels(moves []game.MoveInfo) []string {
	var labels []string
	for _, m := range moves {
		labels = append(labels, m.Label)
	}
	return labels
}

func (t *table) undo(context.Context, string) error {
	if undone, err := t.session.Undo(); t.succeeded(err) {
		t.say("Took back %s.", strings.Join(labels(undone), " and "))
		t.showBoard()
	}
	return nil
}

func (t *table) board(context.Context, string) error {
	t.showBoard()
	t.say("Position: %s", t.session.Position().Setup())
	return nil
}

func (t *table) level(_ context.Context, argument string) error {
	if level, ok := t.readLevel(argument); ok && t.succeeded(t.session.SetLevel(level)) {
		t.say("%s", t.scene().whoPlays(level))
	}
	return nil
}

func (c *Console) readLevel(argument string) (level int, ok bool) {
	level, err := strconv.Atoi(argument)
	if err != nil {
		c.say("Type level and a number from %d to %d, such as level 5.", game.MinLevel, game.MaxLevel)
		return 0, false
	}
	return level, c.succeeded(game.CheckLevel(level))
}

func (t *table) side(_ context.Context, argument string) error {
	if t.succeeded(t.session.SetSide(argument)) {
		t.say("%s", t.scene().whoPlays(t.session.Level()))
		t.showBoard()
	}
	return nil
}

func (t *table) resign(context.Context, string) error {
	t.succeeded(t.session.Resign())
	return nil
}

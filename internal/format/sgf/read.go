package sgf

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

func pattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

var (
	// A title may stand above the game, but no PGN tag or comment.
	opening = pattern(`^([^\[{]*[\r\n])?\s*\(\s*;\s*([A-Za-z]+\s*\[|[;()])`)
	charset = pattern(`[;\]]\s*CA\s*\[([\w-]+)\]`)
	goRules = pattern(`(?i)^(japanese|chinese|korean|aga|goe|ing|nz|tromp.taylor)$`)
	date    = pattern(`^(\d{4})(?:[-./](\d\d))?(?:[-./](\d\d))?`)
)

// Starts reports whether a text starts as SGF does.
func Starts(text string) bool { return opening().MatchString(text) }

// Charset returns the encoding that the start of a file declares, or "".
func Charset(start string) string {
	if found := charset().FindStringSubmatch(start); found != nil {
		return found[1]
	}
	return ""
}

// Read yields the games of a file. Named, which may be nil, gives the rules where the file does not.
func Read(in io.Reader, games game.Registry, named game.Game) iter.Seq2[*pgn.Text, error] {
	return func(yield func(*pgn.Text, error) bool) {
		for p := (parser{in: bufio.NewReader(in), line: 1}); ; {
			root, line, err := p.game()
			if errors.Is(err, io.EOF) {
				return
			}
			text := &pgn.Text{Line: line, MovesHaveColors: true}
			if err == nil {
				err = convert(text, root, games, named)
			}
			if !yield(text, err) || p.err != nil {
				return
			}
		}
	}
}

func convert(text *pgn.Text, root *node, games game.Registry, named game.Game) error {
	info := root.withOpeningNodes()
	if err := chooseGame(text, info, games, named); err != nil {
		text.AddTag("First", info.value("PB")) // to name the game by
		text.AddTag("Second", info.value("PW"))
		return err
	}
	readInfo(text, info)
	text.AddTag(pgn.TagOpeningRule, info.value(openingRule))
	start, err := text.Game.Start("")
	if err != nil {
		return err
	}
	c := converter{text: text, view: text.Game.View(start), stones: map[game.Cell]game.Color{}}
	if err := c.readSetup(root, games); err != nil {
		return err
	}
	return c.readLine(root)
}

// withOpeningNodes joins the nodes up to the first move, since SGF lets any of them describe the game.
func (n *node) withOpeningNodes() *node {
	for joined := (&node{}); ; n = n.children[0] {
		joined.properties = append(joined.properties, n.properties...)
		if _, moves := n.move(); moves || len(n.children) != 1 {
			return joined
		}
	}
}

// chooseGame goes by the rules and the size. GM cannot be trusted: gomoku's number is 4, but real files have 1 or 5 too.
func chooseGame(text *pgn.Text, root *node, games game.Registry, named game.Game) error {
	rule, _ := root.find("RU")
	g := cmp.Or(games.ByRule(rule.value), named)
	size, sized := root.find("SZ")
	if g == nil {
		if err := checkIsGomoku(text, root); err != nil {
			return err
		}
		g = games.ByRule("gomoku")
	}
	if !sized {
		size = property{"SZ", strconv.Itoa(g.About().Width) + ":" + strconv.Itoa(g.About().Height), text.Line}
	}
	columns, rows, _ := strings.Cut(size.value, ":")
	width, _ := strconv.Atoi(strings.TrimSpace(columns)) // no board has the size 0
	height, _ := strconv.Atoi(strings.TrimSpace(cmp.Or(rows, columns)))
	sizedGame, err := games.OnBoard(g, width, height)
	if sizedGame == nil && err == nil && g.About().League == "Freestyle" {
		sizedGame, err = games.OnBoard(nil, width, height)
	}
	if err != nil {
		return size.fault(err)
	} else if sizedGame == nil {
		return size.fault(refusal.Reason("reading.other_board").With(refusal.Facts{"Game": g.About().ID}))
	}
	text.Game = sizedGame
	return nil
}

// checkIsGomoku looks at a file that names no rules which Plywood knows.
func checkIsGomoku(text *pgn.Text, root *node) error {
	kind, _ := root.find("GM")
	rule, _ := root.find("RU")
	komi, _ := strconv.ParseFloat(root.value("KM"), 64)
	number, hasGoRules := cmp.Or(root.value("GM"), "1"), goRules().MatchString(root.value("RU"))
	// Editors for Go write their usual komi and rules on any board, but Go is not played on 15 by 15.
	mayBeGo := number == "1" && root.value("SZ") != "15"
	switch {
	case !slices.Contains([]string{"1", "4", "5"}, number):
		return kind.fault(refusal.Reason("sgf.unknown_game"))
	case mayBeGo && (komi != 0 || hasGoRules || root.value("HA") > "1"):
		return property{"GM", number, text.Line}.fault(refusal.Reason("sgf.go"))
	case root.value("RU") != "" && !hasGoRules:
		return rule.fault(refusal.Reason("sgf.unknown_rules"))
	case mayBeGo:
		text.Warn(text.Line, "GM[1]", refusal.Reason("sgf.maybe_go"))
	}
	return nil
}

// infoTags gives the properties that describe a game their tags.
var infoTags = []struct{ property, tag string }{
	{"EV", "Event"}, {"PC", "Site"}, {"RO", "Round"}, {"PB", "First"}, {"PW", "Second"}, {"BR", "FirstRank"}, {"WR", "SecondRank"},
	{"BT", "FirstTeam"}, {"WT", "SecondTeam"}, {"GN", "GameName"}, {"ON", "Opening"}, {"AN", "Annotator"}, {"SO", "Source"}, {"CP", "Copyright"},
}

// reasons gives the endings their letters in a result such as B+R.
var reasons = []struct {
	letter, word string
	ending       game.Ending
}{{"R", "Resign", game.Resignation}, {"T", "Time", game.OutOfTime}, {"F", "Forfeit", game.Forfeit}}

func readInfo(text *pgn.Text, root *node) {
	for _, info := range infoTags {
		text.AddTag(info.tag, root.value(info.property))
	}
	if day := date().FindStringSubmatch(root.value("DT")); day != nil {
		text.AddTag("Date", day[1]+"."+cmp.Or(day[2], "??")+"."+cmp.Or(day[3], "??"))
	}
	winner, reason, _ := strings.Cut(strings.ToUpper(root.value("RE")), "+")
	switch winner {
	case "B":
		text.Result = game.FirstWon.Notation()
	case "W":
		text.Result = game.SecondWon.Notation()
	case "0", "D", "DRAW", "JIGO":
		text.Result = game.Draw.Notation()
	case "", "?", "VOID":
	default:
		text.Warn(text.Line, "RE["+root.value("RE")+"]", refusal.Reason("sgf.result"))
	}
	for _, known := range reasons {
		if reason == known.letter || strings.EqualFold(reason, known.word) {
			text.AddTag(pgn.TagTermination, string(known.ending))
		}
	}
}

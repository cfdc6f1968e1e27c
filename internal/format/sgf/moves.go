package sgf

import (
	"slices"
	"strings"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
)

// converter turns a game's nodes into movetext.
type converter struct {
	text   *pgn.Text
	view   game.View
	stones map[game.Cell]game.Color
	setup  []*node // those before the first move
}

// The letters of First and Second.
var colorLetters = []string{"B", "W"}

// SGF has no way to write a choice of colour or an offer, so Plywood has properties of its own, which other programs
// pass over. The second is followed by a colour's letter, and holds a move as it is typed.
const (
	openingRule = "PLYRULE"
	ownMove     = "PLY"
)

// judgements gives the properties that judge a move their NAGs.
var judgements = []struct {
	property string
	nag      game.NAG
}{{"TE", "$1"}, {"BM", "$2"}, {"IT", "$5"}, {"DO", "$6"}}

// cell reads a point: the column from the left, and then the row from the top.
func (c *converter) cell(point string) (cell game.Cell, onBoard bool) {
	point = strings.ToLower(strings.Join(strings.Fields(point), ""))
	if len(point) != 2 {
		return cell, false
	}
	cell = game.Cell{Column: int(point[0] - 'a'), Row: int(point[1] - 'a')}
	return cell, cell.Column < len(c.view.Columns) && cell.Row < len(c.view.Rows)
}

const offBoard refusal.Reason = "sgf.off_board"

func (n *node) move() (p property, found bool) {
	for _, name := range []string{ownMove + "B", ownMove + "W", "B", "W"} {
		if p, found = n.find(name); found {
			break
		}
	}
	return p, found
}

// firstMove returns the next move of a node's main line, which has no name if there is none.
func (n *node) firstMove() property {
	for ; ; n = n.children[0] {
		if p, found := n.move(); found || len(n.children) == 0 {
			return p
		}
	}
}

// readSetup places the stones of the nodes before the first move.
func (c *converter) readSetup(root *node, games game.Registry) error {
	first := root.firstMove()
	turn := strings.TrimPrefix(first.name, ownMove)
	for n := root; ; n = n.children[0] {
		c.setup = append(c.setup, n)
		for _, p := range n.properties {
			if err := c.place(p); err != nil {
				return err
			}
			if p.name == "PL" && first.name == "" {
				turn = strings.NewReplacer("1", "B", "2", "W").Replace(strings.ToUpper(strings.TrimSpace(p.value)))
			}
		}
		if _, moves := n.move(); moves || len(n.children) != 1 {
			break
		}
	}
	color := game.First
	if turn == "W" || turn == "" && c.lead() > 0 {
		color = game.Second
	}
	if len(c.stones) == 0 && color == game.First {
		return nil
	}
	setup, err := games.Arrange(c.text.Game, c.stones, color)
	if err != nil {
		return &game.ReadError{Line: c.text.Line, Token: "AB", Cause: err}
	}
	c.text.AddTag("Position", setup)
	return nil
}

// lead returns how many more stones First has than Second.
func (c *converter) lead() (lead int) {
	for _, color := range c.stones {
		lead += 1 - 2*int(color)
	}
	return lead
}

func isSetup(p property) bool {
	return (p.name == "AB" || p.name == "AW" || p.name == "AE") && strings.TrimSpace(p.value) != ""
}

// place applies a property that adds or removes stones, on a point or in a rectangle such as aa:cc.
func (c *converter) place(p property) error {
	if !isSetup(p) {
		return nil
	}
	corners := strings.SplitN(p.value, ":", 2)
	from, fromOnBoard := c.cell(corners[0])
	to, toOnBoard := c.cell(corners[len(corners)-1])
	if !fromOnBoard || !toOnBoard {
		return p.fault(offBoard)
	}
	color := slices.Index(colorLetters, p.name[1:])
	for row := min(from.Row, to.Row); row <= max(from.Row, to.Row); row++ {
		for column := min(from.Column, to.Column); column <= max(from.Column, to.Column); column++ {
			if cell := (game.Cell{Row: row, Column: column}); color < 0 {
				delete(c.stones, cell)
			} else {
				c.stones[cell] = game.Color(color)
			}
		}
	}
	return nil
}

// readLine adds a node and all below it. In SGF the variations follow the move before them, and in PGN the move that they replace.
func (c *converter) readLine(n *node) error {
	var waiting []*node
	for {
		moved, err := c.readNode(n)
		if err != nil {
			return err
		}
		if moved {
			if err := c.readVariations(waiting); err != nil {
				return err
			}
			waiting = nil
		}
		// A branch without a move cannot be a line, so its notes go to the move before it.
		var lines []*node
		for _, child := range n.children {
			if len(n.children) == 1 || c.hasMove(child) {
				lines = append(lines, child)
			} else if err := c.readLine(child); err != nil {
				return err
			}
		}
		if len(lines) == 0 {
			return nil
		}
		n, waiting = lines[0], append(slices.Clone(lines[1:]), waiting...)
	}
}

func (c *converter) readVariations(variations []*node) error {
	for _, variation := range variations {
		move := variation.firstMove()
		c.text.Add(pgn.Open, move.line, "(")
		if err := c.readLine(variation); err != nil {
			return err
		}
		c.text.Add(pgn.Close, move.line, ")")
	}
	return nil
}

// hasMove reports whether a stone is played at a node or below it.
func (c *converter) hasMove(n *node) bool {
	if n.hasMove == nil {
		move, moves := n.move()
		n.hasMove = new(moves && !c.isPass(move) || slices.ContainsFunc(n.children, c.hasMove))
	}
	return *n.hasMove
}

func (c *converter) isPass(move property) bool {
	_, onBoard := c.cell(move.value)
	return strings.TrimSpace(move.value) == "" || move.value == "tt" && !onBoard
}

func (c *converter) readNode(n *node) (moved bool, err error) {
	add := func(p property, text string, color int) {
		c.text.Add(pgn.Move, p.line, text)
		c.text.Items[len(c.text.Items)-1].Color, moved = game.Color(color), true
	}
	move, _ := n.move()
	for _, p := range n.properties {
		cell, onBoard := c.cell(p.value)
		letter, isOwn := strings.CutPrefix(p.name, ownMove)
		color := slices.Index(colorLetters, letter)
		switch {
		case isSetup(p) && !slices.Contains(c.setup, n):
			return moved, p.fault(refusal.Reason("sgf.late_setup"))
		case color < 0:
		case isOwn:
			add(p, strings.TrimSpace(p.value), color)
		case c.isPass(p) && (strings.HasPrefix(move.name, ownMove) || !c.hasMove(n)): // editors end a game with an empty move
		case c.isPass(p):
			add(p, string(game.PassMove), color)
		case !onBoard:
			return moved, p.fault(offBoard)
		default:
			add(p, c.view.Name(cell), color)
		}
	}
	c.readNotes(n, moved)
	return moved, nil
}

// readNotes keeps marks as PGN's commands for shapes, and labels as a comment.
func (c *converter) readNotes(n *node, moved bool) {
	var labels []string
	for _, p := range n.properties {
		point, rest, _ := strings.Cut(p.value, ":")
		cell, onBoard := c.cell(point)
		target, isArrow := c.cell(rest)
		switch text := strings.TrimSpace(p.value); {
		case text != "" && (p.name == "C" || p.name == "GC" || p.name == "N"):
			c.text.Add(pgn.Comment, p.line, text)
		case onBoard && p.name == "LB":
			labels = append(labels, c.view.Name(cell)+" "+strings.TrimSpace(rest))
		case onBoard && slices.Contains([]string{"CR", "MA", "SQ", "TR"}, p.name):
			c.text.Add(pgn.Comment, p.line, "[%csl G"+c.view.Name(cell)+"]")
		case onBoard && isArrow && p.name == "AR":
			c.text.Add(pgn.Comment, p.line, "[%cal G"+c.view.Name(cell)+c.view.Name(target)+"]")
		}
	}
	for _, judgement := range judgements {
		if p, found := n.find(judgement.property); found && moved {
			c.text.Add(pgn.NAG, p.line, string(emphasised(judgement.nag, p.value)))
		}
	}
	if labels != nil {
		c.text.Add(pgn.Comment, n.properties[0].line, "Labels: "+strings.Join(labels, ", "))
	}
}

// emphasised turns ! into !! and ? into ?? where a property's value is 2.
func emphasised(nag game.NAG, value string) game.NAG {
	if doubled, can := map[game.NAG]game.NAG{"$1": "$3", "$2": "$4"}[nag]; can && value == "2" {
		return doubled
	}
	return nag
}

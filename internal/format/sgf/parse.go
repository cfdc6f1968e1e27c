// Package sgf reads and writes games of stones in the Smart Game Format.
package sgf

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"github.com/plywood-games/plywood/internal/format/pgn"
	"github.com/plywood-games/plywood/internal/game"
	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// The limits of one game, besides those of package pgn.
const (
	maxNodes  = 2 * pgn.MaxMoves
	maxValues = pgn.MaxNotes
)

// node is a node of a game tree as it is written.
type node struct {
	properties []property
	children   []*node
	hasMove    *bool // here or below, once that is known
}

// property is one value with its name. A list of values is several properties.
type property struct {
	name, value string
	line        int
}

func (n *node) find(name string) (_ property, found bool) {
	for _, p := range n.properties {
		if p.name == name {
			return p, true
		}
	}
	return property{}, false
}

func (n *node) value(name string) string {
	p, _ := n.find(name)
	return strings.TrimSpace(p.value)
}

func (p property) fault(cause error) error {
	return &game.ReadError{Line: p.line, Token: p.name + "[" + p.value + "]", Cause: cause}
}

// parser reads the game trees of a file. After a fault it keeps nothing, and only looks for the game's end.
type parser struct {
	in   *bufio.Reader
	err  error // why no more will come
	line int
	last byte

	size, nodes, values int // of this game
	fault               error
}

// next turns every kind of line end into a line feed.
func (p *parser) next() (c byte, more bool) {
	for p.err == nil {
		if c, p.err = p.in.ReadByte(); p.err != nil {
			break
		}
		afterCR := p.last == '\r'
		p.last = c
		p.size++
		if c == '\n' && afterCR {
			continue
		}
		if c == '\n' || c == '\r' {
			p.line++
			c = '\n'
		}
		return c, true
	}
	return 0, false
}

func (p *parser) fail(line int, token string, cause error) {
	if p.fault == nil {
		p.fault = &game.ReadError{Line: line, Token: token, Cause: cause}
	}
}

// skipToGame takes all up to the bracket and the semicolon that open a game.
func (p *parser) skipToGame() (found bool) {
	for opened := false; ; {
		c, more := p.next()
		if !more || opened && c == ';' {
			return more
		}
		opened = c == '(' || opened && c <= ' '
	}
}

// game returns the next game's root, or io.EOF. After a *game.ReadError, reading can go on.
func (p *parser) game() (root *node, line int, err error) {
	if !p.skipToGame() {
		return nil, 0, p.err
	}
	p.size, p.nodes, p.values, p.fault = 0, 0, 0, nil
	root, line = &node{}, p.line
	at, outer := root, []*node(nil)
	var name []byte
	for depth, named := 1, false; depth > 0; {
		c, more := p.next()
		if !more && !errors.Is(p.err, io.EOF) {
			return nil, line, p.err
		} else if !more {
			p.fail(line, "(", refusal.Reason("sgf.open_game"))
			break
		}
		if p.size > pgn.MaxSize {
			p.fail(p.line, string(rune(c)), pgn.ErrLarge)
		}
		switch c {
		case '[':
			p.readValue(at, string(name))
			named = true
		case '(':
			depth++
		case ')':
			depth--
		}
		switch {
		case p.fault != nil || c <= ' ' || c == '[' || c >= 'a' && c <= 'z' && !named: // old files spell names out, as in AddBlack
		case c >= 'A' && c <= 'Z':
			if named {
				name, named = name[:0], false
			}
			name = append(name, c)
		case !named && len(name) > 0:
			p.fail(p.line, string(name), refusal.Reason("sgf.no_value"))
		case c == ';' || c == '(':
			p.countNode()
			if c == '(' {
				outer = append(outer, at)
			} else {
				at.children = append(at.children, &node{})
				at = at.children[len(at.children)-1]
			}
			name, named = name[:0], false
		case c == ')' && depth > 0:
			outer, at = outer[:len(outer)-1], outer[len(outer)-1]
			name, named = name[:0], false
		case c != ')':
			p.fail(p.line, usertext.Text([]byte{c}), refusal.Reason("sgf.outside"))
		}
	}
	return root, line, p.fault
}

func (p *parser) countNode() {
	p.nodes++
	if p.nodes > maxNodes {
		p.fail(p.line, ";", refusal.Reason("sgf.many_nodes").AtMost(maxNodes))
	}
}

func (p *parser) readValue(of *node, name string) {
	var value []byte
	line := p.line
	for c, more := p.next(); c != ']'; c, more = p.next() {
		if !more {
			p.fail(line, name+"[", refusal.Reason("sgf.open_value"))
			return
		}
		if c == '\\' {
			c, _ = p.next()
			if c == '\n' { // a soft line break
				continue
			}
		}
		if p.size <= pgn.MaxSize {
			value = append(value, c)
		}
	}
	p.values++
	switch {
	case name == "":
		p.fail(line, "["+usertext.Text(value)+"]", refusal.Reason("sgf.no_name"))
	case p.values > maxValues:
		p.fail(line, name, refusal.Reason("sgf.many_values").AtMost(maxValues))
	case p.fault == nil:
		of.properties = append(of.properties, property{name, usertext.Text(value), line})
	}
}

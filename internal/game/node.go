package game

import (
	"slices"
	"time"
)

// Node is a move in a game tree, with its notes. The root has no move. A node in a Tree is never changed.
type Node struct {
	Step
	Clock *time.Duration // the mover's time left after the move, if it is known

	Comments []string
	// StartingComments stand before the move. They belong on a move that starts a variation, or that follows one.
	StartingComments []string
	NAGs             []NAG
	Shapes           []Shape

	// Children are the moves that follow: the main one, and then the variations.
	Children []*Node
}

// Shape is an arrow that is drawn on the board, or without To a circle. The cells go by their names.
type Shape struct {
	Brush    Brush
	From, To string
}

// Brush is the colour of a shape, by its letter in PGN.
type Brush byte

// The brushes.
const (
	Green  Brush = 'G'
	Red    Brush = 'R'
	Yellow Brush = 'Y'
	Blue   Brush = 'B'
)

// These colour a cell by what a move there leads to. Only the solver draws with them, and no file holds them.
const (
	WinBrush  Brush = 'W'
	DrawBrush Brush = 'D'
	LossBrush Brush = 'L'
)

// Brushes are those that a person can draw with.
var Brushes = []Brush{Green, Red, Yellow, Blue}

// Name returns the colour's name in JSON and in typed commands.
func (b Brush) Name() string {
	return map[Brush]string{Green: "green", Red: "red", Yellow: "yellow", Blue: "blue", WinBrush: "win", DrawBrush: "draw", LossBrush: "loss"}[b]
}

// Chain makes a line of nodes, each the main child of the one before.
func Chain(steps []Step) []*Node {
	line := make([]*Node, len(steps))
	for i, step := range slices.Backward(steps) {
		line[i] = &Node{Step: step}
		if i+1 < len(line) {
			line[i].Children = []*Node{line[i+1]}
		}
	}
	return line
}

// MainLine returns the node, and the main moves from it to the end.
func (n *Node) MainLine() []*Node {
	line := []*Node{n}
	for len(n.Children) > 0 {
		n = n.Children[0]
		line = append(line, n)
	}
	return line
}

// Variations returns the alternatives to the main move that follows.
func (n *Node) Variations() []*Node { return n.Children[min(1, len(n.Children)):] }

// isAnnotated reports whether there is a note or a variation on the node or below it.
func (n *Node) isAnnotated() bool {
	return slices.ContainsFunc(n.MainLine(), func(n *Node) bool {
		return len(n.Comments)+len(n.StartingComments)+len(n.NAGs)+len(n.Shapes)+len(n.Variations()) > 0
	})
}

// clone returns a copy whose slices can be changed.
func (n *Node) clone() *Node {
	return &Node{
		n.Step, n.Clock, slices.Clone(n.Comments), slices.Clone(n.StartingComments), slices.Clone(n.NAGs), slices.Clone(n.Shapes), slices.Clone(n.Children),
	}
}

// Steps returns the moves of some nodes, in a slice of their own.
func Steps(line []*Node) []Step {
	steps := make([]Step, len(line))
	for i, n := range line {
		steps[i] = n.Step
	}
	return steps
}

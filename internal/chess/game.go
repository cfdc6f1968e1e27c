package chess

import (
	"slices"

	"github.com/plywood-games/plywood/internal/refusal"
)

// FiftyMovePlies is the number of plies without a capture or a pawn move that draws the game.
const FiftyMovePlies = 100

// Game is a position with the past that the repetition rule needs. It is immutable.
type Game struct {
	Position Position
	past     []uint64
}

// NewGame starts a game from a position.
func NewGame(p Position) Game { return Game{Position: p} }

// RepetitionKeys returns the keys of the earlier positions that could come again, oldest first.
// There are at most FiftyMovePlies of them.
func (g *Game) RepetitionKeys() []uint64 { return g.past }

// Play returns the game after a move, or an error if the move is not legal.
func (g *Game) Play(m Move) (Game, error) {
	next, err := g.Position.Play(m)
	if err != nil || next.halfmoveClock == 0 {
		return Game{Position: next}, err
	}
	kept := g.past[max(0, len(g.past)+1-FiftyMovePlies):]
	return Game{next, slices.Concat(kept, []uint64{g.Position.key})}, nil
}

// Pass returns the game after a null move, which annotators use to show a threat.
func (g *Game) Pass() (next Game, err error) {
	if g.Position.InCheck() {
		return next, refusal.NullMoveInCheck
	}
	g.Position.PlayNullMove(&next.Position)
	return next, nil
}

// Ending is the rule that ends a game.
type Ending uint8

// The endings. Checkmate is a loss for the side to move, and those after it are draws.
const (
	NotOver Ending = iota
	Checkmate
	Stalemate
	InsufficientMaterial
	FiftyMoves
	Repetition
)

func (e Ending) String() string {
	return [...]string{"", "checkmate", "stalemate", "insufficient material", "fifty-move rule", "threefold repetition"}[e]
}

// Ending returns the rule by which the game is over, or NotOver.
func (g *Game) Ending() Ending {
	p := &g.Position
	switch stuck := p.CountMoves() == 0; {
	case stuck && p.InCheck():
		return Checkmate
	case stuck:
		return Stalemate
	case p.InsufficientMaterial():
		return InsufficientMaterial
	case p.halfmoveClock >= FiftyMovePlies:
		return FiftyMoves
	}
	if first := slices.Index(g.past, p.key); first >= 0 && slices.Contains(g.past[first+1:], p.key) {
		return Repetition
	}
	return NotOver
}

// InsufficientMaterial reports whether the pieces left can never give mate:
// at most one knight, or only bishops on squares of one colour.
func (p *Position) InsufficientMaterial() bool {
	if p.byKind[Pawn]|p.StraightSliders() != 0 {
		return false
	}
	knights, bishops := p.byKind[Knight], p.byKind[Bishop]
	if knights != 0 {
		return !(knights | bishops).MoreThanOne()
	}
	return bishops&DarkSquares == 0 || bishops&^DarkSquares == 0
}

// hasMatingMaterial reports whether a side has the pieces for a mate, with the other side's men hemming their king in.
func (p *Position) hasMatingMaterial(c Color) bool {
	ours, theirs := p.Side(c)&^p.byKind[King], p.Side(c.Other())&^p.byKind[King]
	bishops := p.byKind[Bishop]
	switch {
	case ours == 0:
		return false
	case ours&^bishops == 0:
		return bishops&DarkSquares != 0 && bishops&^DarkSquares != 0 || theirs&(p.byKind[Pawn]|p.byKind[Knight]) != 0
	case ours&^p.byKind[Knight] == 0 && !ours.MoreThanOne():
		return theirs&^p.byKind[Queen] != 0 // a queen beside her king could always take the knight
	default:
		return true
	}
}

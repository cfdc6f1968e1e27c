package game

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/plywood-games/plywood/internal/refusal"
	"github.com/plywood-games/plywood/internal/usertext"
)

// Notation reads and writes a game's moves and positions.
type Notation interface {
	// LegalMoves returns Position.Moves as players write them, in the order in which to list them.
	LegalMoves(Position) []MoveInfo
	// Parse reads a legal move as a person types it. Its error is a *MoveError.
	Parse(p Position, text string) (MoveInfo, error)
	// Replay reads and plays a move of a game that was played elsewhere. Such a game may go on past a
	// draw that players have to claim, and may hold a null move.
	Replay(p Position, text string) (Step, error)
	// Describe returns what there is to say about a move when it is read aloud.
	Describe(Position, Move) Description
	// MoveNumber counts from 1, and goes up after Second's move, as in PGN. See also Ordinal.
	MoveNumber(Position) int
	// Setup writes a position: in chess, as FEN.
	Setup(Position) string
}

// MoveInfo is a move with what a front end needs to show it.
type MoveInfo struct {
	Move  Move
	Label string // as players write it; Parse reads it back
	Cells []Cell // the origin, if there is one, and then the target; none for a pass or a choice

	Captures, Becomes Piece
}

// Description is a move as it is read aloud.
type Description struct {
	Form Form

	Piece, From, To   string
	Captures, Becomes string // kinds of piece
	EnPassant, Check  bool
	Row, Column       int // from 1
}

// Form is the way in which a move is read aloud.
type Form string

// The forms.
const (
	PieceMove       Form = "piece"
	CastleKingside  Form = "kingside"
	CastleQueenside Form = "queenside"
	Null            Form = "pass"  // a null move
	ByName          Form = "point" // To
	ByRowAndColumn  Form = "box"
)

// The forms of the moves that put no stone down, or one that somebody else has offered.
const (
	Passes     Form = "passes"
	Chooses    Form = "chooses" // To, which is the move
	OffersCell Form = "offers"  // To
	KeepsCell  Form = "keeps"   // To
)

// Step is a move and the position that it leads to.
type Step struct {
	MoveInfo
	Position Position
}

// MovesOf returns the move of each step.
func MovesOf(steps []Step) []Move {
	moves := make([]Move, len(steps))
	for i, step := range steps {
		moves[i] = step.Move
	}
	return moves
}

// PlayText reads a typed move and plays it.
func PlayText(n Notation, p Position, text string) (step Step, err error) {
	if step.MoveInfo, err = n.Parse(p, text); err == nil {
		step.Position, err = p.Play(step.Move)
	}
	return step, err
}

// PlayList plays a typed list of moves, and returns the position after each. Move numbers, commas
// and a result are skipped, and two bare numbers make one move.
func PlayList(n Notation, p Position, list string) ([]Step, error) {
	var steps []Step
	for i, text := range splitMoves(list) {
		step, err := PlayText(n, p, text)
		if err != nil {
			return nil, errInList(i, text, err)
		}
		steps, p = append(steps, step), step.Position
	}
	return steps, nil
}

// errInList adds a move's place in a list, from 0, to its refusal.
func errInList(index int, text string, cause error) error {
	return fmt.Errorf("%w: %w", refusal.BadMoveInList.With(refusal.Facts{"Number": index + 1, "Text": text}), cause)
}

var notMoves = []string{"", "*", "1-0", "0-1", "1/2-1/2", "½-½", "e.p."}

func splitMoves(list string) []string {
	const digits = "0123456789"
	var moves []string
	isNumber := func(word string) bool { return strings.Trim(word, digits) == "" }
	for word := range strings.FieldsFuncSeq(usertext.Plain(list), func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }) {
		rest := strings.TrimLeft(word, digits)
		if isOffer := rest != word && len(rest) == 2 && rest[1] == '.'; isOffer { // as in "5a. i9"
			rest = rest[1:]
		}
		if strings.HasPrefix(rest, ".") || strings.HasPrefix(rest, "…") {
			word = strings.TrimLeft(rest, ".…")
		}
		switch last := len(moves) - 1; {
		case slices.Contains(notMoves, word):
		case last >= 0 && isNumber(word) && isNumber(moves[last]):
			moves[last] += " " + word
		default:
			moves = append(moves, word)
		}
	}
	return moves
}

// Follow plays a line as far as the game lasts.
func Follow(n Notation, p Position, moves []Move) []Step {
	steps := make([]Step, 0, len(moves))
	for _, m := range moves {
		step, err := PlayText(n, p, string(m))
		if err != nil {
			break
		}
		steps, p = append(steps, step), step.Position
	}
	return steps
}

// ReplayAll is Notation.Replay for a list of moves. With an error, it returns the steps before it.
func ReplayAll[Text ~string](n Notation, p Position, moves []Text) (steps []Step, err error) {
	for i, m := range moves {
		step, err := n.Replay(p, string(m))
		if err != nil {
			return steps, errInList(i, string(m), err)
		}
		steps, p = append(steps, step), step.Position
	}
	return steps, nil
}

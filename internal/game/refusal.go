package game

// Refusal is the kind of a MoveError.
type Refusal uint8

// Why a typed move is refused.
const (
	Malformed Refusal = iota // it is not a move
	Illegal                  // it breaks the rules here
	Ambiguous                // it fits several legal moves
)

// MoveError says why a typed move was refused.
type MoveError struct {
	Refusal Refusal
	Reason  string   // for the player, without a capital or a full stop
	Choices []Choice // what an ambiguous move could mean
	Help    string   // About.MoveHelp; it must be set if the text is Malformed
}

func (e *MoveError) Error() string { return e.Reason }

// Choice is one meaning of an ambiguous move.
type Choice struct {
	MoveInfo
	Answers []string // short words that pick it, in lower case: "q", "queen"
}

// ErrOver refuses a move in a game that has ended.
func ErrOver(o Outcome) *MoveError {
	return &MoveError{Refusal: Illegal, Reason: "the game is over (" + o.Reason + ")"}
}

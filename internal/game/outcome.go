package game

// Result is which colour has won.
type Result uint8

// The results.
const (
	Unfinished Result = iota
	FirstWon
	SecondWon
	Draw
)

// WinFor returns the result in which a colour has won.
func WinFor(c Color) Result { return FirstWon + Result(c) }

// Winner returns the colour that has won, if one has.
func (r Result) Winner() (winner Color, won bool) {
	return Color(r-FirstWon) & 1, r == FirstWon || r == SecondWon
}

// For returns what the result is worth to a colour. It is Unknown while the game goes on.
func (r Result) For(c Color) Value {
	switch winner, won := r.Winner(); {
	case won && winner == c:
		return Won
	case won:
		return Lost
	case r == Draw:
		return Drawn
	default:
		return Unknown
	}
}

func (r Result) String() string { return [...]string{"none", "first", "second", "draw"}[r] }

// Notation writes the result as a scoresheet does.
func (r Result) Notation() string { return [...]string{"*", "1-0", "0-1", "1/2-1/2"}[r] }

// Ending is what ends a game. Files hold the names of those off the board.
type Ending string

// The endings on the board.
const (
	Checkmate            Ending = "checkmate"
	Stalemate            Ending = "stalemate"
	InsufficientMaterial Ending = "insufficient material"
	FiftyMoves           Ending = "fifty-move rule"
	Repetition           Ending = "threefold repetition"
	WinningRow           Ending = "winning row"
	FullBoard            Ending = "full board"
	AllForbidden         Ending = "no legal move"
)

// The endings off the board.
const (
	Resignation Ending = "resignation"
	Agreement   Ending = "agreement"
	OutOfTime   Ending = "out of time"
	// AsRecorded stands for whatever ended a game that was played elsewhere.
	AsRecorded Ending = "as recorded"
)

// Outcome is how a game stands. The zero Outcome is a game that goes on.
type Outcome struct {
	Result Result
	Ending Ending
	InARow int // the length of a WinningRow
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Result != Unfinished }

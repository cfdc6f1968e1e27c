package game

// Result is which colour has won.
type Result uint8

// The results.
const (
	Unfinished Result = iota
	FirstWon
	SecondWon
	Draw
	// An arbiter's penalties: 0-0, 1/2-0 and 0-1/2.
	BothLost
	FirstHalf
	SecondHalf
)

// Results are those of a game that has ended.
var Results = []Result{FirstWon, SecondWon, Draw, BothLost, FirstHalf, SecondHalf}

// IsPenalty reports whether less than a whole point was given. Such a game is over, and neither won nor drawn.
func (r Result) IsPenalty() bool { return r >= BothLost }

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

// String is the result in JSON, where a penalty is "none".
func (r Result) String() string {
	if r.IsPenalty() {
		r = Unfinished
	}
	return [...]string{"none", "first", "second", "draw"}[r]
}

// Notation writes the result as a scoresheet does.
func (r Result) Notation() string {
	return [...]string{"*", "1-0", "0-1", "1/2-1/2", "0-0", "1/2-0", "0-1/2"}[r]
}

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
	TwoPasses            Ending = "two passes"
)

// The endings of the lessons' small games.
const (
	AllTaken   Ending = "all taken"
	PieceTaken Ending = "piece taken"
	LastRank   Ending = "last rank"
	Stuck      Ending = "stuck"
)

// The endings off the board.
const (
	Resignation Ending = "resignation"
	Agreement   Ending = "agreement"
	OutOfTime   Ending = "out of time"
)

// The endings that only a game from elsewhere has.
const (
	Foul            Ending = "forbidden move"
	Abandonment     Ending = "abandonment"
	Adjudication    Ending = "adjudication"
	RulesInfraction Ending = "rules infraction"
	Forfeit         Ending = "forfeit"
	Death           Ending = "death"
	Emergency       Ending = "emergency"
	Penalty         Ending = "penalty"
	// AsRecorded stands for an ending that the record does not name.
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

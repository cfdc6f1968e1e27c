package game

// Aids is what a person has brought for the engines to use. A game ignores those that it has no use for.
type Aids struct {
	// Tables is the folders of endgame tables, separated as in PATH.
	Tables string
	// Program is an engine to run for the analysis board, in place of ours.
	Program string
	// OnProblem hears of a table that proves to be missing or damaged, from any goroutine. It is needed with Tables.
	OnProblem func(error)
}

// Book is an opening book. It is safe for concurrent use.
type Book interface {
	// Moves returns the book's moves in a position of any game, the likeliest first.
	Moves(p Position) ([]BookMove, error)
	Close() error
}

// BookMove is a move with its share of a book's weights, from 0 to 1.
type BookMove struct {
	MoveInfo
	Share float64
}

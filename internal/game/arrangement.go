package game

// Arranger turns positions into what a board editor shows, and back.
type Arranger interface {
	Arrangement(Position) Arrangement
	// Arrange returns the position, or why it cannot be. The arrangement must have the board's size and the game's pieces.
	Arrange(Arrangement) (Position, error)
	// CastlingRights returns those that the pieces stand right for, as Arrangement.Castling has them.
	CastlingRights(Arrangement) string
}

// Arrangement is a board that somebody is setting up. It need not be legal.
type Arrangement struct {
	Pieces   [][]Piece // as in a View
	Turn     Color
	Castling string // FEN's letters
}

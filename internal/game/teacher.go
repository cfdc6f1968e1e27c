package game

// Teacher puts a search's findings into words. All that it says it has checked on the board, along the
// lines that it is given; where it can prove nothing, it returns the zero Lesson.
type Teacher interface {
	// Fault says why a move is worse than the best. Both lines start in the position, and are scored for its mover.
	Fault(p Position, played, best Line) Lesson
	// Merit says what the best move achieves.
	Merit(p Position, best Line) Lesson
}

// Lesson is a claim, with the moves that show it.
type Lesson struct {
	Sentence string
	Idea     string   // for Merit: a hint that does not give the move away
	Motifs   []string // the patterns that the sentence names, such as "fork"
	Line     []Move   // from the position given
}
